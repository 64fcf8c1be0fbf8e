"""What a tile amounts to once it is turned and its portals are counted."""

from collections.abc import Callable
from typing import NamedTuple

from rulebook_engine.sinister.grid import EDGES, Edge, Ends
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import Tile


class Area(NamedTuple):
    """Printed spaces that count as one, lowest first, with their edges as the tile now lies."""

    spaces: tuple[int, ...]
    edges: tuple[Edge, ...]
    places: frozenset[str]
    # The dotted lines that touch it and have no portal.
    open_lines: tuple[Ends, ...]


class Layout(NamedTuple):
    # By printed space.
    areas: dict[int, Area]
    # For each edge, the lowest name of the space that opens onto it; 0 where none does.
    doors: tuple[int, ...]


class Layouts(dict[Tile, Layout]):
    """The layout of any tile of a pack, worked out when first asked for."""

    def __init__(self, pack: Pack, joined: Callable[[Tile, int], tuple[int, ...]]) -> None:
        self._pack = pack
        self._joined = joined

    def __missing__(self, tile: Tile) -> Layout:
        count = len(self._pack.tiles[tile.id].spaces)
        areas = {space: self._area(tile, space) for space in range(1, count + 1)}
        doors = {edge: area.spaces[0] for area in areas.values() for edge in area.edges}
        layout = self[tile] = Layout(areas, tuple(doors.get(edge, 0) for edge in EDGES))
        return layout

    def _area(self, tile: Tile, space: int) -> Area:
        face, spaces = self._pack.tiles[tile.id], self._joined(tile, space)
        printed = [face.spaces[number - 1] for number in spaces]
        return Area(
            spaces,
            tuple(sorted((edge + tile.turn) % 4 for part in printed for edge in part.edges)),
            frozenset(part.place for part in printed if part.place),
            tuple(ends for ends in face.dotted if ends not in tile.portals and set(ends) & set(spaces)),
        )
