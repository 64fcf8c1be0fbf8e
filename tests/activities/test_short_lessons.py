"""Examples told in few steps, a lesson's own exercises, and the count of a page's minutes."""

import pytest

from rulebook_engine.core.examples import example_ids, find_example
from rulebook_engine.core.game import find_game
from rulebook_engine.core.retelling import is_event
from rulebook_engine.teaching.puzzles.exercises import exercises_by_lesson, find_exercise, required_ids
from rulebook_widgets import Tutor
from rulebook_widgets.activities.example import short_steps
from rulebook_widgets.activities.learning.lesson import Exercises
from rulebook_widgets.site.pages.pace import Workload, activity_effort, prose_effort
from rulebook_widgets.view import find_view
from tests.support.device import Device, page
from tests.support.games import each_of_ours
from tests.support.solving import solved


def told(game_id, name):
    game = find_game(game_id)
    return short_steps(find_view(game), find_example(game, name))


@each_of_ours
def test_retelling_keeps_the_narration_the_refusals_every_wound_and_the_last_board(game):
    def wounds(steps):
        return {mark for step in steps for mark in step.marks if mark.kind in ("bad", "gone", "travel")}

    for name in example_ids(game):
        full, short = find_example(game, name).steps(), told(game.id, name)
        captions = [step.caption for step in short]
        assert [step for step in full if not is_event(step) and step.caption not in captions] == [], name
        assert wounds(short) == wounds(full), name
        assert short[-1].position == full[-1].position, name
        marked = [cited.rule for step in short for cited in step.citations if cited.inferred]
        assert len(marked) == len(set(marked)), name
        assert all(step.citations for step in short if step.refused), name
        assert all(step.pointed().caption.text("ja") for step in short), name


def test_the_sorcerers_walk_stops_only_where_he_strikes():
    steps = told("sinister", "story-turn")
    walks = [[mark for mark in step.marks if mark.kind == "travel"] for step in steps]
    first, second = (step for step in steps if step.rule == "sorcerer.walk")
    assert [len(walk) for walk in walks if walk][:2] == [1, 5]
    assert "Red is on the tile" in first.caption.text()
    assert "Blue and Green are on the tile" in second.caption.text()
    assert ("sorcerer.walk", True) in second.citations


def test_idle_monsters_are_skipped_unless_nothing_else_happens():
    assert not any("Golem" in step.caption.text() for step in told("kingsguard", "enemy-sides"))
    assert any("does nothing" in step.caption.text() for step in told("kingsguard", "example-1"))


def test_next_does_not_lead_to_more_examples_and_they_cost_no_presses():
    tutor = Tutor("kingsguard")
    examples = tutor.example("example-2", more=["win"]).activity
    assert activity_effort(examples).presses == len(told("kingsguard", "example-2")) - 1
    assert not any("next-example" in screen.controls for screen in examples.pages())
    tab = Device().open(lambda: examples)
    tab.press("More: ")
    assert "the last monster" in tab.text


@each_of_ours
def test_one_or_two_exercises_are_a_lessons_own(game):
    assert {len(required_ids(each)) for each in exercises_by_lesson(game).values()} <= {1, 2}


def test_a_lesson_is_done_by_its_own_exercise_and_more_practice_is_one_press_away():
    before = Device().open(page(Exercises, "sinister", "03-sorcerer"))
    assert "Lesson done" not in before.text
    tab = solved(find_exercise(find_game("sinister"), "in-his-path"))
    assert "Lesson done" in tab.text
    assert "That finishes the lesson" in tab.text
    assert "next-exercise" not in tab.screen.controls
    tab.press("More practice (5)")
    assert sum(name.startswith("exercise-tab") for name in tab.reload().screen.controls) == 6


def test_prose_is_counted_as_it_is_seen():
    text = "# Two words\n\nA [link](a.ipynb#b), *then* → more.\n\n"
    text += "<details><summary>Notes</summary>\n\nx y\n\n</details>"
    assert prose_effort(text) == Workload(words=7)
    assert prose_effort(text.replace("<details>", "<details open>")) == Workload(words=9)


def test_the_estimate():
    assert Workload(words=400, presses=20, questions=3).minutes == pytest.approx(2 + 1 + 1.5)
