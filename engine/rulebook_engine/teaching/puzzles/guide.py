"""Leading a learner to a task's goal from wherever they stand, with a bounded amount of search."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Generic, NamedTuple

from rulebook_engine.core.events import P, Refusal
from rulebook_engine.core.match import Match
from rulebook_engine.core.rules import Move
from rulebook_engine.teaching.puzzles.solver import Effort, OutOfEffortError, Task


class Way(NamedTuple):
    """The next step toward a goal: take `back` moves back, and then make `move`.

    If `is_proved`, taking back fewer won't do.
    """

    back: int
    move: Move | None
    is_proved: bool


class Guide(Generic[P]):
    """Finds the next step toward a task's goal: a shortest way if it can, or else any within the budget.

    It remembers each way that it has found, so following its moves always ends at the goal.
    """

    def __init__(self, task: Task[P]) -> None:
        self._task = task
        # For a position, the number of moves to the goal and the first of them.
        self._known: dict[P, tuple[int, Move]] = {}
        self._last: tuple[list[Move], Way] | None = None

    def way(self, match: Match[P]) -> Way:
        made = [outcome.move for outcome in match.played]
        if not (self._last and self._last[0] == made):
            self._last = made, self._find([match.start, *(each.position for each in match.played)], made)
        return self._last[1]

    def _find(self, positions: Sequence[P], made: Sequence[Move]) -> Way:
        task, solver, is_proved = self._task, self._task.solver, True
        model = [outcome.move for outcome in task.truth.outcomes]
        thorough, hopeful = Effort[P](), Effort[P]()
        for back, position in enumerate(reversed(positions)):
            count = len(made) - back
            left, was_proved = task.budget - count, is_proved
            try:
                self._learn(position, solver.solve(position, left, thorough) or ())
            except OutOfEffortError:
                is_proved = False
                with suppress(OutOfEffortError):
                    self._learn(position, solver.approach(position, left, hopeful) or ())
            self._learn(position, _without(model, made[:count])[:left])
            if (known := self._known.get(position)) and known[0] <= left:
                return Way(back, known[1], was_proved)
        return Way(len(made), None, is_proved)

    def _learn(self, position: P, line: Sequence[Move]) -> None:
        """Remember the moves if they lead to the goal, wherever no way as short is known."""
        rules, passed = self._task.scenario.rules, []
        for move in line:
            if isinstance(outcome := rules.apply(position, move), Refusal) or not self._task.permits(move):
                return
            passed.append((position, move))
            if self._task.solver.reached(position := outcome.position):
                for distance, (earlier, onward) in enumerate(reversed(passed), 1):
                    if earlier not in self._known or distance < self._known[earlier][0]:
                        self._known[earlier] = distance, onward
                return


def _without(moves: Sequence[Move], made: Sequence[Move]) -> list[Move]:
    """The moves that are still to make, in whatever order the others were made."""
    rest = list(moves)
    for move in made:
        if move in rest:
            rest.remove(move)
    return rest
