"""What practice and the lessons count as known, worked through their buttons."""

from datetime import timedelta

import pytest

from rulebook_engine.teaching.puzzles.exercises import Exercise, exercises_by_lesson
from rulebook_widgets.activities.learning.practice import Drills
from tests.support.course_content import each_of_our_courses
from tests.support.device import Device, page
from tests.support.hints import QUIZ, TASK, solution, take_every_hint
from tests.support.solving import answer, opened


def get_right(tab, question):
    if not isinstance(question, Exercise):
        answer(tab, question, question.answer)
    elif question.table.kind == "do":
        tab.make_moves(*solution(question))
    else:
        answer(tab, question.puzzle, question.puzzle.answer)


def mastery(tab, game, rule):
    saved = tab.activity.saved
    return saved.learner.memory(game.id, rule, saved.now.day).mastery


@each_of_our_courses
def test_an_answer_copied_in_practice_is_a_miss(course):
    tab = Device().open(page(Drills, course.game.id, seed=1))
    drill = tab.activity.current
    take_every_hint(tab)
    get_right(tab.reload(), drill)
    assert "Right so far: 0 of 1" in tab.text
    known = {rule: mastery(tab, course.game, rule) for rule in drill.tested}
    assert known == dict.fromkeys(drill.tested, "new") | {drill.tested[0]: "shaky"}


@pytest.mark.parametrize("exercise", [QUIZ, TASK], ids=["predict", "do"])
def test_copying_day_after_day_never_makes_a_rule_solid_even_in_a_new_tab(exercise):
    device = Device()
    for _ in range(4):
        take_every_hint(opened(exercise, device))
        get_right(tab := opened(exercise, device), exercise)
        assert mastery(tab, exercise.game, exercise.table.rules[0]) == "shaky"
        device.tabs, device.time = [], device.time + timedelta(days=5)


@each_of_our_courses
def test_a_review_ends_with_nothing_due_and_its_tally_counts_written_exercises(course):
    device, lessons = Device(), exercises_by_lesson(course.game)
    for exercise in (each for lesson in sorted(lessons)[:3] for each in lessons[lesson]):
        get_right(tab := opened(exercise, device), exercise)
        tab.close()
    device.time += timedelta(days=30)
    tab, asked = device.open(page(Drills, course.game.id, seed=1)), []
    while "No rule is due" not in tab.text:
        assert len(asked) < len(tab.activity.saved.learner.reviews)
        question = tab.activity.current
        assert "Skip this question" in tab.labels
        get_right(tab, question)
        asked.append(question)
        assert f"Right so far: {len(asked)} of {len(asked)}" in tab.text
        tab.press("Next question")
    assert any(isinstance(each, Exercise) for each in asked)
