"""The teaching panels, worked through their buttons and boards."""

import json
from random import Random

import pytest

from rulebook_engine import InputError
from rulebook_engine.teaching.course import NOWHERE
from rulebook_engine.teaching.progress import Progress
from rulebook_engine.teaching.progress_file import write_progress
from rulebook_widgets import Tutor, dashboard
from rulebook_widgets.view import find_view
from tests.teaching import learners
from tests.teaching.content import EXERCISES, each_course, each_exercise, each_topic, first_exercise
from tests.teaching.hands import answer, arrive, buttons, opened, press, solve_by_clicks, stored, text


def named(exercise_id):
    return next(exercise for exercise in EXERCISES if exercise.id == exercise_id)


def solved(exercise, texts=None):
    panel = opened(exercise, texts=texts)
    answer(panel, panel.stage.table, exercise.puzzle, exercise.puzzle.answer)
    return panel


def stars(panel, exercise):
    return panel.saved.learner.stars(exercise.game.id, exercise.id)


@pytest.fixture
def two_lessons():
    """A prediction from each of two lessons."""
    return list({e.table.lesson: e for e in EXERCISES if e.table.kind == "predict"}.values())[:2]


@each_exercise("do")
def test_a_task_can_be_solved_by_clicks(exercise):
    panel = opened(exercise)
    solve_by_clicks(panel, exercise.puzzle)
    assert stars(panel, exercise) == 3
    assert exercise.explanation.text() in text(panel)


@each_exercise("predict", "spot")
def test_a_question_can_be_answered_by_clicks_and_a_tempting_answer_is_explained(exercise):
    quiz, panel = exercise.puzzle, opened(exercise)
    tempting = [given for given in getattr(quiz, "tempting", {}).values() if quiz.contrast(given)]
    for given in tempting[:1]:
        answer(panel, panel.stage.table, quiz, given)
        assert quiz.course.fact(quiz.contrast(given).misconception).text() in text(panel)
        if quiz.contrast(given).has_two_boards:
            press(panel, "As you counted")
        press(panel, "Try again")
    answer(panel, panel.stage.table, quiz, quiz.answer)
    assert stars(panel, exercise) == (1 if tempting else 3)


@pytest.mark.parametrize(("exercise_id", "offered"), [("turns-left", False), ("double-blow", True)])
def test_two_outcomes_are_offered_only_where_their_boards_differ(exercise_id, offered):
    exercise = named(exercise_id)
    quiz, panel = exercise.puzzle, opened(exercise)
    answer(panel, panel.stage.table, quiz, next(iter(quiz.tempting.values())))
    assert "You counted as if" in text(panel)
    assert ("As you counted" in [button.description for button in buttons(panel)]) == offered


def test_the_turn_track_is_hidden_until_the_next_step_has_been_named():
    exercise = named("after-the-attacks")
    assert "They hit" not in text(opened(exercise))
    assert "They hit" in text(solved(exercise))


@each_topic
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
            assert mistaken.steps() or not mistaken.moves
            assert view.picture(rules, mistaken.end, "en", frame).pieces


def test_an_unknown_lesson_is_named():
    lesson = EXERCISES[0].table.lesson
    with pytest.raises(InputError, match=f"Did you mean “{lesson}”"):
        Tutor(EXERCISES[0].game.id).exercises(lesson + "s")


def test_resetting_a_lesson_asks_first_and_leaves_the_others(two_lessons):
    one, other = two_lessons
    panel = solved(other, stored(solved(one)))
    press(panel, "Reset this lesson")
    assert stars(panel, other) == 3
    press(panel, "Clear them")
    later = arrive(dashboard(), stored(panel))
    assert (stars(later, one), stars(later, other)) == (3, 0)


def test_two_tabs_that_never_heard_each_other_both_keep_their_work(two_lessons):
    one, other = (stored(solved(exercise)) for exercise in two_lessons)
    assert not one.keys() & other.keys()
    later = arrive(dashboard(), one | other)
    assert [stars(later, exercise) for exercise in two_lessons] == [3, 3]


@pytest.mark.parametrize(
    ("record", "message"),
    [('{"kind": "rulebook-tu', "is damaged"), (write_progress(Progress()).replace(":1,", ":2,"), "a newer")],
)
def test_an_unreadable_record_is_reported_and_left_as_it_is(two_lessons, record, message):
    panel = solved(two_lessons[0], {"old": record})
    assert message in text(panel)
    assert stored(panel)["old"] == record
    later = arrive(dashboard(), stored(panel))
    assert stars(later, two_lessons[0]) == 3
    press(later, "Discard the unreadable record")
    assert "old" in stored(later)
    press(later, "Press again to discard it for good")
    assert "old" not in stored(later)
    assert message not in text(later)


def test_a_learners_name_stays_text(two_lessons):
    panel = arrive(dashboard(), stored(solved(two_lessons[0])))
    panel.saved.save(panel.saved.progress.renaming("<b>Aki</b>", 1))
    assert "Welcome back, <b>Aki</b>." in text(panel)


def test_a_failed_import_changes_nothing(two_lessons):
    panel = arrive(dashboard(), before := stored(solved(two_lessons[0])))
    with pytest.raises(InputError, match="newer"):
        panel.saved.add_file(json.dumps({"kind": "rulebook-tutor-progress", "format": 7}).encode())
    assert stored(panel) == before


@each_course
def test_a_missed_rule_is_due_on_the_dashboard(course):
    exercise = first_exercise(course.game, "predict", lambda quiz: quiz.tempting and not quiz.rulings)
    mistake, given = next(iter(exercise.puzzle.tempting.items()))
    panel = opened(exercise)
    answer(panel, panel.stage.table, exercise.puzzle, given)
    due = text(arrive(dashboard(), stored(panel))).partition("due for review.")[2].partition("Review now")[0]
    assert course.game.notes[mistake.rule].title.text() in due


@each_course
def test_practice_tells_a_learner_the_misconception_behind_their_answers(course):
    panel = arrive(Tutor(course.game.id).practice(seed=1))
    held = next(iter(panel.current.tempting))
    for _ in range(4):
        answer(panel, panel.stage.table, panel.current, learners.answer_of(panel.current, held, Random(0), 0))
        press(panel, "Next question")
    assert f"the same misunderstanding. {course.belief(held)}" in text(panel)


@each_course
def test_the_exam_ends_with_the_score_and_the_rules_to_reread(course):
    panel = arrive(Tutor(course.game.id).exam(seed=1))
    held, given = next(iter(panel.exam.question.tempting.items()))
    answer(panel, panel.table, panel.exam.question, given)
    assert "Hint" not in [button.description for button in buttons(panel)]
    while drill := panel.exam.question:
        answer(panel, panel.table, drill, drill.answer)
    assert "You are ready to play. You got 11 of 12 right." in text(panel)
    assert course.game.notes[held.rule].title.text() in text(panel).partition("Rules to reread")[2]
    assert "Your last exam: 11 of 12." in text(arrive(dashboard(), stored(panel)))
    press(panel, "Look at question 1")
    assert course.fact(held).text() in text(panel)
    assert "As you counted" in [button.description for button in buttons(panel)]
