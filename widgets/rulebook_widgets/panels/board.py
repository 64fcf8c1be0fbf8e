"""A panel that follows a match, with traits for `observe` and `link`."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from threading import RLock, Timer
from typing import Any, TypeVar

import traitlets

from rulebook_engine import Match
from rulebook_engine.core.arguments import argument, check_kind, language_argument
from rulebook_engine.core.match import follow
from rulebook_engine.core.rules import Outcome
from rulebook_widgets.activities.sandbox import Sandbox
from rulebook_widgets.panels.messages import BrowserMessage
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.view import find_view

T = TypeVar("T")

# The traits that tell how far the match has come.
_TRAITS = ("max_move", "move", "moves")
# A loop can play far faster than a browser paints. Beyond this pace, a board skips positions.
_MOST_DRAWINGS, _WITHIN_SECONDS = 5, 1.0
_PAUSE_SECONDS = _WITHIN_SECONDS / _MOST_DRAWINGS
# JupyterLab's widgets are heard on a thread of their own, even while a cell is moving their match.
_one_at_a_time = RLock()


class _Current(traitlets.TraitType[T, T]):
    """A trait that may fall behind the match while nothing observes it, and catches up when it is used."""

    def get(self, obj: Any, cls: Any = None) -> T | None:
        obj._bring_up_to_date(self.name)
        return super().get(obj, cls)

    def set(self, obj: Any, value: T) -> None:
        obj._bring_up_to_date(self.name)
        super().set(obj, value)


class _MoveNumber(_Current[int]):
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

    move = _MoveNumber(0).tag(sync=True)
    moves = _Current[list[str]](read_only=True)
    max_move = _Current[int](0, read_only=True).tag(sync=True)
    screen = _Current[dict[str, Any]]().tag(sync=True)

    def __init__(self, match: Match[Any], language: str = "en") -> None:
        check_kind("match", match, Match, "match")
        self._sandbox = Sandbox(find_view(match.edition.game), match, language_argument(language))
        self._sandbox.follow_match()
        self._is_taking_input = False
        # The traits that the match has moved on from, and those that must keep up with its every change.
        self._behind: set[str] = set()
        self._observed: set[object] = set()
        self._spelled: list[Outcome[Any]] = []
        self._spellings: list[str] = []
        self._drawn_at: deque[float] = deque(maxlen=_MOST_DRAWINGS)
        super().__init__(self._sandbox)
        self._behind.add("moves")
        self._update_numbers()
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
            self._bring_up_to_date(*_TRAITS)
            self._behind.clear()
        super().close()

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """Call the handler at each change of the named traits, as for any widget.

        >>> board = Board(new_game("kingsguard"))
        >>> board.observe(lambda change: print(change.new), "moves")
        >>> outcome = board.match.play("ready")
        ['ready']
        """
        # What the class itself observes needs no telling of a loop's every move.
        if not isinstance(handler, traitlets.ObserveHandler):
            named = set([names] if isinstance(names, str) or names is traitlets.All else names)
            self._bring_up_to_date(*_TRAITS)
            self._observed |= {*_TRAITS} if traitlets.All in named else named
        super().observe(handler, names, type)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        self._catch_up()
        return super()._repr_mimebundle_(**options)

    def __repr__(self) -> str:
        return f"<Board of {self.match}>"

    @traitlets.observe("move")
    def _seek(self, _: object) -> None:
        if self.comm is not None and self.move != self.match.cursor:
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
            self._behind.update(_TRAITS)
            self._tell_observers()
            self._bring_up_to_date("move")

    def _follow(self) -> None:
        with _one_at_a_time:
            if self._is_taking_input:
                return
            was_drawn = "screen" not in self._behind
            self._behind.update(_TRAITS, ("screen",))
            drawn_at = self._drawn_at
            if len(drawn_at) < _MOST_DRAWINGS or time.monotonic() >= drawn_at[0] + _WITHIN_SECONDS:
                self._catch_up()
            elif was_drawn:
                self._catch_up_later()
            self._tell_observers()

    def _tell_observers(self) -> None:
        if self._observed:
            self._bring_up_to_date(*(name for name in _TRAITS if name in self._observed))

    def _catch_up_later(self) -> None:
        try:
            asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._catch_up)
        except RuntimeError:
            # A script, or a thread of the user's own, has no event loop to come back on.
            timer = Timer(_PAUSE_SECONDS, self._catch_up_if_still, [self.match.position])
            timer.daemon = True
            timer.start()

    def _catch_up_if_still(self, position: object) -> None:
        """A timer's thread must not draw a match that another thread is in the middle of moving."""
        with _one_at_a_time:
            if self.match.position is position:
                self._catch_up()
            elif "screen" in self._behind:
                self._catch_up_later()

    def _catch_up(self) -> None:
        """Give the browser all that it has: the screen, and the numbers."""
        self._bring_up_to_date("screen", "move")

    def _bring_up_to_date(self, *names: str) -> None:
        with _one_at_a_time:
            for name in filter(self._behind.__contains__, names):
                self._behind.remove(name)
                if name == "screen":
                    self._update_screen()
                elif name == "moves":
                    self._update_moves()
                else:
                    self._update_numbers()

    def _update_screen(self) -> None:
        self._drawn_at.append(time.monotonic())
        self._sandbox.follow_match()
        self.refresh()

    def _update_numbers(self) -> None:
        self._behind -= {"move", "max_move"}
        # An observer of one trait finds the other up to date, and a slider's range grows before its value.
        with self.hold_trait_notifications():
            self.set_trait("max_move", len(self.match.history))
            self.move = self.match.cursor

    def _update_moves(self) -> None:
        match, spelled = self.match, self._spelled
        # A history changes only at its end, so what is before an unchanged outcome is unchanged too.
        kept = min(len(spelled), match.cursor)
        while kept and spelled[kept - 1] is not match.history[kept - 1]:
            kept -= 1
        spelled[kept:] = match.history[kept : match.cursor]
        self._spellings[kept:] = [match.rules.write_move(outcome.move) for outcome in spelled[kept:]]
        self.set_trait("moves", list(self._spellings))
