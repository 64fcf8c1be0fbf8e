"""The review agrees with the coach's warnings, the bots' seats and the odds, and leads with what decided."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from rulebook_engine import Match, new_game
from rulebook_engine.bots.coach import review
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.game import find_game
from rulebook_widgets.activities.game.play import Play
from tests.support.device import Device, page
from tests.support.erring_learner import each_sample, erring_game
from tests.support.play_page import LAST_MONSTER, caption, opened, two_in_the_hallway

FIXTURES = Path(__file__).parent / "fixtures"


@cache
def reviewed(game, seed):
    match, bots, _ = erring_game(game, seed)
    return review(find_strategy(match.edition.game), match.history, bots)


def test_a_win_that_was_let_slip_leads_the_review_also_after_a_reload():
    tab = Device().open(page(Play, "sinister"))
    tab.upload("Open a game file", (FIXTURES / "lost-win.toml").read_bytes())
    tab.make_moves("move d3.1")
    assert "This lets a win slip" in caption(tab)
    tab.press("Do it anyway")
    match = tab.activity.open_game.match
    while match.legal():
        tab.press("Suggest a move", "Play it")
    for _ in range(2):
        assert "Move 157 decided the game: it let a sure win slip." in caption(tab)
        assert "no real mistake" not in tab.text
        assert tab.screen.actions[0].label.text() == "Move 157: a mistake"
        tab.reload()


def test_the_move_that_lost_the_game_leads_the_review_and_lesser_slips_are_listed():
    tab = Device().open(page(Play, "kingsguard"))
    tab.upload("Open a game file", (FIXTURES / "fatal-move.toml").read_bytes())
    assert "Move 91 decided the game" in caption(tab)
    assert tab.labels[0] == "Move 91: a mistake"
    assert {"20", "28", "76", "91"} <= {*re.findall(r"Move (\d+): a mistake", tab.text)}
    tab.press("Move 91")
    assert "a monster gets through line 3" in caption(tab)


@pytest.mark.parametrize(
    ("language", "told", "untold"),
    [("en", "Move 1: the bot's mistake", "of yours"), ("ja", "ボットの悪手", "あなた")],
)
def test_a_bots_blunder_is_told_as_the_bots(language, told, untold):
    match = new_game("kingsguard", position=LAST_MONSTER)
    tab = opened(match, "done", "enemy", "advance", bots={"player": "random"}, language=language)
    assert told in tab.labels[0]
    assert untold not in caption(tab)


@pytest.mark.parametrize(("fatal_cards", "kind"), [(23, "setback"), (16, "setback"), (8, "bad-luck")])
def test_a_faint_is_unlucky_only_if_most_cards_would_have_spared_it(fatal_cards, kind):
    """Of 31 cards, the long ones take the sorcerer through the Hallway, where Blue has 1 health."""
    cards = {
        "three": {"walk": [3, 3, 3], "count": fatal_cards},
        "one": {"walk": [1, 1, 1], "count": 31 - fatal_cards},
    }
    edition = find_game("sinister").standard.changed({"story": cards}, replace=["story"])
    table = two_in_the_hallway(1).state() | {"sorcerer_health": 9, "story": ["three"] * 8}
    table["players"]["blue"]["backpack"] = [item for item in table["item_pile"] if "shard" in item]
    match = new_game("sinister", position=table | {"item_pile": []}, pack=edition)
    match.play("story")
    [point] = review(find_strategy(edition.game), match.history).turning_points
    assert point.kind == kind


def test_what_a_real_table_spun_is_no_mistake():
    match = new_game("kingsguard", position=LAST_MONSTER | {"phase": "wheel"})
    assert opened(match, "wheel monsters", "enemy", "done", "advance").labels[0] == "Move 1: an unlucky break"


@each_sample(quick=1, slow=9)
def test_the_review_of_a_saved_game_has_every_warning_and_blames_nobody_for_a_bot(game, seeds):
    shown = 0
    for seed in seeds:
        match, bots, warned = erring_game(game, seed)
        found, strategy = reviewed(game, seed), find_strategy(match.edition.game)
        seats = {n: strategy.seat_to_move(outcome.before) for n, outcome in enumerate(match.history, 1)}
        assert found.warnings == warned
        assert warned.keys() <= found.mistakes
        assert not [number for number in found.mistakes if seats[number] in bots]
        for point in found.turning_points:
            assert point.by_bot == (seats[point.number] in bots)
            assert point.kind == "mistake" or point.number not in warned
            if point.better:
                assert point.better.move != point.outcome.move
        shown += len(warned)
    assert shown
    tab = opened(Match.resume(match.save()), bots=bots)
    assert {*map(int, re.findall(r"Move (\d+): a mistake", tab.text))} == found.mistakes
    assert ("no real mistake" in caption(tab)) == (not found.mistakes)


@each_sample(quick=1, slow=9)
def test_a_lost_game_leads_with_the_win_that_slipped_or_the_move_that_lost(game, seeds):
    for seed in seeds:
        (match, _, warned), found = erring_game(game, seed), reviewed(game, seed)
        words = {number: warning.message.text() for number, warning in warned.items()}
        fatal = [
            number
            for number in words
            if re.search("win slip|you lose this turn|would lose\\.", words[number])
        ]
        if match.position.phase == "won":
            assert found.decision in (None, "turned")
        elif fatal:
            assert found.decision in ("win-slipped", "loss-foreseen")
            assert found.turning_points[0].number >= fatal[0]
        if found.decision == "turned":
            is_gain = found.turning_points[0].kind in ("good-move", "good-luck")
            assert is_gain == (match.position.phase == "won")


@each_sample(quick=1, slow=9)
def test_luck_is_never_what_most_deals_would_have_brought(game, seeds):
    """Against other deals than those that the review looked at."""
    for seed in seeds:
        strategy = find_strategy(find_game(game))
        for point in reviewed(game, seed).turning_points:
            if "luck" not in point.kind:
                continue
            rules, before, move = point.outcome.rules, point.outcome.before, point.outcome.move
            others = [rules.apply(rules.redeal(before, Random(1000 + deal)), move) for deal in range(40)]
            actual, way = (
                strategy.outlook(rules, point.outcome.position),
                1 if point.kind == "good-luck" else -1,
            )
            as_far = [way * (strategy.outlook(rules, other.position) - actual) >= 0 for other in others]
            # The wheel's even chance, and the error of 40 deals.
            assert sum(as_far) <= 27, (seed, point.number)
