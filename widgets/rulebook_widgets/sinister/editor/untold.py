"""Tiles that lie face up in the referee, though nobody has said which they are."""

from rulebook_engine.authoring import Components, Table
from rulebook_engine.sinister.grid import RINGS, Cell
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import Position

_IDS = {kind: f"untold-{kind}" for kind in RINGS}
# One bare space holds the pieces. No ruling rests on it: a move that needs the walls asks for the tile.
TILES: Components = {
    "tiles": {tile_id: {"kind": kind, "spaces": [{"edges": "NESW"}]} for kind, tile_id in _IDS.items()}
}


def is_untold(tile_id: str) -> bool:
    return tile_id in _IDS.values()


def cells(position: Position) -> list[Cell]:
    return [cell for cell, tile in enumerate(position.tiles) if tile.face_up and is_untold(tile.id)]


def turn_up(pack: Pack, written: Table, name: str) -> None:
    """Turn a tile face up, if it isn't. Only its back was known."""
    if (tile := written["tiles"][name])["face"] == "down":
        tile |= {"tile": _IDS[pack.tiles[tile["tile"]].kind], "turn": 0, "face": "up"}
