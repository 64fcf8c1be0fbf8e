"""A learner at work on a puzzle: verdicts, hints and stars."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic

from rulebook_engine.core.events import Mark, P
from rulebook_engine.core.examples import steps_of
from rulebook_engine.core.match import Match
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Move, Variant
from rulebook_engine.teaching.course import Answer
from rulebook_engine.teaching.puzzle import MOST_STARS, Contrast, Hint, Puzzle
from rulebook_engine.teaching.quizzes import Quiz, Spotting
from rulebook_engine.teaching.solver import Task
from rulebook_engine.teaching.words import say

HINT_STEPS = 3


def _rule_hint(puzzle: Puzzle[P], rule: str) -> Hint:
    return Hint(say("hint-rule", text=puzzle.course.game.notes[rule].text), rule)


def _place_hint(trial: Replay[P], rule: str) -> Hint:
    """Points at the places that the rule's events mark, or failing that at any that the moves touch."""
    steps = steps_of(trial)
    marks = [mark for step in steps if step.rule == rule for mark in step.marks]
    marks = marks or [mark for step in steps for mark in step.marks]
    places = list(dict.fromkeys(mark.places[-1] for mark in marks if mark.places))
    if not places:
        return Hint(say("hint-no-place"))
    return Hint(say("hint-place", places=places), marks=tuple(Mark("focus", (place,)) for place in places))


class Attempt:
    """The help that a learner has had at a puzzle, and the stars that it has cost."""

    helped = False
    stars_lost = 0

    def lose(self, stars: int) -> None:
        """Note some help. A solved puzzle gives one star whatever the help."""
        self.helped, self.stars_lost = True, min(MOST_STARS - 1, self.stars_lost + stars)

    def recall(self, stars_lost: int | None) -> None:
        """Count the help of an earlier attempt too, if it had any."""
        if stars_lost is not None:
            self.lose(max(0, stars_lost - self.stars_lost))


class TaskAttempt(Attempt, Generic[P]):
    def __init__(self, task: Task[P]) -> None:
        self.task = task
        self.match = Match(task.scenario.edition, task.scenario.start)
        self._hinted: tuple[P, int] | None = None

    @property
    def moves_left(self) -> int:
        return self.task.budget - self.match.cursor

    @property
    def solved(self) -> bool:
        return self.task.solver.reached(self.match.position)

    @property
    def stars(self) -> int:
        """Three at par and one fewer for each move over it; one if a hint has given away a move."""
        lost = max(self.stars_lost, self.match.cursor - self.task.par)
        return max(1, MOST_STARS - lost) if self.solved else 0

    @property
    def stuck(self) -> bool:
        """Whether the goal is not reached and no move is left to make."""
        return not self.solved and not (self.moves_left and self.task.solver.successors(self.match.position))

    def allows(self, move: Move) -> bool:
        """Whether the exercise allows a move that the rules do."""
        return not self.solved and self.moves_left > 0 and self.task.permits(move)

    def explain_refusal(self, move: Move) -> Contrast[P] | None:
        """Both outcomes of a refused move, if a misconception would allow it."""
        actual = Replay.of(self.match.rules, self.match.position, [move])
        if not actual.refusals or actual.refusals[0].inferred:
            return None
        cited = actual.refusals[0]
        for mistake in sorted(self.task.course.misconceptions, key=lambda held: held.rule != cited.rule):
            if not (expected := actual.under(mistake)).refusals:
                return Contrast(mistake, expected, actual, actual_marks=cited.marks)
        return None

    def explain_miss(self) -> Contrast[P] | None:
        """Both outcomes of the moves so far, if they miss par but reach the goal under a misconception."""
        actual = Replay.of(self.match.rules, self.match.start, [done.move for done in self.match.played])
        for mistake in () if self.solved else self.task.course.misconceptions:
            expected = actual.under(mistake)
            if not expected.refusals and self.task.goal.reached(expected.rules, expected.position):
                at_par = self.task.solver.solve(actual.position, self.task.par - self.match.cursor)
                return None if at_par else Contrast(mistake, expected, actual)
        return None

    def mending_undo(self) -> int:
        """The fewest moves to take back for the goal to be within the budget."""
        positions = [self.match.start, *(outcome.position for outcome in self.match.played)]
        for back, position in enumerate(reversed(positions)):
            if self.task.solver.solve(position, self.moves_left + back) is not None:
                return back
        return self.match.cursor

    def hint(self) -> Hint:
        """The next step of the hint for this position."""
        self.lose(0)
        position, rules = self.match.position, self.match.rules
        line = self.task.solver.solve(position, self.moves_left)
        if line is None:
            back = self.mending_undo()
            return Hint(say("hint-undo", moves=back), undo=back)
        if not line:
            return Hint(say("hint-solved"))
        step = self._hinted[1] + 1 if self._hinted and self._hinted[0] == position else 1
        self._hinted = position, step
        trial = Replay.of(rules, position, line[:1])
        cited = [event.rule for event in trial.events]
        rule = next((rule for rule in self.task.rules if rule in cited), [*cited, *self.task.rules][0])
        if step == 1:
            return _rule_hint(self.task, rule)
        place = _place_hint(trial, rule)
        if step < HINT_STEPS:
            return place
        self.lose(MOST_STARS)
        return Hint(say("hint-move", move=rules.name_move(line[0])), marks=place.marks)


@dataclass(frozen=True)
class Verdict(Generic[P]):
    right: bool
    contrast: Contrast[P] | None = None
    # The answer is right at a table that rules this way, so it is no mistake.
    other_reading: Variant | None = None


class QuizAttempt(Attempt, Generic[P]):
    def __init__(self, quiz: Quiz[P]) -> None:
        self.quiz = quiz
        self.solved = False
        self._hints = 0

    @property
    def stars(self) -> int:
        """Par is one try: a star fewer for each wrong one, and one star once the answer has been shown."""
        return MOST_STARS - self.stars_lost if self.solved else 0

    def answer(self, answer: Answer) -> Verdict[P]:
        if answer == self.quiz.answer:
            self.solved = True
            return Verdict(True)
        if ruling := self.quiz.other_reading(answer):
            return Verdict(False, other_reading=ruling)
        contrast = self.quiz.contrast(answer)
        self.lose(MOST_STARS if contrast else 1)
        return Verdict(False, contrast)

    def hint(self) -> Hint:
        quiz = self.quiz
        self._hints += 1
        self.lose(0)
        if self._hints == 1:
            return _rule_hint(quiz, quiz.tested[0])
        if self._hints < HINT_STEPS:
            return _place_hint(quiz.correction if isinstance(quiz, Spotting) else quiz.truth, quiz.tested[0])
        self.lose(MOST_STARS)
        return Hint(
            say("hint-answer", answer=quiz.label(quiz.answer)), marks=quiz.marks(quiz.answer, "focus")
        )
