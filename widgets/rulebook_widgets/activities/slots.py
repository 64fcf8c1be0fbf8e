"""Slots, through which every value in localStorage is read, and reported if it is newer or damaged."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Generic, Self, TypeVar

from rulebook_engine import InputError
from rulebook_widgets.activities.storage import Storage
from rulebook_widgets.activities.stored_values import SETTING, Unreadable, parsed
from rulebook_widgets.phrasebook import say

T = TypeVar("T")


class Slot(Generic[T]):
    """The typed value under one key. `parse` raises `NewerFormatError`, or `InputError` for a damaged text.

    Such a text stays until the learner discards it.
    """

    def __init__(self, storage: Storage, key: str, parse: Callable[[str], T]) -> None:
        self.key = key
        self._storage = storage
        self._parse = parse
        # What takes the place of an unreadable text, on this page alone until that is discarded.
        self._unsaved: str | None = None
        self._last_read: tuple[str, T | Unreadable] | None = None

    def watch(self) -> Self:
        """Keep it up to date, and have the page say so if it can't be read."""
        self._storage.watch(self.key)
        self._storage.slots[self.key] = self
        return self

    @property
    def text(self) -> str | None:
        return self._storage.texts.get(self.key)

    @property
    def is_empty(self) -> bool:
        return self.text is None

    @property
    def problem(self) -> Unreadable | None:
        found = self._read(self.text)
        return found if isinstance(found, Unreadable) else None

    @property
    def value(self) -> T | None:
        """What it holds, or None if that is nothing that can be read."""
        found = self._read(self._unsaved if self.problem else self.text)
        return None if isinstance(found, Unreadable) else found

    def check_writable(self) -> None:
        """Refuse a change that would be of no use unless it were stored."""
        if self.problem:
            self._storage.slots[self.key] = self
            raise InputError(say("stored-value-in-the-way"))

    def reject(self, error: InputError) -> None:
        """Count its text as unreadable, because a value of the right type gave this error in use."""
        rejected, parse = self.text, self._parse

        def parse_another(text: str) -> T:
            if text == rejected:
                raise error
            return parse(text)

        self._parse, self._last_read = parse_another, None

    def discard(self) -> None:
        """Give up the unreadable text, for whatever has been kept since."""
        self._storage.write(self.key, self._unsaved)
        self._unsaved = None

    def _read(self, text: str | None) -> T | Unreadable | None:
        if text is None:
            return None
        if not self._last_read or self._last_read[0] != text:
            self._last_read = text, parsed(self._parse, text)
        return self._last_read[1]


class Setting(Slot[T]):
    """A slot for JSON of the type `kind`, in which the later of two writes wins."""

    def __init__(self, storage: Storage, key: str, kind: object) -> None:
        super().__init__(storage, key, partial(SETTING.read, kind=kind))

    def keep(self, value: T) -> None:
        text = SETTING.write(value)
        self._unsaved = text if self.problem else None
        if self.problem:
            self._storage.slots[self.key] = self
        elif text != self.text:
            self._storage.write(self.key, text)
