"""Playing a match on a table: clicks, buttons and typed moves go in; events and refusals come out."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Generic

from ipywidgets import Widget
from markupsafe import Markup

from rulebook_engine import Match, Refusal
from rulebook_engine.core.events import Mark, P
from rulebook_engine.core.examples import Step
from rulebook_engine.core.rules import WINNING_RULE, Move, Outcome
from rulebook_widgets.markup import citation, folded, notice, step_caption, tag
from rulebook_widgets.panels.controls import Action
from rulebook_widgets.panels.move_entry import MoveEntry
from rulebook_widgets.panels.stepper import Stepper
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.view import Choice, Intent, Offer, Selection
from rulebook_widgets.words import say

_MOST_EVENTS_UNFOLDED = 3
# Of the last move's marks, those that still make sense on the board that it left.
_LASTING_MARKS = ("travel", "gone")


class Playing(Generic[P]):
    """`begin` takes over the table. Subclasses change the methods under "Hooks".

    Make one per table and call `begin` for each match, since its move entry is made of widgets.
    """

    def __init__(self, table: BoardTable[P], match: Match[P], frame: Sequence[str] = ()) -> None:
        self.table = table
        self.match = match
        self.frame = frame
        self.selection: Selection = ()
        # What the last input brought about, in HTML and on the board.
        self.said = Markup()
        self.marks: Sequence[Mark] = ()
        # The board before the last input's moves, then each of their events.
        self._last: list[Step[P]] = []
        self._zoom_flipped = False
        self._entry = MoveEntry(table.panel, lambda move: self.act(Intent((move,))))

    def begin(self, match: Match[P], frame: Sequence[str] = (), said: Markup | None = None) -> None:
        self.match, self.frame, self._zoom_flipped = match, frame, False
        self.clear()
        self.tell(said or Markup())

    def clear(self) -> None:
        """Forget the last input."""
        self.selection, self.said, self.marks, self._last = (), Markup(), (), []

    def tell(self, said: Markup, marks: Sequence[Mark] = ()) -> None:
        self.said, self.marks = said, marks
        self.refresh()

    def click(self, place: str) -> None:
        self.act(self.table.view.click(self.match.rules, self.match.position, self.selection, place))

    def drag(self, start: str, end: str) -> None:
        self.selection = self.table.view.click(self.match.rules, self.match.position, (), start).selection
        self.click(end)

    def act(self, intent: Intent) -> None:
        self.clear()
        self.selection = intent.selection
        if intent.remark:
            self.said = tag("div", self.table.panel.words(intent.remark), "rt-step")
        for move in intent.moves:
            result = self.match.rules.apply(self.match.position, move)
            if isinstance(result, Refusal):
                self.refused(move, result)
                break
            if not self.permits(move):
                break
            self.play(move)
        if self._last:
            self.changed()
        self.refresh()

    def play(self, move: Move) -> None:
        """Make a legal move, and add it to what is told."""
        outcome = self.match.play(move)
        assert isinstance(outcome, Outcome)
        if not self._last:
            self._last.append(Step(outcome.before, say("before-the-move")))
        self._last += map(Step.of_event, outcome.events)
        steps = self.last_steps()
        captions = [step_caption(self.table.view.game, step, self.table.panel.language) for step in steps]
        if (earlier := len(captions) - _MOST_EVENTS_UNFOLDED) > 1:
            summary = self.table.panel.words(say("earlier-events", count=earlier))
            captions[:earlier] = [folded(summary, captions[:earlier])]
        self.said = Markup("").join(captions)
        self.marks = [mark for step in steps[-12:] for mark in step.marks if mark.kind in _LASTING_MARKS]

    def last_steps(self) -> list[Step[P]]:
        return self._last[1:]

    def watch(self) -> None:
        """Step through what the last input brought about."""
        steps = list(self._last)
        Stepper(self.table, self.match.rules, steps, self.frame, Action(say("carry-on"), self.refresh)).go(0)

    def seek(self, moves: int) -> None:
        self.match.seek(moves)
        self.clear()
        self.changed()
        self.refresh()

    def undo(self) -> None:
        self.seek(self.match.cursor - 1)

    def refresh(self) -> None:
        rules, position, view = self.match.rules, self.match.position, self.table.view
        offer = self.offer()
        close_up = self.frame or view.close_up(rules, position)
        zoomed = self.starts_zoomed() != self._zoom_flipped
        tools = self.tools()
        if len(self.last_steps()) > 1:
            tools.append(Action(say("watch"), self.watch, key="w"))
        if close_up:
            tools.append(Action(say("zoom-out") if zoomed else say("zoom-in"), self._zoom, key="z"))
        tools.append(
            Action(say("move-entry"), self._toggle_entry, "chosen" if self._entry.is_open else "plain", "m")
        )
        self.table.show(
            rules,
            position,
            self.caption(offer),
            marks=[*offer.marks, *self.marks],
            frame=offer.frame or (close_up if zoomed else ()),
            actions=self.actions(offer),
            tools=tools,
            extras=[*self._entry.widgets(rules, position), *self.extras()],
            on_place=self.click,
            on_drag=self.drag,
        )

    # Hooks

    def starts_zoomed(self) -> bool:
        """A framed board does, but it can be zoomed out, since play can lead out of any frame."""
        return bool(self.frame)

    def permits(self, move: Move) -> bool:
        """Whether to make a legal move; if not, set `said` to say why."""
        return True

    def refused(self, move: Move, refusal: Refusal) -> None:
        step = Step.of_refusal(self.match.position, refusal)
        self.said, self.marks = (
            step_caption(self.table.view.game, step, self.table.panel.language),
            refusal.marks,
        )

    def changed(self) -> None:
        """The match has moved on or back, and is about to be shown."""

    def offer(self) -> Offer:
        if self.match.rules.ending(self.match.position):
            return Offer(None)
        return self.table.view.offer(self.match.rules, self.match.position, self.selection)

    def caption(self, offer: Offer) -> Markup:
        panel = self.table.panel
        if ending := self.match.rules.ending(self.match.position):
            won = ending == WINNING_RULE
            verdict = tag("strong", panel.words(say("game-won") if won else say("game-lost")))
            cited = citation(self.table.view.game, ending, panel.language)
            return self.said + notice(verdict + " " + cited, "rt-good" if won else "rt-warning")
        return self.said + (tag("div", panel.words(offer.prompt), "rt-prompt") if offer.prompt else "")

    def actions(self, offer: Offer) -> list[Action]:
        actions = [self._action(choice) for choice in offer.choices]
        return (
            [*actions, Action(say("cancel"), partial(self.act, Intent()), key="c")]
            if self.selection
            else actions
        )

    def tools(self) -> list[Action]:
        begun = self.match.cursor > 0
        return [
            Action(say("undo"), self.undo, "plain" if begun else "quiet", "u", repeats=True),
            Action(say("restart"), partial(self.seek, 0), "plain" if begun else "quiet"),
        ]

    def extras(self) -> Sequence[Widget]:
        return ()

    def _action(self, choice: Choice) -> Action:
        moves, run = choice.intent.moves, partial(self.act, choice.intent)
        if moves and self.match.rules.objections(self.match.position, moves[0]):
            return Action(choice.label, run, "quiet")
        return Action(choice.label, run, "primary" if choice.primary else "plain")

    def _zoom(self) -> None:
        self._zoom_flipped = not self._zoom_flipped
        self.refresh()

    def _toggle_entry(self) -> None:
        self._entry.is_open = not self._entry.is_open
        self.refresh()
