"""One step of a tutorial on the board: what the learner may do, what is lit, and what is said to them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rulebook_engine import InputError, Match, Refusal
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.errors import inside
from rulebook_engine.core.events import Mark
from rulebook_engine.core.messages import LANGUAGES, Message
from rulebook_engine.core.rules import Move
from rulebook_engine.teaching.tutorials import Tutorial
from rulebook_widgets.activities.learning.routes import Touch, route
from rulebook_widgets.activities.moves import MoveMaker
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import notice, spoken
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import NOTHING, Node, group, tag
from rulebook_widgets.view import Intent, Offer, View

# Of a move's marks, those that tell what happened to a learner who only looks.
_TELLING_MARKS = ("travel", "gone", "arrow", "bad")


class StepOnBoard:
    """A step, from the position that the file's earlier moves leave. `finish` is called when it is done."""

    def __init__(
        self, view: View[Any], tutorial: Tutorial[Any], index: int, finish: Callable[[], None]
    ) -> None:
        scenario = tutorial.scenario
        self.tutorial, self.index, self.step = tutorial, index, tutorial.steps[index]
        self.match = Match(scenario.edition, scenario.start)
        for move in tutorial.moves_before(index):
            self.match.play(move)
        self.moves = MoveMaker(view, self.match, self.step.frame or scenario.show.frame)
        if index and tutorial.steps[index - 1].moves:
            self.moves.recall()
        self.hints = 0
        self._begun_at = self.match.cursor
        self._finish = finish
        self._reply = NOTHING
        self._reply_marks: Sequence[Mark] = ()
        self._lines: dict[object, Sequence[Move]] = {}

    @property
    def made(self) -> list[Move]:
        return [outcome.move for outcome in self.match.played[self._begun_at :]]

    @property
    def is_free(self) -> bool:
        return self.step.help == "free"

    def wanted(self) -> Sequence[Move]:
        """The moves that finish the step from here. There are none if a free step can no longer be won."""
        if not self.is_free:
            return self.tutorial.moves_of(self.index)[len(self.made) :]
        if (position := self.match.position) not in self._lines:
            self._lines[position] = self.tutorial.way_to_win(self.index, position) or ()
        return self._lines[position]

    def touches(self, *, afresh: bool = False) -> tuple[Touch, ...]:
        """What to touch for the next move, from the present selection or else from none."""
        if self.step.tap:
            return (Touch(self.step.tap[0], "", Intent()),)
        if not self.step.moves:
            return (Touch("", "next", Intent()),)
        moves, match = self.moves, self.match
        return route(
            moves.view, match.rules, match.position, () if afresh else moves.selection, self.wanted()
        )

    def permits(self, moves: Sequence[Move]) -> bool:
        if self.is_free:
            return {move.verb for move in moves} <= self.tutorial.free_verbs(self.index)
        return list(moves) == list(self.wanted()[: len(moves)])

    def draw(self, back: Action) -> Screen:
        offer, is_stuck = self._offer(), self.is_free and not self.wanted()
        lit = next(iter(self.touches()), None) if self._is_lit else None
        screen = self.moves.draw(self._act, [], offer=offer, caption=NOTHING, actions=[])
        assert screen.diagram
        traces = screen.diagram.marks[len(offer.marks) :]
        diagram = replace(screen.diagram, marks=self._marks(offer, lit, traces), hides_coordinates=True)
        if not self.step.moves:
            diagram = replace(diagram, on_place=self._tap, on_drag=None)
        can_hint = self.step.help != "told" and not is_stuck
        tools = [self.moves.undo(self._seek) if self.made else back]
        tools += [Action(say("hint"), self._hint, key="h")] * can_hint
        if is_stuck:
            take_back = partial(self._seek, self.match.cursor - 1)
            actions = [Action(say("tutorial-take-back"), take_back, "primary", "n")]
        else:
            actions = self._actions(offer, lit)
        if self.moves.selection and not is_stuck:
            tools.append(actions.pop())  # Cancel, which would otherwise look like the thing to press.
        caption = tag("div", self.tutorial.words(self.step.id), "rt-instruction")
        caption += self._reply or self._aside(offer, lit, is_stuck=is_stuck)
        # A phone has no room for this beside a notice or a prompt.
        if not (self._reply or is_stuck or self._shows_written_hint or self.moves.selection):
            caption += group(
                [self.moves.view.at_hand(self.match.rules, self.match.position, self.step.rules)]
            )
        if lit and lit.place:
            caption += tag("span", say("tutorial-lit", place=lit.place), "rt-unseen")
        return replace(screen, diagram=diagram, caption=caption, actions=actions, tools=tools)

    @property
    def _has_written_hint(self) -> bool:
        return self.tutorial.words.has(f"{self.step.id}-hint")

    @property
    def _shows_written_hint(self) -> bool:
        return bool(self.hints) and self._has_written_hint

    @property
    def _is_lit(self) -> bool:
        """In a free step the written hint comes first, and the next one lights the move."""
        return self.step.help == "told" or self.hints > (self.is_free and self._has_written_hint)

    def _offer(self) -> Offer:
        """The view's offer, less the buttons that have not been taught."""
        if not self.step.moves:
            return Offer(None)
        offer, taught = self.moves.offer(), self.tutorial.verbs_offered(self.index)
        choices = [
            choice
            for choice in offer.choices
            if all(move.verb in taught for move in choice.intent.moves or choice.intent.leads_to)
        ]
        return replace(offer, choices=choices)

    def _actions(self, offer: Offer, lit: Touch | None) -> list[Action]:
        if not self.step.moves:
            return [] if self.step.tap else [Action(say("next"), self._finish, "primary", "n")]
        return [
            replace(action, look="primary", key="n")
            if lit and action.id == lit.button
            else replace(action, look="plain" if action.look == "primary" else action.look)
            for action in self.moves.choices(offer, self._act)
        ]

    def _marks(self, offer: Offer, lit: Touch | None, traces: Sequence[Mark]) -> list[Mark]:
        marks = [Mark(mark.kind, mark.places, mark.text) for mark in self.step.marks]
        if self.step.moves or self.step.tap:
            marks += [mark for mark in offer.marks if not lit or mark.kind in ("chosen", "label")]
            marks += self._reply_marks or traces
        else:
            marks += [mark for step in self.moves.steps for mark in step.marks if mark.kind in _TELLING_MARKS]
        if lit and lit.place:
            marks += [Mark("open", (lit.place,)), Mark("touch", (lit.place,))]
        return marks

    def _aside(self, offer: Offer, lit: Touch | None, *, is_stuck: bool) -> Node:
        if is_stuck:
            return notice(say("tutorial-stuck"), "rt-warning")
        if self._shows_written_hint:
            return notice(self.tutorial.words(f"{self.step.id}-hint"))
        # The prompt may ask for a tap where the way on is a button.
        if self.moves.selection and offer.prompt and not (lit and lit.button):
            return tag("div", offer.prompt, "rt-aside")
        if self.is_free and self.made and self.moves.steps:
            return tag("div", spoken(self.moves.steps[-1].caption), "rt-aside")
        return NOTHING

    def _act(self, intent: Intent) -> None:
        match, moves = self.match, self.moves
        self._reply, self._reply_marks = NOTHING, ()
        result = match.rules.apply(match.position, intent.moves[0]) if intent.moves else None
        if isinstance(result, Refusal):
            # What was chosen stays so, for another try.
            moves.act(Intent(selection=intent.selection or moves.selection))
            self._correct(tag("strong", say("refused")) + " " + spoken(result.message), result.marks)
        elif not self.permits(intent.moves):
            moves.clear()
            self._correct(say("tutorial-not-needed" if self.is_free else "tutorial-nudge"))
        else:
            moves.act(intent)
            if intent.moves and not self.is_free:
                self._let_rivals_reply()
            if intent.remark:
                self._reply = tag("div", intent.remark, "rt-aside")
            if intent.moves and self.is_free:
                self.hints = 0
            if self.tutorial.is_achieved(match.position) if self.is_free else not self.wanted():
                self._finish()

    def _let_rivals_reply(self) -> None:
        strategy = find_strategy(self.moves.view.game)
        while (wanted := self.wanted()) and strategy.is_rivals_turn(self.match.position):
            self.moves.play(wanted[0])

    def _tap(self, place: str) -> None:
        if place in self.step.tap:
            self._finish()
        else:
            self._correct(say("tutorial-not-there" if self.step.tap else "tutorial-only-look"))

    def _correct(self, reply: Node | Message, marks: Sequence[Mark] = ()) -> None:
        """Answer a wrong input. Outside a free step, the right one is then lit."""
        self._reply, self._reply_marks = notice(reply, "rt-warning"), marks
        if not self.is_free:
            self.hints = 1

    def _hint(self) -> None:
        self._reply, self._reply_marks, self.hints = NOTHING, (), min(self.hints + 1, 2)

    def _seek(self, moves: int) -> None:
        self.moves.seek(moves)
        self._reply, self._reply_marks, self.hints = NOTHING, (), 0


def check_reachable(view: View[Any], tutorial: Tutorial[Any]) -> None:
    """Raise `InputError` unless every step can be done with what its screen offers."""
    for index, step in enumerate(tutorial.steps):
        on_board = StepOnBoard(view, tutorial, index, lambda: None)
        match, frame = on_board.match, on_board.moves.frame
        with inside("tutorial", index + 1):
            places = view.scene(match.rules, match.position, LANGUAGES[0], frame, ()).places
            named = [*step.tap, *(place for mark in step.marks for place in mark.places)]
            if unseen := [place for place in named if place not in places]:
                raise InputError(say("tutorial-unseen", places=unseen))
            while wanted := tutorial.moves_of(index)[len(on_board.made) :]:
                if not (touches := route(view, match.rules, match.position, (), wanted)):
                    raise InputError(say("tutorial-no-route", move=match.rules.write_move(wanted[0])))
                places = view.scene(match.rules, match.position, LANGUAGES[0], frame, ()).places
                if unseen := [each.place for each in touches if each.place and each.place not in places]:
                    raise InputError(say("tutorial-unseen", places=unseen))
                for move in touches[-1].intent.moves:
                    match.play(move)
