"""A position that was set up in the referee, and the cards that it is played with."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.core.game import Edition
from rulebook_engine.core.rules import Table
from rulebook_widgets.view import Editor, find_view


@dataclass(frozen=True)
class DraftPosition:
    """A position that was set up. Unless it came from a file with other cards, it follows the owner's box.

    `base` is that box's edition or the file's. `edition` adds the placeholders for what was not told.
    """

    base: Edition[Any]
    edition: Edition[Any]
    position: Any
    follows_box: bool

    @staticmethod
    def read(base: Edition[Any], written: Table, *, follows_box: bool = True) -> DraftPosition:
        """The draft of a written position. A finished game is reopened, so that it can be asked about."""
        edition = _holding(base, written)
        position = edition.rules.read_position(written, 0)
        if edition.rules.ending(position):
            _editor(base).reopen(edition.rules, reopened := deepcopy(written))
            position = edition.rules.read_position(reopened, 0)
        return DraftPosition(base, edition, position, follows_box)

    @property
    def written(self) -> Table:
        return self.edition.rules.write_position(self.position)


@lru_cache(maxsize=4)
def in_box(draft: DraftPosition, box: Edition[Any]) -> DraftPosition:
    """The draft with the box's cards and rulings, or as it is if the box lacks something on its board."""
    try:
        return DraftPosition.read(box, draft.written)
    except InputError:
        return draft


def is_of_box(of_file: Edition[Any], box: Edition[Any], written: Table) -> bool:
    """Whether a file has the box's cards and rulings, whatever placeholders its position needs."""
    ids = {section: {*tables} for section, tables in _editor(box).placeholders(written).items()}
    theirs = {
        section: {name: table for name, table in tables.items() if name not in ids.get(section, ())}
        for section, tables in of_file.components.items()
    }
    return (theirs, {*of_file.rulings}) == (box.components, {*box.rulings})


def _editor(edition: Edition[Any]) -> Editor[Any, Any]:
    editor = find_view(edition.game).editor
    assert editor, "Only a game with an editor has drafts."
    return editor


def _holding(base: Edition[Any], written: Table) -> Edition[Any]:
    placeholders = _editor(base).placeholders(written)
    if not placeholders:
        return base
    # Kept, since each edition builds its rules and artwork afresh.
    known = _editions(base)
    return known.setdefault(repr(placeholders), base.changed(placeholders))


@lru_cache(maxsize=2)
def _editions(base: Edition[Any]) -> dict[str, Edition[Any]]:
    return {}
