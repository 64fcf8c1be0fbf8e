"""Making moves in a match: clicks, buttons and typed moves go in; events and refusals come out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import attrs

from rulebook_engine import Match, Refusal
from rulebook_engine.core.events import Mark, pointed_out
from rulebook_engine.core.examples import Step
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move, result_of
from rulebook_engine.core.schema import Scalar, Verbatim, structure
from rulebook_widgets.activities.playback import Playback, visible_steps
from rulebook_widgets.activities.stepper import Stepper
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Menu, TextField
from rulebook_widgets.screens.pieces import citation, notice, spoken, step_caption
from rulebook_widgets.screens.screen import Diagram, Screen, Section
from rulebook_widgets.screens.tree import NOTHING, Node, folded, group, tag
from rulebook_widgets.view import Choice, Intent, Offer, Selection, View

Act = Callable[[Intent], None]

_MOST_EVENTS_UNFOLDED = 3
_MOST_TRACES = 14
# Of the last move's marks, those that still make sense on the board that it left.
LASTING_MARKS = ("travel", "gone")


@attrs.frozen
class History:
    """A match's moves as text, with those taken back. `made` counts the ones that stand."""

    moves: tuple[Verbatim, ...]
    made: int

    @staticmethod
    def of(match: Match[Any]) -> History:
        return History(tuple(match.rules.write_move(each.move) for each in match.history), match.cursor)

    def replay(self, match: Match[Any]) -> None:
        match.seek(0)
        for move in self.moves:
            match.play(move)
        match.seek(self.made)


class MoveMaker:
    """A match on a board, with the selection for a move in progress and what the last input led to.

    A framed board starts zoomed in. It can be zoomed out, since play can lead out of any frame.
    One that `sums_up` gives the view's summary of a long run of steps, where a lesson gives the last few.
    """

    def __init__(
        self,
        view: View[Any],
        match: Match[Any],
        frame: Sequence[str] = (),
        *,
        sums_up: bool = False,
    ) -> None:
        self.sums_up = sums_up
        self.view = view
        self.match = match
        self.frame = frame
        self.is_zoomed = bool(frame)
        # What has been typed, while the list of moves is open.
        self.typed: str | None = None
        self.clear()

    def clear(self) -> None:
        """Forget the last input."""
        self.selection: Selection = ()
        self.steps: list[Step[Any]] = []
        self.refused: Move | None = None
        self._before: object = None
        self._note = NOTHING
        self._marks: Sequence[Mark] = ()
        # The last input's steps, while they are stepped through or played out in place of the match.
        self._showing: Stepper | Playback | None = None
        self._insists_on_summary = False

    @property
    def taps(self) -> tuple[Scalar, ...]:
        """The selection, for a bookmark. A piece that is merely picked up is not worth keeping."""
        taps = tuple(tap for tap in self.selection if isinstance(tap, Scalar))
        return taps if taps == self.selection else ()

    def tap_again(self, taps: Sequence[Scalar]) -> None:
        """Select those again, for as long as a button offers each."""
        for tap in taps:
            longer = (*self.selection, tap)
            offered = [choice.intent.selection for choice in self.offer().choices]
            if longer not in offered:
                return
            self.selection = offered[offered.index(longer)]

    def tell(self, note: Node, marks: Sequence[Mark] = ()) -> None:
        """Add to what is said of the last input."""
        self._note += note
        self._marks = [*self._marks, *marks]

    def act(self, intent: Intent, permits: Callable[[Move], bool] = lambda _: True) -> None:
        """Make the intended moves, up to the first that the rules refuse or that `permits` holds back."""
        self.clear()
        self.selection = intent.selection
        if intent.remark:
            self.tell(tag("div", intent.remark, "rt-step"))
        for move in intent.moves:
            if isinstance(result := self.match.rules.apply(self.match.position, move), Refusal):
                self.refused, step = move, Step.of_refusal(self.match.position, result)
                self.tell(step_caption(self.view.game, step), result.marks)
                return
            if not permits(move):
                return
            self.play(move)

    def play(self, move: Move) -> None:
        """Make a legal move. If it is the one that was taken back, the moves after it stay to be redone."""
        match = self.match
        self._before = self._before if self.steps else match.position
        if [each.move for each in match.history[match.cursor : match.cursor + 1]] == [move]:
            match.redo()
        else:
            match.play(move)
        self.steps += map(Step.of_event, match.history[match.cursor - 1].events)

    def seek(self, moves: int) -> None:
        self.match.seek(moves)
        self.clear()

    def recall(self, moves: int = 1) -> None:
        """Tell of the match's last moves, which were made elsewhere or earlier."""
        self.clear()
        if outcomes := self.match.played[max(0, self.match.cursor - moves) :]:
            self._before = outcomes[0].before
            self.steps = [Step.of_event(event) for outcome in outcomes for event in outcome.events]

    def watch(self) -> None:
        """Step through what the last input brought about."""
        steps = [Step(self._before, say("before-the-move")), *self.steps]
        self._showing = Stepper(self.view, self.match.rules, steps, self.frame)

    def sum_up(self) -> None:
        """Tell of the last input by its summary, however few its steps."""
        self._insists_on_summary = True

    def play_out(self) -> None:
        """Show on the board what the last input brought about, and then sum it up."""
        self.sum_up()
        if steps := visible_steps(self._before, self.steps):
            self._showing = Playback(self.view, self.match.rules, steps, self._carry_on)

    @property
    def is_showing_steps(self) -> bool:
        return self._showing is not None

    def summary(self, *, in_full: bool = False) -> Node:
        """What mattered in the last input, if the view can tell."""
        lines, _ = self._pointed_summary(in_full=in_full)
        return tag("ul", (tag("li", spoken(line)) for line in lines), "rt-summary") if lines else NOTHING

    def _pointed_summary(self, *, in_full: bool = False) -> tuple[list[Message], tuple[Mark, ...]]:
        if not self.steps:
            return [], ()
        lines = self.view.summary(self.match.rules, self._before, self.steps, in_full=in_full)
        return pointed_out(*lines, among_marks=True)

    @property
    def _is_summed_up(self) -> bool:
        return self.sums_up and (self._insists_on_summary or len(self.steps) > _MOST_EVENTS_UNFOLDED)

    def offer(self) -> Offer:
        if self.match.rules.ending(self.match.position):
            return Offer(None)
        return self.view.offer(self.match.rules, self.match.position, self.selection)

    def said(self) -> Node:
        """What the last input brought about, as text."""
        if self._is_summed_up and (summary := self.summary()):
            return summary + self._note
        captions = [step_caption(self.view.game, step) for step in self.steps]
        if (earlier := len(captions) - _MOST_EVENTS_UNFOLDED) > 1:
            title = say("earlier-events", count=earlier)
            captions[:earlier] = [folded(title, captions[:earlier])]
        return group(captions) + self._note

    def prompt(self, offer: Offer) -> Node:
        """What to do next, or how the game ended."""
        if ending := self.match.rules.ending(self.match.position):
            result = result_of(ending)
            verdict = tag("strong", say(f"game-{result}")) + " " + citation(self.view.game, ending)
            return notice(verdict, {"won": "rt-good", "lost": "rt-warning"}.get(result, ""))
        return tag("div", offer.prompt, "rt-prompt") if offer.prompt else NOTHING

    def choices(self, offer: Offer, act: Act) -> list[Action]:
        """The offer's buttons."""
        actions = [self._button(choice, act) for choice in offer.choices]
        return [*actions, Action(say("cancel"), self.clear, key="c")] if self.selection else actions

    def undo(self, seek: Callable[[int], None] | None = None) -> Action:
        made = self.match.cursor
        return Action(
            say("undo"), partial(seek or self.seek, made - 1), "plain" if made else "quiet", "u", repeats=True
        )

    def redo(self, seek: Callable[[int], None] | None = None) -> Action:
        made = self.match.cursor
        look: Any = "plain" if made < len(self.match.history) else "quiet"
        return Action(say("redo"), partial(seek or self.seek, made + 1), look, "r", repeats=True)

    def restart(self, run: Callable[[], None] | None = None) -> Action:
        return Action(say("restart"), run or partial(self.seek, 0), "plain" if self.match.cursor else "quiet")

    def draw(
        self,
        act: Act,
        tools: Sequence[Action],
        *,
        offer: Offer | None = None,
        caption: Node | None = None,
        actions: Sequence[Action] | None = None,
        is_whole: bool = False,
    ) -> Screen:
        """The match on the board. `act` hears what each input means; the keywords replace the usual parts."""
        rules, position, view = self.match.rules, self.match.position, self.view
        moment = (self.match.cursor, position)
        if isinstance(self._showing, Stepper):
            finish = Action(say("carry-on"), self._carry_on)
            return replace(self._showing.draw(finish), moment=("watching", moment))
        if isinstance(self._showing, Playback):
            tools = [*tools, *self._viewing_tools(can_zoom=False)]
            return replace(self._showing.draw(), tools=tools, moment=("playing out", moment))
        offer = offer or self.offer()
        # What the coach has numbered may lie anywhere.
        is_whole |= self.sums_up and any(mark.kind == "label" for mark in self._marks)
        close_up = () if is_whole else self.frame or view.close_up(rules, position)
        # An outline would look like a place to click, so a summary points with its numbers alone.
        numbers = [it for it in self._pointed_summary()[1] if it.text] if self._is_summed_up else []
        diagram = Diagram(
            view,
            rules,
            position,
            [*offer.marks, *(self._marks or self._traces()), *numbers],
            offer.frame or (close_up if self.is_zoomed else ()),
            on_place=lambda place: act(view.click(rules, position, self.selection, place)),
            on_drag=lambda start, end: act(self._dragged(start, end)),
        )
        return Screen(
            diagram=diagram,
            caption=self.said() + self.prompt(offer) if caption is None else caption,
            actions=self.choices(offer, act) if actions is None else actions,
            tools=[*tools, *self._viewing_tools(can_zoom=bool(close_up))],
            tray=[] if self.typed is None else [self._list_of_moves(self.typed, act)],
            moment=moment,
        )

    def _dragged(self, start: str, end: str) -> Intent:
        """A piece that is one of those chosen takes the others along. One that can't be chosen says why."""
        click = partial(self.view.click, self.match.rules, self.match.position)
        if not (picked := click((), start)).selection:
            return picked
        is_chosen = set(picked.selection) <= set(self.selection)
        return click(self.selection if is_chosen else picked.selection, end)

    def _traces(self) -> list[Mark]:
        """Where pieces went and which left. Who hit whom is shown too, as long as no piece has moved."""
        kinds = (*LASTING_MARKS, *(self.view.lasting_marks if self.sums_up else ()))
        marks = [mark for step in self.steps for mark in step.marks if mark.kind in kinds]
        arrivals = {mark.places[-1] for mark in marks if mark.kind == "travel"}
        if self.sums_up and not arrivals:
            blows = (step.marks for step in self.steps if any(mark.kind == "bad" for mark in step.marks))
            marks += [mark for blow in blows for mark in blow if mark.kind == "arrow"]
        lasting = [mark for mark in marks if mark.kind != "gone" or arrivals.isdisjoint(mark.places)]
        return lasting[-_MOST_TRACES:]

    def _button(self, choice: Choice, act: Act) -> Action:
        moves, run = choice.intent.moves, partial(act, choice.intent)
        if moves and self.match.rules.objections(self.match.position, moves[0]):
            return Action(choice.label, run, "quiet")
        return Action(choice.label, run, "primary" if choice.primary else "plain")

    def _viewing_tools(self, *, can_zoom: bool) -> list[Action]:
        tools = [Action(say("watch"), self.watch, key="w")] if len(self.steps) > 1 else []
        if can_zoom:
            label = say("zoom-out") if self.is_zoomed else say("zoom-in")
            tools.append(Action(label, self._toggle_zoom, key="z"))
        is_open = self.typed is not None
        toggle = partial(self._type, None if is_open else "")
        return [*tools, Action(say("move-entry"), toggle, "chosen" if is_open else "plain", "m")]

    def _list_of_moves(self, typed: str, act: Act) -> Section:
        rules, submit = self.match.rules, partial(self._submit, act)
        options = [
            (rules.name_move(move), rules.write_move(move)) for move in rules.legal(self.match.position)
        ]
        # Arrow keys change a closed menu at each press, so choosing only fills in the text.
        menu = Menu("move", say("move-list"), [(say("move-choose"), ""), *options], typed, self._type)
        field = TextField("typed-move", say("move-typed"), typed, self._type, submit)
        return Section("rt-menus rt-move-entry", [menu, field, Action(say("move-make"), submit)])

    def _type(self, text: str | None) -> None:
        self.typed = text
        if isinstance(self._showing, Playback):
            self._carry_on()

    def _carry_on(self) -> None:
        self._showing = None

    def _toggle_zoom(self) -> None:
        self.is_zoomed = not self.is_zoomed

    def _submit(self, act: Act) -> None:
        if typed := structure(self.typed, str):
            move = self.match.rules.read_move(typed)
            self.typed = ""
            act(Intent((move,)))
