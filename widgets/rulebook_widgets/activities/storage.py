"""An activity's copy of the browser's localStorage, with the writes that the browser has yet to confirm."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Mapping
from itertools import count
from typing import Any, TypeVar

from rulebook_engine.core.schema import structure
from rulebook_widgets.screens.screen import Write

T = TypeVar("T")

_SETTING_FORMAT = 1
UNREADABLE = (LookupError, TypeError, ValueError, RecursionError)


def setting_text(value: Any) -> str:
    return json.dumps({"format": _SETTING_FORMAT, "value": value}, ensure_ascii=False)


def setting_value(text: str) -> Any:
    """What `setting_text` was given. Any other text raises one of `UNREADABLE`."""
    if (stored := json.loads(text))["format"] != _SETTING_FORMAT:
        raise LookupError(stored["format"])
    return stored["value"]


class Storage:
    """Keys leave out the `rulebook-tutor:` that they have in the browser.

    Every screen carries the unconfirmed writes, so one that is lost on the way, or finds storage full, is
    tried again.
    """

    def __init__(self) -> None:
        self.prefixes: list[str] = []
        self.texts: dict[str, str] = {}
        self._unconfirmed: dict[str, Write] = {}
        self._numbers = count(1)

    @property
    def writes(self) -> list[Write]:
        return list(self._unconfirmed.values())

    def watch(self, prefix: str) -> None:
        """Have the browser report the keys with this prefix. Call it before the first screen."""
        self.prefixes.append(prefix)

    def under(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self.texts.items() if key.startswith(prefix)}

    def write(self, key: str, text: str | None, superseded: Iterable[str] = ()) -> None:
        """Store a text, or with None remove it. The `superseded` keys go only once the text is safe."""
        gone = set(superseded)
        for old in (key, *gone):
            if overtaken := self._unconfirmed.pop(old, None):
                gone.update(overtaken.superseded)
        write = Write(next(self._numbers), key, text, tuple(sorted(gone - {key})))
        self._unconfirmed[key] = write
        self._apply(write)

    def confirm(self, numbers: Collection[int]) -> None:
        self._unconfirmed = {write.key: write for write in self.writes if write.number not in numbers}

    def read(self, texts: Mapping[str, str]) -> None:
        self.texts = dict(texts)
        for write in self.writes:
            self._apply(write)

    def setting(self, key: str, kind: type[T]) -> T | None:
        """What `keep` stored, or None if there is nothing that this version can read."""
        try:
            return structure(setting_value(self.texts[key]), kind)
        except UNREADABLE:
            return None

    def keep(self, key: str, value: Any) -> None:
        """Store one setting as JSON. Each has a key of its own, so tabs that change two can't collide."""
        if (text := setting_text(value)) != self.texts.get(key):
            self.write(key, text)

    def _apply(self, write: Write) -> None:
        for key in (write.key, *write.superseded):
            self.texts.pop(key, None)
        if write.text is not None:
            self.texts[write.key] = write.text
