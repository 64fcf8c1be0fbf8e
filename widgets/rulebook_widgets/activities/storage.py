"""An activity's copy of the part of localStorage that it uses, and the writes yet to be confirmed.

An activity asks for only the keys that it needs, so a page costs the same after a year. After the prefix
`rulebook-tutor:`, these are all the keys in localStorage:

    games:GAME:TIME#HASH        a saved game. Format 1 had no #HASH
    games:GAME:latest           the game that a new tab carries on with
    progress:HASH               the learners' names. Formats 1 and 2 held everyone's work here
    learner:ID:HASH             one learner's work
    at-work                     the name that a page's header shows
    box:GAME:pack               the text of the owner's pack
    box:GAME:part:SECTION:ID    a component that was edited since, or null if it was removed
    box:GAME:ruling:ID          whether that ruling is switched
    box:GAME:playable           the box as it last could deal a game, while it can't
    coach:GAME, setup:GAME      the coach's level; the last choices for a new game
    arrangement:GAME            the army as it was last arranged for a game with real cards
    skipped:GAME                the cards that the player chose not to enter in such a game
    referee:GAME, maker:GAME    the referee's last position; the words last typed for an exercise
    manual:GAME                 a reader's copy of the manual, which only the page's script reads

`box/store.py` has the keys of further boxes. Earlier releases also wrote `box:GAME`, `box:GAME:earlier` and
`exam:GAME:LEARNER`, which are still read. A setting is JSON, {"format": 1, "value": …}. Bookmarks are in
sessionStorage, under `place:`.

localStorage has no locks, so each kind of data is laid out to need none. When two tabs write at once, the
later setting wins, both lines of a game stay, progress is merged, and edits to different components hold.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Protocol

from rulebook_widgets.activities.inputs import Report
from rulebook_widgets.activities.stored_values import Unreadable
from rulebook_widgets.screens.screen import Wanted, Write


class StoredText(Protocol):
    """What the page needs of a slot, to report and discard a text that can't be read."""

    key: str

    @property
    def text(self) -> str | None: ...

    @property
    def problem(self) -> Unreadable | None: ...

    def discard(self) -> None: ...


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
        self.slots: dict[str, StoredText] = {}
        # For values under changing keys: each gives the slots that are in use now.
        self.slot_sources: list[Callable[[], Iterable[StoredText]]] = []
        self._watched: set[str] = set()
        self._watched_keys: set[str] = set()
        self._followed: list[Callable[[], Iterable[str]]] = []
        self._fetched: set[str] = set()
        self._last_keys: dict[str, int] = {}
        # None until a browser has reported. Until then, storage counts as empty.
        self._reported: Wanted | None = None
        self._unconfirmed: dict[int, Write] = {}
        self._gathered: Write | None = None
        self._numbers = count(1)

    @property
    def unreadable(self) -> list[StoredText]:
        slots = {slot.key: slot for source in self.slot_sources for slot in source()} | self.slots
        return [slot for slot in slots.values() if slot.problem]

    @property
    def writes(self) -> list[Write]:
        return list(self._unconfirmed.values())

    @property
    def wanted(self) -> Wanted:
        prefixes = self._watched | self._followed_prefixes() | self._fetched
        return Wanted(sorted(prefixes), dict(self._last_keys), sorted(self._watched_keys))

    def watch(self, prefix: str) -> None:
        """Keep the texts with this prefix up to date. No screen is drawn until they have been reported."""
        self._watched.add(prefix)

    def watch_key(self, key: str) -> None:
        """Keep one text up to date, without those whose keys begin with its key. Call it at the start."""
        self._watched_keys.add(key)

    def follow(self, prefixes: Callable[[], Iterable[str]]) -> None:
        """Watch prefixes that depend on what is stored. No input is taken until they have been reported."""
        self._followed.append(prefixes)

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
        self.fetch(*self._watched, *self._followed_prefixes())
        self._fetched = set()

    def forget_unwanted(self) -> None:
        """The browser tells of no change to what isn't wanted, so our copy of it would go stale."""
        if self._reported:
            self._reported = self.wanted
            self.texts = {key: text for key, text in self.texts.items() if self._reported.covers(key)}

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
        self.fetch(*self._followed_prefixes())

    def _followed_prefixes(self) -> set[str]:
        return {prefix for prefixes in self._followed for prefix in prefixes()}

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


def _joined(first: Write, then: Write) -> Write:
    return Write(0, first.texts | then.texts, leaves_free=max(first.leaves_free, then.leaves_free))
