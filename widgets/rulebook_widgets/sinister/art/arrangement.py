"""A tile's arrangement: its walls, its dotted lines, and the floor of each space."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rulebook_widgets.sinister.art.floorplan import Plan, floorplan
from rulebook_widgets.sinister.art.floors import Disc, Floor, overlap
from rulebook_widgets.sinister.art.geometry import Segment, between, distance_to, spaced, toward, turned
from rulebook_widgets.view import Point

_DOTTED_REACH = 12
_SHORTEST_WALL = 14
# Any nearer, and two dotted lines would read as one.
_BETWEEN_LINES = 36
_ENEMY_STANDS = [(x, y) for y in (-26, -13, 0, 13, 27) for x in (30, -32, 16, -16, 0)]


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


class DottedLink(NamedTuple):
    """A dotted line, and the point on it where a portal stands."""

    ends: Segment
    socket: Point


class Arrangement:
    def __init__(self, face: Face) -> None:
        edges = tuple(room.edges for room in face.rooms)
        # A tile that is open all round looks the same however it is turned.
        self.plan = floorplan(edges, 0 if edges == ("NESW",) else face.turn)
        self.links = dotted_links(self.plan, face.dotted)
        self.lines = tuple(
            disc
            for link in self.links.values()
            for disc in (Disc(link.socket, 8), *(Disc(end, 2) for end in link.ends))
        )
        obstacles = self.lines + (Disc((0, 0), 9),) * bool(self.plan.bridge)
        self.floors = [
            _floor(self.plan, space, room.icons, obstacles, named=bool(room.place))
            for space, room in enumerate(face.rooms)
        ]


@lru_cache(maxsize=512)
def enemy_stand(arranged: Arrangement, radius: float, pieces: tuple[Disc, ...]) -> Point:
    """Where the sorcerer or a minion covers the least of the tile."""
    walls = (Disc(point, 0) for wall in arranged.plan.barriers for point in spaced(wall, 25))
    printed = [*arranged.lines, *walls, *(disc for floor in arranged.floors for disc in floor.printed)]
    return min(_ENEMY_STANDS, key=lambda at: 3 * overlap(at, radius, pieces) + overlap(at, radius, printed))


_floor = lru_cache(maxsize=512)(Floor)


@lru_cache(maxsize=512)
def arrangement(face: Face) -> Arrangement:
    return Arrangement(face)


def dotted_links(plan: Plan, dotted: Sequence[tuple[int, int]]) -> dict[tuple[int, int], DottedLink]:
    links: dict[tuple[int, int], DottedLink] = {}
    for first, second in dotted:
        if walls := _long_walls(plan, first - 1, second - 1):
            links[first, second] = _across(walls, [link.socket for link in links.values()])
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


def _across(walls: Sequence[Segment], sockets: Sequence[Point]) -> DottedLink:
    def rank(wall: Segment) -> tuple[bool, int]:
        middle = between(*wall, 0.5)
        return any(math.dist(middle, other) < _BETWEEN_LINES for other in sockets), round(math.hypot(*middle))

    start, end = min(walls, key=rank)
    x, y = middle = between(start, end, 0.5)
    dx, dy = turned(toward((0, 0), (end[0] - start[0], end[1] - start[1]), _DOTTED_REACH), 1)
    return DottedLink(((x - dx, y - dy), (x + dx, y + dy)), middle)


def _leaping(first: Sequence[Point], second: Sequence[Point], sockets: Sequence[Point]) -> DottedLink:
    """A line between spaces that don't touch, over whatever lies between."""
    start, end = (
        (sum(x for x, _ in outline) / len(outline), sum(y for _, y in outline) / len(outline))
        for outline in (first, second)
    )
    stops = [between(start, end, share) for share in (0.5, 0.3, 0.7, 0.15, 0.85)]
    socket = max(stops, key=lambda stop: min([18, *(math.dist(stop, other) for other in sockets)]))
    return DottedLink((start, end), socket)
