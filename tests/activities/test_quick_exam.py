"""The five-minute exam: what it asks, who passes it, and its page."""

import json
from pathlib import Path
from random import Random

import pytest

from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.practice.exam import passes
from rulebook_engine.teaching.practice.quick_exam import QuickExam, draw_essential
from rulebook_engine.teaching.practice.readiness import write_result
from rulebook_engine.teaching.puzzles.solver import Task
from rulebook_engine.teaching.tutorials import FIRST_GAME, find_tutorial
from rulebook_widgets.activities.learning.exam import ExamPaper
from rulebook_widgets.activities.learning.quick_exam import QuickExamPaper
from rulebook_widgets.site.pages.pace import activity_effort
from tests.support.device import Device, page
from tests.support.exam_sittings import moved, sit
from tests.support.game_nights import organising, table
from tests.support.quick_exams import opened, solution, take

FIXTURES = Path(__file__).parents[1] / "teaching" / "fixtures"

each_game = pytest.mark.parametrize("game", OUR_GAMES)


def chance_of_guessing(puzzle):
    """Of a random choice, or of random legal moves. A set of places is taken to be as easy as one place."""
    if not isinstance(puzzle, Task):
        return 1 / len(puzzle.choices)

    def chance(position, left):
        if puzzle.solver.reached(position):
            return 1
        onward = puzzle.solver.successors(position) if left else []
        return sum(chance(after, left - 1) for _, after in onward) / max(1, len(onward))

    return chance(puzzle.scenario.start, puzzle.budget)


@each_game
def test_it_needs_only_what_the_first_game_teaches(game):
    course = find_course(find_game(game))
    taught = {rule for step in find_tutorial(course.game, FIRST_GAME).steps for rule in step.rules}
    for essential in (each for group in course.essentials for each in group):
        for seed in range(3):
            puzzle = draw_essential(course, essential, Random(seed))
            # A rule is needed if some way of misreading it changes the result.
            needed = {held.rule for held in course.misconceptions if puzzle.changes_under(held)}
            assert needed.union(essential.rules) <= taught
            assert not puzzle.depends_on()


@each_game
def test_guessing_seldom_passes_and_a_retake_is_new(game):
    papers = [QuickExam(find_course(find_game(game)), seed) for seed in range(8)]
    for paper in papers:
        by_score = [1]
        for right in (chance_of_guessing(paper.item(index).puzzle) for index in range(paper.length)):
            by_score = [
                a * (1 - right) + b * right for a, b in zip([*by_score, 0], [0, *by_score], strict=True)
            ]
        assert sum(chance for score, chance in enumerate(by_score) if passes(score, paper.length)) < 0.02
    for index in range(papers[0].length):
        assert len({paper.item(index).fingerprint for paper in papers}) >= 4


@each_game
@pytest.mark.parametrize("language", ["en", "ja"])
def test_right_answers_and_moves_pass(game, language):
    tab = take(opened(game, language=language))
    assert "You are ready to play. You got 6 of 6 right." in tab.reload(language="en").text
    assert "Question 1 of 6" in tab.device.open(tab.make).reload(language="en").text


@each_game
def test_nobody_is_ready_without_a_move_and_a_miss_leads_to_its_step(game):
    tab = take(opened(game), moves=False)
    assert "Not ready yet. Go over these, then try again. You got 4 of 6 right." in tab.text
    steps = find_tutorial(find_game(game), FIRST_GAME).steps
    for rule in tab.activity.quick.to_reread:
        assert f'first-game.ipynb#step-{next(step.id for step in steps if rule in step.rules)}"' in tab.html
    tab.press("Look at question 1")
    assert "One way to do it" in tab.reload().text
    tab.press("Back to the result", "Take a new exam")
    assert "Question 1 of 6" in tab.reload().text


@each_game
def test_it_goes_on_after_a_reload_in_another_tab_and_in_another_browser(game):
    tab = opened(game, seed=None)
    other = tab.device.open(tab.make)
    first, *rest = solution(tab.activity.quick.question.puzzle)
    tab.make_moves(first)
    assert tab.position == tab.reload().position
    tab.make_moves(*rest)
    for each in (other, tab.reload(), moved(tab.device).open(tab.make)):
        assert "Question 2 of 6" in each.text
        assert each.position == tab.position


def test_the_full_exam_is_one_press_away_and_each_keeps_its_answers():
    tab = take(opened("sinister"), 2)
    tab.press("Full exam")
    assert tab.position == Device().open(page(ExamPaper, "sinister", seed=1)).position
    assert "Question 4 of 12" in sit(tab, 3).reload().text
    tab.press("Five-minute exam")
    assert "Question 3 of 6" in tab.reload().text
    tab.press("Full exam")
    assert "You got 12 of 12" in sit(tab, 9).text
    assert "ready to play" not in tab.text


def test_the_page_opens_on_a_full_exam_that_a_release_left():
    browser = json.loads((FIXTURES / "learning-2.json").read_text(encoding="utf-8"))
    device = Device(browser["localStorage"])
    assert "Question 6 of 12" in device.open(page(QuickExamPaper, "sinister")).text
    finished = device.open(page(QuickExamPaper, "kingsguard"), browser["sessionStorage"])
    assert "You got 9 of 12 right." in finished.text


def test_the_organiser_sees_which_exam_was_passed():
    result = write_result(take(opened("kingsguard")).activity.saved.learner)
    tab = organising(("Aki.txt", result.encode()))
    assert "✓ Passed: 6 of 6 Five-minute exam" in table(tab)
    assert "Passed the exam: 1 of 1." in tab.text


@each_game
def test_it_takes_five_minutes_at_most(game):
    for seed in range(4):
        assert activity_effort(page(QuickExamPaper, game, seed=seed)()).minutes <= 5
