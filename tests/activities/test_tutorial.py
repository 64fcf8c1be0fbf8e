"""The first games, and a teacher's tutorial, as a learner meets them."""

import pytest

from rulebook_engine import InputError
from rulebook_engine.core.game import find_game
from rulebook_engine.teaching.tutorials import FIRST_GAME, find_tutorial
from rulebook_widgets import Tutor
from rulebook_widgets.activities.inputs import Click, Fragment
from rulebook_widgets.activities.learning.tutorial import GuidedGame
from rulebook_widgets.cli import main
from rulebook_widgets.site.pages.pace import activity_effort
from rulebook_widgets.view import find_view
from tests.support.device import Device, stored_progress

GAMES = pytest.mark.parametrize("game", ["sinister", "kingsguard"])
TEACHERS = """
format = 2
game = "kingsguard"
moves = ["attack 4:1 4:0"]
position.cards = { "4:1" = "fighter", "4:0" = "kobold" }
tutorial = [{ id = "hit", moves = 1, rules = ["reach.melee"] }, { id = "won" }]
[words.en]
hit = "Hit <it>."
won = "Done."
"""


def first_game(game, language="en"):
    found = find_game(game)
    return lambda: GuidedGame(find_view(found), find_tutorial(found, FIRST_GAME), language)


def at_step(game, step):
    tab = Device().open(first_game(game))
    tab.send(Fragment(f"step-{step}"))
    return tab


def give(tab, given):
    if isinstance(given, Click):
        tab.click(given.place)
    elif given:
        tab.use(given.control)


def lit(tab):
    return [place for mark in tab.screen.diagram.marks if mark.kind == "touch" for place in mark.places]


def learner(tab):
    return stored_progress(tab.device.storage).learner


@GAMES
def test_it_is_played_to_the_end_through_a_reload_at_every_touch(game):
    tab, cheers = Device().open(first_game(game)), 0
    for screen, given in first_game(game)().script():
        tab.reload()
        assert not tab.problems
        assert tab.caption == tab.rendered(screen.caption)
        cheers += "You win!" in tab.text
        assert learner(tab).has_finished(game, FIRST_GAME) == bool(cheers)
        give(tab, given)
    assert cheers == 1
    assert all(f'href="{page}' in tab.html for page in ("exam.ipynb", "play.ipynb", "01-"))
    assert learner(tab).has_met(game, "end.win")


@GAMES
def test_it_is_short(game):
    tutorial = find_tutorial(find_game(game), FIRST_GAME)
    words = {step: len(tutorial.words(step.id).text("en").split()) for step in tutorial.steps}
    assert max(count for step, count in words.items() if step.board) <= 27
    effort = activity_effort(first_game(game)())
    assert sum(words.values()) < effort.words <= 900
    assert effort.minutes <= 12


@GAMES
def test_a_bookmark_from_the_script_credits_the_steps_before_it(game):
    *_, (screen, _) = first_game(game)().script()
    tab = Device().open(first_game(game))
    tab.activity._read_bookmark(screen.bookmark)
    tab.report()
    assert learner(tab).has_finished(game, FIRST_GAME)


def test_a_link_to_a_step_earns_nothing_that_was_skipped():
    tab = at_step("sinister", "summary")
    tab.press("Next")
    assert learner(tab).has_met("sinister", "end.story")
    assert not learner(tab).has_met("sinister", "move.adjacent")
    assert not learner(tab).has_finished("sinister", FIRST_GAME)


def test_a_new_tab_carries_on_from_the_step_reached():
    tab = at_step("sinister", "move")
    tab.click("d3.1")
    assert "Explore it first" in tab.device.open(first_game("sinister")).text


def test_buttons_appear_when_they_are_taught():
    assert at_step("sinister", "move").labels == ["Back"]
    assert at_step("sinister", "end").labels == ["Pick up", "End turn", "Back"]


@GAMES
def test_the_board_has_no_coordinates(game):
    diagram = at_step(game, "goal").screen.diagram
    assert diagram.view.picture(diagram.rules, diagram.position, "en", diagram.frame, ()).coordinates
    assert not diagram.scene("en").coordinates


def test_actions_left_and_the_card_in_question_are_shown():
    tab = at_step("sinister", "move")
    assert "4 actions left" in tab.caption
    tab.click("d3.1")
    assert "3 actions left" in tab.caption
    assert "Moonlit Observatory" in at_step("sinister", "channel").caption


def test_a_forbidden_move_gets_its_rule_and_another_legal_one_a_nudge():
    tab = at_step("sinister", "move")
    before = tab.screen.diagram.position
    tab.click("e2.1")
    assert "rt-warning" in tab.caption
    assert "allowed too" not in tab.text
    tab.click("c2.1")
    assert "allowed too" in tab.text
    assert (tab.screen.diagram.position, lit(tab)) == (before, ["d3.1"])


def test_a_question_lights_its_answer_only_after_a_miss():
    tab = at_step("kingsguard", "foresee")
    assert not lit(tab)
    tab.click("4:1")
    assert lit(tab) == ["5:1"]
    tab.click("5:1")
    assert "hits diagonally" in tab.text


def test_the_last_turn_can_be_won_another_way():
    tab = at_step("sinister", "last-turn")
    tab.click("e2.1")
    tab.press("Ritual")
    while tab.screen.diagram.position.drawn:
        tab.press(tab.labels[0])
    tab.click("e3.1")
    tab.press("Channel")
    assert "You win!" in tab.text


def test_a_wasted_attack_is_taken_back_and_hints_lead_to_the_win():
    tab = at_step("kingsguard", "last-turn")
    tab.click("2:3", "5:1")
    tab.press("Take it back")
    for _ in range(12):
        if "You win!" not in tab.text:
            tab.press("Hint", "Hint")
            if lit(tab):
                tab.click(*lit(tab))
            else:
                tab.press(next(tab.words(it.label) for it in tab.screen.actions if it.look == "primary"))
    assert "You win!" in tab.text


@GAMES
def test_check_passes_the_first_game(game):
    assert main(["check", str(find_game(game).tutorials / "first-game.toml")]) == 0


def test_a_teachers_file_is_played(tmp_path):
    (file := tmp_path / "mine.toml").write_text(TEACHERS)
    tab = Device().open(lambda: Tutor("kingsguard", "ja").tutorial(file).activity)
    assert "Hit &lt;it&gt;." in tab.caption
    tab.click("4:1", "4:0")
    assert "Done." in tab.text


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("moves = 1", "moves = 2", "add up to 2"),
        ('"4:0" = ', '"5:0" = ', "reach.melee"),
        ('won = "Done."', "", "has no text"),
        ('{ id = "won" }', '{ id = "won" }, { id = "won" }', "is taken"),
        ('{ id = "won" }', '{ id = "won", tap = ["9:9"] }', "9:9"),
        ("reach.melee", "reach.mele", "reach.melee"),
        ("moves = 1", 'moves = 1, tap = ["4:1"]', "only one of"),
        ('{ id = "won" }', '{ id = "won", help = "free" }', "must win"),
        ('"attack 4:1 4:0"]', '"wheel army"]\nposition.phase = "wheel"', "No taps or buttons"),
    ],
)
def test_a_tutorial_that_cant_be_finished_is_refused(tmp_path, capsys, old, new, said):
    (file := tmp_path / "mine.toml").write_text(TEACHERS.replace(old, new))
    assert main(["check", str(file)]) == 2
    assert said in capsys.readouterr().err
    with pytest.raises(InputError, match=said):
        Tutor("kingsguard").tutorial(file)


def test_after_a_refused_attack_one_tap_makes_the_right_one():
    tab = at_step("kingsguard", "alone")
    tab.click("1:1", "2:0")
    assert lit(tab) == ["1:0"]
    tab.click("1:0")
    assert "defeated!" in tab.caption


@pytest.mark.parametrize(
    ("game", "step", "named"),
    [
        ("kingsguard", "wheel", "Wheel not spun"),
        ("kingsguard", "brace", "You go second"),
        ("kingsguard", "spawn", "A number on white is a stand-in"),
        ("sinister", "ritual", "Cursed Water"),
    ],
)
def test_the_wheel_and_the_cards_symbols_are_shown_with_their_names(game, step, named):
    assert named in at_step(game, step).caption
