"""Exercises, practice and the exam, worked through their buttons and boards."""

from datetime import timedelta
from random import Random

import pytest

from rulebook_engine import InputError
from rulebook_engine.core.examples import steps_of
from rulebook_engine.teaching.course import NOWHERE
from rulebook_engine.teaching.practice.drills import Drill
from rulebook_engine.teaching.practice.session import Refresher
from rulebook_widgets import Tutor
from rulebook_widgets.activities.learning.exam import ExamPaper
from rulebook_widgets.activities.learning.practice import Drills
from rulebook_widgets.phrasebook import say
from rulebook_widgets.view import find_view
from tests.support import learners
from tests.support.course_content import (
    EXERCISES,
    GAMES,
    each_exercise,
    each_of_our_courses,
    each_topic,
    first_exercise,
    two_lessons,
    wrong_answers,
)
from tests.support.device import Device, dashboard, page
from tests.support.hints import QUIZ, TASK, solution, take_every_hint, take_free_hints
from tests.support.solving import answer, go_to_exercise, opened, solve_by_clicks, solved, stars


def named(exercise_id):
    return next(exercise for exercise in EXERCISES if exercise.id == exercise_id)


def by_another_exercise(tab, exercise):
    go_to_exercise(tab, next(other for other in tab.activity.exercises.values() if other is not exercise))
    return go_to_exercise(tab, exercise)


each_way_back = pytest.mark.parametrize(
    "come_back",
    [by_another_exercise, lambda tab, _: tab.reload(), lambda tab, exercise: opened(exercise, tab.device)],
    ids=["another exercise", "a reload", "a new tab"],
)


@each_exercise("do")
def test_a_task_can_be_solved_by_clicks(exercise):
    tab = opened(exercise)
    solve_by_clicks(tab, exercise.puzzle)
    assert stars(tab, exercise) == 3
    assert exercise.explanation.text() in tab.text


@each_exercise("predict", "spot")
def test_a_question_can_be_answered_by_clicks_and_a_wrong_answer_is_worked_out(exercise):
    quiz, tab = exercise.puzzle, opened(exercise)
    wrong = wrong_answers(quiz)[0]
    answer(tab, quiz, wrong)
    compared = say("answers-compared", answer=quiz.label(quiz.answer), given=quiz.label(wrong))
    told, _ = quiz.numbered(compared, *(step.caption for step in quiz.working(wrong)))
    assert all(sentence.text() in tab.text for sentence in told)
    if contrast := quiz.contrast(wrong):
        assert contrast.misreadings[0].fact.text() in tab.text
        if contrast.has_own_board(contrast.misreadings[0]):
            tab.press("As assumed")
    tab.press("Try again")
    answer(tab, quiz, quiz.answer)
    assert stars(tab, exercise) == 1


@pytest.mark.parametrize(("exercise_id", "offered"), [("turns-left", False), ("double-blow", True)])
def test_two_outcomes_are_offered_only_where_their_boards_differ(exercise_id, offered):
    exercise = named(exercise_id)
    tab = opened(exercise)
    answer(tab, exercise.puzzle, next(iter(exercise.puzzle.tempting.values())))
    assert "You may have assumed" in tab.text
    assert ("As assumed" in tab.labels) == offered


def test_the_turn_track_is_hidden_until_the_next_step_has_been_named():
    exercise = named("after-the-attacks")
    assert "They hit" not in opened(exercise).text
    assert "They hit" in solved(exercise).text


@each_topic
@pytest.mark.slow
def test_a_drills_places_are_on_its_board_and_its_mistaken_outcomes_can_be_drawn(course, topic):
    view = find_view(course.game)
    for drill in (learners.stocked(course, topic, number) for number in range(3)):
        rules, frame = drill.scenario.rules, drill.scenario.show.frame
        if drill.kind in ("place", "places"):
            assert set(drill.choices) - {NOWHERE} <= set(
                view.picture(rules, drill.truth.start, "en", frame).places
            )
        for mistake in drill.tempting:
            mistaken = drill.truth.under(mistake)
            assert steps_of(mistaken) or not mistaken.moves
            assert view.picture(rules, mistaken.position, "en", frame).pieces


def test_an_unknown_lesson_is_named():
    lesson = EXERCISES[0].table.lesson
    with pytest.raises(InputError, match=f"Did you mean “{lesson}”"):
        Tutor(EXERCISES[0].game.id).exercises(lesson + "s")


@each_way_back
@pytest.mark.parametrize("seen_by", ["the hints", "a wrong answer"])
def test_an_answer_that_has_been_shown_earns_one_star(come_back, seen_by):
    tab, quiz = opened(QUIZ), QUIZ.puzzle
    take_every_hint(tab) if seen_by == "the hints" else answer(tab, quiz, wrong_answers(quiz)[0])
    tab = come_back(tab, QUIZ)
    if "Try again" in tab.labels:
        tab.press("Try again")
    answer(tab, quiz, quiz.answer)
    assert stars(tab, QUIZ) == 1


def test_neither_once_more_nor_a_reset_buys_stars_back_but_the_next_day_does():
    tab, quiz = opened(QUIZ), QUIZ.puzzle
    take_every_hint(tab)
    for again in (["Once more"], ["Reset this lesson", "Clear them"], []):
        answer(tab, quiz, quiz.answer)
        assert stars(tab, QUIZ) == 1
        tab.press(*again)
        tab = go_to_exercise(tab, QUIZ) if len(again) == 2 else tab
    assert "After 12 hours" in tab.text
    tab.device.time += timedelta(hours=13)
    assert stars(solved(QUIZ, tab.device), QUIZ) == 3


def test_an_answer_seen_in_another_tab_counts_in_this_one():
    tab = opened(QUIZ)
    take_every_hint(opened(QUIZ, tab.device))
    answer(tab, QUIZ.puzzle, QUIZ.puzzle.answer)
    assert stars(tab, QUIZ) == 1


@pytest.mark.parametrize(("take_hints", "earned"), [(take_free_hints, 3), (take_every_hint, 1)])
def test_a_hint_costs_stars_only_when_it_gives_the_move_away(take_hints, earned):
    tab = opened(TASK)
    for move in solution(TASK):
        take_hints(tab)
        tab.make_moves(move)
    assert stars(tab, TASK) == earned
    tab.press("Restart")
    tab.make_moves(*solution(TASK))
    assert stars(tab, TASK) == earned


@pytest.mark.parametrize("come_back", [by_another_exercise, lambda tab, _: tab.reload(language="ja")])
def test_the_moves_of_an_unfinished_task_are_still_there(come_back):
    tab = opened(TASK)
    first, second = solution(TASK)
    tab.make_moves(first)
    come_back(tab, TASK).make_moves(second)
    assert stars(tab, TASK) == 3


def test_resetting_a_lesson_asks_first_and_leaves_the_others():
    one, other = two_lessons()
    tab = solved(other, solved(one).device)
    tab.press("Reset this lesson")
    assert stars(tab, other) == 3
    tab.press("Clear them")
    later = tab.device.open(dashboard)
    assert (stars(later, one), stars(later, other)) == (3, 0)


@each_of_our_courses
def test_a_missed_rule_is_due_on_the_dashboard(course):
    def keeps_to_its_rules(quiz):
        return quiz.tempting and not quiz.rulings and all(held.rule in quiz.rules for held in quiz.tempting)

    exercise = first_exercise(course.game, "predict", keeps_to_its_rules)
    mistake, given = next(iter(exercise.puzzle.tempting.items()))
    tab = opened(exercise)
    answer(tab, exercise.puzzle, given)
    due = tab.device.open(dashboard).text.partition(" to review")[0]
    assert course.game.notes[mistake.rule].title.text() in due


@each_of_our_courses
def test_practice_tells_a_learner_the_misconception_behind_their_answers(course):
    tab = Device().open(page(Drills, course.game.id, seed=1))
    held = next(iter(tab.activity.current.tempting))
    for _ in range(learners.QUESTIONS):
        if isinstance(drill := tab.activity.current, Drill):
            answer(tab, drill, learners.answer_of(drill, held, Random(0), 0))
        if "the same misunderstanding" in tab.text:
            break
        tab.press("Next question")
    assert f"the same misunderstanding. {course.belief(held)}" in tab.text


@each_of_our_courses
def test_the_exam_ends_with_the_score_and_the_rules_to_reread(course):
    tab = Device().open(page(ExamPaper, course.game.id, seed=1))
    first = tab.activity.exam.question
    held, given = next(iter(first.tempting.items()))
    answer(tab, first, given)
    assert "Hint" not in tab.labels
    while drill := tab.activity.exam.question:
        answer(tab, drill, drill.answer)
    assert "to explain the game. You got 11 of 12 right." in tab.reload().text
    assert course.game.notes[held.rule].title.text() in tab.text.partition("Rules to reread")[2]
    assert "Your last exam: 11 of 12." in tab.device.open(dashboard).text
    assert "Question 1 of 12" in tab.device.open(tab.make).text
    tab.press("Look at question 1")
    assert course.fact(held).text() in tab.text


@each_of_our_courses
def test_a_press_repeated_on_a_slow_link_never_answers_the_next_question(course):
    tab = Device().open(page(ExamPaper, course.game.id, seed=1))
    for number in range(1, 13):
        drill, tab.is_lagging = tab.activity.exam.question, True
        answer(tab, drill, drill.answer)
        answer(tab, drill, drill.answer)
        tab.catch_up()
        assert len(tab.activity.exam.answered) == number
    assert "12 of 12" in tab.text


def test_a_half_done_exam_is_there_in_a_new_tab():
    tab = Device().open(page(ExamPaper, GAMES[0].id))
    for _ in range(2):
        answer(tab, tab.activity.exam.question, tab.activity.exam.question.answer)
    assert tab.device.open(tab.make).html == tab.html
    assert "Question 3 of 12" in tab.text


def test_stored_answers_are_kept_only_up_to_the_first_question_that_has_changed():
    tab = Device().open(page(ExamPaper, GAMES[0].id))
    for _ in range(3):
        answer(tab, tab.activity.exam.question, tab.activity.exam.question.answer)
    second = str(tab.activity.saved.learner.sheets[GAMES[0].id].answers[1].question)
    later = Device({key: text.replace(second, "1") for key, text in tab.device.storage.items()}).open(
        tab.make
    )
    assert "this exam goes on from question 2" in later.text
    assert (len(later.activity.exam.answered), later.activity.exam.right) == (1, 1)


@each_of_our_courses
@pytest.mark.parametrize("language", ["en", "ja"])
def test_after_two_misses_practice_shows_the_rule_and_an_example_worked_out(course, language):
    tab = Device().open(page(Drills, course.game.id, seed=1, language=language))
    for _ in range(10):
        if isinstance(shown := tab.activity.current, Refresher):
            break
        if isinstance(shown, Drill):
            answer(tab, shown, wrong_answers(shown)[0])
        tab.use("next-question")
    assert course.game.notes[shown.rules[0]].text.text(language) in tab.text
    assert shown.example.working(shown.example.answer)[-1].caption.text(language) in tab.text
    tab.use("next-question")
    assert not isinstance(tab.activity.current, Refresher)


def test_a_correction_comes_before_the_account_of_the_move_where_a_phone_shows_it():
    tab = opened(named("make-it-count"))
    tab.press("End your attack")
    assert tab.text.index("You may have assumed") < tab.text.index(" pass")


def test_picking_up_too_early_names_the_shard_and_not_the_herb_that_also_lies_about():
    tab = opened(named("final-blow"))
    tab.press("Pick up")
    assert "You can't pick up the Cursed Water shard here" in tab.text
