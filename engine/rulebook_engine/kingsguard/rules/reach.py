"""The cards (使用カード): which cells a unit hits by itself."""

from collections.abc import Collection
from functools import lru_cache

from rulebook_engine.kingsguard.grid import ORTHOGONAL, Cell, shifted
from rulebook_engine.kingsguard.position import Position

ARCHER_RANGE = 3
# The rule for each `range` of a unit card.
REACH_RULES = {1: "reach.melee", 3: "reach.archer", "any": "reach.wizard"}


@lru_cache(maxsize=1024)
def neighbours(cell: Cell, distance: int = 1) -> tuple[Cell, ...]:
    """The cells up to that far away along the line and the rank."""
    steps = range(1, distance + 1)
    return shifted(cell, ((lines * step, ranks * step) for lines, ranks in ORTHOGONAL for step in steps))


def beside(position: Position, cell: Cell) -> Collection[Cell]:
    return neighbours(cell)


def along_line_or_rank(position: Position, cell: Cell) -> Collection[Cell]:
    return neighbours(cell, ARCHER_RANGE)


def any_monster(position: Position, cell: Cell) -> Collection[Cell]:
    return position.monsters
