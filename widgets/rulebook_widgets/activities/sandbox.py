"""A match with no goal, to try things on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulebook_engine import Match
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.moves import MoveMaker, replay_history, written_history
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import folded, tag
from rulebook_widgets.view import View


class Sandbox(Activity):
    """`name` is that of the example that it starts from. A user's own match has none."""

    def __init__(
        self, view: View[Any], match: Match[Any], language: str, frame: Sequence[str] = (), name: str = ""
    ) -> None:
        super().__init__(f"{view.game.id}/sandbox/{name}", language)
        self.moves = MoveMaker(view, match, frame)
        self._keeps_place = bool(name)

    def restore(self, place: Any) -> None:
        replay_history(self.moves.match, place)

    def upgrade_place(self, place: Any) -> Any:
        return {"moves": place, "made": len(place)}

    def follow_match(self) -> None:
        """Take up a move that was made elsewhere. What was said of the position before no longer holds."""
        self._problems = []
        self.moves.recall()

    def draw(self) -> Screen:
        moves = self.moves
        mark = folded(say("source-stand-in"), say("sandbox-meaning"), "rt-source")
        return replace(
            moves.draw(moves.act, [moves.undo(), moves.redo(), moves.restart()]),
            heading=tag("strong", say("sandbox-title")) + mark,
            place=written_history(moves.match) if self._keeps_place else None,
        )
