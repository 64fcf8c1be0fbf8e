"""The map's geometry: which tiles are neighbours, and a tile's spaces after rotation and portals."""

from typing import NamedTuple

from rulebook_engine.authoring import remembered, replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import (
    EDGES,
    SIDE,
    SPOTS,
    STEPS,
    Cell,
    Edge,
    Ends,
    Spot,
    across_the_map,
    marks,
    opposite,
)
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Tile
from rulebook_engine.sinister.rules.state import State


class Area(NamedTuple):
    """Printed spaces that count as one, lowest first, with their edges as the tile now lies."""

    spaces: tuple[int, ...]
    edges: tuple[Edge, ...]
    places: frozenset[str]
    # The dotted lines that touch it and have no portal.
    open_lines: tuple[Ends, ...]


class Layout(NamedTuple):
    """A tile's spaces, after its rotation and portals are applied."""

    # By printed space.
    areas: dict[int, Area]
    # For each edge, the lowest name of the space that opens onto it; 0 where none does.
    doors: tuple[int, ...]


@replaceable
def neighbour(state: State, cell: Cell, edge: Edge) -> Cell | None:
    """The tile beyond an edge. The ends of each row and column meet, so there always is one.

    The result is cached, so a replacement must not read the position.
    """
    right, down = STEPS[edge]
    return (cell // SIDE + down) % SIDE * SIDE + (cell + right) % SIDE


@remembered
def neighbours(state: State, cell: Cell) -> tuple[Cell | None, ...]:
    """The tile beyond each edge."""
    return tuple(neighbour(state, cell, edge) for edge in EDGES)


@replaceable
def joined(state: State, tile: Tile, space: int) -> tuple[int, ...]:
    """The printed spaces that portals make one with this space, lowest first.

    The result is cached, so a replacement must not read the position.
    """
    spaces = {space}
    while more := {end for ends in tile.portals if spaces & set(ends) for end in ends} - spaces:
        spaces |= more
    return tuple(sorted(spaces))


@remembered
def layout(state: State, tile: Tile) -> Layout:
    face, areas = state.pack.tiles[tile.id], {}
    for space in range(1, len(face.spaces) + 1):
        spaces = joined(state, tile, space)
        printed = [face.spaces[number - 1] for number in spaces]
        areas[space] = Area(
            spaces,
            tuple(sorted((edge + tile.turn) % 4 for part in printed for edge in part.edges)),
            frozenset(part.place for part in printed if part.place),
            tuple(ends for ends in face.dotted if ends not in tile.portals and set(ends) & set(spaces)),
        )
    doors = {edge: area.spaces[0] for area in areas.values() for edge in area.edges}
    return Layout(areas, tuple(doors.get(edge, 0) for edge in EDGES))


def area(state: State, spot: Spot) -> Area:
    """The space, with all that portals have joined to it."""
    return layout(state, state.tiles[spot.cell]).areas[spot.space]


def spots(state: State, spot: Spot) -> tuple[Spot, ...]:
    """Every name of a space, lowest first."""
    return _names(state, state.tiles[spot.cell], spot)


@remembered
def _names(state: State, tile: Tile, spot: Spot) -> tuple[Spot, ...]:
    return tuple(SPOTS[spot.cell][space] for space in layout(state, tile).areas[spot.space].spaces)


@remembered
def ways_out(state: State, tile: Tile, spot: Spot) -> tuple[tuple[Cell, Edge], ...]:
    """Each neighbour that a space of that tile opens onto, with the neighbour's edge that faces it."""
    beyond, edges = neighbours(state, spot.cell), layout(state, tile).areas[spot.space].edges
    return tuple((cell, opposite(edge)) for edge in edges if (cell := beyond[edge]) is not None)


def lowest(state: State, spot: Spot) -> Spot:
    """The name that `legal` uses for a space. One that the tile lacks is left as it is."""
    found = layout(state, state.tiles[spot.cell]).areas.get(spot.space)
    return SPOTS[spot.cell][found.spaces[0]] if found else spot


def is_in_place(state: State, place: str) -> bool:
    """Whether the active player stands in a named place."""
    return place in area(state, state.player.at).places


def find_place(state: State, place: str) -> list[Spot]:
    """Where a named place is printed on the face-up tiles."""
    return [
        SPOTS[cell][number]
        for cell, tile in enumerate(state.tiles)
        if tile.face_up
        for number, space in enumerate(state.pack.tiles[tile.id].spaces, 1)
        if space.place == place
    ]


@reporting
def report_wrap(state: State, target: Cell) -> None:
    """Report that a move or an exploration crosses the map's edge, if it does."""
    origin = state.player.at.cell
    if across_the_map(origin, target):
        message = say("event-wrapped", tile=names.scene_of("far-end", target))
        state.report("move.wrap", message, *marks("focus", origin, target))
