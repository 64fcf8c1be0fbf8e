"""Cells, their spelling, and an immutable mapping from cells to what is in them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NoReturn, TypeAlias, TypeVar

from rulebook_engine.authoring import InputError, Mark, MarkKind, quote, read_integer
from rulebook_engine.kingsguard.phrasebook import say

T = TypeVar("T")

# Line, then rank, which is also how cells sort. Ranks grow toward the King.
Cell: TypeAlias = tuple[int, int]
Offset: TypeAlias = tuple[int, int]

ORTHOGONAL: tuple[Offset, ...] = ((-1, 0), (0, -1), (0, 1), (1, 0))
_ANY_NUMBER = 10**18
_SPACED_SIGN = re.compile(r" ?([:+]) ?")
# A Japanese keyboard gives the long vowel mark for a minus.
_SPACED_MINUS = re.compile(r":[-ー] ?")


def shifted(cell: Cell, offsets: Iterable[Offset]) -> tuple[Cell, ...]:
    line, rank = cell
    return tuple([(line + lines, rank + ranks) for lines, ranks in offsets])


@lru_cache(maxsize=1024)
def neighbours(cell: Cell, distance: int = 1) -> tuple[Cell, ...]:
    """The cells up to that far away along the line and the rank."""
    steps = range(1, distance + 1)
    return shifted(cell, ((lines * step, ranks * step) for lines, ranks in ORTHOGONAL for step in steps))


def from_the_left(cells: Iterable[Cell]) -> list[Cell]:
    """The cells sorted line by line, and within a line the one nearest the King first."""
    return sorted(cells, key=lambda cell: (cell[0], -cell[1]))


def spell(cell: Cell) -> str:
    return f"{cell[0]}:{cell[1]}"


def places(*cells: Cell) -> tuple[str, ...]:
    """The cells spelled as places, for a mark or a message."""
    return tuple(map(spell, cells))


def mark(kind: MarkKind, *cells: Cell, text: str = "") -> Mark:
    return Mark(kind, places(*cells), text)


def close_up(text: str) -> str:
    """A move's text without stray spaces inside its cells and formations."""
    return _SPACED_MINUS.sub(":-", _SPACED_SIGN.sub(r"\1", text))


def read_line(word: str, lines: int) -> int:
    line = read_integer(word, -_ANY_NUMBER, _ANY_NUMBER)
    if not 1 <= line <= lines:
        raise InputError(say("problem-line", given=str(line), lines=lines))
    return line


def read_cell(word: str, lines: int) -> Cell:
    """Parse a cell, which must be on one of the board's lines but may be at any rank."""
    line, _, rank = word.partition(":")
    if not (line and rank):
        raise InputError(say("problem-cell", given=quote(word)))
    return read_line(line, lines), read_integer(rank, -_ANY_NUMBER, _ANY_NUMBER)


class Grid(dict[Cell, T]):
    """A dict that is never changed, so it can be hashed. Its order means nothing: sort before listing it."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Grid, (dict(self),)

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A position never changes: use `put`, `without` or `moved` for a new table.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def put(self, cell: Cell, value: T) -> Grid[T]:
        grid = Grid(self)
        dict.__setitem__(grid, cell, value)
        return grid

    def without(self, cell: Cell) -> Grid[T]:
        if cell not in self:
            return self
        grid = Grid(self)
        dict.__delitem__(grid, cell)
        return grid

    def moved(self, source: Cell, target: Cell) -> Grid[T]:
        """A copy with whatever is in `source` taken to `target`."""
        if source not in self:
            return self
        grid = Grid(self)
        dict.__setitem__(grid, target, dict.pop(grid, source))
        return grid

    def swapped(self, one: Cell, other: Cell) -> Grid[T]:
        exchange: Mapping[Cell, Cell] = {one: other, other: one}
        return Grid({exchange.get(cell, cell): value for cell, value in self.items()})
