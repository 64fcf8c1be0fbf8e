"""A question with its hints and verdicts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rulebook_engine.teaching.course import Answer
from rulebook_engine.teaching.practice.session import blamed_rules
from rulebook_engine.teaching.puzzles.attempts import QuizAttempt, Verdict
from rulebook_engine.teaching.puzzles.exercises import Exercise
from rulebook_engine.teaching.puzzles.puzzle import Hint
from rulebook_engine.teaching.puzzles.quizzes import Quiz
from rulebook_engine.teaching.puzzles.stored_answers import read_answer, spell_answer
from rulebook_widgets.activities.activity import Visit
from rulebook_widgets.activities.learning.answering import AnswerPicker, Give
from rulebook_widgets.activities.learning.bookmarks import MOST_HINTS, RoundBookmark
from rulebook_widgets.activities.learning.outcomes import Solution
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.activities.learning.scoring import Scorekeeper
from rulebook_widgets.activities.learning.wording import hint_action, hint_notice, success, verdict, working
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import NOTHING
from rulebook_widgets.view import View


class QuizRound:
    """One question, from asking to verdict. With no `exercise` it is a drill, which is answered once."""

    def __init__(
        self,
        view: View[Any],
        quiz: Quiz[Any],
        saved: SavedProgress,
        exercise: Exercise[Any] | None,
    ) -> None:
        self.attempt = QuizAttempt(quiz)
        self.score = Scorekeeper(saved, self.attempt, quiz, exercise)
        self._saved = saved
        self._exercise = exercise
        self._picker = AnswerPicker(view, quiz)
        self._solution: Solution | None = None
        self._answers_given = self._hints = 0
        self._given: Answer | None = None
        # The steps to the answer, once a hint has given it.
        self._working = NOTHING

    @property
    def bookmark(self) -> RoundBookmark:
        return RoundBookmark(
            self.score.grade,
            self.attempt.helped,
            self._hints,
            None if self._given is None else spell_answer(self._given),
            self._picker.picked,
            self._solution.viewing if self._solution else None,
        )

    def restore(self, bookmark: RoundBookmark) -> None:
        self.score.grade = bookmark.grade
        self.attempt.recall(0 if bookmark.helped else None)
        self._picker.restore(bookmark.picked)
        for _ in range(bookmark.hints):
            self._show_hint()
        given = None if bookmark.given is None else read_answer(self._picker.quiz, bookmark.given)
        if given is not None:
            self._judge(given)
        if self._solution and bookmark.viewing:
            self._solution.restore(bookmark.viewing)

    def draw(self, onward: Sequence[Action], give: Give | None = None) -> Screen:
        """The question or its verdict. `give` hears the answer in place of `answer`, and must pass it on."""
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
        judged = self._judge(answer)
        if judged.right:
            self.score.succeed()
            self.score.earn(self.attempt.stars)
        elif not judged.other_reading:
            self.score.miss(blamed_rules(self._saved.learner, self._picker.quiz, answer))
            self.score.note_help()

    def show_solved(self) -> None:
        attempt, picker = self.attempt, self._picker
        attempt.solved = True
        was_shown = self._exercise is None and attempt.stars_lost
        label = picker.quiz.marked_label(picker.quiz.answer)
        headline = say("shown-answer", answer=label) if was_shown else say("right-answer", answer=label)
        why = self._exercise.explanation if self._exercise else None
        caption = success(picker.quiz, headline, attempt.stars, why, lost=attempt.stars_lost)
        self._solution = Solution.of_quiz(picker.view, picker.quiz, caption)

    def main_path(self) -> Iterator[Visit]:
        """Answer rightly, recording nothing."""
        yield Visit(self.draw([]), self._picker.presses, questions=1)
        self.show_solved()
        yield Visit(self.draw([]))

    def _judge(self, answer: Answer) -> Verdict:
        picker, judged = self._picker, self.attempt.answer(answer)
        self._answers_given += 1
        self._given = answer
        if judged.other_reading:
            reading = picker.view.game.say(f"ruling-{judged.other_reading.id}")
            picker.tell(verdict(say("other-reading"), reading))
        elif judged.right:
            self.show_solved()
        else:
            self._solution = Solution.of_mistake(picker.view, picker.quiz, answer)
        return judged

    def _hint(self) -> None:
        self.score.note_hint(self._show_hint())

    def _show_hint(self) -> Hint:
        hint, picker = self.attempt.hint(), self._picker
        self._hints, self._given = min(self._hints + 1, MOST_HINTS), None
        picker.tell(hint_notice(picker.view.game, hint), hint.marks)
        if hint.gives_away:
            self._working, _, picker.numbers = working(picker.quiz, picker.quiz.answer)
        return hint

    def _ask_again(self) -> None:
        self.attempt.solved, self._solution, self._working = False, None, NOTHING
        self._hints, self._given = 0, None
        self._picker = AnswerPicker(self._picker.view, self._picker.quiz)
