"""An activity's copy of the browser's localStorage, with the writes that the browser has yet to confirm."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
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
        self._unconfirmed: dict[int, Write] = {}
        self._gathered: dict[str, str | None] | None = None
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
        """Store a text, or with None remove it. The `superseded` keys go only if the text is stored."""
        texts = dict.fromkeys(superseded) | {key: text}
        self._apply(texts)
        if self._gathered is None:
            self._send(texts)
        else:
            self._gathered |= texts

    @contextmanager
    def together(self) -> Iterator[None]:
        """The browser stores all that is written in the block, or none of it. An exception writes nothing."""
        outer, before = self._gathered, dict(self.texts)
        self._gathered = dict(outer or {})
        try:
            yield
        except BaseException:
            self._gathered, self.texts = outer, before
            raise
        if outer is None:
            gathered, self._gathered = self._gathered, None
            self._send(gathered)

    def is_stored(self, prefix: str = "") -> bool:
        """Whether the browser has confirmed every write under the prefix. If not, it says when it has."""
        waiting = [write for write in self.writes if any(key.startswith(prefix) for key in write.texts)]
        self._unconfirmed |= {write.number: write._replace(wants_receipt=True) for write in waiting}
        return not waiting

    def confirm(self, numbers: Collection[int]) -> None:
        for number in numbers:
            self._unconfirmed.pop(number, None)

    def read(self, texts: Mapping[str, str]) -> None:
        self.texts = dict(texts)
        for write in self.writes:
            self._apply(write.texts)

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

    def _send(self, texts: dict[str, str | None]) -> None:
        """A write that builds on an unconfirmed one takes it in, so that it can't be stored without it."""
        for earlier in self.writes:
            if earlier.texts.keys() & texts.keys():
                texts = self._unconfirmed.pop(earlier.number).texts | texts
        if texts:
            number = next(self._numbers)
            self._unconfirmed[number] = Write(number, texts)

    def _apply(self, texts: Mapping[str, str | None]) -> None:
        for key, text in texts.items():
            if text is None:
                self.texts.pop(key, None)
            else:
                self.texts[key] = text
