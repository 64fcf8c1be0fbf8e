"""Looking back over a game: how its prospects rose and fell, and which of that was luck and which choice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from random import Random
from statistics import fmean
from typing import Generic, Literal

from rulebook_engine.core.events import P
from rulebook_engine.core.rules import Move, Outcome
from rulebook_engine.teaching.bots import Advice, Remark, Strategy

_MOST_OF_A_KIND = {"mistake": 2, "good-move": 1}
_MOST_TURNING_POINTS = 3
# In outlook. A loss this large is a mistake even if the coach would not have warned of it.
_SMALLEST_SWING, _CLEAR_LOSS = 0.02, 0.08
# Neighbouring moves tell the same story.
_MOVES_APART = 3
# These bound the work after a long game.
_MOVES_EXAMINED, _WARNINGS_EXAMINED = 12, 8
_REDEALS = 12
_LEAST_SHARE_OF_LUCK = 1 / 3


@dataclass(frozen=True)
class TurningPoint(Generic[P]):
    """Move `number`, counted from 1, and how much outlook it was worth.

    Only a mistake has a `better` move, and perhaps the `warning` that the coach has for it.
    """

    number: int
    outcome: Outcome[P]
    kind: Literal["mistake", "good-move", "bad-luck", "good-luck", "setback"]
    size: float
    better: Advice | None = None
    warning: Remark | None = None


@dataclass(frozen=True)
class GameReview(Generic[P]):
    """`outlooks` starts with the opening position's."""

    outlooks: list[float]
    turning_points: list[TurningPoint[P]]


def review(strategy: Strategy[P], played: Sequence[Outcome[P]]) -> GameReview[P]:
    if not played:
        return GameReview([], [])
    positions = [played[0].before, *(outcome.position for outcome in played)]
    outlooks = [strategy.outlook(played[0].rules, position) for position in positions]
    swings = {number: after - before for number, (before, after) in enumerate(pairwise(outlooks), 1)}
    notable = [number for number in swings if abs(swings[number]) >= _SMALLEST_SWING]
    notable = sorted(notable, key=lambda number: -abs(swings[number]))[:_MOVES_EXAMINED]
    mistakes = _mistakes(strategy, played, [number for number in notable if swings[number] < 0])
    others = _other_points(strategy, played, {number: swings[number] for number in notable})
    chosen: list[TurningPoint[P]] = []
    for point in sorted((*mistakes, *others), key=lambda point: (point.kind != "mistake", -point.size)):
        alike = [other.number for other in chosen if other.kind == point.kind]
        is_news = all(abs(point.number - number) >= _MOVES_APART for number in alike)
        if is_news and len(alike) < _MOST_OF_A_KIND.get(point.kind, 2) and len(chosen) < _MOST_TURNING_POINTS:
            chosen.append(point)
    return GameReview(outlooks, sorted(chosen, key=lambda point: point.number))


def _mistakes(
    strategy: Strategy[P], played: Sequence[Outcome[P]], falls: Sequence[int]
) -> Iterator[TurningPoint[P]]:
    """Moves that were worse than the coach's, judged only by what could be known when they were made."""
    checked = ((number, strategy.warn(it.rules, it.before, it.move)) for number, it in enumerate(played, 1))
    warnings = dict(islice(((number, said) for number, said in checked if said), _WARNINGS_EXAMINED))
    for number in sorted({*falls, *warnings}):
        outcome = played[number - 1]
        advice = strategy.advise(outcome.rules, outcome.before)
        if advice is None or advice.move == outcome.move:
            continue
        best, made = (fmean(_prospects(strategy, outcome, move)) for move in (advice.move, outcome.move))
        warning = warnings.get(number) or strategy.warn(outcome.rules, outcome.before, outcome.move)
        if best - made >= (0 if warning else _CLEAR_LOSS):
            yield TurningPoint(number, outcome, "mistake", best - made, advice, warning)


def _other_points(
    strategy: Strategy[P], played: Sequence[Outcome[P]], swings: dict[int, float]
) -> Iterator[TurningPoint[P]]:
    """A swing is luck if the deal made a good part of it. A setback had neither luck nor choice."""
    for number, swing in swings.items():
        outcome = played[number - 1]
        luck = strategy.outlook(outcome.rules, outcome.position) - fmean(_prospects(strategy, outcome))
        if luck / swing >= _LEAST_SHARE_OF_LUCK:
            yield TurningPoint(number, outcome, "good-luck" if swing > 0 else "bad-luck", abs(swing))
        elif not _was_chosen(strategy, outcome):
            if swing < 0:
                yield TurningPoint(number, outcome, "setback", -swing)
        # The winning move is no news.
        elif swing > 0 and not outcome.rules.ending(outcome.position):
            yield TurningPoint(number, outcome, "good-move", swing)


def _was_chosen(strategy: Strategy[P], outcome: Outcome[P]) -> bool:
    return any(
        move not in (outcome.move, strategy.resignation) for move in outcome.rules.legal(outcome.before)
    )


def _prospects(strategy: Strategy[P], outcome: Outcome[P], instead: Move | None = None) -> list[float]:
    """The outlook after the move, or after another in its place, for several deals of what was hidden."""
    rules = outcome.rules
    deals = (rules.redeal(outcome.before, Random(seed)) for seed in range(_REDEALS))
    return [strategy.outlook(rules, rules.advance(dealt, instead or outcome.move)) for dealt in deals]
