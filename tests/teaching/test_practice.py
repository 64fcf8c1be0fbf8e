"""Drawing drills, weighing answers, and bringing rules back over days."""

from random import Random

import pytest

from rulebook_engine.teaching.course import Draft
from rulebook_engine.teaching.diagnosis import Diagnosis
from rulebook_engine.teaching.drills import Topic, draw_drill
from rulebook_engine.teaching.learner import Learner
from rulebook_engine.teaching.memory import Now
from rulebook_engine.teaching.practice import Practice
from tests.teaching.sample import COURSE, DIAGONAL, NO_ADDING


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
    assert Practice(COURSE, Random(0)).next_drill(learner, 1).rules == (weak.rule,)
