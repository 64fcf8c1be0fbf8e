"""What one attempt at an exercise or drill puts into its learner's record."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulebook_engine.teaching.attempts import Attempt
from rulebook_engine.teaching.exercises import Exercise
from rulebook_engine.teaching.learner import Learner
from rulebook_engine.teaching.memory import Now
from rulebook_widgets.activities.learning.saved import SavedProgress


class Scorekeeper:
    """Help is recorded as it is given, so leaving an exercise and coming back doesn't wipe the slate.

    A drill has no `exercise`: it never comes again, and earns no stars.
    """

    def __init__(self, saved: SavedProgress, attempt: Attempt, exercise: Exercise[Any] | None) -> None:
        self.is_reviewed = False
        self._saved = saved
        self._attempt = attempt
        self._key = (exercise.game.id, exercise.id) if exercise else None
        self.recall_help()

    def recall_help(self) -> None:
        """Count the help that the learner has had on other pages and in other tabs."""
        if self._key:
            self._attempt.recall(self._saved.learner.stars_lost(*self._key, self._saved.now.at))

    def note_help(self) -> None:
        if key := self._key:
            self._saved.record(lambda learner, now: learner.helped(*key, self._attempt.stars_lost, now.at))

    def earn(self, stars: int) -> None:
        if key := self._key:
            self._saved.record(lambda learner, now: learner.earning(*key, stars, now.at))

    def review(self, change: Callable[[Learner, Now], Learner]) -> None:
        """Only an attempt's first result says what is remembered."""
        if not self.is_reviewed:
            self.is_reviewed = True
            self._saved.record(change)
