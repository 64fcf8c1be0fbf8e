"""Putting a question on the board and taking the answer: a button, a place, or a step of someone's turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rulebook_engine.core.events import Mark
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Outcome
from rulebook_engine.teaching.course import NOWHERE, Answer
from rulebook_engine.teaching.puzzles.quizzes import Prediction, Quiz, Spotting
from rulebook_widgets.activities.learning.bookmarks import Picked
from rulebook_widgets.activities.learning.wording import answer_label, prompt
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import spoken
from rulebook_widgets.screens.screen import Diagram, Screen
from rulebook_widgets.screens.tree import NOTHING, Node, spaced, tag
from rulebook_widgets.view import View

Give = Callable[[Answer], None]


class AnswerPicker:
    """A question on the board. A place or step is chosen and then checked, so a slip costs nothing."""

    def __init__(self, view: View[Any], quiz: Quiz[Any]) -> None:
        self.view = view
        self.quiz = quiz
        # Those of the steps to the answer, once they are shown.
        self.numbers: Sequence[Mark] = ()
        self._said = NOTHING
        self._marks: Sequence[Mark] = ()
        self._places: frozenset[str] = frozenset()
        self._step = 0
        self._is_listing = False

    @property
    def picked(self) -> Picked:
        return Picked(tuple(sorted(self._places)), self._step)

    @property
    def presses(self) -> int:
        """How many the right answer takes. Steps are looked at in turn, up to the wrong one."""
        answer = self.quiz.answer
        if isinstance(self.quiz, Spotting):
            return self.quiz.choices.index(answer) + 2
        if isinstance(answer, frozenset):
            return len(answer) + 1
        return 2 if self.quiz.kind == "place" else 1

    def restore(self, picked: Picked) -> None:
        self._places = frozenset(place for place in picked.places if place in self.quiz.choices)
        self._step = picked.step if picked.step in self.quiz.choices else 0

    def tell(self, said: Node, marks: Sequence[Mark] = ()) -> None:
        """Say something above the question, until the next input."""
        self._said, self._marks = said, marks

    def draw(self, give: Give) -> Screen:
        quiz = self.quiz
        if isinstance(quiz, Spotting):
            return self._ask_step(quiz, give)
        if quiz.kind in ("place", "places"):
            return self._ask_places(give)
        answers = [
            Action(answer_label(quiz, each), partial(give, each), is_final=True) for each in quiz.choices
        ]
        return Screen(diagram=self._diagram(), caption=self._caption(), actions=answers)

    def _diagram(self, marks: Sequence[Mark] = (), position: object = None) -> Diagram:
        quiz, scenario = self.quiz, self.quiz.scenario
        letters = [] if position else [Mark("label", (it.at,), it.text) for it in scenario.show.labels]
        return Diagram(
            self.view,
            scenario.rules,
            position or scenario.start,
            [*marks, *quiz.focus, *self._marks, *letters, *quiz.numbered()[1], *self.numbers],
            scenario.show.frame,
            hides_status=isinstance(quiz, Prediction) and quiz.question.hides_status,
        )

    def _caption(self, aside: Message | None = None) -> Node:
        caption = self._said + tag("div", prompt(self.quiz), "rt-prompt")
        return caption + tag("div", spoken(aside), "rt-aside") if aside else caption

    def _checking(self, answer: Answer | None, give: Give) -> Action:
        if answer is None:
            return Action(say("check-answer"), partial(self._nudge, say("choose-first")), "quiet", "c")
        return Action(say("check-answer"), partial(give, answer), "primary", "c", is_final=True)

    def _nudge(self, message: Message) -> None:
        self._said = tag("div", message, "rt-step")

    def _ask_places(self, give: Give) -> Screen:
        quiz, chosen, several = self.quiz, self._places, self.quiz.kind == "places"
        places = [str(choice) for choice in quiz.choices if choice != NOWHERE]
        listed = [
            Action(
                answer_label(quiz, place),
                partial(self._choose, place),
                "chosen" if place in chosen else "plain",
            )
            for place in (*places * self._is_listing, *[NOWHERE] * (NOWHERE in quiz.choices))
        ]
        how = say("choose-places") if several else say("choose-place")
        diagram = self._diagram([Mark("chosen" if place in chosen else "open", (place,)) for place in places])
        return Screen(
            diagram=replace(diagram, on_place=partial(self._click, diagram)),
            caption=self._caption(say("places-chosen", places=quiz.marked_label(chosen)) if chosen else how),
            actions=[self._checking(chosen if several else min(chosen, default=None), give), *listed],
            tools=[
                Action(say("place-list"), self._toggle_list, "chosen" if self._is_listing else "plain", "m")
            ],
        )

    def _toggle_list(self) -> None:
        self._is_listing = not self._is_listing

    def _click(self, diagram: Diagram, place: str) -> None:
        # A click lands on the smallest place, and the question may be about the larger one around it.
        spots = diagram.places
        offered = [spots[str(choice)] for choice in self.quiz.choices if choice in spots]
        around = (spot.name for spot in offered if spot.holds(*spots[place].centre))
        if chosen := place if place in self.quiz.choices else next(around, None):
            self._choose(chosen)
        else:
            self._nudge(say("place-not-offered"))

    def _choose(self, place: str) -> None:
        self._places = self._places ^ {place} if self.quiz.kind == "places" else frozenset([place])
        self._said = NOTHING

    def _ask_step(self, quiz: Spotting[Any], give: Give) -> Screen:
        labels, _ = quiz.numbered(*map(quiz.label, quiz.choices))
        actions = [
            Action(label, partial(self._turn_to, number), "chosen" if number == self._step else "plain")
            for number, label in enumerate([say("spot-start"), *labels])
        ]
        actions.append(self._checking(self._step or None, give))
        # A forbidden move has no board after it, and showing the others' would give it away.
        result = quiz.played.results[self._step - 1][1] if quiz.mistake and self._step else None
        if not isinstance(result, Outcome):
            how = say("spot-how-boards") if quiz.mistake else say("spot-how")
            return Screen(diagram=self._diagram(), caption=self._caption(how), actions=actions)
        events = result.events
        told = tag("div", spaced(spoken(event.message) for event in events), "rt-step")
        diagram = self._diagram([mark for event in events for mark in event.marks], result.position)
        return Screen(diagram=diagram, caption=self._caption() + told, actions=actions)

    def _turn_to(self, step: int) -> None:
        self._step, self._said = step, NOTHING
