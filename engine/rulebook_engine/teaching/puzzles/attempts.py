"""A learner at work on a puzzle: verdicts, hints and stars."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from rulebook_engine.core.events import Mark, P, Refusal, pointed_out
from rulebook_engine.core.examples import steps_of
from rulebook_engine.core.match import Match
from rulebook_engine.core.pointing import pointer
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Move, Variant
from rulebook_engine.teaching.course import Answer, Misconception
from rulebook_engine.teaching.phrasebook import say
from rulebook_engine.teaching.puzzles.guide import Guide
from rulebook_engine.teaching.puzzles.puzzle import MOST_STARS, Contrast, Hint, Puzzle
from rulebook_engine.teaching.puzzles.quizzes import Quiz, Spotting
from rulebook_engine.teaching.puzzles.solver import Solver, Task


def _rule_hint(puzzle: Puzzle[P], rule: str) -> Hint:
    return Hint(say("hint-rule", text=puzzle.course.game.notes[rule].text), rule)


def _places_at_stake(trial: Replay[P], rule: str) -> list[str]:
    """A hint's places: those that the rule's events mark, or else any that the moves touch."""
    steps = steps_of(trial)
    marks = [mark for step in steps if step.rule == rule for mark in step.marks]
    marks = marks or [mark for step in steps for mark in step.marks]
    return list(dict.fromkeys(mark.places[-1] for mark in marks if mark.places))


def _pointing_at(places: Sequence[str]) -> tuple[Mark, ...]:
    return tuple(Mark("focus", (place,)) for place in places)


def _place_hints(places: Sequence[str]) -> list[Hint]:
    """The hint that points at these places, or none if there are no places."""
    marked = pointer(say("marked-places", count=len(places)), *places)
    return [Hint(say("hint-place", places=marked), marks=_pointing_at(places))] if places else []


class Attempt:
    """The help that a learner has had at a puzzle, and the stars that it has cost."""

    helped = False
    stars_lost = 0

    def lose(self, stars: int) -> None:
        """Take off stars for some help. A solved puzzle gives one star whatever the help."""
        self.helped, self.stars_lost = True, min(MOST_STARS - 1, self.stars_lost + stars)

    def recall(self, stars_lost: int | None) -> None:
        """Count the help of an earlier attempt too, if it had any."""
        if stars_lost is not None:
            self.lose(max(0, stars_lost - self.stars_lost))

    def _give(self, hints: list[Hint]) -> Hint:
        """Take the first of these hints. The last stays, to be given again."""
        hint = hints.pop(0) if len(hints) > 1 else hints[0]
        self.lose(MOST_STARS if hint.gives_away else 0)
        return hint


class TaskAttempt(Attempt, Generic[P]):
    def __init__(self, task: Task[P]) -> None:
        self.task = task
        self.match = Match(task.scenario.edition, task.scenario.start)
        self._guide = Guide(task)
        # The position that was last asked about, and its hints that are still to come.
        self._hints: dict[P, list[Hint]] = {}

    @property
    def moves_left(self) -> int:
        return self.task.budget - self.match.cursor

    @property
    def solved(self) -> bool:
        return self.task.solver.reached(self.match.position)

    @property
    def stars(self) -> int:
        """The stars earned: three at par, one fewer for each extra move, and one if a hint gave a move."""
        lost = max(self.stars_lost, self.match.cursor - self.task.par)
        return max(1, MOST_STARS - lost) if self.solved else 0

    @property
    def stuck(self) -> bool:
        """Whether the goal is not reached and no move is left to make."""
        moves = self.task.solver.moves(self.match.position)
        return not self.solved and (not self.moves_left or next(moves, None) is None)

    def allows(self, move: Move) -> bool:
        """Whether the exercise allows a move that the rules do."""
        return not self.solved and self.moves_left > 0 and self.task.permits(move)

    def explain_refusal(self, move: Move) -> Contrast[P] | None:
        """The misconceptions that would allow a refused move, if any would."""
        actual = Replay.of(self.match.rules, self.match.position, [move])
        if not actual.refusals or actual.refusals[0].inferred:
            return None
        cited = actual.refusals[0]
        ordered = sorted(self.task.course.misconceptions, key=lambda held: held.rule != cited.rule)
        return self._contrast(
            [held for held in ordered if not actual.under(held).refusals], actual, cited.marks
        )

    def explain_miss(self) -> Contrast[P] | None:
        """The misconceptions by which the moves so far make sense, if they miss par.

        Some would have them reach the goal. Once the attempt is over, others account for a long way round.
        """
        task, made = self.task, self.match.cursor
        actual = Replay.of(self.match.rules, self.match.start, [done.move for done in self.match.played])
        trials = {held: actual.under(held) for held in task.course.misconceptions}
        possible = {held: trial for held, trial in trials.items() if not trial.refusals}
        fitting = [
            held
            for held, trial in possible.items()
            if not self.solved and task.goal.reached(trial.rules, trial.position)
        ]
        if not fitting and (self.stuck or (self.solved and made > task.par)):
            return self._contrast(list(filter(self._bars_the_short_way, possible)), actual)
        if fitting and not task.solver.is_hopeless(actual.position, task.par - made):
            return None
        return self._contrast(fitting, actual)

    def _bars_the_short_way(self, held: Misconception) -> bool:
        """Whether a misconception forbids a move of the model solution, and leaves no other way as short."""
        task, truth = self.task, self.task.truth
        for outcome in truth.outcomes:
            believed = held.of(truth.rules).apply(outcome.before, outcome.move)
            if isinstance(believed, Refusal):
                return Solver(task, held.of(truth.rules)).is_hopeless(truth.start, task.par)
            if believed.position != outcome.position:
                break
        return False

    def _contrast(
        self, fitting: Sequence[Misconception], actual: Replay[P], marks: tuple[Mark, ...] = ()
    ) -> Contrast[P] | None:
        misreadings = [self.task.course.misreading(held, actual) for held in fitting]
        return Contrast(misreadings, actual, actual_marks=marks) if misreadings else None

    def mending_undo(self) -> int:
        """How many moves to take back so that the goal can still be reached within the budget."""
        return self._guide.way(self.match).back

    @property
    def next_hint_gives_away(self) -> bool:
        return any(hint.gives_away for hint in self._hints.get(self.match.position, [])[:1])

    def hint(self) -> Hint:
        """The next hint for this position, which must not be solved."""
        position, (back, move, is_proved) = self.match.position, self._guide.way(self.match)
        if back:
            text = say("hint-undo", moves=back) if is_proved else say("hint-undo-unproved", moves=back)
            return self._give([Hint(text, undo=back)])
        if move is None:
            return self._give([_rule_hint(self.task, self.task.rules[0])])
        self._hints = {position: self._hints.get(position) or self._hints_toward(move)}
        return self._give(self._hints[position])

    def _hints_toward(self, move: Move) -> list[Hint]:
        trial = Replay.of(self.match.rules, self.match.position, [move])
        cited = [event.rule for event in trial.events]
        rule = next((rule for rule in self.task.rules if rule in cited), [*cited, *self.task.rules][0])
        places = _places_at_stake(trial, rule)
        (named,), marks = pointed_out(say("hint-move", move=trial.narrated[0]))
        last = Hint(named, marks=marks or _pointing_at(places), gives_away=True)
        return [_rule_hint(self.task, rule), *_place_hints(places), last]


@dataclass(frozen=True)
class Verdict:
    right: bool
    # The answer is right for a group that rules this way, so it is no mistake.
    other_reading: Variant | None = None


class QuizAttempt(Attempt, Generic[P]):
    def __init__(self, quiz: Quiz[P]) -> None:
        self.quiz = quiz
        self.solved = False

    @property
    def stars(self) -> int:
        """The stars earned: three at the first try.

        A wrong answer is shown the right one, and that leaves one star.
        """
        return MOST_STARS - self.stars_lost if self.solved else 0

    def answer(self, answer: Answer) -> Verdict:
        if answer == self.quiz.answer:
            self.solved = True
            return Verdict(True)
        if ruling := self.quiz.other_reading(answer):
            return Verdict(False, ruling)
        self.lose(MOST_STARS)
        return Verdict(False)

    @property
    def next_hint_gives_away(self) -> bool:
        return self._hints[0].gives_away

    def hint(self) -> Hint:
        return self._give(self._hints)

    @cached_property
    def _hints(self) -> list[Hint]:
        """The hints that are still to come."""
        quiz, rule = self.quiz, self.quiz.tested[0]
        places = _places_at_stake(quiz.correction if isinstance(quiz, Spotting) else quiz.truth, rule)
        pointed, marks = set(_pointing_at(places)), quiz.marks(quiz.answer, "focus")
        # Pointing where the question points says nothing, and pointing at the answer says too much.
        if pointed <= set(quiz.focus) or pointed.intersection(marks):
            places = []
        last = Hint(say("hint-answer", answer=quiz.marked_label(quiz.answer)), marks=marks, gives_away=True)
        return [_rule_hint(quiz, rule), *_place_hints(places), last]
