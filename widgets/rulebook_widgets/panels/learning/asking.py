"""Putting a question on the table and taking the answer: a button, a place, or a step of someone's turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.events import Mark
from rulebook_engine.core.rules import Outcome
from rulebook_engine.teaching.course import NOWHERE, Answer
from rulebook_engine.teaching.quizzes import Prediction, Quiz, Spotting
from rulebook_widgets.markup import tag
from rulebook_widgets.panels.controls import Action
from rulebook_widgets.panels.learning.wording import answer_label
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.words import say


@dataclass
class Asking:
    """`show` takes over the table. A place or step is chosen and then checked, so a slip costs nothing."""

    table: BoardTable[Any]
    quiz: Quiz[Any]
    on_answer: Callable[[Answer], None]
    tools: Sequence[Action] = ()
    _said: Markup = field(default_factory=Markup)
    _marks: Sequence[Mark] = ()
    _places: frozenset[str] = frozenset()
    _step: int = 0
    _listing: bool = False

    def show(self, said: Markup | None = None, marks: Sequence[Mark] = ()) -> None:
        self._said, self._marks = said or Markup(), marks
        self._refresh()

    def _refresh(self) -> None:
        quiz = self.quiz
        if isinstance(quiz, Spotting):
            self._ask_step(quiz)
        elif quiz.kind in ("place", "places"):
            self._ask_places()
        else:
            choices = quiz.choices
            self._put([Action(answer_label(quiz, each), partial(self.on_answer, each)) for each in choices])

    def _put(
        self,
        actions: Sequence[Action],
        remark: str = "",
        marks: Sequence[Mark] = (),
        tools: Sequence[Action] = (),
        position: object = None,
        on_place: Callable[[str], None] | None = None,
    ) -> None:
        scenario = self.quiz.scenario
        letters = [] if position else [Mark("label", (it.at,), it.text) for it in scenario.show.labels]
        self.table.show(
            scenario.rules,
            position or scenario.start,
            self._said + tag("div", self.table.panel.words(self.quiz.prompt), "rt-prompt") + remark,
            marks=[*marks, *self.quiz.focus, *self._marks, *letters],
            frame=scenario.show.frame,
            actions=actions,
            tools=[*self.tools, *tools],
            hide_status=isinstance(self.quiz, Prediction) and self.quiz.question.hides_status,
            on_place=on_place,
        )

    def _ask_places(self) -> None:
        quiz, several = self.quiz, self.quiz.kind == "places"
        places = [str(choice) for choice in quiz.choices if choice != NOWHERE]
        listed = [*places * self._listing, *[NOWHERE] * (NOWHERE in quiz.choices)]
        buttons = [
            Action(
                answer_label(quiz, place),
                partial(self._choose, place),
                "chosen" if place in self._places else "plain",
            )
            for place in listed
        ]
        if self._places:
            remark = say("places-chosen", places=quiz.label(self._places))
        else:
            remark = say("choose-places") if several else say("choose-place")
        self._put(
            [self._checking(self._places if several else min(self._places, default=None)), *buttons],
            tag("div", self.table.panel.words(remark), "rt-aside"),
            [Mark("chosen" if place in self._places else "open", (place,)) for place in places],
            [Action(say("place-list"), self._toggle_list, "chosen" if self._listing else "plain", "m")],
            on_place=self._click,
        )

    def _checking(self, answer: Answer | None) -> Action:
        if answer is None:
            nudge = tag("div", self.table.panel.words(say("choose-first")), "rt-step")
            return Action(say("check-answer"), partial(self.show, nudge), "quiet", "c")
        return Action(say("check-answer"), partial(self.on_answer, answer), "primary", "c")

    def _click(self, place: str) -> None:
        # A click lands on the smallest place, and the question may be about the larger one around it.
        spots = self.table.board.scene.places
        offered = [spots[str(choice)] for choice in self.quiz.choices if choice in spots]
        around = (spot.name for spot in offered if spot.holds(*spots[place].centre))
        if chosen := place if place in self.quiz.choices else next(around, None):
            self._choose(chosen)
        else:
            self.show(tag("div", self.table.panel.words(say("place-not-offered")), "rt-step"), self._marks)

    def _choose(self, place: str) -> None:
        self._places = self._places ^ {place} if self.quiz.kind == "places" else frozenset([place])
        self.show(marks=self._marks)

    def _toggle_list(self) -> None:
        self._listing = not self._listing
        self._refresh()

    def _ask_step(self, quiz: Spotting[Any]) -> None:
        words = self.table.panel.words
        labels = [say("spot-start"), *map(quiz.label, quiz.choices)]
        actions = [
            Action(label, partial(self._turn_to, number), "chosen" if number == self._step else "plain")
            for number, label in enumerate(labels)
        ]
        actions.append(self._checking(self._step or None))
        # A forbidden move has no board after it, and showing the others' would give it away.
        result = quiz.played.results[self._step - 1] if quiz.mistake and self._step else None
        if isinstance(result, Outcome):
            events = result.events
            told = tag("div", " ".join(words(event.message) for event in events), "rt-step")
            marks = [mark for event in events for mark in event.marks]
            self._put(actions, told, marks, position=result.position)
        else:
            how = say("spot-how-boards") if quiz.mistake else say("spot-how")
            self._put(actions, tag("div", words(how), "rt-aside"))

    def _turn_to(self, step: int) -> None:
        self._step = step
        self.show(marks=self._marks)
