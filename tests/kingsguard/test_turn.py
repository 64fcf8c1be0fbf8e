"""The turn's order, the wheel, sliding and the end: a test or more for each rule."""

import pytest

from rulebook_engine import Refusal
from rulebook_engine.kingsguard.rules.slide import paths
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.rules.wheel import Wheel
from tests.support.kingsguard_positions import cells, objections, open_moves, play, table

MOVES = {
    "deploy": ["swap 1:1 1:2", "ready"],
    "spawn": ["spawn"],
    "wheel": ["wheel", "wheel army"],
    "army": ["attack 1:1 1:0", "done"],
    "monsters": ["enemy"],
    "advance": ["advance"],
    "slide": ["slide 1:1 1:2", "end"],
}


@pytest.mark.parametrize("phase", MOVES)
def test_turn_order_allows_each_move_in_its_phase_only(phase):
    match = table("1:1=armor 1:0=wall", phase=phase, deck=["imp"])
    for own_phase, moves in MOVES.items():
        for move in moves:
            assert objections(match, move)[:1] == ([] if own_phase == phase else ["turn.order"])


def test_turn_order_skips_no_phase_even_with_nothing_to_do():
    match = table("1:1=armor", phase="wheel", turn=4)
    phases = [play(match, move)["phase"] for move in ("wheel monsters", "enemy", "done", "advance", "end")]
    assert phases == ["monsters", "army", "advance", "slide", "wheel"]
    assert (match.state()["turn"], match.state()["first"]) == (5, "monsters")


def test_turn_order_through_a_whole_turn():
    """The pair wounds a troll; the kobold fells the fighter on the troll's side, and the troll moves up."""
    troll = {"life": 5, "attack": 1, "arrows": [[1, 1]]}
    match = table(
        "1:1=fighter 2:1=fighter 1:3=fighter 2:3=armor",
        components={"monsters": {"troll": troll}},
        phase="spawn",
        deck=["kobold", "troll"],
    )
    assert play(match, "spawn 1 2", "wheel army", "attack 1:1+2:1 2:0")["damage"] == {"2:0": 3}
    assert match.play("attack 1:1 1:0").rule == "form.attack"
    state = play(match, "done", "enemy", "advance", "slide 1:3 1:2", "end")
    assert (state["turn"], state["phase"], state["damage"]) == (2, "wheel", {})
    assert state["cards"] == cells("1:0=kobold 2:2=troll 1:1=fighter 1:2=fighter 2:3=armor")


def test_wheel_first_is_even_and_moves_chance_on():
    match = table(phase="wheel")
    position, army = match.position, 0
    for _ in range(1000):
        position = match.rules.advance(position._replace(phase="wheel"), Wheel())
        assert position.phase == position.first
        army += position.first == "army"
    assert 450 < army < 550
    assert match.legal() == ["wheel", "resign"]


def test_slide_step_is_one_straight_step_into_an_empty_cell_any_number_of_times():
    match = table("2:2=armor 2:1=wall 3:2=fighter", phase="slide")
    assert open_moves(match, "slide 2:2") == {"1:2", "2:3"}
    for target in ("2:1", "3:2", "1:1", "4:2", "2:2"):
        assert objections(match, f"slide 2:2 {target}") == ["slide.step"]
    assert objections(match, "slide 2:1 1:1") == objections(match, "slide 6:1 7:1") == ["slide.step"]
    state = play(match, "slide 2:2 1:2", "slide 1:2 1:1", "slide 3:2 2:2")
    assert state["cards"] == cells("1:1=armor 2:1=wall 2:2=fighter")


def test_slide_step_paths_go_round_cards_or_not_at_all():
    match = table("1:1=armor 2:1=wall 2:2=fighter 5:1=wall 5:2=wall 5:3=wall", phase="slide")
    path = paths(State(match.rules, match.position), (1, 1))[3, 1]
    assert [move.target for move in path] == [(1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1)]
    assert play(match, *path)["cards"]["3:1"] == "armor"
    assert (6, 1) not in paths(State(match.rules, match.position), (3, 1))


def test_slide_box():
    match = table("1:1=armor 4:3=armor", phase="slide")
    assert objections(match, "slide 1:1 1:0") == objections(match, "slide 4:3 4:4") == ["slide.box"]
    assert objections(match, "slide 1:1 1:-1") == ["slide.box", "slide.step"]


@pytest.mark.parametrize(
    ("others", "deck", "phase"), [("", [], "won"), ("", ["imp"], "army"), ("7:-3=imp", [], "army")]
)
def test_end_win_the_moment_none_is_on_the_board_or_in_the_deck(others, deck, phase):
    assert play(table(f"1:1=armor 1:0=imp {others}", deck=deck), "attack 1:1 1:0")["phase"] == phase


def test_end_king_on_any_line_after_every_line_has_advanced():
    match = table("1:1=imp 1:0=golem 7:0=imp 7:3=armor", phase="advance")
    state = play(match, "advance")
    assert (state["phase"], state["cards"]) == ("lost", cells("1:4=imp 1:3=golem 7:2=imp 7:3=armor"))


def test_end_king_is_not_brought_by_losing_every_unit_or_by_appearing_on_the_last_rank():
    match = table("1:1=fighter 1:0=imp", phase="spawn", deck=["imp"])
    assert play(match, "spawn 4", "wheel monsters", "enemy", "done")["phase"] == "advance"


@pytest.mark.parametrize("phase", MOVES)
def test_end_resign_at_any_time(phase):
    match = table("1:1=armor 1:0=wall", phase=phase)
    assert "resign" in match.legal()
    assert play(match, "resign")["phase"] == "lost"


@pytest.mark.parametrize(
    ("cards", "phase", "rule"),
    [("", "won", "end.win"), ("2:4=imp", "lost", "end.king"), ("2:3=imp", "lost", "end.resign")],
)
def test_a_move_after_the_end_is_refused_by_the_rule_that_ended_the_game(cards, phase, rule):
    match = table(cards, phase=phase)
    assert match.legal() == []
    for move in ("resign", "end", "attack 1:1 1:0"):
        refusal = match.play(move)
        assert isinstance(refusal, Refusal)
        assert refusal.rule == rule
