"""A panel that follows a match, with traits for `observe` and `link`."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from contextlib import suppress
from threading import RLock
from typing import Any

import traitlets

from rulebook_engine import Match
from rulebook_engine.core.arguments import argument, check_kind, language_argument
from rulebook_engine.core.match import follow
from rulebook_widgets.activities.sandbox import Sandbox
from rulebook_widgets.panels.messages import BrowserMessage
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.view import find_view

# A loop can play far faster than a browser paints. Beyond this pace, a board skips positions.
_MOST_DRAWINGS, _WITHIN_SECONDS = 10, 2.0
# JupyterLab's widgets are heard on a thread of their own, even while a cell is moving their match.
_one_at_a_time = RLock()


class _MoveNumber(traitlets.Int[int, int]):
    """A move's number, held within the match's history, as a slider's value is within its range."""

    def validate(self, obj: Any, value: object) -> int:
        return max(0, min(argument("move", value, int), len(obj.match.history)))


class Board(Panel):
    """A live board that follows its match, whether a click, your code or another board moves it.

    Its traits work with `observe`, `link` and `jslink`. `move` is how many moves are played, and setting it
    goes back or forward to there. `moves` spells those moves. `max_move` is as far as `move` can go, which
    counts the moves that were taken back too.

    >>> match = new_game("kingsguard")
    >>> board = Board(match)
    >>> outcomes = [match.play(move) for move in ("ready", "spawn")]
    >>> board.move, board.moves
    (2, ['ready', 'spawn'])
    >>> board.move = 1
    >>> match.state()["phase"], board.moves, board.max_move
    ('spawn', ['ready'], 2)
    """

    move = _MoveNumber().tag(sync=True)
    moves = traitlets.List(traitlets.Unicode(), read_only=True)
    max_move = traitlets.Int(read_only=True).tag(sync=True)

    def __init__(self, match: Match[Any], language: str = "en") -> None:
        check_kind("match", match, Match, "match")
        self._sandbox = Sandbox(find_view(match.edition.game), match, language_argument(language))
        self._sandbox.follow_match()
        self._is_taking_input = self._is_behind = False
        self._drawn_at: deque[float] = deque(maxlen=_MOST_DRAWINGS)
        super().__init__(self._sandbox)
        self._update_traits()
        self._stop_following = follow(match, self._follow)

    @property
    def match(self) -> Match[Any]:
        """The match that the board follows.

        >>> Board(new_game("sinister")).match.legal()
        ['story']
        """
        return self._sandbox.moves.match

    def svg(self) -> str:
        """The picture on the board now, as the text of an SVG file.

        >>> Board(new_game("kingsguard")).svg().startswith("<svg")
        True
        """
        self._catch_up()
        return str(self.picture())

    def close(self) -> None:
        """Take the board off the page, and leave its match alone from now on.

        >>> board = Board(new_game("sinister"))
        >>> board.close()
        >>> outcome = board.match.play("story")
        >>> board.moves
        []
        """
        if self.comm is not None:
            self._stop_following()
        super().close()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        self._catch_up()
        return super()._repr_mimebundle_(**options)

    def __repr__(self) -> str:
        return f"<Board of {self.match}>"

    @traitlets.observe("move")
    def _seek(self, _: object) -> None:
        if self.comm is not None and self.move != len(self.moves):
            self.match.seek(self.move)

    def _hear(self, message: BrowserMessage) -> None:
        with _one_at_a_time:
            self._catch_up()
            # A click is answered whole before observers hear of it, since they may move the match again.
            self._is_taking_input = True
            try:
                super()._hear(message)
            finally:
                self._is_taking_input = False
            self._update_traits()

    def _follow(self) -> None:
        with _one_at_a_time:
            if not self._is_taking_input:
                self._sandbox.follow_match()
                self._draw_soon()
                self._update_traits()

    def _draw_soon(self) -> None:
        was_behind, self._is_behind = self._is_behind, True
        if len(self._drawn_at) == _MOST_DRAWINGS and time.monotonic() < self._drawn_at[0] + _WITHIN_SECONDS:
            # Outside a kernel there is no event loop to come back on.
            with suppress(RuntimeError):
                loop = asyncio.get_running_loop()
                if not was_behind:
                    loop.call_later(_WITHIN_SECONDS / _MOST_DRAWINGS, self._catch_up)
                return
        self._catch_up()

    def _catch_up(self) -> None:
        with _one_at_a_time:
            if self._is_behind and self.comm is not None:
                self._is_behind = False
                self._drawn_at.append(time.monotonic())
                self.refresh()

    def _update_traits(self) -> None:
        match, played = self.match, self.match.played
        # An observer of one trait finds the others up to date, and a slider's range grows before its value.
        with self.hold_trait_notifications():
            self.set_trait("max_move", len(match.history))
            self.set_trait("moves", [match.rules.write_move(outcome.move) for outcome in played])
            self.move = len(played)
