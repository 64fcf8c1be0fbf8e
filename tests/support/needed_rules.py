"""Which rules an exercise really needs.

A task needs a rule that an event cites in every solution at par. A question needs one that its events cite,
or that it lists. Both need a rule that forbids a move marked `refused`, or whose misconception changes the
answer, spoils the solution or finds a shorter one.
"""

from functools import cache

from rulebook_engine.core.events import Refusal
from rulebook_engine.core.rules import Outcome
from rulebook_engine.teaching.puzzles.quizzes import Prediction, Spotting
from rulebook_engine.teaching.puzzles.solver import Solver


def is_needed(puzzle, rule):
    if rule in _forbidding(puzzle):
        return True
    if isinstance(puzzle, Spotting):
        cited = {event.rule for event in puzzle.correction.events}
        return rule in cited or (puzzle.mistake is not None and puzzle.mistake.rule == rule)
    if isinstance(puzzle, Prediction):
        cited = {event.rule for event in puzzle.truth.events}
        return rule in {*cited, *puzzle.question.rules, *(mistake.rule for mistake in puzzle.tempting)}
    mistakes = [mistake for mistake in puzzle.course.misconceptions if mistake.rule == rule]
    return rule in _in_every_solution(puzzle) or any(_misleads(puzzle, mistake) for mistake in mistakes)


def _forbidding(puzzle):
    trial, rules = puzzle.truth, set()
    position = trial.start
    for move, result in trial.results:
        if isinstance(result, Refusal):
            rules |= {refusal.rule for refusal in trial.rules.objections(position, move)}
        else:
            position = result.position
    return rules


@cache
def _in_every_solution(task):
    solver = task.solver

    @cache
    def unavoidable(position, moves_left):
        if solver.reached(position):
            return frozenset()
        lines = [
            rest | {event.rule for event in Outcome(task.scenario.rules, position, move, after).events}
            for move, after in (solver.successors(position) if moves_left else ())
            if (rest := unavoidable(after, moves_left - 1)) is not None
        ]
        return frozenset.intersection(*lines) if lines else None

    return unavoidable(task.scenario.start, task.par) or frozenset()


def _misleads(task, mistake):
    rules = mistake.of(task.scenario.rules)
    if not task.goal.reached(rules, task.truth.under(mistake).position):
        return True
    return Solver(task, rules).solve(task.scenario.start, task.par - 1) is not None
