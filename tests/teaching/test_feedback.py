"""What a learner is told after a wrong answer, in every written exercise and in seeded drills."""

from collections import Counter
from random import Random

import pytest

from rulebook_engine.core.game import find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.teaching.practice.exam import Exam
from rulebook_engine.teaching.practice.session import missed_rules
from rulebook_engine.teaching.puzzles.attempts import QuizAttempt, TaskAttempt
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_engine.teaching.puzzles.quizzes import Prediction
from rulebook_widgets.lessons import lessons
from tests.support import learners
from tests.support.course_content import (
    assert_worded,
    each_exercise,
    each_of_our_courses,
    each_topic,
    named_answers,
    wrong_answers,
)

DRILLS_OF_EACH_TOPIC = 4
# Lesson 1 tells these in passing, long before the lessons that go into them.
TOLD_AT_THE_START = {"turn.order", "turn.actions", "attack.damage"}
# Later rules that an exercise's own words tell.
TOLD_IN_ITS_WORDS = {
    "final-blow": {"move.adjacent", "pickup.space"},
    "the-last-two": {"reach.melee"},
    "read-the-arrows": {"enemy.arrows"},
    "beside-the-king": {"advance.gap"},
}


def written(game, name):
    return next(found for found in all_exercises(find_game(game)) if found.id == name).puzzle


def beliefs(contrast):
    return [misreading.belief.key for misreading in contrast.misreadings] if contrast else []


def drills(course, topic):
    return [learners.stocked(course, topic, number) for number in range(DRILLS_OF_EACH_TOPIC)]


def assert_worked_out(quiz):
    for wrong in wrong_answers(quiz):
        steps = quiz.working(wrong)
        cited = {step.rule for step in steps} - {None}
        assert cited
        assert cited <= set(quiz.course.game.notes)
        assert_worded(*(step.caption for step in steps))


def assert_every_fitting_misreading_is_offered(quiz):
    for wrong in set(named_answers(quiz)).intersection(wrong_answers(quiz)):
        held = [f"misconception-{each.id}" for each, answer in quiz.tempting.items() if answer == wrong]
        assert set(held) <= set(beliefs(quiz.contrast(wrong)))
        for misreading in quiz.contrast(wrong).misreadings:
            assert misreading.belief.text().startswith("You may have")
            if "ja" in quiz.course.game.languages:
                assert misreading.belief.text("ja").endswith("かもしれません。")
            assert_worded(misreading.fact)


def assert_hints_say_something(quiz):
    attempt = QuizAttempt(quiz)
    hints = [attempt.hint()]
    while not hints[-1].gives_away:
        hints.append(attempt.hint())
    assert all(hint.rule or hint.marks for hint in hints[:-1])
    assert not any(set(hint.marks) & set(quiz.marks(quiz.answer, "focus")) for hint in hints[:-1])


def assert_givens_are_whole_sentences(puzzle):
    for given in puzzle.givens:
        assert given.message.key != "titled-ruling", f"write assumes-{given.rule}, or mark it `regardless`"
        english, japanese = (given.message.text(language) for language in LANGUAGES)
        assert english.split()[0] not in ("It", "They", "He", "This", "Those", "That")
        assert (english[-1], japanese[-1]) == (".", "。")


@each_exercise("predict")
def test_no_two_misreadings_of_a_written_question_give_the_same_answer(exercise):
    quiz = exercise.puzzle
    shared = [answer for answer, count in Counter(named_answers(quiz)).items() if count > 1]
    assert [beliefs(quiz.contrast(answer)) for answer in shared] == [], "choose numbers that tell them apart"
    assert_every_fitting_misreading_is_offered(quiz)


@each_exercise("predict")
def test_copying_what_stands_before_the_moves_never_passes(exercise):
    assert not exercise.puzzle.can_be_copied


@each_exercise("predict", "spot")
def test_every_wrong_answer_gets_steps_with_rules_and_every_hint_says_something(exercise):
    assert_worked_out(exercise.puzzle)
    assert_hints_say_something(exercise.puzzle)


@each_exercise()
def test_what_stands_above_an_exercise_is_whole_sentences_and_few_rulings(exercise):
    assert_givens_are_whole_sentences(exercise.puzzle)
    assert sum(given.rule is not None for given in exercise.puzzle.givens) <= 2


@each_of_our_courses
def test_no_exercise_turns_on_a_rule_that_only_a_later_lesson_teaches(course):
    misread, early = {each.rule for each in course.misconceptions}, {}
    for exercise in all_exercises(course.game):
        puzzle, so_far = exercise.puzzle, lessons(course.game.id, "en")
        taught = {rule for each in so_far if each.name <= exercise.table.lesson for rule in each.citations}
        taught |= TOLD_AT_THE_START | TOLD_IN_ITS_WORDS.get(exercise.id, set())
        needed = {*puzzle.rules, *(each.rule for each in getattr(puzzle, "tempting", ()))}
        if exercise.table.kind == "do":
            needed |= misread.intersection(event.rule for event in puzzle.truth.events)
        if needed - taught:
            early[exercise.id] = needed - taught
    assert early == {}


@each_exercise("do")
def test_every_hint_at_a_task_gives_a_rule_a_place_or_the_move(exercise):
    attempt = TaskAttempt(exercise.puzzle)
    while not attempt.solved:
        while not (hint := attempt.hint()).gives_away:
            assert hint.rule or hint.marks
        attempt.match.play(exercise.puzzle.solver.solve(attempt.match.position, attempt.moves_left)[0])


@each_exercise("spot")
def test_a_step_is_called_forbidden_only_if_the_rules_refuse_it(exercise):
    quiz = exercise.puzzle
    rules, position = quiz.truth.rules, quiz.truth.start
    for move in quiz.truth.moves[: quiz.answer - 1]:
        position = rules.advance(position, move)
    is_refused = bool(rules.objections(position, quiz.truth.moves[quiz.answer - 1]))
    assert ("forbid" in quiz.prompt.text()) == is_refused


@each_topic
@pytest.mark.slow
def test_drills_get_the_same_feedback_and_tell_their_misconception_from_the_others(course, topic):
    for drill in drills(course, topic):
        assert not drill.can_be_copied
        assert_worked_out(drill)
        assert_every_fitting_misreading_is_offered(drill)
        assert_hints_say_something(drill)
        assert_givens_are_whole_sentences(drill)
    # A kobold's sure kill away from the crowd is always its leftmost target or the one straight ahead.
    if topic.target and topic.name != "kill-before-crowd":
        sharing = [list(d.tempting.values()).count(d.tempting[topic.target]) for d in drills(course, topic)]
        assert sharing.count(1) > DRILLS_OF_EACH_TOPIC // 2


@pytest.mark.parametrize(
    ("name", "given", "belief"),
    [
        # Of 7 cards one is drawn, and two players faint.
        ("lost-time", 6, "misconception-fainting-costs-no-card"),
        ("lost-time", 5, "misconception-ambush-is-harmless"),
        # From 5 health: two minions and the sorcerer.
        ("toll-road", 4, "misconception-minions-fall-for-free"),
        ("toll-road", 3, "misconception-safe-to-visit-him"),
        # From d2, the 2 tiles for three players in place of the 4 for two.
        ("row-end", "a3", "slip-other-walk"),
        ("shorter-story", 6, "slip-other-removal"),
    ],
)
def test_a_wrong_answer_is_put_down_to_its_own_cause(name, given, belief):
    assert beliefs(written("sinister", name).contrast(given)) == [belief]


def test_walking_the_long_way_is_put_down_to_the_edge_of_the_map():
    attempt = TaskAttempt(written("sinister", "over-the-edge"))
    attempt.match.play("move c2.1")
    attempt.match.play("move d2.1")
    assert beliefs(attempt.explain_miss()) == ["misconception-no-wrap"]


@pytest.mark.parametrize(
    ("game", "name", "rule"),
    [("sinister", "one-thing-first", "emergency.plan"), ("sinister", "twice-bitten", "faint.drop")],
)
def test_the_rule_that_is_asked_about_is_not_printed_above_the_question(game, name, rule):
    assert rule not in [given.rule for given in written(game, name).givens]


def test_the_kings_place_shows_the_ruling_that_it_rests_on():
    givens = written("kingsguard", "the-kings-place").givens
    assert "The King never moves." in [given.message.text() for given in givens]


@each_of_our_courses
def test_the_rules_to_reread_are_those_that_a_wrong_answer_turned_on(course):
    exam, expected = Exam(course, Random(3)), set()
    while drill := exam.question:
        assert isinstance(drill, Prediction)
        held, given = list(drill.tempting.items())[-1]
        assert held.rule in missed_rules(drill, given)
        expected |= {each.rule for answer, each in drill.misreadings if answer == given}
        for unnamed in set(wrong_answers(drill)).difference(named_answers(drill)):
            assert missed_rules(drill, unnamed) == [drill.tested[0]]
        exam.answer(given)
    assert set(exam.to_reread) == expected
