"""The `[components]` table, checked and turned into a `Pack`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, TypeVar

import attrs

from rulebook_engine.authoring import (
    LONGEST_WORD,
    MOST_COMPONENTS,
    Between,
    Components,
    InputError,
    Prose,
    Source,
    Table,
    inside,
    one_of,
    quote,
    read_integer,
    structure,
)
from rulebook_engine.sinister.grid import EDGE_LETTERS, MOST_SPACES, Edge, Ends
from rulebook_engine.sinister.pack import ClassFace, ItemSupply, Pack, RitualCard, Space, StoryCard, TileFace
from rulebook_engine.sinister.pack.effects import (
    LONGEST_WALK,
    MOST_EFFECTS,
    Effect,
    read_ability,
    read_effect,
)
from rulebook_engine.sinister.pack.items import read_item
from rulebook_engine.sinister.phrasebook import say

T = TypeVar("T")
Read = TypeVar("Read")

LONGEST_TEXT = 2000
MOST_COPIES = 99
MOST_NEEDS = 20
_Count = Annotated[int, Between(0, MOST_COPIES)]


@attrs.frozen(kw_only=True)
class _Component:
    name: Prose | None = None
    source: Source = "stand-in"
    sources: dict[str, Source] = attrs.Factory(dict)
    stated: Annotated[tuple[str, ...], Between(0, 10)] = ()


@attrs.frozen(kw_only=True)
class _Card(_Component):
    text: Prose | None = None


@attrs.frozen
class _Space:
    edges: str = ""
    place: str = ""
    name: Prose | None = None
    icons: Annotated[int, Between(0, 9)] = 0


@attrs.frozen
class _Tile(_Component):
    kind: Literal["school", "swamp"]
    spaces: Annotated[tuple[_Space, ...], Between(1, MOST_SPACES)]
    dotted: Annotated[tuple[Annotated[tuple[int, ...], Between(2, 2)], ...], Between(0, 36)] = ()


@attrs.frozen
class _Story(_Card):
    walk: Annotated[tuple[Annotated[int, Between(1, LONGEST_WALK)], ...], Between(3, 3)]
    effects: Annotated[tuple[str, ...], Between(0, MOST_EFFECTS)] = ()
    count: _Count = 1


@attrs.frozen
class _Ritual(_Card):
    place: str
    needs: Annotated[tuple[str, ...], Between(1, MOST_NEEDS)]
    damage: Annotated[int, Between(0, 999)]
    effects: Annotated[tuple[str, ...], Between(0, MOST_EFFECTS)] = ()
    count: _Count = 1


@attrs.frozen
class _Class(_Card):
    channel: Annotated[tuple[str, ...], Between(2, 2)]
    abilities: Annotated[tuple[str, ...], Between(3, 3)]
    card: Annotated[int, Between(0, 999)] = 0


@attrs.frozen
class _Item(_Component):
    count: _Count = 1


def read_components(components: Components) -> Pack:
    def section(name: str) -> dict[str, Any]:
        built = {}
        for component_id, table in sorted(components[name].items()):
            with inside(name, component_id):
                built[component_id] = _read(name, component_id, table)
        return built

    pack = Pack(*map(section, _SECTIONS))
    for name, deck in (("story", pack.story_deck), ("rituals", pack.ritual_deck)):
        if len(deck) > MOST_COMPONENTS:
            raise InputError(say("bad-deck-size", given=len(deck), most=MOST_COMPONENTS), name)
    return pack


def clean_component(section: str, component_id: str, table: Table) -> Table:
    component = _read(section, component_id, table)
    keys = attrs.fields_dict(_SECTIONS[section][0]).keys() - {"source", "sources", "stated"}
    clean = {key: _written(value) for key, value in vars(component).items() if key in keys}
    return {
        key: clean[key] for key in sorted(clean, key=lambda key: (key != "name", key in ("text", "count")))
    }


def _written(value: object) -> object:
    if isinstance(value, Space):
        edges = "".join(EDGE_LETTERS[edge] for edge in value.edges).upper()
        return {"edges": edges} | {
            key: each
            for key, each in (("place", value.place), ("name", value.name), ("icons", value.icons))
            if each
        }
    if isinstance(value, Effect):
        return str(value)
    return list(map(_written, value)) if isinstance(value, tuple) else value


def _read(section: str, component_id: str, table: Table) -> Any:
    kind, build = _SECTIONS[section]
    return build(_named(component_id), structure(table, kind))


def each(read: Callable[[T], Read], written: Iterable[T], *where: str) -> tuple[Read, ...]:
    """Read every entry of a list, so that an error says which."""
    entries = []
    for number, entry in enumerate(written, 1):
        try:
            entries.append(read(entry))
        except InputError as error:
            raise InputError(error.problem, *where, number, *error.where) from None
    return tuple(entries)


def _named(name: str) -> str:
    if not name:
        raise InputError(say("bad-empty-name"))
    return name


def _common(
    component_id: str, table: _Component
) -> tuple[str, str, Source, tuple[str, ...], tuple[str, ...]]:
    keys = attrs.fields_dict(type(table))
    stated = table.stated
    each(lambda key: one_of(key.partition(".")[0], keys), stated, "stated")
    own = tuple(
        part
        for part, source in table.sources.items()
        if one_of(part.partition(".")[0], keys, "sources") and source == "own"
    )
    if len(name := table.name or "") > LONGEST_WORD:
        raise InputError(say("bad-long-name", most=LONGEST_WORD), "name")
    return component_id, name, table.source, stated, own


def _text(table: _Card) -> str:
    if len(text := table.text or "") > LONGEST_TEXT:
        raise InputError(say("bad-long-text", most=LONGEST_TEXT), "text")
    return text


def _tile(tile_id: str, table: _Tile) -> TileFace:
    taken: set[Edge] = set()

    def space(written: _Space) -> Space:
        edges = []
        for letter in written.edges.replace(" ", ""):
            if (edge := EDGE_LETTERS.find(letter)) < 0:
                raise InputError(say("bad-edges", given=quote(written.edges.upper())), "edges")
            if edge in taken:
                raise InputError(say("bad-edge-twice", given=letter.upper()), "edges")
            taken.add(edge)
            edges.append(edge)
        if len(name := " ".join((written.name or "").split())) > LONGEST_WORD:
            raise InputError(say("bad-long-name", most=LONGEST_WORD), "name")
        return Space(tuple(sorted(edges)), written.place or structure(name, str), written.icons, name)

    def line(written: tuple[int, ...]) -> Ends:
        low, high = sorted(read_integer(end, 1, len(table.spaces)) for end in written)
        if low == high:
            raise InputError(say("bad-line-ends"))
        return low, high

    spaces, dotted = each(space, table.spaces, "spaces"), each(line, table.dotted, "dotted")
    if len(set(dotted)) < len(dotted):
        raise InputError(say("bad-line-twice"), "dotted")
    return TileFace(*_common(tile_id, table), table.kind, spaces, tuple(sorted(dotted)))


def _story(card_id: str, table: _Story) -> StoryCard:
    effects = each(read_effect, table.effects, "effects")
    return StoryCard(*_common(card_id, table), _text(table), table.count, table.walk, effects)


def _ritual(card_id: str, table: _Ritual) -> RitualCard:
    with inside("place"):
        place = _named(table.place)
    needs, effects = each(read_item, table.needs, "needs"), each(read_effect, table.effects, "effects")
    return RitualCard(
        *_common(card_id, table), _text(table), table.count, place, needs, effects, table.damage
    )


def _class(class_id: str, table: _Class) -> ClassFace:
    channel = each(_named, table.channel, "channel")
    abilities = each(read_ability, table.abilities, "abilities")
    return ClassFace(*_common(class_id, table), _text(table), table.card, channel, abilities)


def _item(item: str, table: _Item) -> ItemSupply:
    return ItemSupply(*_common(read_item(item), table), table.count)


# In the order of a `Pack`'s fields.
_SECTIONS: dict[str, tuple[type, Callable[[str, Any], Any]]] = {
    "tiles": (_Tile, _tile),
    "story": (_Story, _story),
    "rituals": (_Ritual, _ritual),
    "classes": (_Class, _class),
    "items": (_Item, _item),
}
