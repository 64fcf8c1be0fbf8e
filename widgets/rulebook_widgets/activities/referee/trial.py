"""Moves that are tried in the referee. One that needs something hidden waits until the players tell it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rulebook_engine import Match
from rulebook_engine.core.game import Edition
from rulebook_engine.core.rules import Components, Move, Table
from rulebook_engine.core.schema import tidy
from rulebook_widgets.activities.moves import History, MoveMaker
from rulebook_widgets.activities.referee.bookmarks import TrialBookmark, chosen_again
from rulebook_widgets.screens.controls import Action, Menu
from rulebook_widgets.screens.screen import Diagram, Screen, buttons, menus
from rulebook_widgets.screens.tree import tag
from rulebook_widgets.view import Editor, Field, Inquiry, Intent, View, WhatIf


class TriedMoves(MoveMaker):
    """A match from the position that was set up. `cards` were added to `edition` for the players' own."""

    def __init__(
        self,
        view: View[Any],
        editor: Editor[Any, Any],
        edition: Edition[Any],
        start: Table,
        cards: Components,
    ) -> None:
        self._editor, self._edition, self.cards = editor, edition, cards
        super().__init__(view, self._match_from(start), sums_up=True)

    def clear(self) -> None:
        super().clear()
        # The moves that wait for an answer, and what has been told so far.
        self.waiting: Sequence[Move] = ()
        self._told: Table = {}

    @property
    def inquiry(self) -> Inquiry | None:
        """What the players must tell before play can go on."""
        return self._inquiry_given(self._told)

    def bookmark(self) -> TrialBookmark:
        history, rules = History.of(self.match), self.match.rules
        return TrialBookmark(
            history.moves,
            history.made,
            rules.write_position(self.match.start),
            tuple(map(rules.write_move, self.waiting)),
            dict(self._told),
            self.taps,
        )

    def ask_again(self, bookmark: TrialBookmark) -> None:
        """Take up the question that was half answered, if one was."""
        self.waiting = tuple(map(self.match.rules.read_move, bookmark.waiting))
        self._told = chosen_again(bookmark.told, self._fields_given)
        self.tap_again(bookmark.taps)

    def act(self, intent: Intent, permits: Callable[[Move], bool] = lambda _: True) -> None:
        super().act(replace(intent, moves=()))
        self._go_on(intent.moves)

    def play(self, move: Move) -> None:
        super().play(move)
        self.steps = self._editor.as_told(self.steps)

    def recall(self, moves: int = 1) -> None:
        super().recall(moves)
        self.steps = self._editor.as_told(self.steps)

    def inquiry_screen(self, inquiry: Inquiry, ways_out: Sequence[Action]) -> Screen:
        rules = self.match.rules
        shown = rules.read_position(inquiry.shown, 0) if inquiry.shown else self.match.position
        # Until everything is told there is nothing to go on with.
        onward = [
            Action(answer.label, partial(self._take, answer), "primary")
            for answer in filter(None, [inquiry.answer])
        ]
        return Screen(
            diagram=Diagram(self.view, rules, shown, inquiry.marks),
            caption=tag("div", inquiry.prompt, "rt-prompt"),
            # The ways out stay out of the dock, which would cover the last menus on a phone.
            tray=[
                menus(Menu.of(field, self._told.__setitem__) for field in inquiry.fields),
                buttons(ways_out),
            ],
            actions=onward,
            moment=("asking", self.match.cursor, self.match.position),
        )

    def _match_from(self, start: Table) -> Match[Any]:
        edition = self._edition.changed(self.cards)
        return Match(edition, edition.rules.read_position(start, 0))

    def _fields_given(self, told: Table) -> Sequence[Field]:
        return inquiry.fields if (inquiry := self._inquiry_given(told)) else ()

    def _inquiry_given(self, told: Table) -> Inquiry | None:
        return self._editor.inquiry(self.match, self.waiting[0] if self.waiting else None, told)

    def _go_on(self, moves: Sequence[Move]) -> None:
        for index, move in enumerate(moves):
            if self._editor.inquiry(self.match, move, self._told):
                self.waiting = moves[index:]
                return
            if self.match.rules.objections(self.match.position, move):
                super().act(Intent((move,)))
                return
            self.play(move)

    def _take(self, answer: WhatIf) -> None:
        """Play the match again from a start that holds what was told, so that it stays one history."""
        made, later = History.of(self.match), self.waiting[1:]
        self.cards = {
            section: self.cards.get(section, {}) | answer.components.get(section, {})
            for section in self.cards | answer.components
        }
        self.match = self._match_from(answer.position)
        History(made.moves[: made.made], made.made).replay(self.match)
        self.clear()
        for move in answer.moves:
            self.play(self.match.rules.read_move(tidy(move)))
        self._go_on(later)
