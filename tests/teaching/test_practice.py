"""Drawing drills, weighing answers, and bringing rules back over days."""

from collections import Counter
from random import Random

import pytest

from rulebook_engine.teaching.course import Draft
from rulebook_engine.teaching.practice.diagnosis import Diagnosis
from rulebook_engine.teaching.practice.drills import Drill, Topic, draw_drill
from rulebook_engine.teaching.practice.session import Practice, Refresher, missed_rules, reviewed
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Now
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from tests.support import learners
from tests.support.course_content import each_of_our_courses
from tests.support.sample_course import COURSE, DIAGONAL, NO_ADDING


def drill_on(mistake):
    return draw_drill(COURSE, Topic(mistake.drill, mistake), Random(0))


def after(grade, rule, learner=None):
    return (learner or Learner()).reviewing("kingsguard", [rule], grade, Now(1, 1))


def test_a_generator_that_never_shows_its_misconception_is_reported():
    with pytest.raises(LookupError, match="diagonal: the misconception gives the right answer"):
        draw_drill(COURSE, Topic(NO_ADDING.drill, DIAGONAL), Random(0))


def test_no_drill_rests_on_a_ruling():
    cards = {"2:0": "golem", "2:1": "fighter", "2:2": "archer", "1:1": "fighter"}
    shooting_over_a_card = Draft({"cards": cards}, ["attack 2:2 2:0", "attack 1:1 2:0"], "allowed")
    with pytest.raises(LookupError, match=r"ruling of reach\.archer"):
        draw_drill(COURSE, Topic(lambda _: shooting_over_a_card, DIAGONAL), Random(0))


def test_one_tempting_answer_accuses_nobody_but_a_second_does():
    diagnosis, drill = Diagnosis(COURSE.misconceptions), drill_on(DIAGONAL)
    assert [diagnosis.observe(drill, "yes") for _ in range(2)] == [None, DIAGONAL]


def test_wrong_answers_that_match_no_misconception_accuse_nobody():
    diagnosis, drill = Diagnosis(COURSE.misconceptions), drill_on(NO_ADDING)
    assert {diagnosis.observe(drill, 0) for _ in range(15)} == {None}


@pytest.mark.parametrize(("weak", "strong"), [(DIAGONAL, NO_ADDING), (NO_ADDING, DIAGONAL)])
def test_practice_begins_with_the_weakest_rule(weak, strong):
    learner = after("wrong", rule=weak.rule, learner=after("right", rule=strong.rule))
    assert Practice(COURSE, Random(0)).next(learner, 1).rules == (weak.rule,)


@each_of_our_courses
@pytest.mark.parametrize("seed", range(3))
def test_halfway_through_the_lessons_practice_begins_with_rules_that_they_have_taught(course, seed):
    game, learner, taught = course.game, Learner(), set()
    exercises = sorted(all_exercises(game), key=lambda exercise: exercise.table.lesson)
    for exercise in exercises[: len(exercises) // 2]:
        learner = learner.earning(game.id, exercise.id, 3, 1)
        learner = learner.reviewing(game.id, exercise.table.rules, "right", Now(1, 1))
        taught.update(exercise.table.rules)
    practice = Practice(course, Random(seed), learners.from_stock)
    assert {rule for _ in range(3) for rule in practice.next(learner, 1).tested} <= taught


def run_of_misses(course, seed, length=20):
    """What practice puts before a learner who gives a tempting answer to every drill."""
    practice, learner, shown = Practice(course, Random(seed), learners.from_stock), Learner(), []
    for number in range(1, length + 1):
        shown.append(item := practice.next(learner, 1))
        if isinstance(item, Drill):
            given = next(iter(item.tempting.values()))
            learner = reviewed(learner, item, given, Now(number * 30_000, 1))
            practice.observe(item, given)
    return shown


@each_of_our_courses
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_practice_never_asks_in_the_same_words_three_times_running_or_four_times_in_eight(course, seed):
    asked = [item.question.id for item in run_of_misses(course, seed) if isinstance(item, Drill)]
    assert len(asked) >= 8
    assert all(max(Counter(asked[start : start + 8]).values()) <= 3 for start in range(len(asked)))
    assert all(len(set(asked[start : start + 3])) > 1 for start in range(len(asked) - 2))


@each_of_our_courses
@pytest.mark.parametrize("seed", range(2))
def test_a_rule_that_was_missed_twice_is_taught_before_it_is_asked_again(course, seed):
    misses, shown = Counter(), run_of_misses(course, seed)
    for item in shown:
        if isinstance(item, Refresher):
            assert all(misses.pop(rule) >= 2 for rule in item.rules)
        elif isinstance(item, Drill):
            assert all(misses[rule] < 2 for rule in item.tested)
            misses.update(missed_rules(item, next(iter(item.tempting.values()))))
    assert any(isinstance(item, Refresher) and item.example for item in shown)
