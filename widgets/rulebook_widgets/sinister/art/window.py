"""The part of the map that a scene shows, and the mat that it lies on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rulebook_engine.sinister.grid import CELL_NAMES, SIDE, Cell
from rulebook_widgets.sinister.art.geometry import TILE, turned
from rulebook_widgets.view import GOLD, Duo, Path, Point, Sprite, Text, line, rectangle

GAP = 3
PITCH = TILE + GAP
MARGIN = 17

_AROUND = "around "
_MAT = Duo("#261e33", "#0f0c15")
_LETTERING = "#e4dbf2"


def around(cell: Cell) -> tuple[str]:
    """A frame for a tile amid its eight neighbours, even those across the map's edge."""
    return (_AROUND + CELL_NAMES[cell],)


def cell_of(place: str) -> Cell | None:
    """The tile of a tile, space or dotted line."""
    name = place.partition(".")[0]
    return CELL_NAMES.index(name) if name in CELL_NAMES else None


@dataclass(frozen=True)
class Window:
    columns: tuple[int, ...]
    rows: tuple[int, ...]

    @classmethod
    def holding(cls, frame: Sequence[str]) -> Window:
        if frame and frame[0].startswith(_AROUND):
            row, column = divmod(CELL_NAMES.index(frame[0].removeprefix(_AROUND)), SIDE)
            return cls(*(tuple((middle + step) % SIDE for step in (-1, 0, 1)) for middle in (column, row)))
        cells = [cell for cell in map(cell_of, frame) if cell is not None] or [0, SIDE * SIDE - 1]
        rows, columns = zip(*(divmod(cell, SIDE) for cell in cells), strict=True)
        return cls(*(tuple(range(min(lines), max(lines) + 1)) for lines in (columns, rows)))

    @property
    def size(self) -> Point:
        return (_length(self.columns), _length(self.rows))

    @property
    def centres(self) -> dict[Cell, Point]:
        return {
            row * SIDE + column: (_middle(across), _middle(down))
            for down, row in enumerate(self.rows)
            for across, column in enumerate(self.columns)
        }


def _length(lines: Sequence[int]) -> float:
    return len(lines) * PITCH - GAP + 2 * MARGIN


def _middle(index: int) -> float:
    return MARGIN + index * PITCH + TILE / 2


@lru_cache(maxsize=64)
def mat(window: Window) -> tuple[Sprite, ...]:
    """The ground under the tiles, with golden arrows where the map wraps."""
    width, height = window.size
    sprites = [Sprite((Path(rectangle(0, 0, width, height, 10), _MAT),))]
    sprites += [Sprite((_chevrons(outward),), *at) for at, _, wraps, outward in _line_ends(window) if wraps]
    return (*sprites, *_seams(window))


@lru_cache(maxsize=64)
def coordinates(window: Window) -> tuple[Sprite, ...]:
    return tuple(
        Sprite((Text(0, -0.5, label, 12.5, _LETTERING, bold=True),), *at)
        for at, label, _, _ in _line_ends(window)
    )


def _line_ends(window: Window) -> Iterator[tuple[Point, str, bool, int]]:
    """Each end of a row or column: where it is, its name, whether it wraps, and its quarter turns from up."""
    width, height = window.size
    for lines, others, labels, length, quarters in (
        (window.columns, window.rows, "abcde", height, 0),
        (window.rows, window.columns, "12345", width, 3),
    ):
        for index, number in enumerate(lines):
            for offset, wraps, outward in (
                (MARGIN / 2, others[0] == 0, quarters),
                (length - MARGIN / 2, others[-1] == SIDE - 1, quarters + 2),
            ):
                at = (offset, _middle(index)) if quarters else (_middle(index), offset)
                yield at, labels[number], wraps, outward


def _chevrons(quarters: int) -> Path:
    points = [[turned((x + dx, y), quarters) for dx, y in ((-5, 2), (0, -3), (5, 2))] for x in (-22, 22)]
    return Path("".join(line(*chevron) for chevron in points), None, GOLD, 1.8)


def _seams(window: Window) -> Iterator[Sprite]:
    """Golden lines where the map's two ends lie side by side."""
    width, height = window.size
    for lines, upright in ((window.columns, True), (window.rows, False)):
        if 0 in lines[1:]:
            at = _middle(lines.index(0)) - PITCH / 2
            ends = ((at, 3), (at, height - 3)) if upright else ((3, at), (width - 3, at))
            yield Sprite((Path(line(*ends), None, GOLD, GAP, dashed=True),))
