"""What moves led to, on the board: in fact, as the learner counted, and step by step."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.events import Mark
from rulebook_engine.core.examples import Step, steps_of
from rulebook_engine.core.replay import Replay
from rulebook_engine.teaching.course import Answer
from rulebook_engine.teaching.puzzle import Contrast
from rulebook_engine.teaching.quizzes import Quiz, Spotting
from rulebook_widgets.activities.learning.wording import correction, verdict
from rulebook_widgets.activities.moves import LASTING_MARKS
from rulebook_widgets.activities.stepper import Stepper
from rulebook_widgets.markup import step_caption, tag
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.screen import Diagram, Screen
from rulebook_widgets.view import View
from rulebook_widgets.words import say


@dataclass(eq=False)
class Solution:
    """The board as the moves really leave it. With a `contrast` it can be switched to the mistaken one."""

    view: View[Any]
    language: str
    frame: Sequence[str]
    caption: Markup
    actual: Replay[Any]
    marks: Sequence[Mark]
    contrast: Contrast[Any] | None = None
    shows_fact: bool = True
    watching: Stepper | None = None

    @classmethod
    def of_quiz(cls, view: View[Any], quiz: Quiz[Any], language: str, caption: Markup) -> Solution:
        """With the right answer marked."""
        trial = quiz.correction if isinstance(quiz, Spotting) else quiz.truth
        marks = [*quiz.marks(quiz.answer, "good")]
        for refusal in trial.refusals[-1:]:
            caption += step_caption(view.game, Step.of_refusal(trial.position, refusal), language)
            marks += refusal.marks
        return cls(view, language, quiz.scenario.show.frame, caption, trial, marks)

    @classmethod
    def of_contrast(
        cls, view: View[Any], contrast: Contrast[Any], frame: Sequence[str], language: str, caption: Markup
    ) -> Solution:
        switchable = contrast if contrast.has_two_boards else None
        return cls(view, language, frame, caption, contrast.actual, contrast.actual_marks, switchable)

    @classmethod
    def of_mistake(cls, view: View[Any], quiz: Quiz[Any], language: str, answer: Answer) -> Solution:
        """The right answer beside a wrong one, with both outcomes if a misconception explains it."""
        answers = say("answers-compared", given=quiz.label(answer), answer=quiz.label(quiz.answer))
        asked = tag("div", quiz.prompt.text(language), "rt-aside")
        if not (contrast := quiz.contrast(answer)):
            return cls.of_quiz(view, quiz, language, asked + verdict(answers, language, look="rt-problem"))
        told = correction(quiz.course, contrast.misconception, language)
        caption = asked + verdict(answers, language, told, look="rt-problem")
        return cls.of_contrast(view, contrast, quiz.scenario.show.frame, language, caption)

    def draw(self, onward: Sequence[Action]) -> Screen:
        if self.watching:
            return self.watching.draw(Action(say("carry-on"), partial(setattr, self, "watching", None)))
        trial, marks, caption, switch = self.actual, self.marks, self.caption, []
        if contrast := self.contrast:
            if not self.shows_fact:
                trial, marks = contrast.expected, contrast.expected_marks
            shown = say("board-in-fact") if self.shows_fact else say("board-as-counted")
            caption += tag("div", shown.text(self.language), "rt-prompt")
            switch = [
                Action(label, partial(self._show, fact), "chosen" if fact == self.shows_fact else "plain")
                for label, fact in ((say("as-counted"), False), (say("in-fact"), True))
            ]
        traces = [mark for event in trial.events for mark in event.marks if mark.kind in LASTING_MARKS]
        return Screen(
            diagram=Diagram(
                self.view, self.actual.rules, trial.position, self.language, [*traces, *marks], self.frame
            ),
            caption=caption,
            actions=[*switch, *onward],
            tools=[Action(say("watch"), self._watch, key="w")] if steps_of(self.actual) else [],
        )

    def _show(self, fact: bool) -> None:
        self.shows_fact = fact

    def _watch(self) -> None:
        steps = [Step(self.actual.start, say("before-the-move")), *steps_of(self.actual)]
        self.watching = Stepper(self.view, self.actual.rules, steps, self.language, self.frame)
