"""Which part of the board is in view, and where each cell lies."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rulebook_engine.kingsguard.grid import Cell, read_cell
from rulebook_engine.kingsguard.pack import MOST_LINES, Battlefield
from rulebook_engine.kingsguard.position import Position
from rulebook_widgets.view import Bounds, Point

CELL_WIDTH = 66
CELL_HEIGHT = 70
# The margins that hold the rank and line numbers, and the bare rim on the other two sides.
GUTTER = 20
HEADER = 22
RIM = 5
QUEUE_HEIGHT = 38

_USUAL_TOP = -1
_HIGHEST_TOP = -6
_SMALLEST_SIDE = 230


def cell_of(place: str) -> Cell:
    """The cell of a place such as `2:1` or `2:1.life`."""
    return read_cell(place.partition(".")[0], MOST_LINES)


class CardSlot(NamedTuple):
    """Where a cell lies, and the scale of a card in it."""

    area: Bounds
    scale: float = 1

    @property
    def centre(self) -> Point:
        return ((self.area.left + self.area.right) / 2, (self.area.top + self.area.bottom) / 2)


class Window(NamedTuple):
    """The lines and ranks in view. With `queue`, a strip above them holds every monster farther out."""

    lines: range
    ranks: range
    queue: bool

    @classmethod
    def around(cls, cells: Iterable[Cell]) -> Window:
        lines, ranks = zip(*cells, strict=True)
        return cls(range(min(lines), max(lines) + 1), range(min(ranks), max(ranks) + 1), queue=False)

    @classmethod
    def onto(cls, board: Battlefield, position: Position, frame: Sequence[str]) -> Window:
        """The frame, enlarged to hold every card, since leaving one out would mislead."""
        if not frame:
            return cls(range(1, board.lines + 1), range(_USUAL_TOP, board.king_rank + 1), queue=True)
        framed = [
            (min(line, board.lines), max(_HIGHEST_TOP, min(rank, board.king_rank)))
            for line, rank in map(cell_of, frame)
        ]
        cards = [(line, max(rank, _USUAL_TOP)) for line, rank in (*position.units, *position.monsters)]
        window = cls.around(framed + cards)
        return window._replace(queue=any(rank < window.ranks[0] for _, rank in position.monsters))

    @property
    def is_one_cell(self) -> bool:
        return len(self.lines) == len(self.ranks) == 1 and not self.queue

    @property
    def left(self) -> int:
        return RIM if self.is_one_cell else GUTTER

    @property
    def top(self) -> int:
        return RIM if self.is_one_cell else HEADER + QUEUE_HEIGHT * self.queue

    @property
    def width(self) -> int:
        return self.left + len(self.lines) * CELL_WIDTH + RIM

    @property
    def height(self) -> int:
        return self.top + len(self.ranks) * CELL_HEIGHT + RIM

    @property
    def magnified(self) -> float:
        """How many times the window is enlarged.

        A view of a card or two is drawn larger, so that their parts can be pointed at.
        """
        return max(1, round(_SMALLEST_SIDE / max(self.width, self.height), 1))

    def area(self, cell: Cell) -> Bounds:
        left = self.left + (cell[0] - self.lines[0]) * CELL_WIDTH
        top = self.top + (cell[1] - self.ranks[0]) * CELL_HEIGHT
        return Bounds(left, top, left + CELL_WIDTH, top + CELL_HEIGHT)

    def slots(self, monsters: Iterable[Cell]) -> dict[Cell, CardSlot]:
        slots = {
            (line, rank): CardSlot(self.area((line, rank))) for line in self.lines for rank in self.ranks
        }
        if self.queue:
            waiting = sorted((cell for cell in monsters if cell not in slots), reverse=True)
            for line in self.lines:
                slots |= self._queue_slots(line, [rank for on_line, rank in waiting if on_line == line])
        return slots

    def _queue_slots(self, line: int, ranks: list[int]) -> dict[Cell, CardSlot]:
        # Nearest first, from the left. While there is room, the next free cell can be pointed at too.
        if len(ranks) < 2:
            nearest = self.ranks[0] - 1
            ranks = sorted([*ranks, nearest - (nearest in ranks)], reverse=True)
        left, width = self.area((line, 0)).left, CELL_WIDTH / len(ranks)
        scale = max(0.36, min(0.52, width / 60))
        return {
            (line, rank): CardSlot(
                Bounds(left + at * width, HEADER, left + (at + 1) * width, self.top), scale
            )
            for at, rank in enumerate(ranks)
        }
