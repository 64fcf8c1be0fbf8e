"""A question with its hints and verdicts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from rulebook_engine.teaching.attempts import QuizAttempt
from rulebook_engine.teaching.course import Answer
from rulebook_engine.teaching.exercises import Exercise
from rulebook_engine.teaching.practice import reviewed
from rulebook_engine.teaching.quizzes import Quiz
from rulebook_widgets.activities.learning.answering import AnswerPicker, Give
from rulebook_widgets.activities.learning.outcomes import Solution
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.activities.learning.scoring import Scorekeeper
from rulebook_widgets.activities.learning.wording import hint_action, hint_notice, success, verdict, working
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.view import View
from rulebook_widgets.words import say


class QuizRound:
    """With no `exercise` it is a drill, which is answered once."""

    def __init__(
        self,
        view: View[Any],
        quiz: Quiz[Any],
        language: str,
        saved: SavedProgress,
        exercise: Exercise[Any] | None,
    ) -> None:
        self.attempt = QuizAttempt(quiz)
        self.score = Scorekeeper(saved, self.attempt, exercise)
        self._exercise = exercise
        self._picker = AnswerPicker(view, quiz, language)
        self._solution: Solution | None = None
        self._answers_given = 0
        # The steps to the answer, once a hint has given it.
        self._working = Markup()

    def draw(self, onward: Sequence[Action], give: Give | None = None) -> Screen:
        """`give` hears the answer in place of `answer`, and must pass it on."""
        if self._solution is None:
            screen = self._picker.draw(give or self.answer)
            hint = hint_action(say("show-answer"), self.attempt.next_hint_gives_away, self._hint)
            screen = replace(screen, tools=[hint, *screen.tools], beside=[self._working])
        elif self._exercise is None:
            screen = self._solution.draw(onward)
        elif self.attempt.solved:
            screen = self._solution.draw([*onward, Action(say("once-more"), self._ask_again)])
        else:
            screen = self._solution.draw([Action(say("try-again"), self._ask_again, "primary", "n")])
        return replace(screen, moment=self._answers_given)

    def answer(self, answer: Answer) -> None:
        attempt, picker = self.attempt, self._picker
        view, quiz, language, helped = picker.view, picker.quiz, picker.language, attempt.helped
        judged = attempt.answer(answer)
        self._answers_given += 1
        if judged.other_reading:
            reading = view.game.say(f"ruling-{judged.other_reading.id}")
            picker.tell(verdict(say("other-reading"), language, reading.text(language)))
            return
        self.score.review(lambda learner, now: reviewed(learner, quiz, answer, now, helped))
        if judged.right:
            self.show_solved()
            self.score.earn(attempt.stars)
            return
        self.score.note_help()
        self._solution = Solution.of_mistake(view, quiz, language, answer)

    def show_solved(self) -> None:
        attempt, picker = self.attempt, self._picker
        attempt.solved = True
        headline = say("right-answer", answer=picker.quiz.label(picker.quiz.answer))
        why = self._exercise.explanation if self._exercise else None
        caption = success(picker.quiz, headline, attempt.stars, why, picker.language, lost=attempt.stars_lost)
        self._solution = Solution.of_quiz(picker.view, picker.quiz, picker.language, caption)

    def _hint(self) -> None:
        hint, picker = self.attempt.hint(), self._picker
        picker.tell(hint_notice(picker.view.game, hint, picker.language), hint.marks)
        if hint.gives_away:
            self._working = working(picker.quiz, picker.quiz.answer, picker.language)
        self.score.note_help()

    def _ask_again(self) -> None:
        self.attempt.solved, self._solution, self._working = False, None, Markup()
        self._picker = AnswerPicker(self._picker.view, self._picker.quiz, self._picker.language)
