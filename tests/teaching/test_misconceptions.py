"""Every misconception of every game: as a mutation test, in drills, and held by simulated learners."""

from collections import Counter
from random import Random

import pytest

from rulebook_engine.core.examples import example_ids, find_example
from rulebook_engine.core.replay import replay
from rulebook_engine.teaching.practice.drills import draw_drill
from rulebook_engine.teaching.practice.exam import QUESTIONS, Exam
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from tests.support import learners
from tests.support.course_content import (
    assert_answerable,
    assert_worded,
    each_course,
    each_misconception,
    each_of_our_courses,
    each_topic,
)


@each_course
def test_ids_are_unique(course):
    for things in (course.misconceptions, course.questions):
        assert [name for name, count in Counter(thing.id for thing in things).items() if count > 1] == []


@each_misconception
def test_it_contradicts_a_stated_rule_and_has_its_words(course, mistake):
    assert course.game.notes[mistake.rule].source == "stated"
    assert_worded(course.belief(mistake), course.fact(mistake))


@each_misconception
def test_the_scenario_files_tell_it_from_the_true_game(course, mistake):
    game = course.game
    scenarios = [exercise.puzzle.scenario for exercise in all_exercises(game)]
    scenarios += [find_example(game, name).scenario for name in example_ids(game)]
    assert any(replay(file).ok and not replay(file, mistake.of(file.rules)).ok for file in scenarios)


@each_topic
@pytest.mark.slow
def test_drills_are_varied_answerable_and_rest_on_stated_rules(course, topic):
    drills = [learners.stocked(course, topic, number) for number in range(learners.STOCK)]
    for drill in drills:
        assert_answerable(drill)
        assert drill.rulings == ()
        assert topic.target in drill.tempting if topic.target else len(drill.tempting) >= 2
    assert len({(drill.scenario.start, drill.truth.moves) for drill in drills}) > learners.STOCK // 2
    again = draw_drill(course, topic, Random(f"{topic.name} 0"))
    assert (again.scenario.start, again.answer) == (drills[0].scenario.start, drills[0].answer)


@each_of_our_courses
@pytest.mark.slow
def test_a_learner_with_one_misconception_is_told_which_nine_times_in_ten(course):
    each = 10
    missed = learners.missed(course, each)
    assert missed.total() <= 0.1 * each * len(course.misconceptions), f"of {each} each, not told: {missed}"


@each_of_our_courses
@pytest.mark.slow
def test_a_learner_with_none_is_accused_less_than_once_in_twenty(course):
    assert learners.accused(course, 120) < 0.05 * 120


@each_of_our_courses
def test_the_exam_counts_each_mistaken_answer_and_names_its_rule(course):
    exam, held = Exam(course, Random(1)), []
    for number in range(QUESTIONS):
        if number < 4 or number % 4:
            exam.answer(exam.question.answer)
        else:
            mistake, answer = next(iter(exam.question.tempting.items()))
            held.append(mistake.rule)
            exam.answer(answer)
        assert bool(exam.to_reread) == bool(held)
    # The fifth and the ninth answers were those of a learner with a misconception.
    assert (exam.question, exam.right) == (None, QUESTIONS - 2)
    assert set(held) <= set(exam.to_reread)
