"""A question with its hints and verdicts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.examples import Step
from rulebook_engine.core.messages import Message
from rulebook_engine.teaching.attempts import QuizAttempt
from rulebook_engine.teaching.course import Answer
from rulebook_engine.teaching.quizzes import Quiz, Spotting
from rulebook_widgets.markup import step_caption, tag
from rulebook_widgets.panels.controls import Action
from rulebook_widgets.panels.learning.asking import Asking
from rulebook_widgets.panels.learning.outcomes import BothOutcomes, traces, watching
from rulebook_widgets.panels.learning.wording import correction, hint_notice, success, verdict
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.words import say


def show_truth(table: BoardTable[Any], quiz: Quiz[Any], caption: Markup, actions: list[Action]) -> None:
    """The board as the moves really leave it, with the answer marked."""
    trial = quiz.correction if isinstance(quiz, Spotting) else quiz.truth
    frame = quiz.scenario.show.frame
    marks = [*traces(trial), *quiz.marks(quiz.answer, "good")]
    back = Action(say("carry-on"), partial(show_truth, table, quiz, caption, actions))
    for refusal in trial.refusals[-1:]:
        caption += step_caption(table.view.game, Step.of_refusal(trial.end, refusal), table.panel.language)
        marks += refusal.marks
    tools = watching(table, trial, frame, back)
    table.show(trial.rules, trial.end, caption, marks=marks, frame=frame, actions=actions, tools=tools)


def show_mistake(table: BoardTable[Any], quiz: Quiz[Any], answer: Answer, onward: Action) -> None:
    """The right answer beside a wrong one, with both outcomes if a misconception explains it."""
    language = table.panel.language
    answers = say("answers-compared", given=quiz.label(answer), answer=quiz.label(quiz.answer))
    asked = tag("div", quiz.prompt.text(language), "rt-aside")
    if contrast := quiz.contrast(answer):
        told = correction(quiz.course, contrast.misconception, language)
        caption = asked + verdict(answers, language, told, look="rt-problem")
        BothOutcomes(table, contrast, quiz.scenario.show.frame, caption, onward).show()
    else:
        show_truth(table, quiz, asked + verdict(answers, language, look="rt-problem"), [onward])


@dataclass
class QuizPlay:
    """`ask` takes over the table. With no `why` it is a drill, which is answered once."""

    table: BoardTable[Any]
    attempt: QuizAttempt[Any]
    why: Message | None
    onward: Action | None
    on_first_answer: Callable[[Answer, bool], None]
    on_solved: Callable[[int], None]

    def ask(self) -> None:
        hint = Action(say("hint"), self._hint, key="h")
        self._asking = Asking(self.table, self.attempt.quiz, self._answer, [hint])
        self._asking.show()

    def _hint(self) -> None:
        hint = self.attempt.hint()
        self._asking.show(hint_notice(self.table.view.game, hint, self.table.panel.language), hint.marks)

    def _answer(self, answer: Answer) -> None:
        attempt, language = self.attempt, self.table.panel.language
        quiz, is_first, helped = attempt.quiz, not attempt.mistakes, attempt.helped
        judged = attempt.answer(answer)
        if judged.other_reading:
            reading = quiz.course.game.say(f"ruling-{judged.other_reading.id}")
            self._asking.show(verdict(say("other-reading"), language, reading.text(language)))
            return
        if judged.right:
            self._congratulate()
            self.on_solved(attempt.stars)
        elif self.why is None and self.onward:
            show_mistake(self.table, quiz, answer, self.onward)
        elif judged.contrast:
            show_mistake(self.table, quiz, answer, Action(say("try-again"), self.ask, "primary", "n"))
        else:
            wrong = say("not-that", answer=quiz.label(answer))
            self._asking.show(verdict(wrong, language, say("look-again").text(language), look="rt-problem"))
        if is_first:
            self.on_first_answer(answer, helped)

    def _congratulate(self) -> None:
        quiz = self.attempt.quiz
        headline = say("right-answer", answer=quiz.label(quiz.answer))
        caption = success(quiz, headline, self.attempt.stars, self.why, self.table.panel.language)
        # A second go can better the stars, but is no fresh evidence of what is remembered.
        again = replace(self, attempt=QuizAttempt(quiz), on_first_answer=lambda *_: None)
        actions = [self.onward] if self.onward else []
        show_truth(
            self.table, quiz, caption, actions + [Action(say("once-more"), again.ask)] * bool(self.why)
        )
