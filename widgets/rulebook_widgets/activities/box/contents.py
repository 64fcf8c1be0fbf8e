"""What an owner's box holds, worked out from a pack and the edits that lie over it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Any, TypeAlias

from rulebook_engine import InputError
from rulebook_engine.core.game import Edition, Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.provenance import attributed
from rulebook_engine.core.rules import Components
from rulebook_widgets.activities.stored_values import SETTING, StoredTable, Unreadable, parsed
from rulebook_widgets.phrasebook import say

# A component's section and id.
Address: TypeAlias = tuple[str, str]
# An edit as it is stored: the component's table, or None if it was removed.
StoredEdit: TypeAlias = StoredTable | None


@dataclass(frozen=True, eq=False)
class Contents:
    """What a box holds. `tables` are the components as their owner left them, even half done.

    Those with `faults` can't be played, so `edition` has what the pack had in their place, or nothing.
    """

    tables: Components
    edition: Edition[Any]
    faults: dict[Address, Message]

    @cached_property
    def obstacle(self) -> Message | None:
        """Why the edition can't deal a game."""
        try:
            self.edition.rules.start(self.edition.setup_with({}), 0)
        except InputError as error:
            return error.problem
        return None


@lru_cache(maxsize=8)
def contents(packed: Edition[Any], edits: tuple[tuple[Address, str], ...]) -> Contents:
    tables = {section: dict(entries) for section, entries in packed.components.items()}
    for (section, name), text in edits:
        table = parsed(partial(read_edit, packed.game, section, name), text)
        if isinstance(table, Unreadable):
            continue
        if table is None:
            tables[section].pop(name, None)
        else:
            tables[section][name] = table
    edition, faults = _readable(packed, tables) if edits else (packed, {})
    return Contents(tables, edition, faults)


@lru_cache(maxsize=512)
def read_edit(game: Game[Any], section: str, name: str, text: str) -> StoredEdit:
    """A stored edit, with what is its owner's marked so."""
    table: StoredEdit = SETTING.read(text, StoredEdit)
    if section not in game.standard.components:
        raise InputError(say("stored-value-damaged"))
    return None if table is None else attributed(game, section, name, table)


def _readable(packed: Edition[Any], tables: Components) -> tuple[Edition[Any], dict[Address, Message]]:
    """Sets aside, one at a time, each component that the game's reader objects to."""
    faults: dict[Address, Message] = {}
    kept = {section: dict(entries) for section, entries in tables.items()}
    while True:
        edition = replace(packed, components=kept, warnings=())
        try:
            _ = edition.rules
        except InputError as error:
            section, name, *_ = *map(str, error.where[1:]), "", ""
            faults.setdefault((section, name), error.problem)
            if name not in kept.get(section, ()):
                return packed, faults
            if (earlier := packed.components[section].get(name, kept[section][name])) is kept[section][name]:
                del kept[section][name]
            else:
                kept[section][name] = earlier
        else:
            return edition, faults
