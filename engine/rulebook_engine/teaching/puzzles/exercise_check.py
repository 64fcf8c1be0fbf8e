"""Playing an exercise file through, as `rulebook-tutor check` does for its author."""

from collections.abc import Iterator
from typing import Any

from rulebook_engine.core.errors import InputError, UnknownNameError, at
from rulebook_engine.core.messages import Message
from rulebook_engine.core.replay import replay
from rulebook_engine.core.scenario import Scenario, Staging
from rulebook_engine.teaching.phrasebook import say
from rulebook_engine.teaching.puzzles.exercises import read_puzzle
from rulebook_engine.teaching.puzzles.puzzle import Puzzle
from rulebook_engine.teaching.puzzles.solver import MOST_STEPS, OutOfEffortError, Task


def check_playable(scenario: Scenario[Any]) -> Puzzle[Any]:
    """Raise `InputError` if the exercise doesn't go as its file says."""
    puzzle = read_puzzle(scenario)
    if mismatches := replay(scenario).mismatches:
        raise InputError(mismatches[0])
    if isinstance(puzzle, Task):
        _check_solution(puzzle)
    return puzzle


def check_exercise(scenario: Scenario[Any]) -> list[Message]:
    """Check an exercise as `check_playable` does, and give any warnings. For these a *do it* is searched."""
    puzzle = check_playable(scenario)
    warnings = [
        at(say("key-of-examples"), "show", key)
        for key in ("origin", "order", "tour")
        if getattr(scenario.show, key) != getattr(Staging(), key)
    ]
    if isinstance(puzzle, Task):
        warnings += [*_misspelt_kinds(puzzle), *_search(puzzle)]
    return warnings


def _check_solution(task: Task[Any]) -> None:
    rules, start = task.scenario.rules, task.scenario.start
    solution = [scripted.move for scripted in task.scenario.moves if not scripted.refused]
    for number, condition in enumerate(task.goal.conditions, 1):
        if not condition.holds(task.truth.state):
            raise InputError(say("goal-missed"), "exercise", "goal", number)
    if task.goal.reached(rules, start):
        raise InputError(say("goal-at-start"), "exercise")
    for move in solution:
        if not task.permits(move):
            raise InputError(say("solution-not-permitted", move=rules.write_move(move)), "exercise", "use")
    if len(solution) > task.budget:
        raise InputError(say("solution-over-budget", moves=len(solution), budget=task.budget), "exercise")


def _search(task: Task[Any]) -> Iterator[Message]:
    rules, solver = task.scenario.rules, task.solver
    try:
        lines = list(solver.lines(task.scenario.start, task.budget))
    except OutOfEffortError:
        yield at(say("search-too-large", most=MOST_STEPS), "exercise")
        return
    shortest = next((line for position, line in lines if solver.reached(position)), None)
    if shortest is None:
        raise InputError(say("search-finds-nothing"), "exercise")
    if len(shortest) != task.par:
        moves = [rules.write_move(move) for move in shortest]
        yield at(say("par-not-shortest", par=task.par, count=len(moves), moves=moves), "exercise")


def _misspelt_kinds(task: Task[Any]) -> Iterator[Message]:
    for kind in task.kinds:
        try:
            task.scenario.rules.read_move(kind)
        except UnknownNameError as error:
            yield at(error.problem, "exercise", "use")
        except InputError:
            pass  # It is only the beginning of a move.
