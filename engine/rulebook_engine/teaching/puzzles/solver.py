"""*Do it* exercises, and the search that proves their par and gives their hints."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import islice
from typing import Generic

from rulebook_engine.core.events import P
from rulebook_engine.core.rules import Move, Rules, Variant
from rulebook_engine.teaching.goals import Goal
from rulebook_engine.teaching.puzzles.puzzle import Puzzle

# The most moves that one search may try, which keeps every hint quick.
MOST_STEPS = 6000
_MOST_STEPS_REMEMBERED = 3 * MOST_STEPS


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


class OutOfEffortError(Exception):
    """A search was cut off, so it proves nothing."""


class Effort(Generic[P]):
    """A count of the moves that some searches have tried. Each position counts once, remembered or not."""

    def __init__(self) -> None:
        self.steps = 0
        self.opened: set[P] = set()


class Solver(Generic[P]):
    """Searches for a task's goal, and remembers the positions that it meets, so later hints cost little.

    Each raises `OutOfEffortError` once it has tried `MOST_STEPS` moves, with those of its `effort`.
    """

    def __init__(self, task: Task[P], rules: Rules[P]) -> None:
        self._task = task
        self._rules = rules
        self._permitted: dict[Move, bool] = {}
        self._shortfalls: dict[P, int] = {}
        self._successors: dict[P, list[tuple[Move, P]]] = {}
        # How many moves it remembers having tried.
        self.steps = 0

    def reached(self, position: P) -> bool:
        return not self._shortfall(position)

    def moves(self, position: P) -> Iterator[Move]:
        """The moves that both the rules and the exercise allow."""
        return filter(self._permits, self._rules.legal(position))

    def successors(self, position: P) -> list[tuple[Move, P]]:
        if (found := self._successors.get(position)) is None:
            if self.steps > _MOST_STEPS_REMEMBERED:
                self._successors, self._shortfalls, self.steps = {}, {}, 0
            if len(moves := list(islice(self.moves(position), MOST_STEPS + 1))) > MOST_STEPS:
                raise OutOfEffortError
            found = [(move, self._rules.advance(position, move)) for move in moves]
            self._successors[position] = found
            self.steps += len(found)
        return found

    def lines(
        self, start: P, budget: int, effort: Effort[P] | None = None
    ) -> Iterator[tuple[P, tuple[Move, ...]]]:
        """Each position within the budget, nearest first, with a shortest line to it."""
        seen, effort = {start}, effort or Effort()
        queue: list[tuple[P, tuple[Move, ...]]] = [(start, ())]
        yield queue[0]
        for position, line in queue:
            if len(line) >= budget or self.reached(position):
                continue
            for move, after in self._open(position, effort):
                if after not in seen:
                    seen.add(after)
                    queue.append((after, (*line, move)))
                    yield queue[-1]

    def solve(self, start: P, budget: int, effort: Effort[P] | None = None) -> tuple[Move, ...] | None:
        """A shortest line to the goal, if there is one within the budget."""
        lines = self.lines(start, budget, effort)
        return next((line for position, line in lines if self.reached(position)), None)

    def is_hopeless(self, start: P, budget: int) -> bool:
        """Whether a search proves that the goal is out of reach."""
        try:
            return self.solve(start, budget) is None
        except OutOfEffortError:
            return False

    def approach(self, start: P, budget: int, effort: Effort[P]) -> tuple[Move, ...] | None:
        """Some line to the goal, by best-first search on how much of the goal is missing."""
        seen = {start}
        frontier: list[tuple[int, int, int, P, tuple[Move, ...]]] = [(0, 0, 0, start, ())]
        while frontier:
            *_, position, line = heappop(frontier)
            for move, after in self._open(position, effort) if len(line) < budget else ():
                if self.reached(after):
                    return (*line, move)
                if after not in seen:
                    seen.add(after)
                    heappush(frontier, (self._shortfall(after), len(line), len(seen), after, (*line, move)))
        return None

    def _open(self, position: P, effort: Effort[P]) -> list[tuple[Move, P]]:
        if position not in effort.opened:
            if effort.steps <= MOST_STEPS:
                effort.steps += len(self.successors(position))
            if effort.steps > MOST_STEPS:
                raise OutOfEffortError
            effort.opened.add(position)
        return self.successors(position)

    def _shortfall(self, position: P) -> int:
        if (found := self._shortfalls.get(position)) is None:
            found = self._shortfalls[position] = self._task.goal.shortfall(self._rules, position)
        return found

    def _permits(self, move: Move) -> bool:
        if move not in self._permitted:
            self._permitted[move] = self._task.permits(move)
        return self._permitted[move]
