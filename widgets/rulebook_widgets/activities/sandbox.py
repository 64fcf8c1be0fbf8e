"""A match with no goal, to try things on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rulebook_engine import Match
from rulebook_widgets.activities import older_formats
from rulebook_widgets.activities.activity import Bookmarked, Visit
from rulebook_widgets.activities.moves import History, MoveMaker
from rulebook_widgets.activities.stored_values import Stored
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import folded, tag
from rulebook_widgets.view import View

# A sandbox has no end, so a page's minutes allow for trying a move or two.
_PRESSES_TRIED = 4


class Sandbox(Bookmarked[History]):
    """A board to try moves on. `name` is that of the example that it starts from, if any."""

    bookmark_type = History

    def __init__(
        self, view: View[Any], match: Match[Any], language: str, frame: Sequence[str] = (), name: str = ""
    ) -> None:
        super().__init__(f"{view.game.id}/sandbox/{name}", language)
        self.moves = MoveMaker(view, match, frame)
        self._is_users_match = not name

    def bookmark(self) -> History | None:
        return None if self._is_users_match else History.of(self.moves.match)

    def restore(self, bookmark: History) -> None:
        bookmark.replay(self.moves.match)

    def upgrade(self, stored: Stored) -> History | None:
        return older_formats.sandbox_bookmark(stored)

    def follow_match(self) -> None:
        """Take up a move that was made elsewhere. What was said of the position before no longer holds."""
        self._problems = []
        self.moves.recall()

    def main_path(self) -> Iterator[Visit]:
        yield Visit(self.draw(), _PRESSES_TRIED)

    def draw(self) -> Screen:
        moves = self.moves
        mark = folded(say("source-stand-in"), say("sandbox-meaning"), "rt-source")
        return replace(
            moves.draw(moves.act, [moves.undo(), moves.redo(), moves.restart()]),
            heading=tag("strong", say("sandbox-title")) + mark,
        )
