"""One board on which exercises and drills take turns, and the record of how each went."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from rulebook_engine.core.messages import Message
from rulebook_engine.teaching.attempts import QuizAttempt, TaskAttempt
from rulebook_engine.teaching.course import Answer
from rulebook_engine.teaching.exercises import Exercise
from rulebook_engine.teaching.memory import Grade
from rulebook_engine.teaching.practice import reviewed
from rulebook_engine.teaching.puzzle import Puzzle
from rulebook_engine.teaching.quizzes import Prediction, Quiz
from rulebook_engine.teaching.solver import Task
from rulebook_widgets.panels.controls import Action
from rulebook_widgets.panels.learning.quiz_play import QuizPlay
from rulebook_widgets.panels.learning.saved import SavedProgress
from rulebook_widgets.panels.learning.task_play import TaskPlay
from rulebook_widgets.panels.learning.wording import heading
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.view import View


class Stage:
    """`on_moves` hears the moves made so far in a *do it*, as a file spells them."""

    def __init__(
        self,
        panel: Panel,
        view: View[Any],
        saved: SavedProgress,
        on_moves: Callable[[list[str]], None] = lambda _: None,
    ) -> None:
        self.table = BoardTable(panel, view)
        self._saved = saved
        self._on_moves = on_moves
        self.task_play: TaskPlay | None = None

    def show_exercise(
        self, exercise: Exercise[Any], onward: Action | None, moves: Sequence[str] = ()
    ) -> None:
        puzzle, game = exercise.puzzle, exercise.game.id
        self._head(puzzle, exercise.title)

        def earn(stars: int) -> None:
            self._saved.record(lambda learner, now: learner.earning(game, exercise.id, stars, now))

        if isinstance(puzzle, Quiz):
            self._ask(puzzle, exercise.explanation, onward, earn)
            return
        assert isinstance(puzzle, Task)
        attempt = TaskAttempt(puzzle)
        for move in moves:
            attempt.match.play(move)
        is_reviewed = attempt.solved

        def solved() -> None:
            nonlocal is_reviewed
            earn(attempt.stars)
            if not is_reviewed:
                is_reviewed = True
                self._review(puzzle, "helped" if attempt.helped else "right")

        self.task_play = self.task_play or TaskPlay(self.table, attempt, self._on_moves)
        self.task_play.take_on(attempt, exercise.explanation, onward, solved)

    def show_drill(
        self,
        drill: Prediction[Any],
        title: Message,
        onward: Action,
        on_answer: Callable[[Answer, bool], None],
    ) -> None:
        """`on_answer` hears the first answer, and whether a hint came before it."""
        self._head(drill, title)
        self._ask(drill, None, onward, lambda _: None, on_answer)

    def _head(self, puzzle: Puzzle[Any], title: Message) -> None:
        self.table.heading.value = heading(puzzle, title, self.table.panel.language)

    def _ask(
        self,
        quiz: Quiz[Any],
        why: Message | None,
        onward: Action | None,
        on_solved: Callable[[int], None],
        on_answer: Callable[[Answer, bool], None] = lambda *_: None,
    ) -> None:
        def first_answer(answer: Answer, helped: bool) -> None:
            self._saved.record(lambda learner, now: reviewed(learner, quiz, answer, now, helped))
            on_answer(answer, helped)

        QuizPlay(self.table, QuizAttempt(quiz), why, onward, first_answer, on_solved).ask()

    def _review(self, puzzle: Puzzle[Any], grade: Grade) -> None:
        game = puzzle.course.game.id
        self._saved.record(lambda learner, now: learner.reviewing(game, puzzle.tested, grade, now))
