"""Every written exercise of every game."""

from collections import Counter
from random import Random

from rulebook_engine.core.replay import Replay, replay
from rulebook_engine.teaching.puzzles.attempts import TaskAttempt
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_engine.teaching.puzzles.solver import MOST_STEPS, Solver
from tests.support.course_content import (
    assert_answerable,
    assert_worded,
    each_course,
    each_exercise,
    each_of_our_courses,
)
from tests.support.needed_rules import is_needed

REDEALS = 4


def redealt(exercise):
    """The start as it might be, for all that the learner can see or is told."""
    rules, start = exercise.puzzle.scenario.rules, exercise.puzzle.scenario.start
    told = {key: rules.write_position(start)[key] for key in exercise.table.reveals}
    for seed in range(REDEALS):
        other = rules.redeal(start, Random(seed))
        yield rules.read_position(rules.write_position(other) | told, seed) if told else other


@each_of_our_courses
def test_every_rule_that_a_player_can_get_wrong_has_an_exercise(course):
    claimed = {rule for exercise in all_exercises(course.game) for rule in exercise.table.rules}
    assert set(course.background) <= set(course.game.notes)
    assert sorted(set(course.game.notes) - set(course.background) - claimed) == []


@each_of_our_courses
def test_a_game_has_all_three_kinds_and_challenges_that_combine_rules(course):
    tables = [exercise.table for exercise in all_exercises(course.game)]
    assert {table.kind for table in tables} == {"do", "predict", "spot"}
    assert min(len(table.rules) for table in tables if table.lesson.endswith("-challenges")) >= 2


@each_course
def test_no_two_exercises_share_a_place_or_a_problem(course):
    exercises = all_exercises(course.game)
    places = Counter((exercise.table.lesson, exercise.table.order) for exercise in exercises)
    problems = Counter((e.puzzle.scenario.start, e.puzzle.truth.moves, e.table.ask) for e in exercises)
    assert [place for place, count in places.items() if count > 1] == []
    assert [moves for (_, moves, _), count in problems.items() if count > 1] == []


@each_exercise()
def test_it_replays_has_its_words_and_needs_the_rules_it_claims(exercise):
    puzzle = exercise.puzzle
    assert [str(mismatch) for mismatch in replay(puzzle.scenario).mismatches] == []
    assert_worded(exercise.title, exercise.explanation, puzzle.intro, *(g.message for g in puzzle.givens))
    assert [rule for rule in puzzle.rules if not is_needed(puzzle, rule)] == []


@each_exercise("do")
def test_par_is_the_true_minimum_and_the_search_is_small(exercise):
    task = exercise.puzzle
    rules, start = task.scenario.rules, task.scenario.start
    solver = Solver(task, rules)
    for count, _ in enumerate(solver.lines(start, task.budget)):
        assert count <= MOST_STEPS, "narrow `use` or lower `budget`"
    assert solver.steps <= MOST_STEPS, "narrow `use` or lower `budget`"
    line = solver.solve(start, task.budget)
    assert line is not None
    assert len(line) == task.par, [rules.write_move(move) for move in line]


@each_exercise("do")
def test_the_model_solution_earns_three_stars(exercise):
    attempt = TaskAttempt(exercise.puzzle)
    for scripted in exercise.puzzle.scenario.moves:
        assert scripted.refused or attempt.allows(scripted.move)
        attempt.match.play(scripted.move)
    assert attempt.stars == 3


@each_exercise("do")
def test_the_solution_uses_only_what_the_learner_can_see(exercise):
    task = exercise.puzzle
    rules = task.scenario.rules
    line = task.solver.solve(task.scenario.start, task.par)
    for start in redealt(exercise):
        trial = Replay.of(rules, start, line)
        assert trial.refusals == []
        assert task.goal.reached(rules, trial.position)


@each_exercise("predict", "spot")
def test_the_question_can_be_answered(exercise):
    assert_answerable(exercise.puzzle)


@each_exercise("predict")
def test_the_answer_follows_from_what_the_learner_can_see(exercise):
    quiz = exercise.puzzle
    for start in redealt(exercise):
        trial = Replay.of(quiz.scenario.rules, start, quiz.truth.moves)
        assert quiz.question.answer(trial, quiz.about) == quiz.answer


@each_exercise("spot")
def test_there_are_steps_to_choose_from(exercise):
    assert len(exercise.puzzle.choices) >= 3
