"""Every game's bots and coach keep to the rules, and to what a player can know."""

from functools import cache
from random import Random

import pytest

from rulebook_engine.bots.simulation import Simulation
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.game import OUR_GAMES
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.rules import WINNING_RULE
from tests.support.games import GAMES, each_game, each_game_with, each_of_ours


@cache
def planned_game(game):
    """Every position of one of the strongest bot's games, the last included."""
    rules = game.standard.rules
    start, moves, _ = Simulation(game.standard, find_strategy(game).bot_names[-1], seed=1).play(0)
    positions = [start]
    for move in moves:
        assert not rules.objections(positions[-1], move)
        positions.append(rules.advance(positions[-1], move))
    return positions


@cache
def twins(game):
    """Positions from all through a game, each with a copy whose hidden parts are dealt afresh."""
    positions, random = planned_game(game)[:-1], Random(1)
    pairs = [(at, game.standard.rules.redeal(at, random)) for at in positions[:: len(positions) // 14 or 1]]
    assert all(position != twin for position, twin in pairs) or game.id not in OUR_GAMES
    return pairs


@pytest.mark.parametrize(
    ("game", "name"),
    [
        pytest.param(game, name, id=f"{game.id}-{name}")
        for game in GAMES
        for name in find_strategy(game).bot_names
    ],
)
def test_a_bot_is_blind_to_what_is_hidden(game, name):
    rules, strategy = game.standard.rules, find_strategy(game)
    for pair in twins(game):
        move, again = (strategy.bot(name, rules, Random(7))(at, rules.legal(at)) for at in pair)
        assert move == again
        assert move in rules.legal(pair[0])


@each_game
def test_the_coach_is_blind_to_what_is_hidden(game):
    rules, strategy = game.standard.rules, find_strategy(game)
    for position, twin in twins(game):
        assert strategy.advise(rules, position) == strategy.advise(rules, twin)
        assert strategy.outlook(rules, position) == strategy.outlook(rules, twin)
        for move in rules.legal(position)[-3:]:
            assert strategy.warn(rules, position, move) == strategy.warn(rules, twin, move)


@each_game_with(lambda game: find_strategy(game).has_coach)
def test_advice_is_a_legal_move_with_a_reason_in_real_rules(game):
    rules, strategy = game.standard.rules, find_strategy(game)
    for position, _ in twins(game):
        advice = strategy.advise(rules, position)
        assert advice.move in rules.legal(position)
        warnings = [strategy.warn(rules, position, move) for move in rules.legal(position)[-3:]]
        for remark in (advice.why, *filter(None, warnings)):
            assert remark.rules
            assert set(remark.rules) <= set(game.notes)
            assert all(remark.message.text(language) for language in LANGUAGES)


@each_game
def test_someone_with_a_name_is_to_move(game):
    strategy = find_strategy(game)
    for position, _ in twins(game):
        assert strategy.seat_to_move(position) in strategy.seats(position)
        assert all(str(game.seat_name(seat)) != seat for seat in strategy.seats(position))


@each_game
def test_the_outlook_runs_from_lost_to_won(game):
    rules, strategy = game.standard.rules, find_strategy(game)
    assert all(0 <= strategy.outlook(rules, position) <= 1 for position, _ in twins(game))
    last = planned_game(game)[-1]
    assert strategy.outlook(rules, last) == (rules.ending(last) == WINNING_RULE)


@each_of_ours
def test_the_random_bot_picks_evenly_but_never_resigns(game):
    rules = game.standard.rules
    position = next(
        at for at in planned_game(game)[len(planned_game(game)) // 2 :] if 4 < len(rules.legal(at)) < 30
    )
    legal = rules.legal(position)
    choose = find_strategy(game).bot("random", rules, Random(1))
    moves = [move for move in legal if move.verb != "resign"]
    picks = [choose(position, legal) for _ in range(200 * len(moves))]
    assert set(picks) == set(moves)
    assert all(140 < picks.count(move) < 260 for move in moves)
