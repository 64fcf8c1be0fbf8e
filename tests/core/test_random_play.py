"""What every game must bear, tried on seeded random play from fresh games and from the worked examples."""

import json
import tomllib
from functools import cache
from random import Random

import tomli_w

from rulebook_engine.bots.simulation import STALLED, Simulation
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.events import Refusal
from rulebook_engine.core.examples import example_ids, find_example
from rulebook_engine.core.game import OUR_GAMES
from rulebook_engine.core.match import Match
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.scenario import read_scenario
from rulebook_engine.core.schema import tidy
from tests.support.games import each_game, each_game_with

FRESH_GAMES = 12
# Rare rules are a few moves from an example, and a fresh game's random play would never get to them.
WALKS_PER_EXAMPLE = 6
WALK_LENGTH = 8


@cache
def fresh_games(game):
    simulation, matches = Simulation(game.standard, "random", seed=1), []
    for number in range(FRESH_GAMES):
        start, moves, ending = simulation.play(number)
        match = Match(game.standard, start)
        assert not any(isinstance(match.play(move), Refusal) for move in moves)
        matches.append((match, ending))
    return matches


@cache
def walks(game):
    random, matches = Random(1), []
    for name in example_ids(game):
        scenario = find_example(game, name).scenario
        whole = Match.resume(scenario)
        for start in random.choices(
            [scenario.start, *(step.before for step in whole.played)], k=WALKS_PER_EXAMPLE
        ):
            match = Match(scenario.edition, start)
            choose = find_strategy(game).bot("random", match.rules, random)
            while match.cursor < WALK_LENGTH and (legal := match.rules.legal(match.position)):
                assert not isinstance(match.play(choose(match.position, legal)), Refusal)
            matches.append(match)
    return matches


def played(game):
    matches = [match for match, _ in fresh_games(game)] + walks(game)
    return [outcome for match in matches for outcome in match.played]


def some(things, most):
    return Random(2).sample(things, min(most, len(things)))


@cache
def sampled(game):
    """Some positions with their rules: the middle of games, and their ends."""
    ends = [(match.rules, match.position) for match, _ in fresh_games(game)]
    return [(outcome.rules, outcome.before) for outcome in some(played(game), 150)] + ends


@cache
def alternatives(game):
    """In each sampled position, what every listed move does."""
    return [
        [rules.apply(position, move) for move in rules.legal(position)] for rules, position in sampled(game)
    ]


@cache
def intruders(game):
    """In each sampled position, moves that were open somewhere else but are not listed here."""
    random = Random(3)
    pool = {}
    for outcomes in alternatives(game):
        for outcome in outcomes:
            pool.setdefault(outcome.move.verb, {})[outcome.move] = None
    return [
        [
            move
            for moves in pool.values()
            for move in random.choices(list(moves), k=2)
            if move not in rules.legal(position)
        ]
        for rules, position in sampled(game)
    ]


def last_choices(game):
    """Every move open at the last step of each example, so that no ending is left to a walk's luck."""
    matches = [Match.resume(find_example(game, name).scenario) for name in example_ids(game)]
    lasts = [step for match in matches for step in match.played[-1:]]
    return [step.rules.apply(step.before, move) for step in lasts for move in step.rules.legal(step.before)]


@cache
def everything_said(game):
    opening = []
    game.standard.rules.start({}, 1, opening)
    outcomes = played(game) + [outcome for outcomes in alternatives(game) for outcome in outcomes[-12:]]
    outcomes += last_choices(game)
    refusals = [
        refusal
        for (rules, position), moves in zip(sampled(game), intruders(game), strict=True)
        for move in moves
        for refusal in rules.objections(position, move)
    ]
    return opening + [event for outcome in outcomes for event in outcome.events], refusals


@each_game
def test_random_games_get_going_and_end_without_resigning(game):
    strategy = find_strategy(game)
    for match, ending in fresh_games(game):
        assert ending != STALLED
        assert match.legal() == []
        assert any(strategy.ends_turn(outcome.move) for outcome in match.played)
    assert "resign" not in {outcome.move.verb for outcome in played(game)}


@each_game_with(lambda game: game.rulebook)
def test_every_rule_is_reached(game):
    events, refusals = everything_said(game)
    assert {event.rule for event in events} == {note.id for note in game.notes.values() if not note.silent}
    assert {refusal.rule for refusal in refusals} <= set(game.notes)


@each_game
def test_everything_said_reads_in_every_language(game):
    events, refusals = everything_said(game)
    messages = [said.message for said in (*events, *refusals)]
    messages += [outcome.rules.name_move(outcome.move) for outcome in played(game)]
    for note in game.notes.values():
        messages += filter(None, (note.section, note.title, note.text, note.ruling, note.reason))
    messages += [game.say(f"ruling-{ruling.id}") for ruling in game.rulings]
    # One of each kind and a sample of the rest: formatting them all takes seconds.
    for message in (
        *{message.key: message for message in messages}.values(),
        *some(messages, 1500),
    ):
        for language in LANGUAGES:
            assert message.text(language).strip()


@each_game
def test_every_listed_move_applies_and_reads_back(game):
    for (rules, position), outcomes in zip(sampled(game), alternatives(game), strict=True):
        legal = rules.legal(position)
        assert len(set(legal)) == len(legal)
        assert bool(legal) == (rules.ending(position) is None)
        assert not any(isinstance(outcome, Refusal) for outcome in outcomes)
        assert [rules.read_move(tidy(rules.write_move(move))) for move in legal] == list(legal)


@each_game
def test_a_move_that_is_not_listed_is_refused(game):
    refused = 0
    for (rules, position), moves, listed in zip(
        sampled(game), intruders(game), alternatives(game), strict=True
    ):
        for move in moves:
            result = rules.apply(position, move)
            if isinstance(result, Refusal):
                refused += 1
            else:
                # It can only be another spelling of a listed move.
                assert result.position in {outcome.position for outcome in listed}
    assert refused > (1000 if game.id in OUR_GAMES else 0)


@each_game
def test_telling_a_move_does_not_change_it(game):
    for outcome in played(game):
        log = []
        assert outcome.rules.advance(outcome.before, outcome.move, log) == outcome.position
        assert log


@each_game
def test_a_position_reads_back_from_json_and_toml(game):
    for rules, position in sampled(game):
        written = rules.write_position(position)
        assert json.loads(json.dumps(written)) == tomllib.loads(tomli_w.dumps(written)) == written
        again = rules.read_position(written, 99)
        assert (again, hash(again)) == (position, hash(position))
        assert rules.legal(again) == rules.legal(position)
        assert rules.mismatches(position, rules.read_expectation(written)) == []


@each_game
def test_a_saved_game_resumes_where_it_stood(game):
    for match, _ in fresh_games(game)[:3]:
        assert Match.resume(read_scenario(match.save().encode())).position == match.position
