"""Highlights, arrows and letters over a scene. Each kind differs by shape as well as by colour."""

import math
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from rulebook_engine.core.events import Mark
from rulebook_widgets.board.scene import Hotspot, Scene, Sprite
from rulebook_widgets.board.shapes import Bounds, Circle, Path, Point, Shape, Text, line, polygon

INK = "#211b2b"
PAPER = "#fffdf6"
GOLD = "#ffc93c"
RED = "#c92a36"
GREEN = "#1c7d4a"
BLUE = "#1f5fc4"

_BADGE_RADIUS = 10
_CROSS = "M-4 -4L4 4M4 -4L-4 4"
_TICK = "M-5 0L-1.5 4L5 -4"


def draw_marks(scene: Scene, marks: Iterable[Mark]) -> tuple[Sprite, ...]:
    """Sprites for the marks; places outside the scene are left out."""
    outlines: list[Sprite] = []
    arrows: list[Sprite] = []
    badges: list[Sprite] = []
    stacked: Counter[tuple[str, bool]] = Counter()
    for mark in dict.fromkeys(marks):
        if mark.kind in ("arrow", "travel"):
            arrows += _arrows([scene.places.get(place) for place in mark.places])
            continue
        for spot in (scene.places[place] for place in mark.places if place in scene.places):
            if shapes := outline_shapes(mark, spot):
                outlines.append(Sprite(shapes))
            if shapes := badge_shapes(mark):
                corner = (spot.name, mark.kind == "label")
                badges.append(Sprite(shapes, *_badge_point(spot, stacked[corner], left=corner[1])))
                stacked[corner] += 1
    return (*outlines, *arrows, *badges)


def arrow(start: Point, end: Point, trim: float = 13) -> Sprite:
    """An arrow between two points, stopping short of both so that pieces stay visible."""
    length = math.dist(start, end) or 1
    along = ((end[0] - start[0]) / length, (end[1] - start[1]) / length)
    trim = min(trim, length / 5)

    def point(distance: float, aside: float = 0) -> Point:
        return (
            start[0] + along[0] * distance - along[1] * aside,
            start[1] + along[1] * distance + along[0] * aside,
        )

    tip, neck = length - trim, length - trim - 12
    right = [(trim, 2.5), (neck, 2.5), (neck, 8)]
    outline = [*right, (tip, 0), *((distance, -aside) for distance, aside in reversed(right))]
    return Sprite((Path(polygon(*(point(*corner) for corner in outline)), GOLD, INK, 1.5),))


def cursor(spot: Hotspot) -> Sprite:
    """The mark that shows where the keyboard points."""
    outline = polygon(*spot.outline)
    return Sprite((Path(outline, None, INK, 7), Path(outline, None, PAPER, 3, dashed=True)))


def _arrows(spots: Sequence[Hotspot | None]) -> Iterator[Sprite]:
    for start, end in pairwise(spots):
        if start and end and start.centre != end.centre:
            yield arrow(start.centre, end.centre)


def outline_shapes(mark: Mark, spot: Hotspot) -> tuple[Shape, ...]:
    outline = polygon(*spot.outline)
    match mark.kind:
        case "focus":
            return (Path(outline, "#ffc93c22", INK, 5.5), Path(outline, None, GOLD, 3))
        case "touch":
            x, y = spot.centre
            glow = (Path(outline, "#ffc93c44", INK, 9), Path(outline, None, GOLD, 6))
            top = max(Bounds.around(spot.outline).top, y - 34)
            pointer = polygon((x - 12, top - 9), (x + 12, top - 9), (x, top + 10))
            return (*glow, Path(pointer, GOLD, INK, 2))
        case "open":
            return (Path(outline, "#ffffff30", "#211b2b99", 4), Path(outline, None, PAPER, 2.2, dashed=True))
        case "chosen":
            return (Path(outline, None, BLUE, 7), Path(outline, None, PAPER, 2))
        case "target":
            return (Path(_brackets(spot), None, PAPER, 6), Path(_brackets(spot), None, RED, 3.5))
        case "good" | "bad":
            return (
                Path(outline, None, PAPER, 5.5),
                Path(outline, None, GREEN if mark.kind == "good" else RED, 3),
            )
        case "gone":
            return (Path(outline, "#c92a3622", RED, 2.5, dashed=True),)
    return ()


def _brackets(spot: Hotspot) -> str:
    x, y = spot.centre
    area = Bounds.around(spot.outline)
    reach = min(area.right - area.left, area.bottom - area.top, 64) / 2 - 3
    corners = ((across * reach, down * reach) for across in (-1, 1) for down in (-1, 1))
    return "".join(line((x + dx / 2, y + dy), (x + dx, y + dy), (x + dx, y + dy / 2)) for dx, dy in corners)


def badge_shapes(mark: Mark) -> tuple[Shape, ...]:
    fill, ink = {"label": (PAPER, INK), "good": (GREEN, PAPER), "bad": (RED, PAPER)}.get(
        mark.kind, (INK, PAPER)
    )
    disc = Circle(0, 0, _BADGE_RADIUS, fill, ink, 1.5)
    if mark.text:
        text = unicodedata.normalize("NFKC", mark.text)  # The disc is the circle of a circled number.
        return (disc, Text(0, 0, text, 12.5, ink, bold=True, room=_BADGE_RADIUS * 1.7))
    if mark.kind in ("good", "bad", "gone"):
        return (disc, Path(_TICK if mark.kind == "good" else _CROSS, None, ink, 2.2))
    return ()


def _badge_point(spot: Hotspot, earlier: int, *, left: bool) -> Point:
    # Letters take the top left and numbers the top right; on a spot that isn't square, near its centre.
    area, (x, y) = Bounds.around(spot.outline), spot.centre
    step = earlier * (2 * _BADGE_RADIUS + 1)
    x = max(area.left + 9, x - 34) + step if left else min(area.right - 9, x + 34) - step
    return (x, max(area.top + 9, y - 34))
