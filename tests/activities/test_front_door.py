"""Each game's main button on the dashboard, as a learner goes on."""

import re

import pytest

from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.teaching.practice.quick_exam import quick_key
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Now
from rulebook_engine.teaching.tutorials import find_tutorial
from rulebook_widgets.activities.learning.mastery import mastery_chart
from rulebook_widgets.activities.learning.overview import Overview
from rulebook_widgets.listing import listed_lessons
from rulebook_widgets.screens.html import screen_html
from rulebook_widgets.screens.tree_html import tree_html
from tests.support.device import Device, dashboard

pytestmark = pytest.mark.parametrize("game", OUR_GAMES)


def card(game, learner, today=0):
    return tree_html(Overview(find_game(game), "en", "en/").card(learner, today), "en")


def main_button(game, learner, today=0):
    """Its page and its label."""
    html = card(game, learner, today)
    [found] = re.findall(rf'rt-primary" href="en/{game}/([\w-]+)\.ipynb">(.*?)<', html)
    return found


def test_the_exam_leads_to_a_whole_game_or_to_the_lessons(game):
    for exam in (game, quick_key(game)):
        passed = Learner().examined(exam, 6, 6, 1)
        assert main_button(game, passed) == ("play", "Play with a coach")
        assert ("You are ready to play" in card(game, passed)) == (exam != game)
        assert main_button(game, Learner().examined(exam, 2, 6, 1)) == ("01-goal", "Continue")


def test_continue_goes_through_the_core_lessons_to_the_exam(game):
    lessons, _ = listed_lessons(find_game(game), "en")
    learner = Learner().in_lesson(game, "01-goal", 1)
    for lesson in (each for each in lessons if each.core):
        page, label = main_button(game, learner)
        assert (f"en/{game}/{page}.ipynb", label) == (lesson.path, "Continue")
        for exercise in lesson.required:
            learner = learner.earning(game, exercise, 1, 2)
    assert main_button(game, learner)[0] == "exam"


def test_missed_rules_come_first_and_bring_out_the_mastery_chart(game):
    assert "rt-gem" not in Device().open(dashboard).html
    learner = Learner().reviewing(game, ["end.win"], "wrong", Now(1, 0))
    assert main_button(game, learner, today=1) == ("practice", "1 rule to review")
    assert "Shaky: 1" in tree_html(mastery_chart(find_game(game), learner, 1, ""), "en")


def test_with_no_engine_it_leads_only_to_pages_that_can_be_read(game):
    [screen] = dashboard().pages()
    html = screen_html(screen, "en")
    assert f'rt-primary" href="en/{game}/01-goal.ipynb"' in html
    pages = set(re.findall(rf'href="en/{game}/([a-z-]+)\.ipynb', html))
    assert pages == {"ten-minutes", "examples", "reference", "aid", "glossary"}


def test_the_first_game_is_begun_continued_and_followed_by_the_exam(game):
    assert main_button(game, Learner()) == ("first-game", "Play your first game")
    begun = Learner().in_lesson(game, "01-goal", 1).at_step(game, "first-game", "any", 2)
    assert main_button(game, begun) == ("first-game", "Continue")
    assert main_button(game, begun.finishing(game, "first-game", 3))[0] == "01-goal"
    taught = {rule for step in find_tutorial(find_game(game), "first-game").steps for rule in step.rules}
    played = Learner().finishing(game, "first-game", 1).reviewing(game, taught, "helped", Now(1, 0))
    assert main_button(game, played) == ("exam", "Am I ready to play?")
    assert main_button(game, played, today=30)[0] == "practice"
