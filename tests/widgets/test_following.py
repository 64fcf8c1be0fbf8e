"""A `Board` follows its match whoever moves, and its traits work as any widget's do."""

import asyncio
import cProfile
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy
import pytest
from ipywidgets import IntSlider, Play, dlink, jslink, link
from traitlets import TraitError

from rulebook_engine import InputError, new_game
from rulebook_widgets import Board, Tutor
from rulebook_widgets.panels import board as board_module
from tests.support.panel_messages import REPORT, press, tell
from tests.support.servers import eventually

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


SWAP = "swap 1:1 7:3"


@pytest.fixture
def stopped_clock(monkeypatch):
    """A loop then takes no time at all."""
    monkeypatch.setattr(board_module, "time", SimpleNamespace(monotonic=lambda: 0))


def sent_screens(board):
    screens = []
    board.observe(lambda change: screens.append(change.new["html"]), "screen")
    return screens


def test_a_loop_of_moves_is_not_drawn_move_by_move_but_its_last_position_is(match, stopped_clock):
    board, heard = Board(match), []
    screens = sent_screens(board)
    board.observe(lambda change: heard.append(change.new), "move")

    async def cell():
        play(match, [SWAP] * 59 + ["resign"])
        assert len(screens) < 10
        while "#end.resign" not in screens[-1]:
            await asyncio.sleep(0.05)

    asyncio.run(asyncio.wait_for(cell(), 60))
    assert heard == list(range(1, 61))


def test_the_last_position_is_drawn_where_there_is_no_event_loop(match, stopped_clock):
    board = Board(match)
    screens = sent_screens(board)
    play(match, [SWAP] * 59 + ["resign"])
    eventually(lambda: "#end.resign" in screens[-1], "the last position")


def calls_made(job):
    """How many functions, Python's or built-in, the job calls."""
    with cProfile.Profile() as profile:
        job()
    return sum(entry.callcount for entry in profile.getstats())


def work_of_a_loop(moves_before, follow):
    async def cell():
        match = new_game("kingsguard")
        board = follow(match)
        for _ in range(moves_before):
            match.play(SWAP)
        work = calls_made(lambda: [match.play(SWAP) for _ in range(100)])
        assert board is None or (board.move, len(board.moves)) == (moves_before + 100,) * 2
        return work

    return asyncio.run(cell())


def test_a_followed_loop_does_little_more_than_a_bare_one(stopped_clock):
    assert work_of_a_loop(20, Board) < 1.3 * work_of_a_loop(20, lambda match: None)


def test_an_observed_loop_does_no_more_for_each_move_as_the_game_grows(stopped_clock):
    def observed(match):
        board = Board(match)
        board.observe(lambda change: None)
        return board

    assert work_of_a_loop(500, observed) < 1.05 * work_of_a_loop(20, observed)


def test_a_board_that_has_fallen_behind_is_up_to_date_when_it_is_used(match, stopped_clock):
    board = Board(match)
    play(match, [SWAP] * 20)
    board.move = 5  # What it last told the browser.
    assert (match.cursor, board.max_move) == (5, 20)
    assert board.moves == [SWAP] * 5
    match.seek(3)
    play(match, [*OPENING[:2], "resign"])
    assert "#end.resign" in board.screen["html"]
    board.close()
    assert (board.moves, board.max_move) == ([SWAP] * 3 + [*OPENING[:2], "resign"], 6)
