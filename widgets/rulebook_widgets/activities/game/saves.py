"""Games kept in the browser, each a scenario file named by when it began.

A stored text is never written over. Each save has a new key, `NAME#HASH`, and removes only the save that it
grew from. So two tabs that play on in one game at once leave two games, and neither loses a move.
"""

from __future__ import annotations

from datetime import datetime, timedelta
from hashlib import sha256

from rulebook_widgets.activities.storage import Storage

_LATEST = "latest"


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
    def __init__(self, storage: Storage, game: str) -> None:
        self._storage = storage
        self._prefix = f"games:{game}:"
        storage.watch(self._prefix)

    def keys(self) -> list[str]:
        """The newest game first."""
        stored = (key.removeprefix(self._prefix) for key in self._storage.under(self._prefix))
        return sorted((key for key in stored if key != _LATEST), reverse=True)

    def text(self, key: str) -> str | None:
        return self._storage.texts.get(self._prefix + key)

    def find(self, key: str | None) -> str | None:
        """That save, or else a later one of the same game."""
        keys = self.keys()
        return (
            key
            if key in keys
            else next((each for each in keys if key and name_of(each) == name_of(key)), None)
        )

    def latest(self) -> str | None:
        """The game that was last played or opened, in any tab."""
        return self.find(self.text(_LATEST))

    def mark_latest(self, key: str) -> None:
        if self.text(_LATEST) != key:
            self._storage.write(self._prefix + _LATEST, key)

    def new_name(self, now: datetime) -> str:
        while self.find(name := now.isoformat(" ", "microseconds")):
            now += timedelta(microseconds=1)
        return name

    def save(self, key: str, text: str) -> str:
        """Store the text in place of that save, and give its key."""
        new = f"{name_of(key)}#{sha256(text.encode()).hexdigest()[:12]}"
        if self.text(new) != text:
            self._storage.write(self._prefix + new, text, superseded=[self._prefix + key])
        self.mark_latest(new)
        return new

    def delete(self, key: str) -> None:
        self._storage.write(self._prefix + key, None)
