"""*Do it* exercises, and the search that proves their par and gives their hints."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from rulebook_engine.core.events import P
from rulebook_engine.core.rules import Move, Rules, Variant
from rulebook_engine.teaching.goals import Goal
from rulebook_engine.teaching.puzzle import Puzzle

# The most moves that searching a whole exercise may try, which keeps every hint quick.
MOST_STEPS = 6000


@dataclass(frozen=True, eq=False, kw_only=True)
class Task(Puzzle[P]):
    goal: Goal[P]
    par: int
    budget: int
    # The first words of the moves that may be used, as "move" or "use pendant".
    kinds: tuple[str, ...]

    def permits(self, move: Move) -> bool:
        written = f"{self.scenario.rules.write_move(move)} "
        return any(written.startswith(f"{kind} ") for kind in self.kinds)

    @cached_property
    def solver(self) -> Solver[P]:
        return Solver(self, self.scenario.rules)

    def changes_under(self, variant: Variant) -> bool:
        trial = self.truth.under(variant)
        return not self.goal.reached(trial.rules, trial.position)


class Solver(Generic[P]):
    """Breadth-first search that remembers every position it has met, so later hints cost little."""

    def __init__(self, task: Task[P], rules: Rules[P]) -> None:
        self._task = task
        self._rules = rules
        self._permitted: dict[Move, bool] = {}
        self._reached: dict[P, bool] = {}
        self._successors: dict[P, list[tuple[Move, P]]] = {}

    @property
    def steps(self) -> int:
        """How many moves it has tried so far."""
        return sum(map(len, self._successors.values()))

    def reached(self, position: P) -> bool:
        if (reached := self._reached.get(position)) is None:
            reached = self._reached[position] = self._task.goal.reached(self._rules, position)
        return reached

    def successors(self, position: P) -> list[tuple[Move, P]]:
        if (found := self._successors.get(position)) is None:
            moves = filter(self._permits, self._rules.legal(position))
            found = [(move, self._rules.advance(position, move)) for move in moves]
            self._successors[position] = found
        return found

    def _permits(self, move: Move) -> bool:
        if move not in self._permitted:
            self._permitted[move] = self._task.permits(move)
        return self._permitted[move]

    def lines(self, start: P, budget: int) -> Iterator[tuple[P, tuple[Move, ...]]]:
        """Each position within the budget, nearest first, with a shortest line to it."""
        seen = {start}
        queue: list[tuple[P, tuple[Move, ...]]] = [(start, ())]
        yield queue[0]
        for position, line in queue:
            if len(line) >= budget or self.reached(position):
                continue
            for move, after in self.successors(position):
                if after not in seen:
                    seen.add(after)
                    queue.append((after, (*line, move)))
                    yield queue[-1]

    def solve(self, start: P, budget: int) -> tuple[Move, ...] | None:
        """A shortest line to the goal, if there is one within the budget."""
        return next((line for position, line in self.lines(start, budget) if self.reached(position)), None)
