"""Simulated learners press "Review now" at every point of each course."""

from random import Random

import pytest

from rulebook_engine.core.examples import steps_of
from rulebook_engine.teaching.practice.exam import Exam
from rulebook_engine.teaching.practice.session import Practice, Refresher, blamed_rules, reviewed
from rulebook_engine.teaching.practice.syllabus import askable_rules, due_rules
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Now
from rulebook_engine.teaching.puzzles.exercises import Exercise, all_exercises, exercises_by_lesson
from tests.support import learners
from tests.support.course_content import each_of_our_courses, wrong_answers

DAY = 86_400_000


def after_lessons(course, count, random):
    """Someone who left out some of the first lessons' exercises and erred in others, and what they tried."""
    game, learner, tried = course.game, Learner(), []
    lessons = exercises_by_lesson(game)
    leaves_out, errs = random.choice([0, 0.3]), random.choice([0, 0.3])
    for exercise in (each for lesson in sorted(lessons)[:count] for each in lessons[lesson]):
        if tried and random.random() < leaves_out:
            continue
        tried.append(exercise)
        now = Now(DAY + len(tried), 1)
        if exercise.table.kind != "do" and random.random() < errs:
            missed = blamed_rules(learner, exercise.puzzle, random.choice(wrong_answers(exercise.puzzle)))
            learner = learner.helped(game.id, exercise.id, 2, now.at).reviewing(game.id, missed, "wrong", now)
        else:
            learner = learner.earning(game.id, exercise.id, 3, now.at)
            learner = learner.reviewing(game.id, exercise.table.rules, "right", now)
    return learner, tried


def review(course, learner, today, random, supply=learners.from_stock):
    """The questions that are answered, all rightly, until nothing is due."""
    game, practice, asked = course.game, Practice(course, random, supply), []
    while due_rules(game, learner, today) and len(asked) < 2 * len(game.notes):
        if isinstance(question := practice.next(learner, today), Refresher):
            continue
        asked.append(question)
        now = Now(today * DAY + 1000 + len(asked), today)
        if isinstance(question, Exercise):
            learner = learner.reviewing(game.id, question.table.rules, "right", now)
        else:
            learner = reviewed(learner, question, question.answer, now)
    return asked


def untaught(course, tried, asked):
    """The exercises that they never tried, and the drills' rules that no exercise of theirs was about."""
    game = course.game
    taught = {rule for each in tried for rule in each.table.rules}
    beyond = []
    for question in asked:
        if isinstance(question, Exercise):
            beyond += [question.id] * (question not in tried)
        else:
            rules = {*question.tested, *(step.rule for step in steps_of(question.truth))}
            beyond += sorted(rules & askable_rules(game) - taught)
    return beyond


def reviews(course, each):
    """For `each` learners after every lesson: the rules due, the questions asked, and what was untaught."""
    for count in range(1, len(exercises_by_lesson(course.game)) + 1):
        for number in range(each):
            random = Random(f"{count} {number}")
            learner, tried = after_lessons(course, count, random)
            today = random.choice([1, 4, 60])
            asked = review(course, learner, today, random)
            yield (
                len(due_rules(course.game, learner, today)),
                len(asked),
                untaught(course, tried, asked),
            )


@each_of_our_courses
@pytest.mark.slow
def test_right_answers_clear_what_is_due_one_question_a_rule_at_most_and_all_of_it_taught(course):
    found = list(reviews(course, 2))
    assert sum(due for due, _, _ in found) > 100
    assert [each for each in found if each[1] > each[0] or each[2]] == []


@each_of_our_courses
@pytest.mark.parametrize("lessons", [0, 1, 4])
@pytest.mark.slow
def test_an_exam_sat_early_is_reviewed_without_the_exercises_of_later_lessons(course, lessons):
    random = Random(lessons)
    learner, tried = after_lessons(course, lessons, random)
    exam = Exam(course, random, learners.from_stock)
    while drill := exam.question:
        exam.answer(given := random.choice([drill.answer, random.choice(wrong_answers(drill))]))
        learner = reviewed(learner, drill, given, Now(DAY + 500, 1))
    due, asked = due_rules(course.game, learner, 30), review(course, learner, 30, random)
    assert set(exam.to_reread) <= set(due)
    assert 0 < len(asked) <= len(due)
    assert all(each in tried for each in asked if isinstance(each, Exercise))


@each_of_our_courses
def test_skipping_brings_every_due_rule_up_in_turn(course):
    learner, _ = after_lessons(course, 4, Random(0))
    due, practice = due_rules(course.game, learner, 60), Practice(course, Random(0), learners.from_stock)
    shown = [practice.next(learner, 60) for _ in range(2 * len(due))]
    rules = [each.table.rules if isinstance(each, Exercise) else each.tested for each in shown]
    assert len(due) > 5
    assert set(due) <= {rule for each in rules for rule in each}


@each_of_our_courses
def test_no_wrong_answer_in_a_lesson_makes_a_later_lessons_rule_due(course):
    for exercise in (each for each in all_exercises(course.game) if each.table.kind == "predict"):
        for given in exercise.puzzle.tempting.values():
            learner = reviewed(Learner(), exercise.puzzle, given, Now(1, 1))
            assert set() < set(due_rules(course.game, learner, 1)) <= set(exercise.table.rules)


@each_of_our_courses
def test_a_wrong_answer_that_no_misreading_gives_makes_one_rule_due(course):
    practice, unexplained = Practice(course, Random(0), learners.from_stock), 0
    for drill in (practice.next(Learner(), 1) for _ in range(5)):
        for given in (each for each in wrong_answers(drill) if not drill.contrast(each)):
            unexplained += len(drill.tested) > 1
            assert len(due_rules(course.game, reviewed(Learner(), drill, given, Now(1, 1)), 1)) == 1
    assert unexplained
