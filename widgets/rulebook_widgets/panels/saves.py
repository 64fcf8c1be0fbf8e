"""Games kept in the browser. Each has a record of its own, so that a new game never erases an old one."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from typing import Any

from rulebook_engine import Match
from rulebook_engine.core.game import Edition, Game
from rulebook_engine.core.scenario import Scenario, read_scenario
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.storage import Storage


def read_game_file(
    content: bytes | str, game: Game[Any], pack: Edition[Any] | None = None
) -> tuple[Match[Any], Scenario[Any]]:
    """The match that a scenario file leaves, if the file is for this game."""
    scenario = read_scenario(content, pack)
    scenario.edition.of_game(game)
    return Match.resume(scenario), scenario


class Saves:
    """Records are scenario files, named by when they began. `on_read` hears the one to carry on with."""

    _LATEST = "latest"

    def __init__(self, panel: Panel, game: Game[Any], on_read: Callable[[str], None]) -> None:
        self.storage = Storage(panel, f"games:{game.id}", self._read)
        self.current: str | None = None
        self._on_read = on_read
        self._known: str | None = None
        self._resumed = False

    def names(self) -> list[str]:
        return sorted(set(self.storage.texts) - {self._LATEST}, reverse=True)

    def text(self, name: str) -> str:
        return self.storage.texts[name]

    def start(self, name: str | None = None) -> None:
        """From now on save to that record, or to a new one."""
        self.current = name or datetime.now().isoformat(" ", "microseconds")
        self._known = self.storage.texts.get(self.current)
        self.storage.write(self._LATEST, self.current)

    def save(self, text: str) -> None:
        if self.current and text != self._known:
            self._known = text
            self.storage.write(self.current, text)

    def delete(self, name: str) -> None:
        self.storage.remove(name)
        if name == self.current:
            self.current = None

    def _read(self) -> None:
        texts = self.storage.texts
        is_first_reading, self._resumed = not self._resumed, True
        if self.current is None:
            if is_first_reading and texts.get(self._LATEST) in texts:
                self._on_read(texts[self._LATEST])
        elif texts.get(self.current, self._known) != self._known:
            self._on_read(self.current)  # Another tab has played on in the same game.
