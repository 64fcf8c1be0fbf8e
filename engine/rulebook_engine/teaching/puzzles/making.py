"""Turning moves that a teacher has played into the file of an exercise or an example."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

import tomli_w

from rulebook_engine.core.errors import InputError
from rulebook_engine.core.events import P
from rulebook_engine.core.game import Edition
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Move, Table
from rulebook_engine.core.saving import saved_game
from rulebook_engine.core.scenario import scenario_from
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.goals import Condition, GoalOption
from rulebook_engine.teaching.phrasebook import say
from rulebook_engine.teaching.puzzles.exercises import LONGEST_BUDGET, SPARE_MOVES, read_puzzle
from rulebook_engine.teaching.puzzles.solver import OutOfEffortError, Task

_REDEALS = 8


@dataclass(frozen=True)
class SolvedProblem(Generic[P]):
    """A teacher's problem with its solution.

    `solution` is the teacher's own, unless the solver found a shorter one.
    """

    goal: tuple[str, ...]
    solution: tuple[Move, ...]
    budget: int
    kinds: tuple[str, ...]
    # The rules that it may be said to teach, the likeliest first.
    rules: tuple[str, ...]
    # The solution could fail if what the learner can't see lay otherwise.
    rests_on_hidden: bool

    def table(self, rule: str) -> Table:
        """Its `[exercise]` table."""
        return {
            "kind": "do",
            "rules": [rule],
            "goal": list(self.goal),
            "use": list(self.kinds),
            "par": len(self.solution),
            "budget": self.budget,
        }


def objectives(edition: Edition[P], played: Replay[P]) -> list[GoalOption]:
    """The goals that these moves could be said to achieve."""
    samples = played.rules.write_position(played.start), played.state

    def is_met(objective: GoalOption) -> bool:
        # A condition can't name an owner's card that has a space in its id.
        try:
            return all(Condition.read(text, samples).holds(played.state) for text in objective.conditions)
        except InputError:
            return False

    return list(filter(is_met, find_course(edition.game).objectives(played)))


def work_out(edition: Edition[P], played: Replay[P], goal: Sequence[str]) -> SolvedProblem[P]:
    """Find the par, and the most moves that keep hints quick. `InputError` says why it can't be set."""
    if len(played.moves) > LONGEST_BUDGET - SPARE_MOVES:
        raise InputError(say("making-too-long", most=LONGEST_BUDGET - SPARE_MOVES))
    # The search has no use for the rule that is taught, but a file must name one.
    known = list(edition.game.notes) or [event.rule for event in played.events] or ["turn.order"]
    table = {"kind": "do", "rules": known[:1], "goal": list(goal)}
    task = read_puzzle(scenario_from(saved_game(edition, played.start, played.moves) | {"exercise": table}))
    assert isinstance(task, Task)
    if task.solver.reached(task.scenario.start):
        raise InputError(say("making-met-at-start"))
    shortest, budget = _search(task)
    solution = played.moves if len(played.moves) == len(shortest) else shortest
    solved = Replay.of(played.rules, played.start, solution)
    redealt = (played.rules.redeal(played.start, Random(seed)) for seed in range(_REDEALS))
    trials = (Replay.of(played.rules, start, solution) for start in redealt)
    is_unfair = any(trial.refusals or not task.goal.reached(trial.rules, trial.position) for trial in trials)
    rules = tuple(dict.fromkeys([*_rules_needed(task, solved), *known]))
    return SolvedProblem(tuple(goal), solution, budget, task.kinds, rules, is_unfair)


def lesson_file(edition: Edition[P], start: P, moves: Sequence[Move], words: Table, **tables: Table) -> str:
    """The text of an exercise's or example's file.

    Like a saved game it holds every component, so that no later pack can spoil it. Those come last.
    """
    saved = saved_game(edition, start, moves)
    del saved["undone"]
    return tomli_w.dumps({"words": words, **tables, **saved})


def _search(task: Task[Any]) -> tuple[tuple[Move, ...], int]:
    """A shortest solution, and the largest budget whose every line can be searched."""
    solver, shortest, searched = task.solver, None, 0
    with suppress(OutOfEffortError):
        for position, line in solver.lines(task.scenario.start, task.budget):
            # Lines come shortest first, so all that are shorter than this one are done.
            searched = len(line) - 1
            if shortest is None and solver.reached(position):
                shortest = line
            if shortest is not None and searched >= len(shortest) + SPARE_MOVES:
                break
        else:
            searched = task.budget
    if searched < (task.par if shortest is None else len(shortest)):
        raise InputError(say("making-too-wide"))
    if shortest is None or len(shortest) > task.par:
        raise InputError(say("search-finds-nothing"))
    return shortest, min(searched, len(shortest) + SPARE_MOVES)


def _rules_needed(task: Task[P], solved: Replay[P]) -> list[str]:
    """The rules that a solution needs: those whose misconceptions spoil it, then those that it cites."""
    mistaken = {mistake: solved.under(mistake) for mistake in task.course.misconceptions}
    spoilt = [
        mistake.rule
        for mistake, trial in mistaken.items()
        if not task.goal.reached(trial.rules, trial.position)
    ]
    return [*spoilt, *(event.rule for event in solved.events if event.rule not in task.course.background)]
