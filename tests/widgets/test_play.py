"""Whole games: bots, the coach, saving and loading."""

import gc

import pytest
from ipywidgets.widgets.widget import _instances

from rulebook_engine import InputError, new_game
from rulebook_engine.core.game import find_game, game_ids
from rulebook_engine.teaching.bots import find_strategy
from rulebook_widgets import Tutor
from rulebook_widgets.view import Intent
from tests.widgets.driving import choose, hand_over, labels, press, text_of

each_game = pytest.mark.parametrize("game", game_ids())


def started(game, language="en"):
    panel = Tutor(game, language).play()
    hand_over(panel.saves.storage, {})
    panel.start()
    return panel


def follow_the_coach(panel, moves):
    for _ in range(moves):
        press(panel, "Suggest a move")
        press(panel, "Play it")


@each_game
def test_bots_play_a_game_to_its_end_and_the_coach_looks_back(game):
    panel = Tutor(game).play()
    for field in list(panel.setup.fields):
        if field.id.startswith("seat:"):
            choose(panel, panel.words(field.label), "A hasty bot")
    press(panel, "Start the game")
    match = panel.playing.match
    while not match.rules.ending(match.position):
        press(panel, "Let the bot")
    assert "Turning points" in text_of(panel)
    number = int(next(label for label in labels(panel) if label.startswith("Move ")).split()[1])
    press(panel, "Move ")
    assert match.cursor == number - 1


@each_game
def test_a_rule_is_explained_only_the_first_time_that_it_comes_up(game):
    panel, explained = started(game), []
    for _ in range(25):
        follow_the_coach(panel, 1)
        explained += [part.split(".")[0] for part in text_of(panel).split("New rule: ")[1:]]
    assert explained
    assert len(explained) == len(set(explained))


@each_game
def test_undo_redo_and_the_slider_move_through_the_game(game):
    panel = started(game)
    follow_the_coach(panel, 4)
    match, last = panel.playing.match, panel.playing.match.state()
    press(panel, "Undo")
    assert (match.cursor, panel.game_log.slider.value, panel.game_log.slider.max) == (3, 3, 4)
    panel.game_log.slider.value = 1
    for _ in range(3):
        press(panel, "Redo")
    assert match.state() == last


@each_game
def test_a_new_page_carries_on_from_the_last_move(game):
    first = started(game)
    follow_the_coach(first, 3)
    second = Tutor(game, "ja").play()
    hand_over(second.saves.storage, first.saves.storage.texts)
    assert second.playing.match.cursor == 3
    assert second.playing.match.state() == first.playing.match.state()


def test_a_new_game_leaves_the_old_one_saved():
    panel = started("kingsguard")
    follow_the_coach(panel, 2)
    [old] = panel.saves.names()
    press(panel, "New game")
    press(panel, "Start the game")
    panel.open_saved(old)
    assert (len(panel.saves.names()), panel.playing.match.cursor) == (2, 2)


def test_a_damaged_save_is_reported_and_kept():
    panel = Tutor("kingsguard").play()
    hand_over(panel.saves.storage, {"latest": "2026", "2026": "format = "})
    assert "can't be opened" in text_of(panel)
    press(panel, "Start the game")
    assert panel.saves.storage.texts["2026"] == "format = "


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (lambda: "format = 1\ngame = 'kingsguard'\nmoves = ['end']", "refused by turn.order"),
        (lambda: new_game("sinister").save(), "another game"),
        (lambda: "format = 1\ngame = 'kingsguard'\n[bots]\nnobody = 'planner'", "bots"),
    ],
)
def test_a_failed_load_leaves_the_game_untouched(content, told):
    panel = started("kingsguard")
    follow_the_coach(panel, 2)
    before = panel.saved_text(), dict(panel.saves.storage.texts)
    with pytest.raises(InputError, match=told):
        panel.load(content().encode())
    assert (panel.saved_text(), panel.saves.storage.texts) == before


def test_the_coach_warns_before_a_line_is_left_open_and_can_be_overruled():
    panel = started("kingsguard")
    panel.load(
        b"""format = 1
        game = "kingsguard"
        [position]
        phase = "slide"
        cards = { "1:2" = "kobold", "1:3" = "armor", "2:2" = "armor" }"""
    )
    match = panel.playing.match
    for move in ("slide 1:3 2:3", "end"):
        if "Do it anyway" not in labels(panel):
            panel.playing.act(Intent((match.rules.read_move(move),)))
    held = match.cursor
    assert "Careful." in text_of(panel)
    press(panel, "Do it anyway")
    assert match.cursor == held + 1


@each_game
def test_widgets_and_memory_stay_flat_over_500_moves(game):
    panel = started(game)
    playing, strategy = panel.playing, find_strategy(find_game(game))
    move = strategy.advise(playing.match.rules, playing.match.position).move

    def move_and_undo(times):
        for _ in range(times):
            playing.play(move)
            playing.changed()
            playing.refresh()
            playing.undo()
        gc.collect()

    move_and_undo(5)
    widgets, objects = len(_instances), len(gc.get_objects())
    move_and_undo(250)
    assert len(_instances) <= widgets
    assert len(gc.get_objects()) - objects < 1000


@pytest.mark.parametrize(
    ("game", "written", "setup"),
    [
        ("kingsguard", 'deployment = "Spearhead"', {"deployment": "spearhead"}),
        ("sinister", 'players = "3"\nsides = { green = 2 }', {"players": 3, "sides": {"green": 2}}),
    ],
)
def test_a_packs_setup_is_where_the_choices_begin(game, written, setup):
    panel = Tutor(game).play()
    panel.own_box.load(f'format = 2\ngame = "{game}"\n[setup]\n{written}'.encode())
    panel.start()
    assert panel.playing.match.start == new_game(game, seed=1, **setup).start
