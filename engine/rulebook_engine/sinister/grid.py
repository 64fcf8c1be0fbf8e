"""Places on the 5×5 map, and how files spell them: `b3`, `b3.1` and `b3.1-2`."""

from __future__ import annotations

import re
from typing import NamedTuple, TypeAlias

from rulebook_engine.authoring import InputError, Mark, MarkKind, quote
from rulebook_engine.sinister.phrasebook import say

# A tile's position, 0 (a1) to 24 (e5) in reading order.
Cell: TypeAlias = int
# 0 to 3 for north, east, south and west, so a quarter turn clockwise adds 1.
Edge: TypeAlias = int
# The two printed spaces at the ends of a dotted line, lower first.
Ends: TypeAlias = tuple[int, int]

SIDE = 5
CELLS = range(SIDE * SIDE)
EDGES = range(4)
EDGE_LETTERS = "nesw"
# Column and row, for each edge.
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
MOST_SPACES = 9

HALLWAY: Cell = 12
SCHOOL_RING = (6, 7, 8, 11, 13, 16, 17, 18)
SWAMP_RING = tuple(cell for cell in CELLS if cell != HALLWAY and cell not in SCHOOL_RING)
RINGS = {"school": SCHOOL_RING, "swamp": SWAMP_RING}
CELL_NAMES = tuple(f"{column}{row}" for row in "12345" for column in "abcde")

_CELL = r"([a-e]) ?([1-5])"
_SPACE = r" ?([1-9][0-9]{0,8})"
_CELL_PATTERN = re.compile(_CELL)
_SPOT_PATTERN = re.compile(rf"{_CELL} ?\.{_SPACE}")
_LINE_PATTERN = re.compile(rf"{_CELL} ?\.{_SPACE} ?[-ー]{_SPACE}")


class Spot(NamedTuple):
    """A printed space of a tile. Spaces count from 1."""

    cell: Cell
    space: int

    def __str__(self) -> str:
        return f"{CELL_NAMES[self.cell]}.{self.space}"


class Line(NamedTuple):
    """A dotted line of a tile."""

    cell: Cell
    ends: Ends

    def __str__(self) -> str:
        return f"{CELL_NAMES[self.cell]}.{self.ends[0]}-{self.ends[1]}"


# Ready made, as `SPOTS[cell][space]`: listing moves would otherwise spend its time building them.
SPOTS = tuple(tuple(Spot(cell, space) for space in range(MOST_SPACES + 1)) for cell in CELLS)
HALLWAY_SPOT = SPOTS[HALLWAY][1]


def opposite(edge: Edge) -> Edge:
    return (edge + 2) % 4


def across_the_map(one: Cell, other: Cell) -> bool:
    """Whether the tiles are the two ends of a row or column."""
    return sorted((abs(one % SIDE - other % SIDE), abs(one // SIDE - other // SIDE))) == [0, SIDE - 1]


def spell(at: Cell | Spot | Line) -> str:
    return CELL_NAMES[at] if isinstance(at, int) else str(at)


def mark(kind: MarkKind, *places: Cell | Spot | Line, text: str = "") -> Mark:
    """One mark through all the places, as an arrow is."""
    return Mark(kind, tuple(map(spell, places)), text)


def marks(kind: MarkKind, *places: Cell | Spot | Line) -> tuple[Mark, ...]:
    """A mark on each place."""
    return tuple(mark(kind, place) for place in places)


def read_cell(text: str) -> Cell:
    if not (found := _CELL_PATTERN.fullmatch(text)):
        raise InputError(say("bad-tile", given=quote(text)))
    return _cell(found)


def read_spot(text: str) -> Spot:
    if not (found := _SPOT_PATTERN.fullmatch(text)):
        raise InputError(say("bad-space", given=quote(text)))
    return Spot(_cell(found), int(found[3]))


def read_line(text: str) -> Line:
    if not (found := _LINE_PATTERN.fullmatch(text)):
        raise InputError(say("bad-line", given=quote(text)))
    low, high = sorted((int(found[3]), int(found[4])))
    return Line(_cell(found), (low, high))


def _cell(found: re.Match[str]) -> Cell:
    return CELL_NAMES.index(found[1] + found[2])
