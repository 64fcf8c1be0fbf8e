"""A game of two sides that can be drawn, from its files to its review: noughts and crosses."""

import shutil

import pytest

from rulebook_engine import Match, bot, new_game, replay, simulate
from rulebook_engine.bots.coach import review
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.scenario import read_scenario
from rulebook_engine.teaching.tutorials import checked_tutorial
from rulebook_widgets.activities.game.listing import described
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.cli import main
from rulebook_widgets.view import find_view
from tests.support.added_games import ROOT, declare, importable
from tests.support.device import Device, page

# x o x / x o o / o x x
DRAWN = [0, 1, 2, 4, 3, 5, 7, 6, 8]


@pytest.fixture(scope="module", autouse=True)
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    shutil.copy(ROOT / "tests/fixtures/noughts.py", folder)
    declare(folder, noughts="noughts:GAME")
    with importable(folder):
        yield


def file(squares, more=""):
    return f'format = 2\ngame = "noughts"\nmoves = {[f"put {square}" for square in squares]}\n{more}'


@pytest.mark.parametrize(
    ("squares", "ending", "holds"),
    [(DRAWN, "end.draw", True), (DRAWN, "end.win", False), ([0], "none", True), ([0], "end.draw", False)],
)
def test_a_file_can_expect_an_ending(squares, ending, holds):
    assert replay(read_scenario(file(squares, f'expect.ending = "{ending}"'))).ok == holds


def test_the_planner_draws_against_itself_and_a_simulation_counts_that(capsys):
    assert {(row["won"], row["ending"]) for row in simulate("noughts", games=1)} == {(False, "end.draw")}
    main(["simulate", "noughts", "--games", "1", "--jobs", "1", "--language", "en"])
    assert "Drawn: 1, which is 100.0%" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("squares", "move"),
    [("xx..o....", "put 2"), ("xx.oo...x", "put 5"), ("xx.oo....", "put 2"), ("x........", "put 4")],
)
def test_the_planner_takes_a_win_or_else_saves_the_draw_for_either_side(squares, move):
    assert bot("planner")(new_game("noughts", position={"squares": squares})) == move


def test_the_review_blames_the_move_that_turned_a_win_into_a_draw_and_never_the_rival():
    """After x 0, o 3, x 1, o 4, the square 2 wins. Blocking at 5 instead leads to a draw."""
    match = Match.resume(file([0, 3, 1, 4, 5, 2, 6, 7, 8]))
    found = review(find_strategy(match.edition.game), match.played, bots={"o"})
    first = found.turning_points[0]
    assert (found.decision, first.number, str(first.better.move)) == ("win-slipped", 5, "put 2")
    assert (found.outlooks[-1], found.mistakes) == (0.5, {5})
    assert all(point.number % 2 or point.kind == "setback" for point in found.turning_points)


@pytest.mark.parametrize(
    ("language", "verdict", "listed"),
    [("en", "The game is a draw.", "Drawn after 9"), ("ja", "引き分けです。", "9手で引き分け")],
)
def test_a_drawn_game_is_called_one_on_the_board_and_in_the_list(language, verdict, listed):
    tab = Device().open(page(Play, "noughts", language=language))
    tab.upload("", file(DRAWN))
    assert verdict in tab.text
    assert listed in described(find_view(new_game("noughts").edition.game), file(DRAWN)).text(language)


def test_a_tutorials_free_step_may_play_for_a_draw():
    steps = 'tutorial = [{ id = "a", moves = 7 }, { id = "b", moves = 2, help = "free" }]\n'
    scenario = read_scenario(file(DRAWN, steps + 'words.en = { a = "Begin.", b = "Finish." }'))
    tutorial = checked_tutorial("mine", scenario)
    assert len(tutorial.way_to_win(1, replay(scenario).outcomes[7].before)) == 2


def test_a_small_games_form_offers_only_what_it_has_and_seats_a_bot_as_the_rival():
    tab = Device().open(page(Play, "noughts"))
    assert [name for name in tab.screen.controls if name.startswith("seat:")] == ["seat:o"]
    assert not {"setup-shuffle", "box-toggle"} & set(tab.screen.controls)
    tab.press("Start")
    tab.press("put 0")
    tab.press("Let the bot play")
    assert tab.activity.open_game.match.state() == {"squares": "x...o...."}
