"""Where things lie within one space, so that they keep off its walls and off each other."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, permutations
from typing import NamedTuple

from rulebook_widgets.sinister.art.floorplan import Plan
from rulebook_widgets.sinister.art.geometry import HALF, distance_to, grid_within
from rulebook_widgets.view import Point

_GRID = range(-40, 41, 5)
_WALL_ALLOWANCE = 5
_POST = (HALF - 4, HALF - 4)
_PAWN, _ITEM, _LANDMARK, _NUMBER = 13, 11, 11, 5
# Overlaps count by their square, and this much for each unit away from the wished point.
_STRAYING = 0.1
_MOST_ORDERS = 6
_LONG_PLATE, _SHORT_PLATE = 74, 44
_PLATE_ON_THE_RIM = 42


class Disc(NamedTuple):
    centre: Point
    radius: float


class Plate(NamedTuple):
    """Room for a place's name: one line on the tile's rim, or two within a narrow space."""

    centre: Point
    width: float
    lines: int

    @property
    def discs(self) -> list[Disc]:
        (x, y), radius = self.centre, 1 + 5 * self.lines
        reach = self.width / 2 - radius
        return [Disc((x + reach * share, y), radius) for share in (-1, -0.5, 0, 0.5, 1)]


def overlap(point: Point, radius: float, others: Sequence[Disc]) -> float:
    total = 0.0
    for centre, reach in others:
        if (depth := radius + reach - math.dist(point, centre)) > 0:
            total += depth * depth
    return total


class Floor:
    """One space of a tile, with the points where things stand.

    Its first stand is a pawn's, and the next ones are its item icons.
    """

    def __init__(self, plan: Plan, space: int, icons: int, obstacles: Sequence[Disc], *, named: bool) -> None:
        self._room = _clearances(plan, space)
        self.plate = _plate(self._room, obstacles) if named else None
        self._fixed = [*obstacles, *(self.plate.discs if self.plate else ())]
        self._ranked: dict[Disc, list[tuple[float, Point]]] = {}
        x, y = max(self._room, key=lambda at: self._room[at] - math.hypot(*at) / 99)
        wishes = [Disc((x, y), _PAWN), *[Disc((x - 10, y), _ITEM)] * icons]
        if self.plate:
            # The landmark goes with its name, and the pieces keep to the other side.
            away = 12 if self.plate.centre[1] < y else -12
            wishes = [Disc((wish.centre[0], y + away), wish.radius) for wish in wishes]
            wishes.append(Disc(self.plate.centre, _LANDMARK))
        self._heart = wishes[0].centre
        self._taken = self._arrange(wishes)
        self._stands = [disc.centre for disc in self._taken[: 1 + icons]]
        self.landmark = self._taken[-1].centre if named else None
        self.nook = self._nook() if len(plan.outlines) > 1 else None

    def stand(self, number: int) -> Point:
        while len(self._stands) <= number:
            self._taken.append(self._best(Disc(self._heart, _PAWN + 2), self._taken))
            self._stands.append(self._taken[-1].centre)
        return self._stands[number]

    @property
    def printed(self) -> list[Disc]:
        """What should stay in sight of its name, landmark and number."""
        discs = [Disc(at, radius) for at, radius in ((self.landmark, _LANDMARK - 3), (self.nook, 3)) if at]
        return [*(self.plate.discs if self.plate else ()), *discs]

    def _arrange(self, wishes: list[Disc]) -> list[Disc]:
        """Lay out what is printed in a space.

        Try placing each thing first, because the first takes the middle and can crowd the others out.
        """
        tries = []
        for order in islice(permutations(range(len(wishes))), _MOST_ORDERS):
            placed: dict[int, Disc] = {}
            for index in (*order, *order):
                others = [disc for other, disc in placed.items() if other != index]
                placed[index] = self._best(wishes[index], others)
            discs = [placed[index] for index in range(len(wishes))]
            crowding = sum(
                self._squeeze(*disc) + overlap(*disc, self._fixed + discs[:index])
                for index, disc in enumerate(discs)
            )
            tries.append((crowding, discs))
            if crowding < 4:
                break
        return min(tries)[1]

    def _squeeze(self, point: Point, radius: float) -> float:
        return max(0.0, radius - self._room[point]) ** 2

    def _best(self, wish: Disc, others: Sequence[Disc]) -> Disc:
        if wish not in self._ranked:
            self._ranked[wish] = sorted(
                (self._squeeze(at, wish.radius) + _STRAYING * math.dist(at, wish.centre), at)
                for at in self._room
            )
        least, best, others = math.inf, wish.centre, [*self._fixed, *others]
        for cost, point in self._ranked[wish]:
            if cost >= least:
                break
            if (cost := cost + overlap(point, wish.radius, others)) < least:
                least, best = cost, point
        return Disc(best, wish.radius)

    def _nook(self) -> Point:
        """The point for the space's number: far from the pieces, and within a highlight's outline."""

        def cost(at: Point) -> float:
            on_the_rim = max(map(abs, at)) > 35
            crowding = self._squeeze(at, _NUMBER + 2) + overlap(at, _NUMBER + 1, others)
            return crowding + 12 * on_the_rim - math.dist(at, self._heart) / 40

        others = self._fixed + self._taken
        return min([at for at, room in self._room.items() if 3 < room < 13] or self._room, key=cost)


@lru_cache(maxsize=512)
def _clearances(plan: Plan, space: int) -> dict[Point, float]:
    """How large a piece could stand at each point of the space."""
    top = plan.stacking[-1]
    covered = set() if space == top else set(grid_within(plan.outlines[top], _GRID))
    walls = [*plan.rim, *(wall for pair, walls in plan.walls.items() if space in pair for wall in walls)]

    def clearance(x: float, y: float) -> float:
        to_wall = min([math.dist((abs(x), abs(y)), _POST), *(distance_to((x, y), wall) for wall in walls)])
        return min(to_wall - _WALL_ALLOWANCE, HALF - 2 - max(abs(x), abs(y)))

    room = {at: clearance(*at) for at in grid_within(plan.outlines[space], _GRID) if at not in covered}
    # A point right on a wall belongs to neither side.
    return {at: size for at, size in room.items() if size > 0.5 - _WALL_ALLOWANCE}


def _plate(room: dict[Point, float], obstacles: Sequence[Disc]) -> Plate:
    for side in (-1, 1):
        along = [x for x in _GRID if room.get((x, side * 40), -1) >= 0]
        if len(along) >= 12 and along[-1] - along[0] == 5 * (len(along) - 1):
            shift = (along[0] + along[-1]) / 2
            return Plate((shift, side * _PLATE_ON_THE_RIM), _LONG_PLATE, 1)

    def cost(point: Point) -> float:
        x, y = point
        squeeze = sum(max(0.0, 9 - room.get((x + aside, y), -9)) ** 2 for aside in (-10, 0, 10))
        return squeeze + sum(overlap(*disc, obstacles) for disc in Plate(point, _SHORT_PLATE, 2).discs) + y

    x, y = min(room, key=cost)
    limit = HALF - 1 - _SHORT_PLATE / 2
    return Plate((max(-limit, min(limit, x)), max(-38, min(38, y))), _SHORT_PLATE, 2)
