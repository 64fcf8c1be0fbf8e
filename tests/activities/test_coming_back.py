"""Practice and the exam after a reload, in another language, in another browser and after an update."""

import json
from pathlib import Path
from random import Random

import pytest

from rulebook_engine.teaching.practice.drills import Drill
from rulebook_widgets.activities.learning.exam import ExamPaper
from rulebook_widgets.activities.learning.practice import Drills
from tests.support import learners
from tests.support.course_content import GAMES, each_of_our_courses
from tests.support.device import Device, dashboard, page
from tests.support.exam_sittings import moved, sit
from tests.support.solving import answer

FIXTURES = Path(__file__).parents[1] / "teaching" / "fixtures"


def comes_back_the_same(tab):
    """By way of the other language, and with nothing recorded a second time."""
    shown, stored = tab.text, dict(tab.device.storage)
    assert tab.reload(language="ja").text != shown
    assert tab.reload().text == shown
    assert tab.device.storage == stored


@each_of_our_courses
def test_practice_keeps_its_question_its_explanation_and_its_diagnosis(course):
    tab = Device().open(page(Drills, course.game.id, seed=1))
    # A page that is opened again draws other questions than the first did.
    tab.make = page(Drills, course.game.id, seed=2)
    held = next(iter(tab.activity.current.tempting))
    for _ in range(learners.QUESTIONS):
        comes_back_the_same(tab)
        if isinstance(drill := tab.activity.current, Drill):
            answer(tab, drill, learners.answer_of(drill, held, Random(0), 0))
            comes_back_the_same(tab)
        if "the same misunderstanding" in tab.text:
            break
        tab.press("Next question" if "Next question" in tab.labels else "Skip")
    assert f"the same misunderstanding. {course.belief(held)}" in tab.text


def test_a_hint_is_still_shown_and_still_counts():
    tab = Device().open(page(Drills, GAMES[0].id, seed=1))
    tab.press("Hint")
    comes_back_the_same(tab)
    drill = tab.activity.current
    answer(tab, drill, drill.answer)
    assert {review.grade for (review,) in tab.activity.saved.learner.reviews.values()} == {"helped"}


@each_of_our_courses
def test_a_half_done_exam_goes_on_in_another_browser(course):
    tab = sit(Device().open(page(ExamPaper, course.game.id)), 3, wrong=1)
    there = moved(tab.device).open(tab.make)
    assert "Question 4 of 12" in there.text
    assert there.position == tab.position
    assert "You got 11 of 12 right." in sit(there, 9).text


def test_the_rules_to_reread_outlast_the_tab_and_the_browser():
    game = GAMES[0]
    tab = sit(Device().open(page(ExamPaper, game.id, seed=1)), 12, wrong=12)
    assert "You need more practice" in tab.text
    assert "あと一歩" not in tab.reload(language="ja").text
    titles = [game.notes[rule].title.text() for rule in tab.activity.exam.to_reread]
    tab.close()
    assert len(titles) > 3
    for device in (tab.device, moved(tab.device)):
        for make in (dashboard, tab.make):
            listed = device.open(make).text.partition("Rules to reread")[2]
            assert all(title in listed for title in titles)


@pytest.fixture
def stored_in_format_2():
    browser = json.loads((FIXTURES / "learning-2.json").read_text(encoding="utf-8"))
    return Device(browser["localStorage"]), browser["sessionStorage"]


def test_a_half_done_exam_of_format_2_goes_on_here_and_elsewhere(stored_in_format_2):
    device, _ = stored_in_format_2
    for each in (moved(device), device):
        tab = each.open(page(ExamPaper, "sinister"))
        assert "Question 6 of 12" in tab.text
        assert "Question 7 of 12" in each.open(sit(tab, 1).make).text


def test_a_tab_of_format_2_keeps_its_result_and_its_tally(stored_in_format_2):
    device, session = stored_in_format_2
    assert "You got 9 of 12 right." in device.open(page(ExamPaper, "kingsguard"), session).text
    assert "Right so far: 1 of 1" in device.open(page(Drills, "sinister"), session).text
