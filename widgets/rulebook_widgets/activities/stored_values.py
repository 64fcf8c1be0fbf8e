"""Typed values as the browser keeps them: JSON with a format number, read against a declared type."""

from __future__ import annotations

import json
from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias, TypeVar

import attrs

from rulebook_engine import InputError
from rulebook_engine.core.errors import NewerFormatError
from rulebook_engine.core.schema import Verbatim, key_of, structure
from rulebook_widgets.phrasebook import say

T = TypeVar("T")

# A table whose keys are read back just as they were stored.
StoredTable: TypeAlias = dict[Verbatim, Any]


class Unreadable(StrEnum):
    """Why something stored can't be used."""

    DAMAGED = "damaged"
    NEWER = "newer"


def parsed(parse: Callable[[str], T], text: str) -> T | Unreadable:
    """What a parser makes of a stored text, or why it can't be used."""
    try:
        return parse(text)
    except NewerFormatError:
        return Unreadable.NEWER
    except InputError:
        return Unreadable.DAMAGED


def versioned_json(text: str, known: int) -> object:
    """The JSON in a stored text, whose format may be no later than `known`."""
    try:
        table = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(say("stored-value-damaged")) from None
    match table:
        case {"format": int(version)} if version > known:
            raise NewerFormatError(say("stored-value-newer"))
    return table


class Stored(NamedTuple):
    """Stored JSON that has yet to be checked against a type."""

    format: int
    content: object


class Envelope(NamedTuple):
    """The JSON around a stored value: the key that holds it, and the format that is written today."""

    key: str
    format: int

    def write(self, value: object) -> str:
        return json.dumps({"format": self.format, self.key: value}, ensure_ascii=False, default=_as_table)

    def open(self, text: str) -> Stored:
        match versioned_json(text, self.format):
            case {"format": int(version), self.key: content} if version >= 1:
                return Stored(version, content)
        raise InputError(say("stored-value-damaged"))

    def read(self, text: str, kind: Any) -> Any:
        return structure(self.open(text).content, kind)


SETTING = Envelope("value", 1)
BOOKMARK = Envelope("place", 2)


def _as_table(record: Any) -> dict[str, object]:
    return {key_of(field): getattr(record, field.name) for field in attrs.fields(type(record))}
