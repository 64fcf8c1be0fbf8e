"""Formations on the board: a plate under the members, clasps between them, and their target cells."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from rulebook_engine.kingsguard.grid import Cell, Offset
from rulebook_engine.kingsguard.rules.forms import Formation
from rulebook_widgets.kingsguard.art.cards import FORM_TEAL
from rulebook_widgets.kingsguard.art.window import CELL_HEIGHT, CELL_WIDTH
from rulebook_widgets.view import INK, PAPER, Circle, Path, Shape, Text, line, polygon, rectangle

_PLATE_EDGE = "#0b4a47"
_CROSSHAIR = "M-19 0L19 0M0 -19L0 19"

Link = tuple[Cell, Cell]


def links(members: Sequence[Cell]) -> list[Link]:
    """Each member with its nearest fellows."""
    pairs = list(combinations(members, 2))
    nearest = {cell: min(math.dist(*pair) for pair in pairs if cell in pair) for cell in members}
    return [pair for pair in pairs if math.dist(*pair) in (nearest[pair[0]], nearest[pair[1]])]


def clusters(formations: Iterable[Formation]) -> list[list[Link]]:
    """The links of formations that share members, which are outlined as one."""
    found: list[set[Link]] = []
    for formation in formations:
        joined = set(links(formation.members))
        for other in list(found):
            if any(cell in formation.members for link in other for cell in link):
                found.remove(other)
                joined |= other
        found.append(joined)
    return [sorted(cluster) for cluster in found]


@cache
def plate(joined: tuple[tuple[Offset, Offset], ...]) -> tuple[Shape, ...]:
    """The plate under a formation, drawn around the centre of the cell at offset 0, 0."""
    ends = [[(lines * CELL_WIDTH, ranks * CELL_HEIGHT) for lines, ranks in link] for link in joined]
    pads = "".join(
        rectangle(x - 31.5, y - 33.5, 63, 67, 12) for x, y in sorted({end for link in ends for end in link})
    )
    pads += "".join(
        rectangle(x0 - 31.5, y0 - 33.5, x1 - x0 + 63, y1 - y0 + 67, 12)
        for (x0, y0), (x1, y1) in ends
        if x0 == x1 or y0 == y1
    )
    slants = "".join(line(one, other) for one, other in ends if one[0] != other[0] and one[1] != other[1])
    return (
        Path(pads, None, INK, 3),
        *([Path(slants, None, INK, 24), Path(slants, None, FORM_TEAL, 21)] if slants else []),
        Path(pads, FORM_TEAL),
    )


@cache
def clasp(lines: int, ranks: int) -> tuple[Shape, ...]:
    """The link that lies on top of two members, this far apart."""
    x, y = lines * CELL_WIDTH, ranks * CELL_HEIGHT
    reach = (11 if lines and ranks else 7) / math.hypot(x, y)
    dx, dy = round(x * reach, 1), round(y * reach, 1)
    bar = line((-dx, -dy), (dx, dy))
    gem = polygon((-4.5, 0), (0, -4.5), (4.5, 0), (0, 4.5))
    return (Path(bar, None, _PLATE_EDGE, 7), Path(bar, None, FORM_TEAL, 4.6), Path(gem, PAPER, _PLATE_EDGE))


def strongest_on(formations: Iterable[Formation]) -> dict[Cell, int]:
    """For each target cell, the strongest form attack that covers it."""
    ranked = sorted(formations, key=lambda formation: formation.attack or 0)
    return {cell: formation.attack or 0 for formation in ranked for cell in formation.targets}


@cache
def target(strength: int) -> tuple[Shape, ...]:
    """An empty cell that a formation covers."""
    return (
        Path(_CROSSHAIR, None, _PLATE_EDGE, 4.5),
        Path(_CROSSHAIR, None, FORM_TEAL, 2),
        Circle(0, 0, 12.5, FORM_TEAL, _PLATE_EDGE, 2),
        Text(0, 0, str(strength), 16, INK, bold=True, room=20),
    )


# Around a monster that a formation covers.
SIGHTS: tuple[Shape, ...] = (
    Path("M-34 -6L-26 0L-34 6ZM34 -6L26 0L34 6ZM-6 -35L0 -27L6 -35Z", FORM_TEAL, _PLATE_EDGE),
)
