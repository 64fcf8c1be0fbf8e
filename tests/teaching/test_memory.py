"""Mastery and due dates: right answers never lower them, days are the learner's, and clocks can be wrong."""

from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Now, Review

TOKYO = timezone(timedelta(hours=9))
START = datetime(2026, 3, 2, 20, tzinfo=TOKYO)


def on(day):
    return Now.of(START + timedelta(days=day))


def after(*answers, learner=None):
    """Each answer is a day, for a right one, or a day and a grade."""
    learner = learner or Learner()
    for day, grade in (answer if isinstance(answer, tuple) else (answer, "right") for answer in answers):
        learner = learner.reviewing("game", ["rule"], grade, on(day))
    return learner


def memory(learner, day):
    return learner.memory("game", "rule", on(day).day)


def days_until_due(learner, day):
    return next(wait for wait in range(400) if memory(learner, day + wait).is_due(on(day + wait).day))


WELL_KNOWN = after(0, 2, 12, 60)


@pytest.mark.parametrize(
    ("answers", "mastery"),
    [
        ((), "new"),
        ((0, (1, "wrong")), "shaky"),
        (((0, "wrong"), 0), "learning"),
        ((0,) * 30, "learning"),
        ((0, 3, 6), "solid"),
    ],
)
def test_mastery_takes_right_answers_on_several_days(answers, mastery):
    assert memory(after(*answers), 6).mastery == mastery


def test_a_rule_comes_back_later_the_better_it_is_known():
    assert days_until_due(after((0, "wrong")), 0) == 0
    assert 0 < days_until_due(after(0), 0) < days_until_due(after(0, 3), 3)


def test_many_right_answers_in_one_sitting_leave_a_well_known_rule_well_known():
    assert days_until_due(WELL_KNOWN, 60) > 100
    assert days_until_due(after(*[60] * 40, learner=WELL_KNOWN), 60) == days_until_due(WELL_KNOWN, 60)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.floats(0, 40), st.sampled_from(["right", "right", "helped", "wrong"])), max_size=30)
)
def test_no_right_answer_ever_lowers_stability(answers):
    learner, day = Learner(), 0
    for gap, grade in answers:
        day += gap
        before, learner = memory(learner, day).stability, after((day, grade), learner=learner)
        assert grade == "wrong" or memory(learner, day).stability >= before


def test_a_right_answer_on_another_device_lowers_nothing_when_the_two_are_merged():
    assert memory(WELL_KNOWN.merge(after(61, 62)), 62).stability >= memory(WELL_KNOWN, 62).stability


def test_reviews_of_format_1_keep_what_they_built_when_they_make_way_for_new_ones():
    old = Learner(reviews={"game/rule": tuple(Review(on(day).at, "right") for day in (0, 2, 12, 60))})
    assert days_until_due(old, 60) == days_until_due(after(*[60] * 12, learner=old), 60) > 100


def test_practice_a_little_earlier_each_day_counts_as_daily():
    earlier_each_day = after(*(number * 23.5 / 24 for number in range(6)))
    assert memory(earlier_each_day, 5) == memory(after(*range(6)), 5)
    assert memory(earlier_each_day, 5).mastery == "solid"


def test_days_change_at_the_learners_midnight():
    # In Tokyo 08:00 and 10:00 are one day, though in UTC they are two.
    assert memory(after(12 / 24, 14 / 24), 1).stability == memory(after(0), 0).stability
    assert memory(after(3 / 24, 5 / 24), 1).stability > memory(after(0), 0).stability


@pytest.mark.parametrize("wrong_day", [400, -9000], ids=["ahead", "behind"])
@pytest.mark.parametrize("earlier", [(), (0,)], ids=["first", "second"])
def test_one_review_under_a_wrong_clock_puts_a_rule_off_for_weeks_at_most(wrong_day, earlier):
    learner = after(*earlier, wrong_day)
    assert days_until_due(learner, 1) < 7
    assert days_until_due(after(2, learner=learner), 2) < 30
    assert memory(after((2, "wrong"), learner=learner), 2).mastery == "shaky"


def test_a_clock_set_far_back_erases_nothing():
    assert days_until_due(after(*[-9000] * 5, learner=WELL_KNOWN), 60) == days_until_due(WELL_KNOWN, 60)
