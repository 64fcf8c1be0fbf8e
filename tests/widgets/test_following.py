"""A `Board` follows its match whoever moves, and its traits work as any widget's do."""

import asyncio
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy
import pytest
from ipywidgets import IntSlider, Play, dlink, jslink, link
from traitlets import TraitError

from rulebook_engine import InputError, new_game
from rulebook_widgets import Board, Tutor
from rulebook_widgets.panels import board as board_module
from tests.widgets.test_panel import REPORT, press, tell

OPENING = ["ready", "spawn", "wheel"]


@pytest.fixture
def match():
    return new_game("kingsguard")


def play(match, moves):
    for move in moves:
        assert match.play(move).events


def type_in(board, move):
    tell(board, 1, REPORT)
    tell(board, 2, press("move-entry"))
    tell(board, 3, press("move-make") | {"typed": {"typed-move": move}})


@pytest.mark.parametrize("make", [Board, Tutor("kingsguard").sandbox])
def test_a_board_shows_and_tells_what_code_plays(make):
    match = new_game("kingsguard", position={"cards": {"1:1": "fighter", "1:0": "golem"}})
    board = make(match)
    before = board.svg()
    match.play("attack 1:1 1:0")
    assert "#attack.damage" in board.screen["html"]
    assert ElementTree.fromstring(board.svg()).get("aria-label") != ElementTree.fromstring(before).get(
        "aria-label"
    )
    match.undo()
    assert ("#attack.damage" in board.screen["html"], board.svg()) == (False, before)


def test_a_board_starts_where_its_match_is(match):
    play(match, OPENING)
    match.undo()
    board = Board(match, "ja")
    assert (board.move, board.moves, board.max_move, match.cursor) == (2, OPENING[:2], 3, 2)
    assert 'lang="ja"' in board.screen["html"]


def test_an_observer_hears_each_change_once_and_finds_everything_in_step(match):
    board, heard = Board(match), []
    board.observe(lambda change: heard.append((change.new, len(board.moves), match.cursor)), "move")
    type_in(board, "ready")
    match.play("spawn")
    match.play("spawn")  # Refused.
    board.move = 0
    match.redo()
    assert heard == [(1, 1, 1), (2, 2, 2), (0, 0, 0), (1, 1, 1)]


def test_an_observer_may_answer_a_click_with_a_move(match):
    board = Board(match)
    board.observe(lambda change: change.new == 1 and match.play("spawn"), "move")
    type_in(board, "ready")
    assert (board.move, board.moves) == (2, OPENING[:2])
    assert board.svg() == Board(match).svg()


def test_two_boards_follow_each_other(match):
    one, other = Board(match), Board(match)
    type_in(one, "ready")
    assert other.moves == ["ready"]
    other.move = 0
    assert (one.move, one.svg()) == (0, other.svg())


def test_a_linked_slider_grows_with_the_match_and_seeks_in_it(match):
    board, slider = Board(match), IntSlider()
    dlink((board, "max_move"), (slider, "max"))
    link((board, "move"), (slider, "value"))
    play(match, OPENING)
    assert (slider.value, slider.max) == (3, 3)
    slider.value = 1
    assert (match.state()["phase"], slider.max) == ("spawn", 3)
    match.play("resign")
    assert (slider.value, slider.max, board.moves) == (2, 2, ["ready", "resign"])


def test_a_browser_may_set_the_move(match):
    play(match, OPENING)
    board = Board(match)
    jslink((Play(), "value"), (board, "move"))
    board.set_state({"move": 1})
    assert (match.cursor, board.moves) == (1, ["ready"])


@pytest.mark.parametrize(("given", "reached"), [(-4, 0), (99, 3), (numpy.int64(2), 2)])
def test_the_move_stays_within_the_match(match, given, reached):
    play(match, OPENING)
    board = Board(match)
    board.move = 1
    board.move = given
    assert board.move == match.cursor == reached


def test_a_wrong_value_changes_nothing(match):
    play(match, OPENING)
    board = Board(match)
    with pytest.raises(InputError, match="move: “last” is not a whole number"):
        board.move = "last"
    with pytest.raises(TraitError, match="read-only"):
        board.moves = []
    assert (board.move, board.moves) == (3, OPENING)


def test_a_loop_of_moves_is_not_drawn_move_by_move_but_its_last_position_is(match, monkeypatch):
    monkeypatch.setattr(board_module, "time", SimpleNamespace(monotonic=lambda: 0))
    board, screens, heard = Board(match), [], []
    board.observe(screens.append, "screen")
    board.observe(lambda change: heard.append(change.new), "move")

    async def cell():
        play(match, ["swap 1:1 7:3"] * 59 + ["resign"])
        assert len(screens) < 20
        while "#end.resign" not in board.screen["html"]:
            await asyncio.sleep(0.05)

    asyncio.run(asyncio.wait_for(cell(), 60))
    assert heard == list(range(1, 61))
