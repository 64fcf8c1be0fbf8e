"""Walls for any tile that a file can describe.

A tile gives only the edges of each space. Each space gets seeds, one toward each of its edges, and takes
the ground nearest to them. Walls stand wherever two spaces meet, and along the rim where it isn't open.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rulebook_widgets.sinister.art.geometry import (
    DIRECTIONS,
    HALF,
    Outline,
    Segment,
    merged,
    nearest_region,
    sides,
    turned,
)
from rulebook_widgets.view import Point

_SEED_REACH = 30
_CORNERS = [turned((41, -41), quarters) for quarters in (0, 2, 1, 3)]
_HALF_CORNERS = [turned(seed, quarters) for seed in ((46, -38), (38, -46)) for quarters in (0, 2, 1, 3)]
# As far from the northern corners as the northern seed is, so that walls end in those corners.
_AROUND_ALCOVE = ((70, 0), (-70, 0), (0, 22))
# How much farther out the seeds go to make room for a space in the middle.
_AROUND_ISLAND = 1.6
_BRIDGE_HALF_WIDTH = 13


@dataclass(frozen=True, eq=False)
class Plan:
    """How a tile is divided into spaces.

    Spaces count from 0 here. `walls` has, for each pair of spaces that touch, what divides them.
    """

    outlines: tuple[Outline, ...]
    walls: dict[tuple[int, int], tuple[Segment, ...]]
    rim: tuple[Segment, ...]
    # Where two spaces cross, the one that passes over the other.
    bridge: Segment | None
    # The spaces, with the one that lies within or over another last.
    stacking: tuple[int, ...]
    # It has spaces tucked into its corners, which walls of full thickness would fill.
    cramped: bool

    @property
    def barriers(self) -> tuple[Segment, ...]:
        return (*(wall for walls in self.walls.values() for wall in walls), *self.rim)


@lru_cache(maxsize=512)
def floorplan(edges: tuple[str, ...], turn: int) -> Plan:
    """The plan of a tile whose unturned spaces open on these edges."""
    owners = {turned(seed, turn): space for seed, space in _seeds(edges).items()}
    regions: list[list[Outline]] = [[] for _ in edges]
    for seed, space in owners.items():
        regions[space].append(nearest_region(seed, owners.keys() - {seed}))
    parts = [merged(own) for own in regions]
    borders = {side: space for space, own in enumerate(regions) for region in own for side in sides(region)}
    walls: dict[tuple[int, int], tuple[Segment, ...]] = {}
    for (start, end), space in borders.items():
        if (other := borders.get((end, start), space)) > space:
            walls[space, other] = (*walls.get((space, other), ()), (start, end))
    rim = tuple(wall for own, open_ in zip(parts, edges, strict=True) for wall in _rim(own, open_, turn))
    crossing = next((space for space, own in enumerate(parts) if len(own) > 1), None)
    outlines = tuple(_bridged(own, turn) if len(own) > 1 else own[0] for own in parts)
    bridge = None if crossing is None else (turned((-24, 0), turn), turned((24, 0), turn))
    top = owners.get((0, 0)) if crossing is None else crossing
    stacking = tuple(sorted(range(len(edges)), key=lambda space: space == top))
    return Plan(outlines, walls, rim, bridge, stacking, any(x and y for x, y in owners))


def _seeds(edges: tuple[str, ...]) -> dict[Point, int]:
    by_edge = {edge: space for space, own in enumerate(edges) for edge in own}
    inner = [space for space, own in enumerate(edges) if not own]
    for edge in "SNEW":
        if edge not in by_edge and inner:
            by_edge[edge] = inner.pop(0)
    seeds: dict[Point, int] = {
        (DIRECTIONS[edge][0] * _SEED_REACH, DIRECTIONS[edge][1] * _SEED_REACH): space
        for edge, space in by_edge.items()
    }
    through = [space for pair in ("NS", "EW") for space, own in enumerate(edges) if set(own) == set(pair)]
    wide = [space for space, own in enumerate(edges) if len(own) == 3]
    if through and len(by_edge) == len(DIRECTIONS):
        seeds[0, 0] = through[0]
    elif len(inner) == 1:
        seeds = {(x * _AROUND_ISLAND, y * _AROUND_ISLAND): space for (x, y), space in seeds.items()}
        seeds[0, 0] = inner.pop()
    elif wide and not inner and len(set(by_edge.values())) > 1:
        return _alcove(seeds, wide[0])
    return seeds | dict(zip(_CORNERS if len(inner) <= len(_CORNERS) else _HALF_CORNERS, inner, strict=False))


def _alcove(seeds: dict[Point, int], wide: int) -> dict[Point, int]:
    """Seeds that give the lesser space a broad back wall, where a triangle would cramp it."""
    seed, lesser = next((seed, space) for seed, space in seeds.items() if space != wide)
    quarters = next(count for count in range(4) if turned((0, -_SEED_REACH), count) == seed)
    return {seed: lesser} | {turned(point, quarters): wide for point in _AROUND_ALCOVE}


def _rim(parts: list[Outline], edges: str, turn: int) -> Iterator[Segment]:
    """The stretches of the tile's border that close a space."""
    for edge, direction in DIRECTIONS.items():
        across, down = turned(direction, turn)
        if edge not in edges:
            for side in (side for part in parts for side in sides(part)):
                if all(math.isclose(x * across + y * down, HALF) for x, y in side):
                    yield side


def _bridged(parts: list[Outline], turn: int) -> Outline:
    """The two banks of an east-west space, and the bridge between them, as one outline."""
    west, east = sorted((tuple(turned(point, -turn) for point in part) for part in parts), key=min)
    outline: list[Point] = []
    for bank, side in ((west, -1), (east, 1)):
        # The side that faces the middle gives way to the bridge.
        facing = min(range(len(bank)), key=lambda index: abs(bank[index - 1][0] + bank[index][0]))
        shore = bank[facing][0]
        outline += [(shore, -side * _BRIDGE_HALF_WIDTH), *bank[facing:], *bank[:facing]]
        outline.append((shore, side * _BRIDGE_HALF_WIDTH))
    return tuple(turned(point, turn) for point in outline)
