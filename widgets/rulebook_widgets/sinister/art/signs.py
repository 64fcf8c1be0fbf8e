"""The pack's components as artwork."""

from functools import lru_cache
from zlib import crc32

from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import EDGE_LETTERS
from rulebook_engine.sinister.pack import Pack, TileFace
from rulebook_engine.sinister.pack.effects import ANY_ITEM, Effect
from rulebook_engine.sinister.pack.items import SHARD, is_shard
from rulebook_widgets.sinister.art import figures, items, symbols, terrain
from rulebook_widgets.sinister.art.arrangement import Face, Room, arrangement
from rulebook_widgets.sinister.art.cards import Sign
from rulebook_widgets.sinister.art.landmarks import landmark
from rulebook_widgets.view import Circle, Group, Shape


@lru_cache(maxsize=512)
def face(tile: TileFace, turn: int) -> Face:
    rooms = (
        Room("".join(EDGE_LETTERS[edge] for edge in space.edges).upper(), space.place, space.icons)
        for space in tile.spaces
    )
    return Face(tile.kind, tuple(rooms), tile.dotted, turn)


@lru_cache(maxsize=512)
def name_plates(tile: TileFace, turn: int, language: str) -> tuple[tuple[Shape, ...], ...]:
    floors = arrangement(face(tile, turn)).floors
    return tuple(
        terrain.name_plate(space.name or names.place(space.place).text(language), floor.plate)
        for space, floor in zip(tile.spaces, floors, strict=True)
        if floor.plate
    )


def item_sign(pack: Pack, item: str) -> Sign:
    if not is_shard(item):
        return items.token(item)
    number = list(pack.items).index(item) if item in pack.items else crc32(item.encode())
    return items.shard(item.removeprefix(SHARD), number)


@lru_cache(maxsize=128)
def place_sign(pack: Pack, place: str) -> Sign:
    """A landmark on purple if it is in the school, and on green if it is in the swamp."""
    kind = next((tile.kind for tile in pack.tiles.values() if place in tile.places), "")
    return (Circle(0, 0, 15, terrain.GROUNDS.get(kind, "#e6dcc3")), Group(landmark(place), 0, 2.5, 0.78))


def effect_sign(effect: Effect) -> Sign:
    match effect.verb:
        case "heal":
            return symbols.heart()
        case "hurt":
            return symbols.BROKEN_HEART
        case "or":
            return symbols.FORK
        case "by-hand":
            return symbols.SCROLL
        case "walk":
            return (Group(figures.sorcerer(), -2, 1, 0.6),)
        case "minion":
            return figures.minion()
        case "passive":
            return symbols.STAR
    return items.ANY_TOKEN if effect.subject == ANY_ITEM else items.token(effect.subject)
