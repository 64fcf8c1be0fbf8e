"""Whole games: bots, the coach, and that no move or setting is ever lost."""

import gc
from datetime import datetime, timedelta, timezone

import pytest

from rulebook_engine import new_game
from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_widgets.activities.box.page import Box
from rulebook_widgets.activities.game.play import Play
from tests.support.device import Device, page
from tests.support.played_games import _finished, finished, match_of, saved_games, skip

each_game = pytest.mark.parametrize("game", OUR_GAMES)
SWAPS = [f"swap 1:1 {line}:3" for line in range(1, 8)]


def started(game="kingsguard", device=None):
    tab = (device or Device()).open(page(Play, game))
    tab.press("Start the game")
    return tab


def follow_the_coach(tab, moves):
    for _ in range(moves):
        tab.press("Suggest a move", "Play it")
        skip(tab)


@each_game
def test_on_a_slow_link_asking_for_advice_counts_and_a_second_play_it_does_not(game):
    tab = started(game)
    tab.press("Suggest a move")
    before = len(match_of(tab).history)
    tab.is_lagging = True
    tab.press("Play it")
    played = len(match_of(tab).history)
    tab.press("Suggest a move", "Play it")
    tab.catch_up()
    assert "Play it" in tab.labels
    assert len(match_of(tab).history) == played > before


@each_game
def test_bots_play_a_game_to_its_end_and_the_coach_looks_back(game):
    tab = _finished(game)
    assert match_of(tab).rules.ending(match_of(tab).position)
    assert "Turning points" in tab.text


# The ways back are the same code in each game, and King's Guard's review takes seconds at every reload.
@pytest.mark.parametrize(
    ("game", "look_back"),
    [*(("sinister", way) for way in ("Move ", "Undo", "the slider", "Restart")), ("kingsguard", "Move ")],
)
def test_looking_back_at_a_finished_game_and_reloading_keeps_its_ending(game, look_back):
    tab = finished(game)
    [whole], ending = saved_games(tab.device), tab.position
    tab.slide(3) if look_back == "the slider" else tab.press(look_back)
    shown = tab.position
    assert tab.reload().position == shown != ending
    assert whole in saved_games(tab.device)
    if look_back == "Restart":
        tab.press("Saved games")
        tab.press(next(label for label in tab.labels if "Begun" in label))
    tab.slide(len(whole))
    assert tab.position == ending


@pytest.mark.parametrize(
    ("game", "is_finished"), [("kingsguard", False), ("sinister", False), ("sinister", True)]
)
def test_looking_back_and_returning_leaves_undone_moves_undone(game, is_finished):
    tab = finished(game) if is_finished else started(game)
    follow_the_coach(tab, 0 if is_finished else 4)
    tab.slide(2)
    before = tab.position, saved_games(tab.device)
    tab.press("Look back")
    if is_finished:
        tab.press("Move ", "Look back", "Move ")
        tab.use("review-back")
    tab.press("Back to my game")
    assert "Back to my game" not in tab.labels
    assert (tab.position, saved_games(tab.device)) == before
    assert match_of(tab.reload()).cursor == 2


def test_playing_on_from_just_before_the_end_keeps_the_finished_game():
    tab = started()
    tab.make_moves("ready", "resign")
    tab.press("Do it anyway", "Undo")
    tab.make_moves("spawn")
    assert saved_games(tab.device) == [["ready", "resign"], ["ready", "spawn"]]
    assert "kept under “Saved games”" in tab.text


@pytest.mark.parametrize(
    ("taken_back", "games"), [(4, [[*SWAPS[:3], "ready"]]), (5, [[*SWAPS[:2], "ready"], SWAPS])]
)
def test_another_move_replaces_a_few_undone_ones_but_a_longer_line_is_kept(taken_back, games):
    tab = started()
    tab.make_moves(*SWAPS)
    tab.press(*["Undo"] * taken_back)
    tab.make_moves("ready")
    assert saved_games(tab.device) == games


def test_making_the_undone_move_again_keeps_those_after_it():
    tab = started()
    tab.make_moves(*SWAPS[:3])
    tab.slide(0)
    tab.make_moves(SWAPS[0])
    assert saved_games(tab.device) == [SWAPS[:3]]


def test_every_undo_and_redo_counts_on_a_slow_link_and_none_becomes_another_press():
    tab = started()
    tab.make_moves(*SWAPS)
    tab.is_lagging = True
    tab.press(*["Undo"] * 3)
    tab.catch_up()
    assert match_of(tab).cursor == 4
    tab.is_lagging = True
    tab.press(*["Redo"] * 5)
    tab.catch_up()
    assert (match_of(tab).cursor, saved_games(tab.device)) == (7, [SWAPS])


def test_a_move_pressed_twice_on_a_slow_link_is_made_once():
    tab = started()
    tab.press("List of moves")
    tab.is_lagging = True
    tab.make_moves(SWAPS[1], SWAPS[1])
    tab.catch_up()
    assert saved_games(tab.device) == [[SWAPS[1]]]


def test_two_quick_clicks_on_the_board_make_one_move_between_them():
    tab = started()
    tab.is_lagging = True
    tab.click("1:1", "7:3")
    tab.catch_up()
    assert saved_games(tab.device) == [["swap 1:1 7:3"]]


def test_a_second_press_of_delete_does_not_confirm_it():
    tab = started()
    tab.is_lagging = True
    tab.press("Delete this game", "Delete this game")
    tab.catch_up()
    assert saved_games(tab.device) == [[]]
    tab.press("Yes, delete")
    assert saved_games(tab.device) == []


def test_a_move_whose_reply_was_lost_is_shown_and_saved_on_reconnecting():
    tab = started()
    tab.is_lagging = True
    tab.press(next(label for label in tab.labels if label.startswith("Start")))
    assert saved_games(tab.device) == [[]]
    tab.catch_up()
    assert (saved_games(tab.device), tab.position["phase"]) == ([["ready"]], "spawn")


def test_full_storage_is_reported_keeps_the_last_save_and_catches_up_when_there_is_room():
    tab = started()
    tab.make_moves(SWAPS[0])
    tab.device.leave_room(0)
    tab.make_moves(*SWAPS[1:3])
    assert "storage is full" in tab.problems
    assert (match_of(tab).cursor, saved_games(tab.device)) == (3, [SWAPS[:1]])
    tab.device.leave_room(None)
    tab.report()
    assert (tab.problems, saved_games(tab.device)) == ("", [SWAPS[:3]])


def test_a_tab_follows_another_that_plays_on_in_its_game():
    one = started()
    other = one.device.open(page(Play, "kingsguard", language="ja"))
    other.make_moves(*SWAPS[:2])
    assert one.position == other.position
    assert saved_games(one.device) == [SWAPS[:2]]


def test_two_tabs_that_move_at_once_leave_two_games():
    one = started()
    other = one.device.open(page(Play, "kingsguard"))
    one.press("List of moves")
    one.is_lagging = True
    one.make_moves(SWAPS[0])
    other.make_moves(SWAPS[1])
    one.catch_up()
    assert saved_games(one.device) == [SWAPS[:1], SWAPS[1:2]]


def test_a_game_deleted_in_another_tab_stays_on_this_ones_screen_and_is_saved_by_its_next_move():
    one = started()
    one.make_moves(SWAPS[0])
    one.device.open(page(Play, "kingsguard")).press("Delete this game", "Yes, delete")
    assert "deleted in another tab" in one.text
    one.make_moves(SWAPS[1])
    assert saved_games(one.device) == [SWAPS[:2]]


def test_each_tab_comes_back_to_its_own_game():
    one = started()
    one.make_moves(SWAPS[0])
    one.device.open(page(Play, "kingsguard")).press("New game", "Start the game")
    assert match_of(one.reload()).cursor == 1


@each_game
def test_a_saved_game_keeps_its_own_rulings_and_shows_them(game):
    first, second = (find_game(game).say(f"ruling-{each.id}").text() for each in find_game(game).rulings[:2])
    box = Device().open(page(Box, game))
    box.choose(first, "Yes")
    tab = started(game, box.device)
    follow_the_coach(tab, 3)
    box.choose(first, "No")
    box.choose(second, "Yes")
    assert match_of(tab.reload()).edition.rulings == (find_game(game).rulings[0].id,)
    assert (f"Rulings: 1 is switched {first}" in tab.text, second in tab.text) == (True, False)


def test_the_coachs_level_and_the_choices_of_a_new_game_are_there_in_a_new_tab():
    tab = Device().open(page(Play, "sinister"))
    tab.choose("The coach", "Speaks when asked")
    tab.use("players", "3")
    tab.choose("Green is played by", "A strong bot")
    later = tab.device.open(page(Play, "sinister"))
    assert (later.chosen("The coach"), later.chosen("Green is")) == ("quiet", "planner")


def test_a_saved_game_is_listed_by_the_browsers_clock():
    device = Device(time=datetime(2026, 3, 2, 23, 30, tzinfo=timezone(timedelta(hours=9))))
    device.storage["games:kingsguard:2026-03-01 10:00:00.000000"] = new_game("kingsguard").save()
    servers_time = datetime(2026, 3, 1, 10).astimezone(device.time.tzinfo)
    tab = started(device=device)
    tab.press("New game", "Saved games")
    times = [label.partition("Begun ")[2] for label in tab.labels if "Begun" in label]
    assert times == ["2026-03-02 23:30", f"{servers_time:%Y-%m-%d %H:%M}"]


@each_game
def test_a_rule_is_explained_only_the_first_time_that_it_comes_up(game):
    tab, explained = started(game), []
    for _ in range(25):
        follow_the_coach(tab, 1)
        assert tab.text.count("New rule: ") <= 1
        explained += [part.split(".")[0] for part in tab.text.split("New rule: ")[1:]]
    assert len(explained) > 3
    assert len(explained) == len(set(explained))


def test_a_damaged_save_is_reported_and_kept():
    tab = Device({"games:kingsguard:latest": "2026", "games:kingsguard:2026": "format = "}).open(
        page(Play, "kingsguard")
    )
    assert "is damaged" in tab.text
    tab.press("Start the game")
    assert tab.device.storage["games:kingsguard:2026"] == "format = "


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (lambda: "format = 2\ngame = 'kingsguard'\nmoves = ['end']", "refused by turn.order"),
        (lambda: new_game("sinister").save(), "another game"),
        (lambda: "format = 2\ngame = 'kingsguard'\n[bots]\nnobody = 'planner'", "bots"),
    ],
)
def test_a_failed_load_leaves_the_game_untouched(content, told):
    tab = started()
    follow_the_coach(tab, 2)
    before = tab.position, dict(tab.device.storage)
    tab.upload("Open a game file", content())
    assert tab.problems.startswith("mine.toml: ")
    assert told in tab.problems
    assert (tab.position, tab.device.storage) == before


def test_the_coach_warns_before_a_line_is_left_open_and_can_be_overruled():
    tab = started()
    tab.upload(
        "Open a game file",
        """format = 2
        game = "kingsguard"
        [position]
        phase = "slide"
        cards = { "1:2" = "kobold", "1:3" = "armor", "2:2" = "armor" }""",
    )
    for move in ("slide 1:3 2:3", "end"):
        if "Do it anyway" not in tab.labels:
            tab.make_moves(move)
    held = match_of(tab).cursor
    assert "Careful." in tab.text
    tab.press("Do it anyway")
    assert match_of(tab).cursor == held + 1


@pytest.mark.slow
def test_memory_stays_flat_over_many_moves():
    tab = started()

    def objects_after(times):
        for _ in range(times):
            tab.make_moves(SWAPS[0])
            tab.press("Undo")
        gc.collect()
        return len(gc.get_objects())

    assert -objects_after(30) + objects_after(100) < 1000
