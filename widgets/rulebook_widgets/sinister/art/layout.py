"""Where things stand on a tile, so that they keep off its walls and off each other."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rulebook_widgets.board.scene import Spot
from rulebook_widgets.board.shapes import Point
from rulebook_widgets.sinister.art.floorplan import Plan, floorplan
from rulebook_widgets.sinister.art.geometry import HALF, Segment, between, distance_to, toward, turned

PIECE_RADIUS = 11
# From a place's landmark down to its name.
NAME_DROP = 19

_GRID = range(-40, 41, 5)
_WALL_ALLOWANCE = 6
_HIGHEST_LANDMARK = -35
_DOTTED_REACH = 12
_SHORTEST_WALL = 14
_CORNERS: tuple[Point, ...] = ((32, 28), (-32, 28), (32, -26), (-32, -26))


class Room(NamedTuple):
    """A printed space. `edges` are those of the unturned tile."""

    edges: str
    place: str = ""
    icons: int = 0


class Face(NamedTuple):
    """A tile as it lies face up. Dotted lines number their spaces from 1."""

    kind: str
    rooms: tuple[Room, ...]
    dotted: tuple[tuple[int, int], ...] = ()
    turn: int = 0


class Link(NamedTuple):
    """A dotted line, and the point on it where a portal stands."""

    ends: Segment
    socket: Point


def _clearance(point: Point, walls: Sequence[Segment]) -> float:
    x, y = map(abs, point)
    to_post = math.dist((x, y), (HALF - 5, HALF - 5))
    to_wall = min([to_post, *(distance_to(point, wall) for wall in walls)])
    return min(to_wall - _WALL_ALLOWANCE, HALF - 2 - max(x, y))


class Floor:
    """One space. Its first stand is a pawn's, and the next ones are its item icons."""

    def __init__(self, plan: Plan, space: int, room: Room, obstacles: Sequence[Point]) -> None:
        own, top = (Spot("", plan.outlines[each], (0, 0)) for each in (space, plan.stacking[-1]))
        walls = [*plan.rim, *(wall for pair, walls in plan.walls.items() if space in pair for wall in walls)]
        # How large a piece could stand at each point.
        self._space: dict[Point, float] = {
            (x, y): _clearance((x, y), walls)
            for x in _GRID
            for y in _GRID
            if own.holds(x, y) and (own == top or not top.holds(x, y))
        }
        self._heart = max(self._space, key=lambda point: (self._space[point], -math.hypot(*point)))
        self._stands: list[Point] = []
        for obstacle in obstacles:
            self._occupy(obstacle, 9)
        # The space's number goes in a nook, where no piece would stand.
        self.nook = max(self._space, key=lambda at: min(self._space[at], 5) + math.dist(at, self._heart) / 40)
        self._occupy(self.nook, 3)
        self.landmark = self._place_landmark() if room.place else None

    def stand(self, number: int) -> Point:
        while len(self._stands) <= number:
            self._stands.append(max(self._space, key=self._appeal))
            self._occupy(self._stands[-1], PIECE_RADIUS)
        return self._stands[number]

    def _appeal(self, point: Point) -> float:
        return min(self._space[point], PIECE_RADIUS + 1) - math.dist(point, self._heart) / 50

    def _occupy(self, centre: Point, radius: float) -> None:
        for point, room in self._space.items():
            self._space[point] = min(room, math.dist(point, centre) - radius)

    def _place_landmark(self) -> Point:
        def fit(point: Point) -> float:
            x, y = point
            name = [self._space.get((x + aside, y + 20), -9) for aside in (-20, -10, 0, 10, 20)]
            return (
                min(self._space[point], 12)
                + sum(min(room, 8) for room in name) / 2
                - abs(x) / 40
                - abs(y + 25) / 40
            )

        x, y = max(self._space, key=lambda point: (point[1] >= _HIGHEST_LANDMARK, fit(point)))
        self._occupy((x, y), 9)
        for aside in (-18, -6, 6, 18):
            self._occupy((x + aside, y + NAME_DROP + 3), 11)
        return (x, y)


class Layout:
    def __init__(self, face: Face) -> None:
        self.plan = floorplan(tuple(room.edges for room in face.rooms), face.turn)
        self.links = _links(self.plan, face.dotted)
        obstacles = [link.socket for link in self.links.values()] + [(0, 0)] * bool(self.plan.bridge)
        self.floors = [Floor(self.plan, space, room, obstacles) for space, room in enumerate(face.rooms)]
        self._rooms = face.rooms

    @cached_property
    def corners(self) -> list[Point]:
        """Stands for those who fill the whole tile, the least crowded first."""
        taken = [link.socket for link in self.links.values()]
        for floor, room in zip(self.floors, self._rooms, strict=True):
            taken += map(floor.stand, range(room.icons + 2))
            if floor.landmark:
                x, y = floor.landmark
                taken += [(x, y), (x - 18, y + NAME_DROP), (x + 18, y + NAME_DROP)]
        return sorted(_CORNERS, key=lambda at: -min(30, *(math.dist(at, other) for other in taken)))


@lru_cache(maxsize=512)
def layout(face: Face) -> Layout:
    return Layout(face)


def _links(plan: Plan, dotted: Sequence[tuple[int, int]]) -> dict[tuple[int, int], Link]:
    links: dict[tuple[int, int], Link] = {}
    for first, second in dotted:
        if walls := _long_walls(plan, first - 1, second - 1):
            links[first, second] = _across(walls)
    for first, second in dotted:
        if (first, second) not in links:
            sockets = [link.socket for link in links.values()]
            links[first, second] = _leaping(plan.outlines[first - 1], plan.outlines[second - 1], sockets)
    return links


def _long_walls(plan: Plan, first: int, second: int) -> list[Segment]:
    """The walls between two spaces that a dotted line can cross; two in line count as one."""
    walls = list(plan.walls.get((first, second), ()))
    ends = [end for wall in walls for end in wall]
    span = max(
        ((start, end) for start in ends for end in ends), key=lambda pair: math.dist(*pair), default=None
    )
    if span and all(distance_to(end, span) < 1 for end in ends):
        walls = [span]
    return [wall for wall in walls if math.dist(*wall) >= _SHORTEST_WALL]


def _across(walls: Sequence[Segment]) -> Link:
    start, end = min(walls, key=lambda wall: round(math.dist((0, 0), between(wall[0], wall[1], 0.5))))
    x, y = middle = between(start, end, 0.5)
    dx, dy = turned(toward((0, 0), (end[0] - start[0], end[1] - start[1]), _DOTTED_REACH), 1)
    return Link(((x - dx, y - dy), (x + dx, y + dy)), middle)


def _leaping(first: Sequence[Point], second: Sequence[Point], sockets: Sequence[Point]) -> Link:
    """A line between spaces that don't touch, over whatever lies between."""
    start, end = (
        (sum(x for x, _ in outline) / len(outline), sum(y for _, y in outline) / len(outline))
        for outline in (first, second)
    )
    stops = [between(start, end, share) for share in (0.5, 0.3, 0.7, 0.15, 0.85)]
    socket = max(stops, key=lambda stop: min([18, *(math.dist(stop, other) for other in sockets)]))
    return Link((start, end), socket)
