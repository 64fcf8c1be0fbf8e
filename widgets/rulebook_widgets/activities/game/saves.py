"""Games kept in the browser, each a scenario file named by when it began.

A stored text is never written over. Each save has a new key, `NAME#HASH`, and removes only the save that it
grew from. So two tabs that play on in one game at once leave two games, and neither loses a move.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from hashlib import sha256
from typing import TypeVar

from rulebook_widgets.activities.slots import Slot
from rulebook_widgets.activities.storage import Storage

T = TypeVar("T")

_LATEST = "latest"
# The characters that games leave free for progress and the box. A full class's progress fits in the first.
_FREE_AFTER_A_NEW_GAME, _FREE_AFTER_A_MOVE = 1_000_000, 100_000


def name_of(key: str) -> str:
    """The part of the storage key that all the saves of one game share."""
    return key.partition("#")[0]


def begun(key: str, now: datetime) -> str:
    """When the game began, by the learner's clock. Format 1 named games by the server's."""
    try:
        time = datetime.fromisoformat(name_of(key))
    except ValueError:
        return name_of(key)
    return f"{time if time.tzinfo else time.astimezone(now.tzinfo):%Y-%m-%d %H:%M}"


class Saves:
    """One game's saves. Only the one that was last opened or saved is at hand; others are fetched."""

    def __init__(self, storage: Storage, game: str) -> None:
        self._storage = storage
        self._prefix = f"games:{game}:"
        self._open: str | None = None
        storage.watch(self._prefix + _LATEST)

    def newest(self, most: int) -> list[str]:
        """The keys of that many games, the newest first."""
        keys = (key.removeprefix(self._prefix) for key in self._storage.last_keys(self._prefix, most + 1))
        return [key for key in keys if key != _LATEST][:most]

    def fetch(self, keys: Iterable[str]) -> None:
        """Have every save of these games at hand."""
        self._storage.fetch(*(self._prefix + name_of(key) for key in keys))

    def text(self, key: str) -> str | None:
        return self._storage.texts.get(self._prefix + key)

    def read(self, key: str, parse: Callable[[str], T]) -> T | None:
        """A save that is at hand. If it can't be read, the page says so from now on."""
        slot = Slot(self._storage, self._prefix + key, parse)
        if slot.problem:
            slot.watch()
        return slot.value

    def find(self, key: str | None) -> str | None:
        """That save, or else a later one of the same game. It is fetched."""
        if not key:
            return None
        self.fetch([key])
        keys = [each.removeprefix(self._prefix) for each in self._storage.under(self._prefix)]
        same_game = (each for each in keys if name_of(each) == name_of(key) != _LATEST)
        return key if key in keys else max(same_game, default=None)

    def latest(self) -> str | None:
        """The game that was last played or opened, in any tab."""
        return self.find(self.text(_LATEST))

    def mark_open(self, key: str) -> None:
        """Follow this game from now on, and have a new tab carry on with it."""
        if self._open:
            self._storage.unwatch(self._open)
        self._open = self._prefix + name_of(key)
        self._storage.watch(self._open)
        if self.text(_LATEST) != key:
            self._storage.write(self._prefix + _LATEST, key)

    def new_name(self, now: datetime) -> str:
        """A name for a game that begins now. Those within one tick of a coarse clock get microseconds."""
        keys = (key.removeprefix(self._prefix) for key in self._storage.keys)
        this_second = [name_of(key) for key in keys if key.startswith(f"{now:%Y-%m-%d %H:%M:%S}.")]
        with suppress(ValueError):
            last = datetime.fromisoformat(max(this_second)).replace(tzinfo=now.tzinfo)
            now = max(now, last + timedelta(microseconds=1))
        return now.isoformat(" ", "microseconds")

    def save(self, key: str, text: str) -> str:
        """Store the text in place of that save, and give its key."""
        new = f"{name_of(key)}#{sha256(text.encode()).hexdigest()[:12]}"
        # Even if another tab has made the same save: that tab may be replacing it at this moment.
        if new != key or self.text(new) != text:
            free = _FREE_AFTER_A_NEW_GAME if self.text(key) is None else _FREE_AFTER_A_MOVE
            self._storage.write(self._prefix + new, text, [self._prefix + key], free)
        self.mark_open(new)
        return new

    def delete(self, *keys: str) -> None:
        with self._storage.together():
            for key in keys:
                self._storage.write(self._prefix + key, None)
