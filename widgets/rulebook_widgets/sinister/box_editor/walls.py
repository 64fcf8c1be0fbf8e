"""What a tap on a tile's wall does to its spaces. A tile is its table, and spaces count from 1."""

from rulebook_engine.authoring import Table

EDGES = "NESW"
# For each corner, the edges that meet there.
CORNERS = ("NE", "ES", "SW", "WN")


def owner(tile: Table, edge: str) -> int:
    """The space that opens onto an edge; 0 if the edge is closed."""
    return next((number for number, space in enumerate(tile["spaces"], 1) if edge in space["edges"]), 0)


def with_space(tile: Table, number: int, **changes: object) -> Table:
    spaces = [space | changes if each == number else space for each, space in enumerate(tile["spaces"], 1)]
    return tile | {"spaces": spaces}


def with_new_space(tile: Table, edges: str = "") -> Table:
    return tile | {"spaces": [*tile["spaces"], {"edges": edges}]}


def without_space(tile: Table, number: int, heir: int = 0) -> Table:
    """The tile with one space removed. Its dotted lines pass to `heir`, or go with it."""

    def renumbered(end: int) -> int:
        kept = heir if end == number else end
        return kept - (kept > number)

    lines = {tuple(sorted(map(renumbered, line))) for line in tile["dotted"]}
    return tile | {
        "spaces": [space for each, space in enumerate(tile["spaces"], 1) if each != number],
        "dotted": [[low, high] for low, high in sorted(lines) if 0 < low < high],
    }


def joined(tile: Table, one: int, other: int) -> Table:
    """Two spaces as one, which has all that was printed in either."""
    low, high = sorted((one, other))
    first, second = tile["spaces"][low - 1], tile["spaces"][high - 1]
    named = first if first.get("place") else second
    whole = with_space(
        tile,
        low,
        edges=first["edges"] + second["edges"],
        place=named.get("place", ""),
        name=named.get("name", ""),
        icons=min(9, first.get("icons", 0) + second.get("icons", 0)),
    )
    return without_space(whole, high, low)


def parted(tile: Table, edges: str) -> Table:
    """The tile with one space split in two. A new space takes these edges from the one that has them."""
    number = owner(tile, edges[0])
    left = [edge for edge in tile["spaces"][number - 1]["edges"] if edge not in edges]
    return with_new_space(with_space(tile, number, edges="".join(left)), edges)


def corner_tapped(tile: Table, corner: str) -> Table:
    """The tile after a tap on a corner.

    The wall that runs into a corner goes. Or one is built, and runs on to the far corner if it must.
    """
    before, after = owner(tile, corner[0]), owner(tile, corner[1])
    if before != after:
        return joined(tile, before, after)
    beyond = EDGES[(EDGES.index(corner[1]) + 1) % len(EDGES)]
    return parted(tile, corner[1] + beyond * (owner(tile, beyond) == after))


def edge_tapped(tile: Table, edge: str) -> Table:
    """The tile after a tap on an edge.

    An open edge closes. A closed one opens for the space that lies along it.
    """
    if number := owner(tile, edge):
        return with_space(tile, number, edges=tile["spaces"][number - 1]["edges"].replace(edge, ""))
    # As in the picture, spaces with no edge lie along the closed ones, in this order.
    closed = [each for each in "SNEW" if not owner(tile, each)]
    enclosed = [each for each, space in enumerate(tile["spaces"], 1) if not space["edges"]]
    beside = [owner(tile, EDGES[(EDGES.index(edge) + turn) % len(EDGES)]) for turn in (-1, 1, 2)]
    number = dict(zip(closed, enclosed, strict=False)).get(edge) or next(filter(None, beside), 1)
    return with_space(tile, number, edges=tile["spaces"][number - 1]["edges"] + edge)


def crossing_tapped(tile: Table, pair: str) -> Table:
    """The tile after a tap on a way through its middle.

    Two opposite edges become one space that runs through the middle, or cease to be.
    """
    one, other = owner(tile, pair[0]), owner(tile, pair[1])
    return parted(tile, pair[1]) if one == other else joined(tile, one, other)


def line_tapped(tile: Table, ends: tuple[int, int]) -> Table:
    return tile | {"dotted": [list(line) for line in sorted({*map(tuple, tile["dotted"])} ^ {ends})]}
