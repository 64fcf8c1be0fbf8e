"""Moves played out, by the true game or a mistaken one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Generic

from rulebook_engine.core.events import Event, P, Refusal
from rulebook_engine.core.examples import Step
from rulebook_engine.core.rules import Move, Outcome, Rules, Table, Variant


@dataclass(frozen=True)
class Trial(Generic[P]):
    """Each move with its result. A refused move changes nothing, and play goes on."""

    rules: Rules[P]
    start: P
    moves: tuple[Move, ...]
    results: tuple[Outcome[P] | Refusal, ...]
    end: P

    @classmethod
    def of(cls, rules: Rules[P], start: P, moves: Iterable[Move]) -> Trial[P]:
        moves, position, results = tuple(moves), start, []
        for move in moves:
            results.append(result := rules.apply(position, move))
            if isinstance(result, Outcome):
                position = result.position
        return cls(rules, start, moves, tuple(results), position)

    def under(self, variant: Variant) -> Trial[P]:
        """The same moves, with one rule read another way."""
        return Trial.of(varied(self.rules, variant), self.start, self.moves)

    @cached_property
    def state(self) -> Table:
        """The final position, as a scenario file has it."""
        return self.rules.write_position(self.end)

    @cached_property
    def events(self) -> list[Event[P]]:
        return [event for result in self.results if isinstance(result, Outcome) for event in result.events]

    @property
    def refusals(self) -> list[Refusal]:
        return [result for result in self.results if isinstance(result, Refusal)]

    def steps(self) -> list[Step[P]]:
        """Every event and refusal, with the board as it then stood."""
        steps, position = [], self.start
        for result in self.results:
            if isinstance(result, Refusal):
                steps.append(Step.of_refusal(position, result))
            else:
                steps += map(Step.of_event, result.events)
                position = result.position
        return steps


@lru_cache(maxsize=1024)
def varied(rules: Rules[Any], variant: Variant) -> Rules[Any]:
    """`variant.of(rules)`, kept, since rules build their tables on first use."""
    return variant.of(rules)
