"""What one attempt at an exercise or drill puts into its learner's record."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook_engine.teaching.progress.memory import Grade
from rulebook_engine.teaching.puzzles.attempts import Attempt
from rulebook_engine.teaching.puzzles.exercises import Exercise
from rulebook_engine.teaching.puzzles.puzzle import Hint, Puzzle
from rulebook_widgets.activities.learning.saved import SavedProgress


class Scorekeeper:
    """The recorder of one attempt's help, stars and reviews.

    Help is recorded as it is given, so leaving an exercise and coming back doesn't wipe the slate.
    A drill has no `exercise`: it never comes again, and earns no stars.
    """

    def __init__(
        self, saved: SavedProgress, attempt: Attempt, puzzle: Puzzle[Any], exercise: Exercise[Any] | None
    ) -> None:
        # The attempt's first result.
        self.grade: Grade | None = None
        # Practice asks an exercise anew. In a lesson, an answer that was shown lately is only being copied.
        self.is_asked_anew = False
        self._saved = saved
        self._attempt = attempt
        self._puzzle = puzzle
        self._key = (exercise.game.id, exercise.id) if exercise else None
        self.recall_help()

    def recall_help(self) -> None:
        """Count the help that the learner has had on other pages and in other tabs."""
        if self._key:
            self._attempt.recall(self._saved.learner.stars_lost(*self._key, self._saved.now.at))

    def note_help(self) -> None:
        if key := self._key:
            self._saved.record(lambda learner, now: learner.helped(*key, self._attempt.stars_lost, now.at))

    def note_hint(self, hint: Hint) -> None:
        """Being shown the answer or a move is a miss, whatever is done with it."""
        if hint.gives_away:
            self.miss(self._puzzle.tested[:1])
        self.note_help()

    def earn(self, stars: int) -> None:
        if key := self._key:
            self._saved.record(lambda learner, now: learner.earning(*key, stars, now.at))

    def miss(self, rules: Sequence[str]) -> None:
        self._review(rules, "wrong")

    def succeed(self) -> None:
        if self.is_asked_anew or not self._attempt.stars_lost:
            self._review(self._puzzle.tested, "helped" if self._attempt.helped else "right")

    def _review(self, rules: Sequence[str], grade: Grade) -> None:
        """Record a review of the rules, if this is the attempt's first result."""
        if self.grade is None:
            self.grade, game = grade, self._puzzle.course.game.id
            self._saved.record(lambda learner, now: learner.reviewing(game, rules, grade, now))
