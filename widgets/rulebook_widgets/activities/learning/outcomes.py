"""What moves led to, on the board: in fact, as the learner counted, and step by step."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from rulebook_engine.core.events import Mark
from rulebook_engine.core.examples import Step, steps_of
from rulebook_engine.core.messages import Message
from rulebook_engine.core.replay import Replay
from rulebook_engine.teaching.course import Answer
from rulebook_engine.teaching.puzzles.puzzle import Contrast
from rulebook_engine.teaching.puzzles.quizzes import Quiz, Spotting
from rulebook_widgets.activities.learning.bookmarks import Viewing
from rulebook_widgets.activities.learning.wording import correction, prompt, verdict, working
from rulebook_widgets.activities.moves import LASTING_MARKS
from rulebook_widgets.activities.stepper import Stepper
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import step_caption
from rulebook_widgets.screens.screen import Diagram, Screen
from rulebook_widgets.screens.tree import NOTHING, Node, tag
from rulebook_widgets.view import View


@dataclass(eq=False)
class Solution:
    """The board as the moves really leave it. With a `contrast` it can be switched to the mistaken ones."""

    view: View[Any]
    frame: Sequence[str]
    caption: Node
    actual: Replay[Any]
    marks: Sequence[Mark]
    contrast: Contrast[Any] | None = None
    # The steps to the answer, as text.
    working: Node = field(default_factory=lambda: NOTHING)
    # By which the text points at places that have no name.
    numbers: Sequence[Mark] = ()
    # The misreading whose outcome the board shows, counted from 1; 0 for the fact.
    shown: int = 0
    watching: Stepper | None = None

    @classmethod
    def of_quiz(cls, view: View[Any], quiz: Quiz[Any], caption: Node) -> Solution:
        """A solution with the right answer marked."""
        trial = quiz.correction if isinstance(quiz, Spotting) else quiz.truth
        marks = [*quiz.marks(quiz.answer, "good")]
        refusals = trial.refusals[-1:]
        reasons, numbers = quiz.numbered(*(refusal.message for refusal in refusals))
        for refusal, reason in zip(refusals, reasons, strict=True):
            step = replace(Step.of_refusal(trial.position, refusal), caption=reason)
            caption += step_caption(view.game, step)
            marks += refusal.marks
        return cls(view, quiz.scenario.show.frame, caption, trial, marks, numbers=numbers)

    @classmethod
    def of_contrast(
        cls, view: View[Any], contrast: Contrast[Any], frame: Sequence[str], caption: Node
    ) -> Solution:
        return cls(view, frame, caption, contrast.actual, contrast.actual_marks, contrast)

    @classmethod
    def worked(cls, view: View[Any], quiz: Quiz[Any], caption: Node, given: Answer) -> Solution:
        """A solution with the steps to the right answer, for someone who gave this one."""
        solution = cls.of_quiz(view, quiz, caption)
        # The steps tell any refusal.
        steps, _, numbers = working(quiz, given)
        return replace(solution, caption=caption, working=steps, numbers=numbers)

    @classmethod
    def of_mistake(cls, view: View[Any], quiz: Quiz[Any], answer: Answer) -> Solution:
        """The right answer beside a wrong one, with its steps and any misreadings that fit."""
        answers = say("answers-compared", answer=quiz.label(quiz.answer), given=quiz.label(answer))
        steps, (answers,), numbers = working(quiz, answer, answers)
        contrast = quiz.contrast(answer)
        told = correction(view.game, contrast.misreadings) if contrast else say("working-below")
        caption = tag("div", prompt(quiz), "rt-aside")
        caption += verdict(answers, told, look="rt-problem")
        solution = cls.of_quiz(view, quiz, caption)
        return replace(solution, caption=caption, working=steps, numbers=numbers, contrast=contrast)

    @property
    def viewing(self) -> Viewing:
        return Viewing(self.shown, self.watching.index if self.watching else None)

    def restore(self, viewing: Viewing) -> None:
        self.shown = viewing.board if viewing.board in self._boards() else 0
        if viewing.step is not None:
            self._watch(viewing.step)

    def draw(self, onward: Sequence[Action]) -> Screen:
        if self.watching:
            return self.watching.draw(Action(say("carry-on"), self._stop_watching))
        trial, marks, caption, boards = self.actual, self.marks, self.caption, self._boards()
        if self.contrast and self.shown:
            trial, marks = self.contrast.misreadings[self.shown - 1].expected, self.contrast.expected_marks
            caption += tag("div", say("board-as-assumed"), "rt-prompt")
        switch = [
            Action(label, partial(self._show, number), "chosen" if number == self.shown else "plain")
            for number, label in ([*boards.items(), (0, say("in-fact"))] if boards else ())
        ]
        traces = [mark for event in trial.events for mark in event.marks if mark.kind in LASTING_MARKS]
        return Screen(
            diagram=Diagram(
                self.view,
                self.actual.rules,
                trial.position,
                [*traces, *marks, *self.numbers],
                self.frame,
            ),
            caption=caption,
            actions=[*switch, *onward],
            tools=[Action(say("watch"), self._watch, key="w")] if steps_of(self.actual) else [],
            beside=[self.working],
        )

    def _boards(self) -> dict[int, Message]:
        """The misreadings that end on another board than the fact: each one's number and its button."""
        if not (contrast := self.contrast):
            return {}
        several = len(contrast.misreadings) > 1
        return {
            number: say("as-assumed-in", number=number) if several else say("as-assumed")
            for number, misreading in enumerate(contrast.misreadings, 1)
            if contrast.has_own_board(misreading)
        }

    def show_mistaken_board(self) -> None:
        self.shown = min(self._boards(), default=0)

    def _show(self, board: int) -> None:
        self.shown = board

    def _stop_watching(self) -> None:
        self.watching = None

    def _watch(self, step: int = 0) -> None:
        steps = [Step(self.actual.start, say("before-the-move")), *steps_of(self.actual)]
        self.watching = Stepper(self.view, self.actual.rules, steps, self.frame)
        self.watching.go(step)
