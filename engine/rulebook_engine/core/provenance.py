"""Which parts of a box are its owner's. That is found by comparing with the game's own pack.

A component's table has a `source`, and `sources` for the keys, or entries such as `walk.2`, that differ from
it. In the game's own pack, `stated` may also list keys or entries that the manual gives.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, Literal

from rulebook_engine.core.errors import inside
from rulebook_engine.core.game import Edition, Game, Source
from rulebook_engine.core.rules import Table
from rulebook_engine.core.schema import structure

# In a pack file: the values that are the same as ours were checked against the real component.
CONFIRMED = "confirmed"
_ABOUT_VALUES = ("source", "sources", "stated", CONFIRMED)
_GUESSES = ("stand-in", "inferred")

# A whole component. One that is "partly-own" has its owner's values beside guesses of ours.
Standing = Literal["stated", "inferred", "stand-in", "partly-own", "own"]


def bare(table: Table) -> Table:
    """A component's table without the keys that say where its values come from."""
    return {key: value for key, value in table.items() if key not in _ABOUT_VALUES}


def values(game: Game[Any], section: str, name: str, table: Table) -> Table:
    """Every value of a component in clean spelling, so that two which mean the same are equal."""
    with inside("components", section, name):
        given = {key: value for key, value in table.items() if key != CONFIRMED}
        return bare(game.rules.clean_component(section, name, given, game.standard.components))


def source_of(table: Table, key: str) -> Source:
    source: Source = "stated" if key in table.get("stated", ()) else table.get("source", "stand-in")
    sources: dict[str, Source] = table.get("sources", {})
    return sources.get(key, source)


def standing(table: Table) -> Standing:
    sources = {source_of(table, key) for key in bare(table)}
    if sources.isdisjoint(_GUESSES):
        return "own" if "own" in (*sources, table.get("source")) else "stated"
    if "own" in table.get("sources", {}).values():
        return "partly-own"
    return "stand-in" if "stand-in" in sources else "inferred"


def has_guesses(table: Table) -> bool:
    return standing(table) not in ("stated", "own")


def attributed(game: Game[Any], section: str, name: str, table: Table) -> Table:
    """An owner's table, in which only what differs from our pack or was confirmed is marked as theirs."""
    mine = values(game, section, name, table)
    with inside("components", section, name, CONFIRMED):
        is_confirmed = structure(table.get(CONFIRMED, False), bool)
    if (original := game.standard.components[section].get(name)) is None:
        # Someone who teaches with invented cards may say so.
        is_invented = structure(table.get("source", "own"), str) == "stand-in" and not is_confirmed
        return bare(table) | {"source": "stand-in" if is_invented else "own"}
    ours = values(game, section, name, original)
    changed = _changed_keys(ours, mine)
    guessed = _still_guessed(original, ours, mine)
    unchecked = [] if is_confirmed else guessed
    own = [key for key in guessed if key not in unchecked]
    for key in changed:
        is_in_part = source_of(original, key) in _GUESSES and _entries(key, ours, mine, are_same=True)
        own += _entries(key, ours, mine, are_same=False) if unchecked and is_in_part else [key]
    if not own:
        return original
    source = original.get("source", "stand-in") if unchecked else "own"
    sources = {key: source_of(original, key) for key in bare(original)} | dict.fromkeys(own, "own")
    marks: Table = {
        "source": source,
        "sources": {
            part: each for part, each in sources.items() if each != source and part.partition(".")[0] in mine
        },
        "stated": [part for part in original.get("stated", ()) if _part(mine, part) == _part(ours, part)],
    }
    # A value that is its default has to be written out, to carry its mark.
    written = {key: mine[key] for key in (*changed, *guessed) if key in mine} | bare(table)
    return written | {key: value for key, value in marks.items() if value}


def as_written(game: Game[Any], section: str, name: str, table: Table) -> Table:
    """An owner's table as they would write it: the inverse of `attributed`."""
    mine, original = values(game, section, name, table), game.standard.components[section].get(name)
    if original is None:
        return mine | ({"source": "stand-in"} if table.get("source") == "stand-in" else {})
    kept = _still_guessed(original, values(game, section, name, original), mine)
    return mine | ({CONFIRMED: True} if any(source_of(table, key) == "own" for key in kept) else {})


@dataclass(frozen=True)
class Difference:
    """How one component differs from ours. `changes` has each key's old and new value, or None for none."""

    section: str
    name: str
    kind: Literal["added", "removed", "changed", "confirmed", "unconfirmed"]
    changes: dict[str, tuple[Any, Any]] = field(default_factory=dict)


def differences(before: Edition[Any], after: Edition[Any]) -> Iterator[Difference]:
    game = after.game
    for section, entries in after.components.items():
        earlier = before.components[section]
        yield from (Difference(section, name, "removed") for name in earlier if name not in entries)
        for name, table in entries.items():
            if name not in earlier:
                yield Difference(section, name, "added")
            elif table != earlier[name]:
                old, new = (as_written(game, section, name, each) for each in (earlier[name], table))
                if keys := _changed_keys(bare(old), bare(new)):
                    yield Difference(
                        section, name, "changed", {key: (old.get(key), new.get(key)) for key in keys}
                    )
                elif old != new:
                    yield Difference(section, name, "confirmed" if CONFIRMED in new else "unconfirmed")


def _changed_keys(old: Table, new: Table) -> list[str]:
    return [key for key in new | old if old.get(key) != new.get(key)]


def _still_guessed(original: Table, ours: Table, mine: Table) -> list[str]:
    """The keys in which the owner has left a guess of ours. That a list is empty is a guess too."""
    stated = set(original.get("stated", ()))
    return [
        key
        for key in mine
        if (key in original or ours.get(key) == []) and source_of(original, key) in _GUESSES
        if mine[key] == ours.get(key) or set(_entries(key, ours, mine, are_same=True)) - stated
    ]


def _entries(key: str, ours: Table, mine: Table, *, are_same: bool) -> list[str]:
    """A list's entries, as `walk.2`, that are the same in both or that differ.

    Pairs of numbers, such as a monster's arrows, draw one pattern together, and so count as one value.
    """
    old, new = ours.get(key), mine.get(key)
    if not (isinstance(old, list) and isinstance(new, list)) or any(map(_is_point, old)):
        return []
    pairs = enumerate(zip_longest(old, new), 1)
    return [f"{key}.{number}" for number, (was, now) in pairs if (was == now) == are_same]


def _is_point(entry: object) -> bool:
    return isinstance(entry, list) and all(isinstance(each, int) for each in entry)


def _part(table: Table, part: str) -> object:
    key, _, number = part.partition(".")
    return table[key][int(number) - 1 : int(number)] if number else table.get(key)
