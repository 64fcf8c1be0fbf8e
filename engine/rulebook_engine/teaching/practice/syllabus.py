"""What a learner has been taught of a game, and which of its rules are due for review."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulebook_engine.core.examples import steps_of
from rulebook_engine.core.game import Game
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.puzzles.exercises import Exercise, all_exercises
from rulebook_engine.teaching.puzzles.quizzes import Prediction


def askable_rules(game: Game[Any]) -> set[str]:
    """The rules that some exercise or drill is about."""
    return _rules_asked(game, all_exercises(game))


def due_rules(game: Game[Any], learner: Learner, today: int) -> list[str]:
    """The rules to review, the weakest first.

    One that only an exercise still to come could ask about waits for that lesson, unless it was missed.
    """
    memories = {rule: learner.memory(game.id, rule, today) for rule in game.notes}
    due = [rule for rule, memory in memories.items() if memory.is_due(today)]
    if not due:
        return []
    missed = {rule for rule in askable_rules(game) if memories[rule].missed_last}
    askable = missed | _rules_asked(game, _tried(game, learner))
    return sorted(filter(askable.__contains__, due), key=lambda rule: -memories[rule].weakness(today))


def _tried(game: Game[Any], learner: Learner) -> list[Exercise[Any]]:
    return [each for each in all_exercises(game) if learner.has_tried(game.id, each.id)]


def _rules_asked(game: Game[Any], exercises: Iterable[Exercise[Any]]) -> set[str]:
    written = {rule for exercise in exercises for rule in exercise.table.rules}
    return written | {mistake.rule for mistake in find_course(game).misconceptions}


class Syllabus:
    """The exercises that a learner has `tried`, and the rules that those and their answers leave `unmet`.

    Someone who has skipped the lessons may know the game already, so no rule counts as unmet.
    """

    def __init__(self, game: Game[Any], learner: Learner) -> None:
        self.tried = _tried(game, learner)
        new = {rule for rule in askable_rules(game) if not learner.has_met(game.id, rule)}
        self.unmet = new.difference(*(each.table.rules for each in self.tried)) if self.tried else set()

    def distance(self, question: Prediction[Any] | Exercise[Any]) -> int:
        """How far a question goes beyond what was taught: 0 if not at all."""
        if isinstance(question, Exercise):
            return 0 if question in self.tried else 1 + len(self.unmet.intersection(question.table.rules))
        cited = (step.rule for step in steps_of(question.truth))
        return len(self.unmet.intersection([*question.tested, *cited]))
