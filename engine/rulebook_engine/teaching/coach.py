"""Looking back over a game: how its prospects rose and fell, and the moves that mattered."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from rulebook_engine.core.events import P
from rulebook_engine.core.rules import Outcome
from rulebook_engine.teaching.bots import Advice, Strategy

_MOST_TURNING_POINTS = 3
_SMALLEST_SWING = 0.02
# Neighbouring moves tell the same story.
_MOVES_APART = 3


@dataclass(frozen=True)
class TurningPoint(Generic[P]):
    """Move `number`, counted from 1. `better` is the planner's choice, where it differs from a bad move."""

    number: int
    outcome: Outcome[P]
    swing: float
    better: Advice | None


@dataclass(frozen=True)
class GameReview(Generic[P]):
    """`outlooks` starts with the opening position's."""

    outlooks: list[float]
    turning_points: list[TurningPoint[P]]


def review(strategy: Strategy[P], played: Sequence[Outcome[P]]) -> GameReview[P]:
    if not played:
        return GameReview([], [])
    rules = played[0].rules
    positions = [played[0].before, *(outcome.position for outcome in played)]
    outlooks = [strategy.outlook(rules, position) for position in positions]
    swings = {number: outlooks[number] - outlooks[number - 1] for number in range(1, len(positions))}
    chosen: list[int] = []
    for number in sorted(swings, key=lambda number: -abs(swings[number])):
        if len(chosen) == _MOST_TURNING_POINTS or abs(swings[number]) < _SMALLEST_SWING:
            break
        if all(abs(number - other) >= _MOVES_APART for other in chosen):
            chosen.append(number)
    points = [
        _turning_point(strategy, number, played[number - 1], swings[number]) for number in sorted(chosen)
    ]
    return GameReview(outlooks, points)


def _turning_point(strategy: Strategy[P], number: int, outcome: Outcome[P], swing: float) -> TurningPoint[P]:
    advice = strategy.advise(outcome.rules, outcome.before) if swing < 0 else None
    return TurningPoint(number, outcome, swing, advice if advice and advice.move != outcome.move else None)
