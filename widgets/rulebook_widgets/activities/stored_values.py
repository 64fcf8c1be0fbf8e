"""Typed values as the browser keeps them: JSON with a format number, read against a declared type."""

from __future__ import annotations

import json
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

import attrs

from rulebook_engine import InputError
from rulebook_engine.core.schema import Verbatim, key_of, structure

# A table whose keys are read back just as they were stored.
StoredTable: TypeAlias = dict[Verbatim, Any]


class Unreadable(StrEnum):
    """Why something stored can't be used."""

    DAMAGED = "damaged"
    NEWER = "newer"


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

    def open(self, text: str) -> Stored | Unreadable:
        try:
            table = json.loads(text)
        except (ValueError, RecursionError):
            return Unreadable.DAMAGED
        match table:
            case {"format": int(version)} if version > self.format:
                return Unreadable.NEWER
            case {"format": int(version), self.key: content} if version >= 1:
                return Stored(version, content)
        return Unreadable.DAMAGED

    def read(self, text: str, kind: Any) -> Any:
        """The value as that type, or an `Unreadable`."""
        stored = self.open(text)
        try:
            return stored if isinstance(stored, Unreadable) else structure(stored.content, kind)
        except InputError:
            return Unreadable.DAMAGED


SETTING = Envelope("value", 1)
BOOKMARK = Envelope("place", 2)


def _as_table(record: Any) -> dict[str, object]:
    return {key_of(field): getattr(record, field.name) for field in attrs.fields(type(record))}
