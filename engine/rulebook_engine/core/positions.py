"""The default way to read and write a position, with one key for each field.

Fields may be numbers, truth values, words, `Literal`s, and tuples of those.
"""

from functools import cache
from typing import Any, get_type_hints

import attrs

from rulebook_engine.core.events import P
from rulebook_engine.core.expect import differences
from rulebook_engine.core.messages import Message
from rulebook_engine.core.schema import structure


def read(fresh: P, table: dict[str, Any]) -> P:
    """The fresh position, changed in the keys that the table gives."""
    position: Any = fresh
    written: object = structure(table, _schema(type(position)))  # type: ignore[arg-type]
    return position._replace(**{key: getattr(written, key) for key in table})  # type: ignore[no-any-return]


def write(position: Any) -> dict[str, Any]:
    return {key: _listed(value) for key, value in position._asdict().items()}


def mismatches(written: dict[str, Any], expectation: dict[str, Any]) -> list[Message]:
    return differences(expectation, written, ordered=written)


@cache
def _schema(kind: type) -> type:
    hints = get_type_hints(kind, include_extras=True)
    return attrs.make_class("Position", {key: attrs.field(default=None, type=hints[key]) for key in hints})


def _listed(value: object) -> object:
    return list(map(_listed, value)) if isinstance(value, tuple) else value
