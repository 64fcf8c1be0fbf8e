"""The games that aren't on the board: their list, and downloading old ones to make room."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.game.archive import write_archive
from rulebook_widgets.activities.game.listing import described
from rulebook_widgets.activities.game.saves import Saves, begun
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import live, notice
from rulebook_widgets.screens.screen import Part, Section, buttons
from rulebook_widgets.screens.tree import NOTHING, Node
from rulebook_widgets.view import View

_GAMES_ON_A_PAGE = 10
_NEWEST_KEPT = 5
# About 2 MB, so that the file is soon made on a slow link and can be opened again.
_MOST_CLEARED_AT_ONCE = 100
_MORE_THAN_FIT = 100_000
# Characters, of the five million that browsers allow a site.
_NEARLY_FULL = 3_500_000


class Shelf:
    """The list of saved games, and the clearing of old ones.

    `open_saved` is given a save's key, and `open_file` a game's text. `shown` is the save on the board.
    """

    def __init__(
        self,
        page: Activity,
        view: View[Any],
        saves: Saves,
        open_saved: Callable[[str], None],
        open_file: Callable[[str], None],
    ) -> None:
        self._page = page
        self._view = view
        self._saves = saves
        self._open_saved = open_saved
        self._open_file = open_file
        # How many games come before those that are listed. None while the list is closed.
        self._skipped: int | None = None
        # The games of a file, which are listed in place of the browser's.
        self._archive: dict[str, str] = {}
        self._downloaded: list[str] = []
        self._cleared = 0

    def close(self) -> None:
        self._skipped, self._archive, self._downloaded, self._cleared = None, {}, [], 0

    def show_archive(self, games: dict[str, str]) -> None:
        self._skipped, self._archive = 0, games

    def button(self, shown: str | None) -> list[Action]:
        if self._skipped is not None and not self._archive:
            return [Action(say("saved-games"), self.close, "chosen")]
        return [Action(say("saved-games"), partial(self.show_archive, {}))] if self._others(shown, 1) else []

    def listing(self, shown: str | None) -> list[Part]:
        """One page of the list. Each game on it is fetched and played through, to describe it."""
        if (skipped := self._skipped) is None:
            return []
        end = skipped + _GAMES_ON_A_PAGE
        keys = sorted(self._archive, reverse=True) or self._others(shown, end + 1)
        self._saves.fetch(() if self._archive else keys[skipped:end])
        newer = Action(say("saved-newer"), partial(self._turn_to, skipped - _GAMES_ON_A_PAGE))
        tools = [newer] if skipped else []
        tools += [Action(say("saved-older"), partial(self._turn_to, end))] if keys[end:] else []
        if not (self._archive or self._downloaded or self._is_nearly_full):
            tools += self._offer(shown)
        title = [notice(say("archive-choose", count=len(keys)))] if self._archive else []
        return [*title, buttons(map(self._entry, keys[skipped:end]), "rt-saved"), buttons(tools)]

    def reminder(self) -> Node:
        """A short warning that storage is filling, for the stage before a game begins."""
        return notice(say("storage-nearly-full"), "rt-warning") if self._is_nearly_full else NOTHING

    def clearing(self, shown: str | None) -> list[Part]:
        """The warning that storage is filling, and each step of making room."""
        parts: list[Part] = []
        if count := len(self._downloaded):
            keep = Action(say("old-games-keep"), self._keep_downloaded, "primary")
            clear = Action(say("old-games-clear", count=count), partial(self._clear, shown), is_final=True)
            parts = [
                notice(say("old-games-check", count=count), "rt-warning"),
                buttons([keep, clear]),
            ]
        elif self._is_nearly_full:
            offer = self._offer(shown)
            warning = say("storage-filling" if offer else "storage-filling-elsewhere")
            parts = [notice(warning, "rt-warning"), buttons(offer)]
        if self._cleared:
            parts.insert(0, live(notice(say("old-games-cleared", count=self._cleared), "rt-good")))
        return [Section("rt-stack", parts)] if parts else []

    @property
    def _is_nearly_full(self) -> bool:
        browser = self._page.browser
        return bool(browser and (browser.used > _NEARLY_FULL or browser.storage_problem == "full"))

    def _turn_to(self, skipped: int) -> None:
        self._skipped = skipped

    def _keep_downloaded(self) -> None:
        self._downloaded = []

    def _others(self, shown: str | None, most: int) -> list[str]:
        return [key for key in self._saves.newest(most + 1) if key != shown][:most]

    def _entry(self, key: str) -> Action:
        text = self._archive[key] if self._archive else self._saves.text(key) or ""
        # The key tells apart games that read alike.
        label = say(
            "saved-entry", key=key, game=described(self._view, text), time=begun(key, self._page.now())
        )
        return Action(
            label, partial(self._open_file, text) if self._archive else partial(self._open_saved, key)
        )

    def _offer(self, shown: str | None) -> list[Action]:
        has_old = self._others(shown, _NEWEST_KEPT + 1)[_NEWEST_KEPT:]
        return [Action(say("old-games-download"), partial(self._download, shown))] if has_old else []

    def _download(self, shown: str | None) -> None:
        old = self._others(shown, _MORE_THAN_FIT)[_NEWEST_KEPT:][-_MOST_CLEARED_AT_ONCE:]
        self._saves.fetch(old)
        if games := {key: text for key in old if (text := self._saves.text(key)) is not None}:
            name = f"{self._view.game.id}-games-{self._page.now():%Y-%m-%d-%H%M%S}.json"
            self._page.download(name, write_archive(games))
        self._downloaded, self._cleared = list(games), 0

    def _clear(self, shown: str | None) -> None:
        """Delete the downloaded games. One that was played on since has another key, and so stays."""
        keys = [key for key in self._downloaded if key != shown]
        self._saves.delete(*keys)
        # The browser's receipt tells how much room there is now.
        self._page.storage.is_stored()
        self.close()
        self._cleared = len(keys)
