"""Drawing drills, weighing answers, and bringing rules back over days."""

from random import Random

import pytest

from rulebook_engine.teaching.course import Draft
from rulebook_engine.teaching.diagnosis import Diagnosis
from rulebook_engine.teaching.drills import Topic, draw_drill
from rulebook_engine.teaching.practice import Practice, due_rules
from rulebook_engine.teaching.progress import Learner
from tests.teaching.sample import COURSE, DIAGONAL, NO_ADDING

DAY = 86_400_000


def drill_on(mistake):
    return draw_drill(COURSE, Topic(mistake.drill, mistake), Random(0))


def after(*grades, rule="attack.damage", gap=DAY, learner=None):
    learner = learner or Learner()
    for number, grade in enumerate(grades):
        learner = learner.reviewing("kingsguard", [rule], grade, 1 + number * gap)
    return learner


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


def test_a_rule_comes_back_later_the_better_it_is_known():
    def days_until_due(learner, last_day):
        days = (day for day in range(400) if due_rules(COURSE.game, learner, (last_day + day) * DAY + 1))
        return next(days)

    assert days_until_due(after("wrong"), 0) == 0
    assert 0 < days_until_due(after("right"), 0) < days_until_due(after("right", "right", gap=3 * DAY), 3)


@pytest.mark.parametrize(
    ("grades", "gap", "mastery"),
    [
        ((), DAY, "new"),
        (("right", "wrong"), DAY, "shaky"),
        (("right",) * 5, 1000, "learning"),
        (("right",) * 3, 3 * DAY, "solid"),
    ],
)
def test_mastery_takes_right_answers_on_several_days(grades, gap, mastery):
    assert after(*grades, gap=gap).memory("kingsguard", "attack.damage").mastery == mastery


@pytest.mark.parametrize(("weak", "strong"), [(DIAGONAL, NO_ADDING), (NO_ADDING, DIAGONAL)])
def test_practice_begins_with_the_weakest_rule(weak, strong):
    learner = after("wrong", rule=weak.rule, learner=after("right", rule=strong.rule))
    assert Practice(COURSE, Random(0)).next_drill(learner, 1000).rules == (weak.rule,)
