"""Warnings about likely mistakes in a user's components. Each game adds its own to these."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import chain, islice
from typing import Any

from rulebook_engine.core.errors import at
from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import say

_MOST_WARNINGS = 20
# One wrong letter in six.
_SLIP = 0.83


def pack_warnings(edition: Edition[Any]) -> list[Message]:
    """The warnings about a fresh game with these components."""
    found = list(
        islice(chain(_misspelt_ids(edition), edition.game.pack_warnings(edition)), _MOST_WARNINGS + 1)
    )
    if len(found) > _MOST_WARNINGS:
        found[-1] = say("warnings-more", count=_MOST_WARNINGS)
    return found


def _misspelt_ids(edition: Edition[Any]) -> Iterator[Message]:
    """New ids that look like a typo for an existing component that the file doesn't replace."""
    for section, standard in edition.game.standard.components.items():
        entries = edition.components[section]
        untouched = [name for name in standard if entries.get(name) is standard[name]]
        for name in (name for name in entries if name not in standard):
            # One that only adds to an id, as `dragon-2` does, is meant to be new.
            others = [other for other in untouched if other not in name or name == f"{other}s"]
            for nearest in get_close_matches(name, others, n=1, cutoff=_SLIP):
                yield at(say("pack-near-id", nearest=nearest), "components", section, name)
