"""The keys of a position, which `[position]` and `[expect]` share: their types, ids and spelling."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, Literal

import attrs

from rulebook_engine.authoring import MOST_COMPONENTS, Between, InputError, Table, inside, one_of, structure
from rulebook_engine.sinister.files.components import each
from rulebook_engine.sinister.grid import CELL_NAMES, CELLS, MOST_SPACES, read_cell, read_line, read_spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import MOST_EFFECTS, read_ability
from rulebook_engine.sinister.pack.items import MOST_ITEMS, read_item
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import SEATS

MOST_STORY_CARDS = 20_000
# Any pack's whole deck of rituals fits.
MOST_CARDS = MOST_COMPONENTS

Items = Annotated[tuple[str, ...], Between(0, MOST_ITEMS)]
Names = Annotated[tuple[str, ...], Between(0, MOST_CARDS)]
Stories = Annotated[tuple[str, ...], Between(0, MOST_STORY_CARDS)]
Readers = Mapping[str, Callable[[str], str]]


@attrs.frozen
class _LaidTile:
    tile: str | None = None
    turn: int | None = None
    face: Literal["up", "down"] | None = None


@attrs.frozen
class _Player:
    at: str | None = None
    health: int | None = None
    backpack: Items | None = None
    level: int | None = None
    class_: str | None = None
    ritual: str | None = None


@attrs.frozen
class _Position:
    phase: Literal["story", "actions", "choice", "won", "lost"] | None = None
    active: str | None = None
    actions: int | None = None
    boots: int | None = None
    used: Annotated[tuple[int, ...], Between(0, 3)] | None = None
    sorcerer: str | None = None
    sorcerer_health: int | None = None
    minions: Names | None = None
    portals: Names | None = None
    story: Stories | None = None
    rituals: Names | None = None
    item_pile: Items | None = None
    discards: Items | None = None
    drawn: Names | None = None
    tiles: Annotated[dict[str, _LaidTile], Between(0, len(CELLS))] | None = None
    items: Annotated[dict[str, Items], Between(0, len(CELLS) * MOST_SPACES)] | None = None
    players: Annotated[dict[str, _Player], Between(0, 10)] | None = None
    story_card: str | None = None
    story_seen: Stories | None = None
    pending: Annotated[tuple[str, ...], Between(0, MOST_EFFECTS)] | None = None
    cause: Literal["", "story", "ritual", "class"] | None = None
    chance: int | None = None


def clean_keys(pack: Pack, table: Table) -> Table:
    """The keys that the table gives, with every name known and spelled as `write_position` spells it."""
    story, ritual = _among(pack.story), _among(pack.rituals)
    readers: Readers = (
        dict.fromkeys(("sorcerer", "minions"), _cell)
        | dict.fromkeys(("story", "story_seen"), story)
        | dict.fromkeys(("rituals", "drawn"), ritual)
        | dict.fromkeys(("item_pile", "discards"), read_item)
        | {"active": _among(SEATS), "story_card": _or_none(story), "portals": _line, "pending": _effect}
    )
    of_player: Readers = {
        "at": _spot,
        "backpack": read_item,
        "class": _or_none(_among(pack.classes)),
        "ritual": _or_none(ritual),
    }
    tables: Mapping[str, tuple[Callable[[str], str], Callable[[Any], Any]]] = {
        "tiles": (_cell, lambda tile: _clean(tile, {"tile": _among(pack.tiles)})),
        "players": (_among(SEATS), lambda player: _clean(player, of_player)),
        "items": (_spot, lambda items: list(each(read_item, items))),
    }
    clean = _clean(structure(table, _Position), readers)
    for key in filter(clean.__contains__, tables):
        with inside(key):
            clean[key] = _clean_entries(clean[key], *tables[key])
    return clean


def _clean(record: Any, readers: Readers) -> Table:
    clean: Table = {}
    for field, value in attrs.asdict(record, recurse=False).items():
        key = field.rstrip("_")
        read = readers.get(key, lambda same: same)
        if value is not None:
            with inside(key):
                clean[key] = list(each(read, value)) if isinstance(value, tuple) else read(value)
    return clean


def _clean_entries(entries: Table, read_key: Callable[[str], str], read: Callable[[Any], Any]) -> Table:
    clean: Table = {}
    for written, value in entries.items():
        if (key := read_key(written)) in clean:
            raise InputError(say("bad-twice", given=key))
        with inside(key):
            clean[key] = read(value)
    return clean


def _among(known: Collection[str]) -> Callable[[str], str]:
    return lambda name: one_of(name, known)


def _or_none(read: Callable[[str], str]) -> Callable[[str], str]:
    return lambda name: name and read(name)


def _cell(text: str) -> str:
    return CELL_NAMES[read_cell(text)]


def _spot(text: str) -> str:
    return str(read_spot(text))


def _line(text: str) -> str:
    return str(read_line(text))


def _effect(text: str) -> str:
    return str(read_ability(text))
