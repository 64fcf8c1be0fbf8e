"""The referee's tools: what a click on the board does to the written position."""

from rulebook_engine import InputError
from rulebook_engine.authoring import Message, Table
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import HALLWAY_SPOT, read_spot
from rulebook_engine.sinister.pack import Pack, TileFace
from rulebook_engine.sinister.position import Position
from rulebook_widgets.sinister.editor import untold
from rulebook_widgets.sinister.editor.menus import item_ids
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Tool


def tools(pack: Pack, position: Position) -> list[Tool]:
    pieces, tiles, items, faces = (say(f"tools-{group}") for group in ("pieces", "tiles", "items", "faces"))
    seats = [player.seat for player in position.players]
    known = (tile for tile in pack.tiles.values() if not untold.is_untold(tile.id))
    by_look = sorted(known, key=lambda tile: (tile.kind, len(tile.spaces), not tile.places))
    return [
        *(Tool(f"pawn {seat}", pieces, say("tool-pawn", player=names.seat(seat))) for seat in seats),
        *(Tool(name, pieces, say(f"tool-{name}")) for name in ("sorcerer", "minion", "portal")),
        *(Tool(name, tiles, say(f"tool-{name}")) for name in ("flip", "turn", "clear")),
        *(Tool(f"item {item}", items, names.item_label(pack, item)) for item in item_ids(pack)),
        Tool("sweep", items, say("tool-sweep")),
        *(Tool(f"tile {tile.id}", faces, face_label(pack, tile)) for tile in by_look),
    ]


def face_label(pack: Pack, tile: TileFace) -> Message:
    """A tile's label in the referee. A real tile bears no name of ours, so it is found by what it shows."""
    return say(
        "tool-face",
        kind=say(f"kind-{tile.kind}"),
        spaces=len(tile.spaces),
        name=names.place(tile.places[0], pack) if tile.places else names.tile(pack, tile.id),
    )


def use(pack: Pack, written: Table, tool: str, place: str) -> None:
    """Apply a tool to a clicked place.

    What can't be, such as a ninth minion, is left for the position's reader to explain.
    """
    kind, _, subject = tool.partition(" ")
    name = place.partition(".")[0]
    space = place.partition("-")[0] if "." in place else f"{name}.1"
    if kind in ("pawn", "minion", "item"):
        untold.turn_up(pack, written, name)
    if kind in ("flip", "turn", "clear", "tile"):
        _change_tile(pack, written, kind, subject, name)
    elif kind == "pawn":
        written["players"][subject]["at"] = space
    elif kind == "sorcerer":
        written["sorcerer"] = name
    elif kind == "minion":
        written["minions"] = sorted(set(written["minions"]) ^ {name})
    elif kind == "portal":
        _toggle_portal(pack, written, place, space)
    elif kind == "item":
        _put_item(written, space, subject)
    elif not written["items"].pop(space, None):
        raise InputError(say("nothing-lies-there"))


def _put_item(written: Table, space: str, item: str) -> None:
    written["items"][space] = [*written["items"].get(space, ()), item]
    if item in written["item_pile"]:
        written["item_pile"].remove(item)


def _change_tile(pack: Pack, written: Table, kind: str, tile_id: str, name: str) -> None:
    tile = written["tiles"][name]
    if kind == "turn":
        _check_known(tile, name)
        tile["turn"] = (tile["turn"] + 1) % 4
    elif kind == "flip" and tile["face"] == "down":
        untold.turn_up(pack, written, name)
    elif kind == "flip":
        tile["face"] = "down"
    elif kind == "clear":
        _clear(written, name)
    else:
        _lay(pack, written, name, tile_id)


def _check_known(tile: Table, name: str) -> None:
    if tile["face"] == "down" or untold.is_untold(tile["tile"]):
        raise InputError(say("edit-untold", tile=name))


def _clear(written: Table, name: str) -> None:
    written["tiles"][name]["face"] = "down"
    written["items"] = {
        space: items for space, items in written["items"].items() if not space.startswith(name)
    }
    for key in ("minions", "portals"):
        written[key] = [place for place in written[key] if not place.startswith(name)]
    for player in written["players"].values():
        if player["at"].startswith(name):
            player["at"] = str(HALLWAY_SPOT)


def take_from_the_map(pack: Pack, written: Table, name: str, tile_id: str) -> None:
    """The box has each tile once, so one that is about to be laid can't also lie face down elsewhere."""
    replaced = written["tiles"][name]["tile"]
    for other in written["tiles"].values():
        if (
            other["tile"] == tile_id
            and other["face"] == "down"
            and pack.tiles[replaced].kind == pack.tiles[tile_id].kind
        ):
            other["tile"] = replaced


def _lay(pack: Pack, written: Table, name: str, tile_id: str) -> None:
    """Lay a tile face up. What stood in a space that it lacks goes to its first."""
    first = f"{name}.1"
    take_from_the_map(pack, written, name, tile_id)
    written["tiles"][name] = {"tile": tile_id, "turn": 0, "face": "up"}
    written["portals"] = [line for line in written["portals"] if not line.startswith(name)]

    def is_gone(space: str) -> bool:
        return space.startswith(name) and read_spot(space).space > len(pack.tiles[tile_id].spaces)

    for space in list(filter(is_gone, written["items"])):
        written["items"][first] = [*written["items"].get(first, ()), *written["items"].pop(space)]
    for player in written["players"].values():
        player["at"] = first if is_gone(player["at"]) else player["at"]


def _toggle_portal(pack: Pack, written: Table, place: str, space: str) -> None:
    """Add or remove portals.

    Each click on a space fills one more of its dotted lines; once all are full, the next empties them.
    """
    name, number = space.split(".")
    tile = written["tiles"][name]
    _check_known(tile, name)
    touching = [
        f"{name}.{low}-{high}" for low, high in pack.tiles[tile["tile"]].dotted if int(number) in (low, high)
    ]
    if not (lines := [place] if "-" in place else touching):
        raise InputError(say("edit-no-line", space=space))
    empty = [line for line in lines if line not in written["portals"]]
    written["portals"] = sorted(set(written["portals"]) ^ set(empty[:1] or lines))
