"""Planning swaps and slides: one short manoeuvre at a time, while any improves the army's standing.

What is left of a manoeuvre after its first slide is a manoeuvre too. So a player who asks afresh after
every slide is never sent in a circle.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rulebook_engine.core.rules import Move
from rulebook_engine.kingsguard.bots.judgement import Judge
from rulebook_engine.kingsguard.grid import Cell
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules import slide
from rulebook_engine.kingsguard.ruleset import KingsGuardRules

_LONGEST_CHAIN = 3


class Manoeuvre(NamedTuple):
    moves: tuple[Move, ...]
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
    return max(shortest.values(), key=lambda option: judge.score(option.outcome))


def regrouped(rules: KingsGuardRules, position: Position) -> Position:
    """After every manoeuvre that helps."""
    while (manoeuvre := best_manoeuvre(rules, position)).moves:
        position = manoeuvre.outcome
    return position


def _swaps(rules: KingsGuardRules, position: Position) -> Iterator[Manoeuvre]:
    for move in rules.legal(position):
        if move[0] == "swap" and position.kind_at(move[1]) != position.kind_at(move[2]):
            yield Manoeuvre((move,), rules.advance(position, move))


def _slides(rules: KingsGuardRules, position: Position) -> Iterator[Manoeuvre]:
    standing_still = Manoeuvre((), position)
    for source in sorted(position.units):
        for target, path in slide.paths(rules, position, source).items():
            yield _then(standing_still, source, target, path)
    for gap in rules.ways_in:
        if position.is_empty(gap):
            yield from _chains(rules, standing_still, gap)
    # Once no more monsters come, the sides can face each other for ever unless a unit is relieved.
    if not position.deck:
        for move in slide.moves(rules, position):
            yield from _reliefs(rules, _then(standing_still, move[1], move[2], [move]), move[1])


def _then(so_far: Manoeuvre, source: Cell, target: Cell, path: list[Move]) -> Manoeuvre:
    moves, position = so_far
    return Manoeuvre((*moves, *path), position.changed(units=position.units.moved(source, target)))


def _reliefs(rules: KingsGuardRules, so_far: Manoeuvre, gap: Cell) -> Iterator[Manoeuvre]:
    """Any unit coming from afar into the cell that another has left."""
    for source in sorted(so_far.outcome.units):
        if path := slide.paths(rules, so_far.outcome, source).get(gap):
            yield _then(so_far, source, gap, path)


def _chains(rules: KingsGuardRules, so_far: Manoeuvre, gap: Cell) -> Iterator[Manoeuvre]:
    """Units each stepping into the cell that the last has left."""
    moves, position = so_far
    for source, move in rules.ways_in[gap]:
        if source in position.units and not (moves and moves[-1][2] == source):
            longer = _then(so_far, source, gap, [move])
            yield longer
            if len(longer.moves) < _LONGEST_CHAIN:
                yield from _chains(rules, longer, source)
