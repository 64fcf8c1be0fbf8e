"""The planner's choices, reasons and warnings, in positions with a known answer."""

from itertools import cycle

import pytest

from rulebook_engine import new_game
from rulebook_engine.kingsguard.bots import STRATEGY
from rulebook_engine.kingsguard.bots.judgement import Judge
from tests.support.kingsguard_positions import marked, play, table

HELD = " ".join(f"{line}:3=armor" for line in range(1, 8))


def follow_advice(match):
    """Take the advice until the phase is over."""
    phase, given = match.position.phase, []
    while match.position.phase == phase:
        assert len(given) < 100
        given.append(STRATEGY.advise(match.rules, match.position))
        play(match, given[-1].move)
    return given


def warning(match, move):
    return STRATEGY.warn(match.rules, match.position, match.rules.read_move(move))


def test_the_planner_shares_out_its_units_to_defeat_both_monsters():
    # The fighter reaches both, but only the wizard can be spared for the imp.
    match = table("1:0=imp 1:1=fighter 2:1=golem 2:2=knight 7:3=wizard")
    assert warning(match, "attack 1:1 1:0").rules == ("attack.once", "attack.recover")
    assert warning(match, "attack 7:3 1:0") is None
    given = follow_advice(match)
    assert match.state()["phase"] == "won"
    assert all("end.win" in advice.why.rules for advice in given)


def test_the_planner_uses_a_formation_when_only_that_is_enough():
    match = table(f"{HELD} 2:0=golem 2:1=knight 3:2=knight", deck=["imp"])
    advice = STRATEGY.advise(match.rules, match.position)
    assert match.rules.write_move(advice.move) == "attack 2:1+3:2 2:0"
    assert "form.attack" in advice.why.rules
    assert "the Golem" in warning(match, "done").message.text()


def test_the_planner_stops_the_monster_that_would_get_through():
    match = table("1:0=kobold 1:1=armor 1:2=armor 1:3=wizard 6:2=imp", first="monsters")
    assert "line 6" in warning(match, "attack 1:3 1:0").message.text()
    follow_advice(match)
    assert play(match, "advance")["phase"] != "lost"


def test_the_planner_makes_no_attack_that_cannot_defeat():
    match = table("1:1=fighter 1:0=golem")
    assert [str(advice.move) for advice in follow_advice(match)] == ["done"]


@pytest.mark.parametrize(
    ("others", "rulings", "target"),
    [
        ("6:0=wall", [], "5:1"),
        ("1:0=wall", [], "3:1"),
        ("1:0=wall 6:0=wall", [], None),
        ("6:0=wall", ["crowd-arrows-only"], None),
    ],
)
def test_the_coach_points_out_a_monster_that_will_choose_by_its_sides(others, rulings, target):
    cards = f"4:0=kobold 3:1=armor 4:1=fighter 5:1=knight {others}"
    match = table(cards, phase="monsters", first="monsters", rulings=rulings)
    why = STRATEGY.advise(match.rules, match.position).why
    assert set(marked(why, "target")) == ({target} if target else set())
    assert why.rules == (("enemy.crowd",) if target else ("enemy.order",))
    assert ("Watch the Kobold" in why.message.text()) == bool(target)


def test_a_line_left_open_is_warned_of_and_closed():
    match = table("1:0=golem 2:1=armor 2:2=armor", phase="slide")
    assert "Line 1 is open" in warning(match, "end").message.text()
    given = follow_advice(match)
    assert "end.king" in given[0].why.rules
    match.undo()
    assert warning(match, "end") is None
    assert any(cell.startswith("1:") and kind == "armor" for cell, kind in match.state()["cards"].items())


def test_a_standoff_is_named():
    stuck, open_ended = (table("1:0=wall 1:1=armor", phase="slide", deck=deck) for deck in ([], ["imp"]))
    assert warning(stuck, "resign") is None
    assert str(follow_advice(stuck)[-1].move) == "resign"
    assert "end.resign" not in follow_advice(open_ended)[-1].why.rules


def test_no_warning_where_nothing_can_be_done():
    assert warning(table("1:0=golem 2:1=wall 2:2=wall 2:3=wall 3:1=armor", phase="slide"), "end") is None


def test_an_army_without_formations_is_warned_of():
    line = "1:1=lancer 2:1=lancer 3:1=fighter 4:1=armor 5:1=knight 6:1=archer 7:1=fighter"
    match = table(f"{line} 1:2=wizard 2:2=armor 3:2=archer", phase="deploy", deck=["golem"] * 6)
    assert warning(match, "ready").rules == ("form.shape",)


def test_the_outlook_follows_the_army_and_the_threat():
    def outlook(cards, **position):
        match = table(cards, **position)
        return STRATEGY.outlook(match.rules, match.position)

    ahead = {"phase": "slide", "deck": ["kobold"] * 3}
    strong = f"{HELD} 1:1=wizard 7:1=wizard"
    assert 0 < outlook("4:3=armor", **ahead) < outlook(HELD, **ahead) < outlook(strong, **ahead) < 1
    assert outlook(f"{strong} 4:2=golem", **ahead) < outlook(strong, **ahead)
    assert outlook("1:1=imp", phase="advance") == 0
    assert outlook("1:1=fighter 1:0=imp") == 1


@pytest.mark.parametrize(("turn", "stalled"), [(29, False), (30, True)])
def test_a_game_that_reaches_turn_thirty_is_cut_off(turn, stalled):
    assert STRATEGY.is_stalled(table(turn=turn).position) is stalled


@pytest.mark.parametrize("phase", ["deploy", "slide"])
def test_on_the_largest_board_a_decision_judges_few_positions(phase, monkeypatch):
    kinds = cycle(["fighter", "armor", "knight", "lancer", "archer"])
    cards = {f"{line}:{rank}": next(kinds) for line in range(1, 13) for rank in (2, 4, 6)}
    board = {"board": {"box": {"lines": 12, "ranks": 6}}}
    match = new_game(
        "kingsguard", position={"phase": phase, "cards": cards, "deck": ["golem"] * 9}, components=board
    )
    judged, score = [], Judge.score
    monkeypatch.setattr(Judge, "score", lambda judge, position: judged.append(1) or score(judge, position))
    seen = set()
    for _ in range(4):
        assert match.position not in seen
        seen.add(match.position)
        judged.clear()
        play(match, STRATEGY.advise(match.rules, match.position).move)
        # There are more than 1,500 swaps.
        assert 0 < len(judged) < 700
