"""Plane geometry for tiles, whose centre is the origin."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from rulebook_widgets.view import Point

Segment: TypeAlias = tuple[Point, Point]
Outline: TypeAlias = tuple[Point, ...]

TILE = 100
HALF = TILE / 2
SQUARE: Outline = ((-HALF, -HALF), (HALF, -HALF), (HALF, HALF), (-HALF, HALF))
# Clockwise, so that a quarter turn takes each to the next.
DIRECTIONS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def turned(point: Point, quarters: int) -> Point:
    x, y = point
    for _ in range(quarters % 4):
        x, y = -y, x
    return (x, y)


def between(start: Point, end: Point, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def toward(start: Point, end: Point, distance: float) -> Point:
    return between(start, end, distance / (math.dist(start, end) or 1))


def spaced(segment: Segment, gap: float) -> list[Point]:
    """Points about `gap` apart, from one end to the other."""
    steps = max(1, round(math.dist(*segment) / gap))
    return [between(*segment, step / steps) for step in range(steps + 1)]


def sides(outline: Sequence[Point]) -> Iterator[Segment]:
    return zip(outline, (*outline[1:], *outline[:1]), strict=True)


def distance_to(point: Point, segment: Segment) -> float:
    (x0, y0), (x1, y1) = segment
    dx, dy, x, y = x1 - x0, y1 - y0, point[0] - x0, point[1] - y0
    along = (x * dx + y * dy) / (dx * dx + dy * dy or 1)
    along = 0 if along < 0 else 1 if along > 1 else along
    return math.hypot(x - along * dx, y - along * dy)


def grid_within(outline: Outline, steps: Sequence[int]) -> Iterator[Point]:
    """The points of a square grid that an outline holds."""
    for y in steps:
        crossings = sorted(
            x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            for (x0, y0), (x1, y1) in sides(outline)
            if (y0 > y) != (y1 > y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            yield from ((x, y) for x in steps if left <= x < right)


def nearest_region(seed: Point, rivals: Iterable[Point]) -> Outline:
    """The part of the tile that is nearer to `seed` than to any rival, clockwise."""
    region = SQUARE
    for rival in rivals:
        lead = {corner: math.dist(corner, rival) ** 2 - math.dist(corner, seed) ** 2 for corner in region}
        kept = []
        for start, end in sides(region):
            if lead[start] >= 0:
                kept.append(start)
            if lead[start] * lead[end] < 0:
                kept.append(between(start, end, lead[start] / (lead[start] - lead[end])))
        region = tuple(kept)
    return tuple(dict.fromkeys((round(x, 1) + 0, round(y, 1) + 0) for x, y in region))


def merged(regions: Iterable[Outline]) -> list[Outline]:
    """The outlines of what touching regions cover together, without those of holes."""
    borders = [side for region in regions for side in sides(region)]
    following = {start: end for start, end in borders if (end, start) not in borders}
    outlines = []
    while following:
        loop = [next(iter(following))]
        while (point := following.pop(loop[-1])) != loop[0]:
            loop.append(point)
        if sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides(loop)) > 0:
            outlines.append(
                tuple(at for last, at, onward in _bends(loop) if distance_to(at, (last, onward)) > 0.3)
            )
    return outlines


def inset(outline: Outline, depth: float) -> Outline:
    """A clockwise outline with each side moved inward."""
    corners = []
    for last, at, onward in _bends(outline):
        (ax, ay), (bx, by) = _inward(last, at), _inward(at, onward)
        reach = depth / (1 + ax * bx + ay * by)
        corners.append((round(at[0] + (ax + bx) * reach, 1), round(at[1] + (ay + by) * reach, 1)))
    return tuple(corners)


def _inward(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return ((start[1] - end[1]) / length, (end[0] - start[0]) / length)


def _bends(loop: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    return ((loop[index - 1], point, loop[(index + 1) % len(loop)]) for index, point in enumerate(loop))
