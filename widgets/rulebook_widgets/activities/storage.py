"""An activity's copy of the part of localStorage that it uses, and the writes yet to be confirmed."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any, Generic, Self, TypeVar

from rulebook_engine import InputError
from rulebook_widgets.activities.inputs import Report
from rulebook_widgets.activities.stored_values import SETTING, Unreadable
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.screen import Wanted, Write

T = TypeVar("T")


class UnreportedError(Exception):
    """The browser has yet to report what was asked for. The activity tries again when it has."""


class Storage:
    """An activity's copy of localStorage. Keys leave out the `rulebook-tutor:` that they have there.

    Every screen carries the unconfirmed writes, so one that is lost on the way, or finds storage full, is
    tried again.

    `fetch` and `last_keys` raise `UnreportedError` if the browser must be asked first. The whole input is
    then taken again, so call them before changing anything.
    """

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        # Those that `last_keys` has asked for, and those written since.
        self.keys: set[str] = set()
        # By key, the slots of which the learner is told when they can't be read.
        self.slots: dict[str, Slot[Any]] = {}
        self._watched: set[str] = set()
        self._fetched: set[str] = set()
        self._last_keys: dict[str, int] = {}
        # None until a browser has reported. Until then, storage counts as empty.
        self._reported: Wanted | None = None
        self._unconfirmed: dict[int, Write] = {}
        self._gathered: Write | None = None
        self._numbers = count(1)

    @property
    def unreadable(self) -> list[Slot[Any]]:
        return [slot for slot in self.slots.values() if slot.problem]

    @property
    def writes(self) -> list[Write]:
        return list(self._unconfirmed.values())

    @property
    def wanted(self) -> Wanted:
        return Wanted(sorted(self._watched | self._fetched), dict(self._last_keys))

    def watch(self, prefix: str) -> None:
        """Keep the texts with this prefix up to date. No screen is drawn until they have been reported."""
        self._watched.add(prefix)

    def unwatch(self, prefix: str) -> None:
        self._watched.discard(prefix)

    def fetch(self, *prefixes: str) -> None:
        """Have the texts with these prefixes at hand, for this input or this screen alone."""
        self._fetched.update(prefixes)
        if self._reported and not all(each.startswith(tuple(self._reported.prefixes)) for each in prefixes):
            raise UnreportedError

    def last_keys(self, prefix: str, most: int) -> list[str]:
        """The keys with this prefix that sort last, the very last first. Their texts aren't fetched."""
        self._last_keys[prefix] = max(most, self._last_keys.get(prefix, 0))
        if self._reported and self._reported.last_keys.get(prefix, 0) < most:
            raise UnreportedError
        return sorted((key for key in self.keys if key.startswith(prefix)), reverse=True)[:most]

    def begin_screen(self) -> None:
        """From here on, only what is watched and what the screen fetches is wanted."""
        self._fetched, self._last_keys = set(), {}
        self.fetch(*self._watched)
        self._fetched = set()

    def forget_unwanted(self) -> None:
        """The browser tells of no change to what isn't wanted, so our copy of it would go stale."""
        if self._reported:
            self._reported = self.wanted
            prefixes = tuple(self._reported.prefixes)
            self.texts = {key: text for key, text in self.texts.items() if key.startswith(prefixes)}

    def under(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self.texts.items() if key.startswith(prefix)}

    def write(self, key: str, text: str | None, superseded: Iterable[str] = (), leaves_free: int = 0) -> None:
        """Store a text, or with None remove it. The `superseded` keys go only if the text is stored."""
        write = Write(0, dict.fromkeys(superseded) | {key: text}, leaves_free=leaves_free)
        self._apply(write.texts)
        if self._gathered is None:
            self._send(write)
        else:
            self._gathered = _joined(self._gathered, write)

    @contextmanager
    def together(self) -> Iterator[None]:
        """The browser stores all that is written in the block, or none of it. An exception writes nothing."""
        outer, texts, keys = self._gathered, dict(self.texts), set(self.keys)
        self._gathered = outer or Write(0, {})
        try:
            yield
        except BaseException:
            self._gathered, self.texts, self.keys = outer, texts, keys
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

    def read(self, report: Report) -> None:
        self._reported, self.texts, self.keys = report.wanted, dict(report.texts), set(report.keys)
        for write in self.writes:
            self._apply(write.texts)

    def _send(self, write: Write) -> None:
        """A write that builds on an unconfirmed one takes it in, so that it can't be stored without it."""
        for earlier in self.writes:
            if earlier.texts.keys() & write.texts.keys():
                write = _joined(self._unconfirmed.pop(earlier.number), write)
        if write.texts:
            number = next(self._numbers)
            self._unconfirmed[number] = write._replace(number=number)

    def _apply(self, texts: Mapping[str, str | None]) -> None:
        for key, text in texts.items():
            if text is None:
                self.texts.pop(key, None)
                self.keys.discard(key)
            else:
                self.texts[key] = text
                self.keys.add(key)


class Slot(Generic[T]):
    """One stored value of the type `kind`. Each has its own key, so tabs that change two can't collide.

    A text that is newer or damaged stays until the learner discards it. Meanwhile, what the slot is given to
    keep lasts as long as the page.
    """

    def __init__(self, storage: Storage, key: str, kind: object) -> None:
        self.key = key
        self._storage = storage
        self._kind = kind
        self._unsaved: str | None = None
        self._rejected: str | None = None
        self._last_read: tuple[str, T | Unreadable] | None = None

    def watch(self) -> Self:
        """Keep it up to date, and have the page say so if it can't be read."""
        self._storage.watch(self.key)
        self._storage.slots[self.key] = self
        return self

    @property
    def is_empty(self) -> bool:
        return self.key not in self._storage.texts

    @property
    def problem(self) -> Unreadable | None:
        found = self._read(self._storage.texts.get(self.key))
        return found if isinstance(found, Unreadable) else None

    @property
    def value(self) -> T | None:
        """What it holds, or None if that is nothing that can be read."""
        found = self._read(self._unsaved if self.problem else self._storage.texts.get(self.key))
        return None if isinstance(found, Unreadable) else found

    def keep(self, value: T) -> None:
        text = SETTING.write(value)
        self._unsaved = text if self.problem else None
        if self.problem:
            self._storage.slots[self.key] = self
        elif text != self._storage.texts.get(self.key):
            self._storage.write(self.key, text)

    def check_writable(self) -> None:
        """Refuse a change that would be of no use unless it were stored."""
        if self.problem:
            self._storage.slots[self.key] = self
            raise InputError(say("stored-value-in-the-way"))

    def reject(self) -> None:
        """Count its text as damaged, because the value has the right type and still makes no sense."""
        self._rejected = self._storage.texts.get(self.key)

    def discard(self) -> None:
        """Give up the unreadable text, for whatever has been kept since."""
        self._storage.write(self.key, self._unsaved)
        self._unsaved = self._rejected = None

    def _read(self, text: str | None) -> T | Unreadable | None:
        if text is None:
            return None
        if text == self._rejected:
            return Unreadable.DAMAGED
        if not self._last_read or self._last_read[0] != text:
            self._last_read = text, SETTING.read(text, self._kind)
        return self._last_read[1]


def _joined(first: Write, then: Write) -> Write:
    return Write(0, first.texts | then.texts, leaves_free=max(first.leaves_free, then.leaves_free))
