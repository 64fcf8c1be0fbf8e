"""Marks over the map. A tile is crowded, so each badge looks for a spot where it hides nothing."""

import math
from collections.abc import Iterator, Sequence

from rulebook_engine.core.events import Mark
from rulebook_widgets.board.marks import draw_marks
from rulebook_widgets.board.scene import Scene, Spot, Sprite
from rulebook_widgets.board.shapes import Bounds, Group, Point, Text
from rulebook_widgets.sinister.arrows import ARROWS, draw_arrows
from rulebook_widgets.sinister.art.geometry import HALF

_BADGE_RADIUS = 9
_STEP = 6
# Around a dotted line, whose own outline is too small to hold a badge.
_LINE_REACH = 12


def draw_map_marks(scene: Scene, marks: Sequence[Mark]) -> tuple[Sprite, ...]:
    """Marks of the kind `open` are part of the scene, as they lie under the pieces."""
    others = [mark for mark in marks if mark.kind not in (*ARROWS, "open")]
    # Letters choose first, so that they stay put from step to step.
    others.sort(key=lambda mark: mark.kind != "label")
    return (*draw_arrows(scene, marks), *draw_marks(scene, others, _Badges(scene).place))


class _Badges:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._placed: list[Bounds] = []

    def place(self, spot: Spot, mark: Mark) -> Point:
        is_line, is_tile = "-" in spot.name, "." not in spot.name
        area = Bounds.around(spot.outline, _LINE_REACH if is_line else -4 if is_tile else 0)
        taken = [
            box for box in (*self._placed, *self._things(area)) if box.meets(Bounds.around(area.corners, 20))
        ]
        side, reach = -1 if mark.kind == "label" else 1, 38 if is_tile else 14
        wish = (spot.centre[0] + side * reach, spot.centre[1] - reach)

        def appeal(point: Point) -> float:
            hidden = sum(max(0, _BADGE_RADIUS - _distance(point, box)) for box in taken)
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
        """The pieces near an area, and the icons, landmarks, names and dotted lines printed there."""
        for piece in self._scene.pieces:
            left, top, right, bottom = piece.bounds
            if right - left < HALF and (piece.x or piece.y):
                yield Bounds(left + 4, top + 4, right - 4, bottom - 4)
        for sprite in (sprite for sprite in self._scene.ground if sprite.bounds.meets(area)):
            for shape in (shape for shape in sprite.shapes if isinstance(shape, Group | Text)):
                x, y = sprite.x + shape.x, sprite.y + shape.y
                across, down = (min(shape.natural_width, HALF) / 2, 3) if isinstance(shape, Text) else (7, 7)
                yield Bounds(x - across, y - down, x + across, y + down)
        yield from (Bounds.around([spot.centre], 8) for spot in self._scene.spots if "-" in spot.name)


def _distance(point: Point, box: Bounds) -> float:
    """Negative inside the box."""
    across = max(box.left - point[0], point[0] - box.right)
    down = max(box.top - point[1], point[1] - box.bottom)
    return math.hypot(across, down) if across > 0 and down > 0 else max(across, down)
