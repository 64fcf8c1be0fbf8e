"""Marks on the map. A tile is crowded, so highlights lie under its pieces, and badges seek a gap."""

import math
from collections.abc import Iterator, Mapping, Sequence

from rulebook_engine.authoring import Mark
from rulebook_widgets.sinister.art.arrows import draw_arrows
from rulebook_widgets.sinister.art.geometry import HALF, inset
from rulebook_widgets.view import (
    BLUE,
    PAPER,
    Bounds,
    Circle,
    Group,
    Hotspot,
    Path,
    Point,
    Scene,
    Shape,
    Sprite,
    Text,
    badge_shapes,
    outline_shapes,
    polygon,
)

_BADGE_RADIUS = 9
_STEP = 6
# Around a dotted line, whose own outline is too small to hold a badge.
_LINE_REACH = 12
# A scene narrower than this is shown enlarged, and its badges can be smaller.
_CLOSE_UP = 400
# With more places than this to choose from, lighting each would wash the map out.
_MOST_LIT = 6
_ACROSS_A_WALL = 14


def highlights(places: Mapping[str, Hotspot], marks: Sequence[Mark]) -> Iterator[Sprite]:
    marked = list(_marked(places, marks))
    plenty = sum(mark.kind in ("open", "chosen") for mark, _ in marked) > _MOST_LIT
    for mark, spot in marked:
        if shapes := _invitation(spot, faint=plenty) if mark.kind == "open" else _outline(mark, spot):
            hole = _islands(places, spot)
            yield Sprite(tuple(s._replace(data=s.data + hole) if isinstance(s, Path) else s for s in shapes))


def _outline(mark: Mark, spot: Hotspot) -> tuple[Shape, ...]:
    if mark.kind == "chosen":
        return (Path(polygon(*spot.outline), f"{BLUE}44"), *outline_shapes(mark, spot))
    # Brackets would reach over a space's walls.
    return outline_shapes(
        mark._replace(kind="focus") if mark.kind == "target" and "." in spot.name else mark, spot
    )


def _islands(places: Mapping[str, Hotspot], spot: Hotspot) -> str:
    """Path data that cuts the spaces within a space out of its highlight."""
    tile, _, number = spot.name.partition(".")
    others = (places.get(f"{tile}.{other}") for other in "123456789" if number.isdigit() and other != number)
    return "".join(
        polygon(*reversed(inset(other.outline, -_ACROSS_A_WALL)))
        for other in others
        if other and all(spot.holds(*corner) for corner in other.outline)
    )


def draw_map_marks(scene: Scene, marks: Sequence[Mark]) -> tuple[Sprite, ...]:
    """What lies over the pieces: arrows and badges."""
    placer, scale = _Badges(scene), 0.8 if scene.width < _CLOSE_UP else 1
    # Letters choose first, so that they stay put from step to step.
    ordered = sorted(marks, key=lambda mark: mark.kind != "label")
    badges = [
        Sprite((Group(shapes, scale=scale),), *placer.place(spot, mark))
        for mark, spot in _marked(scene.places, ordered)
        if (shapes := badge_shapes(mark))
    ]
    return (*draw_arrows(scene, marks), *badges)


def _marked(places: Mapping[str, Hotspot], marks: Sequence[Mark]) -> Iterator[tuple[Mark, Hotspot]]:
    return ((mark, places[name]) for mark in dict.fromkeys(marks) for name in mark.places if name in places)


def _invitation(spot: Hotspot, *, faint: bool) -> tuple[Shape, ...]:
    """The outline of a place that can be clicked.

    It is solid, as dashes would pass for a tile's dotted lines.
    """
    outline = polygon(*(inset(spot.outline, 2) if faint and "." not in spot.name else spot.outline))
    if faint:
        return (Path(outline, None, "#211b2b55", 3.2), Path(outline, None, PAPER, 1.6))
    shapes: tuple[Shape, ...] = (Path(outline, "#fffbe044", "#211b2baa", 5), Path(outline, None, PAPER, 3))
    if "-" in spot.name or "." not in spot.name:
        return shapes
    return (*shapes, Circle(*spot.centre, 9, "#ffffffbb"), Circle(*spot.centre, 5, "#4b3585"))


class _Badges:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._placed: list[Bounds] = []

    def place(self, spot: Hotspot, mark: Mark) -> Point:
        is_line, is_tile = "-" in spot.name, "." not in spot.name
        area = Bounds.around(spot.outline, _LINE_REACH if is_line else -4 if is_tile else 0)
        taken = [
            bounds
            for bounds in (*self._placed, *self._things(area))
            if bounds.meets(Bounds.around(area.corners, 20))
        ]
        side, reach = -1 if mark.kind == "label" else 1, 38 if is_tile else 14
        wish = (spot.centre[0] + side * reach, spot.centre[1] - reach)

        def appeal(point: Point) -> float:
            hidden = sum(max(0, _BADGE_RADIUS - _distance(point, bounds)) for bounds in taken)
            return -hidden - math.dist(point, wish) / 12

        points = [
            (x, y)
            for x in range(round(area.left), round(area.right) + 1, _STEP)
            for y in range(round(area.top), round(area.bottom) + 1, _STEP)
            if is_line or spot.holds(x, y)
        ]
        best = max(points, key=appeal, default=spot.centre)
        self._placed.append(Bounds.around([best], _BADGE_RADIUS))
        return best

    def _things(self, area: Bounds) -> Iterator[Bounds]:
        """The pieces and names near an area, and all that is printed there."""
        for piece in self._scene.pieces:
            left, top, right, bottom = piece.bounds
            if (piece.x or piece.y) and min(right - left, bottom - top) < HALF:
                yield Bounds(left + 4, top + 3, right - 4, bottom - 3)
        for sprite in (sprite for sprite in self._scene.layers[0] if sprite.bounds.meets(area)):
            for shape in (shape for shape in sprite.shapes if isinstance(shape, Group | Text)):
                reach = 3 if isinstance(shape, Text) else 6
                yield Bounds.around([(sprite.x + shape.x, sprite.y + shape.y)], reach)
        yield from (Bounds.around([spot.centre], 10) for spot in self._scene.spots if "-" in spot.name)


def _distance(point: Point, bounds: Bounds) -> float:
    """How far a point is from a rectangle; negative inside it."""
    across = max(bounds.left - point[0], point[0] - bounds.right)
    down = max(bounds.top - point[1], point[1] - bounds.bottom)
    return math.hypot(across, down) if across > 0 and down > 0 else max(across, down)
