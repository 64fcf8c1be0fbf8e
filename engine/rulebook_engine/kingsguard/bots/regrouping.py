"""Planning swaps and slides: one short manoeuvre at a time, while any improves the army's standing.

What is left of a manoeuvre after its first slide is a manoeuvre too. So a player who asks afresh after
every slide is never sent in a circle. No long regrouping is planned, so some stalled games could be won.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rulebook_engine.authoring import of_kind
from rulebook_engine.kingsguard.bots.judgement import Judge, positions_affordable
from rulebook_engine.kingsguard.grid import Cell
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.deploy import Swap
from rulebook_engine.kingsguard.rules.slide import Slide, paths, ways_in
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.ruleset import KingsGuardRules

_LONGEST_CHAIN = 3
_POSITIONS_A_ROUND = 100


class Manoeuvre(NamedTuple):
    moves: tuple[Swap | Slide, ...]
    outcome: Position


@lru_cache(maxsize=32)
def best_manoeuvre(rules: KingsGuardRules, position: Position) -> Manoeuvre:
    """The best swap or run of slides in a `blind` position. It has no moves when none helps."""
    judge = Judge(rules, position)
    options = _swaps(rules, position) if position.phase == "deploy" else _slides(rules, position)
    shortest: dict[frozenset[tuple[Cell, str]], Manoeuvre] = {}
    for option in sorted((Manoeuvre((), position), *options), key=lambda option: len(option.moves)):
        layout = frozenset([(cell, unit.kind) for cell, unit in option.outcome.units.items()])
        shortest.setdefault(layout, option)
    judged = _within(positions_affordable(rules, position), list(shortest.values()))
    return max(judged, key=lambda option: judge.score(option.outcome))


def _within(most: int, options: list[Manoeuvre]) -> list[Manoeuvre]:
    """About `most` of the manoeuvres, which come shortest first. A length is left out whole, if it can be."""
    if len(options) <= most:
        return options
    if (too_long := len(options[most].moves)) > 1:
        return [option for option in options if len(option.moves) < too_long]
    single = [option for option in options if len(option.moves) <= 1]
    return single[:: ceil(len(single) / most)]


def regrouped(rules: KingsGuardRules, position: Position) -> Position:
    """The position after every manoeuvre that helps, or on a large board the first few."""
    for _ in range(1 + positions_affordable(rules, position) // _POSITIONS_A_ROUND):
        if not (manoeuvre := best_manoeuvre(rules, position)).moves:
            break
        position = manoeuvre.outcome
    return position


def _swaps(rules: KingsGuardRules, position: Position) -> Iterator[Manoeuvre]:
    for move in of_kind(Swap, rules.legal(position)):
        if position.kind_at(move.one) != position.kind_at(move.other):
            yield Manoeuvre((move,), rules.advance(position, move))


def _slides(rules: KingsGuardRules, position: Position) -> Iterator[Manoeuvre]:
    state, standing_still = State(rules, position), Manoeuvre((), position)
    for source in sorted(position.units):
        for path in paths(state, source).values():
            yield _then(standing_still, path)
    for gap in ways_in(state):
        if position.is_empty(gap):
            yield from _chains(state, standing_still, gap)
    # Once no more monsters come, the sides can face each other for ever unless a unit is relieved.
    if not position.deck:
        for slide in Slide.legal(state):
            yield from _reliefs(rules, _then(standing_still, [slide]), slide.source)


def _then(so_far: Manoeuvre, path: list[Slide]) -> Manoeuvre:
    moves, position = so_far
    return Manoeuvre(
        (*moves, *path), position._replace(units=position.units.moved(path[0].source, path[-1].target))
    )


def _reliefs(rules: KingsGuardRules, so_far: Manoeuvre, gap: Cell) -> Iterator[Manoeuvre]:
    """Manoeuvres in which a distant unit slides into the cell that another has left."""
    state = State(rules, so_far.outcome)
    for source in sorted(state.units):
        if path := paths(state, source).get(gap):
            yield _then(so_far, path)


def _chains(state: State, so_far: Manoeuvre, gap: Cell) -> Iterator[Manoeuvre]:
    """Manoeuvres in which each unit steps into the cell that the one before has left."""
    moves, position = so_far
    for slide in ways_in(state)[gap]:
        if slide.source in position.units and Slide(gap, slide.source) not in moves[-1:]:
            longer = _then(so_far, [slide])
            yield longer
            if len(longer.moves) < _LONGEST_CHAIN:
                yield from _chains(state, longer, slide.source)
