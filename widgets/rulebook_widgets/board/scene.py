"""A position as a picture: what is drawn, and which places can be pointed at."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rulebook_engine.core.messages import Message
from rulebook_widgets.board.shapes import Bounds, Group, Point, Shape, bounds

LONGEST_SHOWN_SIDE = 560
_GREATEST_ZOOM = 1.7
# How far outside a spot a finger may land, in scene units.
_SLACK = 10


class Sprite(NamedTuple):
    """A group of shapes at one point. The painter repaints whole sprites.

    A piece whose `key` leaves one point and turns up at another is seen to move there.
    """

    shapes: tuple[Shape, ...]
    x: float = 0
    y: float = 0
    key: str = ""

    @property
    def bounds(self) -> Bounds:
        left, top, right, bottom = bounds(Group(self.shapes))
        return Bounds(left + self.x, top + self.y, right + self.x, bottom + self.y)


class Hotspot(NamedTuple):
    """A named place. Arrows and the keyboard's cursor aim at `centre`, and `label` is read aloud there.

    A spot with no label can be marked but not clicked.
    """

    name: str
    outline: tuple[Point, ...]
    centre: Point
    label: Message | None = None
    draggable: bool = False

    def holds(self, x: float, y: float) -> bool:
        edges = zip(self.outline, self.outline[1:] + self.outline[:1], strict=True)
        crossings = sum(
            (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges
        )
        return crossings % 2 == 1


@dataclass(frozen=True)
class Scene:
    """A picture made of sprites, with the places that can be clicked.

    `pieces` lie on the `ground`, and `marks` on those. Later sprites and spots cover earlier ones.
    """

    width: float
    height: float
    ground: tuple[Sprite, ...] = ()
    pieces: tuple[Sprite, ...] = ()
    spots: tuple[Hotspot, ...] = ()
    marks: tuple[Sprite, ...] = ()
    # The letters and numbers along the edges, which are painted with the ground.
    coordinates: tuple[Sprite, ...] = ()

    @property
    def layers(self) -> tuple[tuple[Sprite, ...], ...]:
        return self.ground + self.coordinates, self.pieces, self.marks

    @property
    def zoom(self) -> float:
        """CSS pixels per scene unit, where there is room."""
        return min(_GREATEST_ZOOM, LONGEST_SHOWN_SIDE / max(self.width, self.height))

    @cached_property
    def places(self) -> dict[str, Hotspot]:
        return {spot.name: spot for spot in self.spots}

    @property
    def clickable(self) -> list[Hotspot]:
        return [spot for spot in self.spots if spot.label is not None]

    def spot_at(self, x: float, y: float) -> Hotspot | None:
        spots = self.clickable
        if hit := next((spot for spot in reversed(spots) if spot.holds(x, y)), None):
            return hit
        near = [spot for spot in spots if Bounds.around(spot.outline, _SLACK).meets(Bounds(x, y, x, y))]
        return min(near, key=lambda spot: math.dist(spot.centre, (x, y)), default=None)

    def spot_toward(self, start: Hotspot, across: int, down: int) -> Hotspot:
        """The nearest clickable spot in a direction, favouring those straight ahead; `start` at the edge."""
        ranked = []
        for spot in self.clickable:
            dx, dy = spot.centre[0] - start.centre[0], spot.centre[1] - start.centre[1]
            ahead, aside = dx * across + dy * down, abs(dx * down - dy * across)
            if ahead > 1:
                ranked.append((ahead + 2 * aside, spot.name))
        return self.places[min(ranked)[1]] if ranked else start
