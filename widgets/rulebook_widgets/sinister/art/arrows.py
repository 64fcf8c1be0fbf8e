"""Arrows on a map whose edges wrap: one across an edge leaves one side and enters the other."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulebook_engine.authoring import Mark
from rulebook_engine.sinister.grid import SIDE, Cell, across_the_map
from rulebook_widgets.sinister.art.geometry import HALF, toward
from rulebook_widgets.sinister.art.window import MARGIN, PITCH, cell_of
from rulebook_widgets.view import Hotspot, Point, Scene, Sprite, arrow

_ARROWS = ("arrow", "travel")
_REACH = HALF + MARGIN - 1
_CLEARANCE = 11


def draw_arrows(scene: Scene, marks: Sequence[Mark]) -> list[Sprite]:
    legs = dict.fromkeys(leg for mark in marks if mark.kind in _ARROWS for leg in pairwise(mark.places))
    return [sprite for start, end in legs for sprite in _leg(scene, start, end)]


def _leg(scene: Scene, start: str, end: str) -> Iterator[Sprite]:
    origin, target = scene.places.get(start), scene.places.get(end)
    heading = _heading(cell_of(start), cell_of(end))
    if origin and target and (heading is None or _is_one_step(scene, origin, target, heading)):
        if origin.centre != target.centre:
            yield arrow(origin.centre, target.centre)
    elif heading:
        if origin:
            yield _trimmed(origin.centre, _beyond(scene, origin, heading, 1), at_start=True)
        if target:
            yield _trimmed(_beyond(scene, target, heading, -1), target.centre, at_start=False)


def _heading(start: Cell | None, end: Cell | None) -> Point | None:
    """The direction of a single step between two tiles, if there is such a step."""
    if start is None or end is None:
        return None
    if end == (start + 1) % SIDE**2:
        return (1, 0)  # The sorcerer's step, which also leads from a row's end to the next row.
    across, down = end % SIDE - start % SIDE, end // SIDE - start // SIDE
    if across_the_map(start, end):
        return (across / (1 - SIDE), down / (1 - SIDE))
    return (across, down) if abs(across) + abs(down) == 1 else None


def _tile_centre(scene: Scene, spot: Hotspot) -> Point:
    return scene.places[spot.name.partition(".")[0]].centre


def _is_one_step(scene: Scene, origin: Hotspot, target: Hotspot, heading: Point) -> bool:
    x, y = _tile_centre(scene, origin)
    return math.dist((x + heading[0] * PITCH, y + heading[1] * PITCH), _tile_centre(scene, target)) < 1


def _beyond(scene: Scene, spot: Hotspot, heading: Point, way: int) -> Point:
    """The point just off the spot's tile, straight ahead or straight behind."""
    x, y = _tile_centre(scene, spot)
    across, down = (step * way * _REACH for step in heading)
    return (x + across, spot.centre[1]) if across else (spot.centre[0], y + down)


def _trimmed(start: Point, end: Point, *, at_start: bool) -> Sprite:
    """An arrow that stops short of the piece at one end, and runs right to the other."""
    if at_start:
        return arrow(toward(start, end, _CLEARANCE), end, trim=0)
    return arrow(start, toward(end, start, _CLEARANCE), trim=0)
