"""Puzzles with one answer, which the engine works out: *predict it* and *spot it*."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from zlib import crc32

from rulebook_engine.core.errors import one_of
from rulebook_engine.core.events import Mark, MarkKind, P, Refusal, numbered
from rulebook_engine.core.examples import Step, steps_of
from rulebook_engine.core.messages import Message, Subject
from rulebook_engine.core.pointing import pointer, pointers
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Outcome, Variant
from rulebook_engine.teaching.course import (
    NOWHERE,
    Answer,
    AnswerKind,
    Course,
    Misconception,
    Misreading,
    Question,
)
from rulebook_engine.teaching.phrasebook import say
from rulebook_engine.teaching.puzzles.puzzle import Contrast, Puzzle

_FEWEST_NUMBERS = 6
# Whoever clicks half the board is told what is wrong with a few of the places.
_MOST_PLACES_EXPLAINED = 3

# Any game can ask whether the last of the moves is allowed.
ALLOWED: Question[Any] = Question(
    "allowed",
    "option",
    answer=lambda trial, _: "no" if isinstance(trial.results[-1][1], Refusal) else "yes",
    choices=lambda *_: ("yes", "no"),
    subjects=lambda trial, _: {"move": trial.narrated[-1]},
    label=lambda _, choice: say(f"answer-{choice}"),
    judges_moves=True,
)


def read_ask(course: Course[P], ask: str) -> tuple[Question[P], str]:
    """The question that `ask` names, and what it is about."""
    questions = {question.id: question for question in (ALLOWED, *course.questions)}
    name, _, about = ask.partition(" ")
    return questions[one_of(name, questions)], about


@dataclass(frozen=True, eq=False, kw_only=True)
class Quiz(Puzzle[P]):
    @property
    @abstractmethod
    def kind(self) -> AnswerKind: ...

    @property
    @abstractmethod
    def prompt(self) -> Message: ...

    @property
    @abstractmethod
    def answer(self) -> Answer: ...

    @property
    @abstractmethod
    def choices(self) -> Sequence[int | str]: ...

    @abstractmethod
    def label(self, answer: Answer) -> Subject:
        """An answer as the learner reads it."""

    @abstractmethod
    def working(self, given: Answer) -> list[Step[P]]:
        """The steps that lead to the right answer, each with its rule, for someone who gave this one."""

    def marked_label(self, answer: Answer) -> Subject:
        """An answer as the learner reads it beside a board on which `marks` shows it."""
        label = self.label(answer)
        if not isinstance(answer, frozenset | str) or self.kind == "option":
            return self.numbered(say("answer-alone", answer=label))[0][0]
        if (
            isinstance(answer, frozenset)
            and len(answer) > 1
            and any(it.is_nameless for it in pointers(label))
        ):
            return pointer(say("marked-places", count=len(answer)), *sorted(answer))
        return label

    def numbered(self, *messages: Message) -> tuple[list[Message], tuple[Mark, ...]]:
        """The messages and the board's numbers for places with no name. The question's own keep theirs."""
        options = [self.label(choice) for choice in self.choices] if self.kind == "option" else []
        asked = say("answer-alone", answer=[self.intro or "", self.prompt, options])
        (_, *told), marks = numbered(asked, *messages)
        return told, marks

    @property
    def focus(self) -> tuple[Mark, ...]:
        """The marks on what the question is about."""
        return ()

    def marks(self, answer: Answer, kind: MarkKind) -> tuple[Mark, ...]:
        """The marks that show an answer on the board."""
        return ()

    def contrast(self, answer: Answer) -> Contrast[P] | None:
        """The misreadings that lead to this wrong answer, if any do."""
        return None

    def other_reading(self, answer: Answer) -> Variant | None:
        """The other fair reading of the manual under which this wrong answer would be right."""
        return None


@dataclass(frozen=True, eq=False, kw_only=True)
class Prediction(Quiz[P]):
    question: Question[P]
    about: str
    # Its text says that the moves are only tried.
    tries: bool = False

    @property
    def kind(self) -> AnswerKind:
        return self.question.kind

    @property
    def prompt(self) -> Message:
        question = self.question
        book = say if question is ALLOWED else self.course.game.say
        subjects = question.subjects(self.truth, self.about) if question.subjects else {}
        return book(f"question-{question.id}", **subjects)

    @cached_property
    def answer(self) -> Answer:
        return self.question.answer(self.truth, self.about)

    def answer_under(self, variant: Variant) -> Answer:
        return self.question.answer(self.truth.under(variant), self.about)

    def changes_under(self, variant: Variant) -> bool:
        return self.answer_under(variant) != self.answer

    @cached_property
    def tempting(self) -> dict[Misconception, Answer]:
        """The wrong answer of each misconception that has one, those about the rules taught first."""
        ordered = sorted(self.course.misconceptions, key=lambda mistake: mistake.rule not in self.rules)
        trials = {mistake: self.truth.under(mistake) for mistake in ordered}
        answers = {
            mistake: self.question.answer(trial, self.about)
            for mistake, trial in trials.items()
            if self._fits_the_question(trial)
        }
        return {mistake: answer for mistake, answer in answers.items() if answer != self.answer}

    def _fits_the_question(self, trial: Replay[P]) -> bool:
        """Whether a trial agrees with what the question says.

        Nobody who is told that a move is played counts as if it had been refused.
        """
        if self.tries or self.question.judges_moves or self.truth.refusals:
            return True
        ending = trial.rules.ending(trial.position)
        return all(refusal.rule == ending for refusal in trial.refusals)

    @cached_property
    def misreadings(self) -> list[tuple[Answer, Misreading[P]]]:
        """Each wrong answer that has a name: those of the misconceptions, then those of slips."""
        named = [(answer, self.course.misreading(held, self.truth)) for held, answer in self.tempting.items()]
        slips = (
            *self.course.slips(self.truth, self.question, self.about),
            *self.question.slips(self.truth, self.about),
        )
        return named + [(answer, slip) for answer, slip in slips if answer != self.answer]

    @property
    def can_be_copied(self) -> bool:
        """Whether the moves leave the answer as it stands before them, so that reading it off would pass."""
        truth = self.truth
        if self.kind == "option" or not (truth.moves if self.kind == "number" else truth.outcomes):
            return False
        return self.question.answer(Replay.of(truth.rules, truth.start, ()), self.about) == self.answer

    @cached_property
    def choices(self) -> Sequence[int | str]:
        if self.question.choices:
            return tuple(self.question.choices(self.truth, self.about))
        assert isinstance(self.answer, int)
        tempting = (answer for answer, _ in self.misreadings if isinstance(answer, int))
        # Being out by one is the commonest slip of all.
        numbers = [max(min(0, self.answer), self.answer - 1), self.answer + 1, *tempting]
        spare = max(1, _FEWEST_NUMBERS - (max(numbers) - min(numbers) + 1))
        # The run starts anywhere, so that where the answer comes in it gives nothing away.
        below = crc32(repr(self.truth.state).encode()) % (spare + 1)
        low = max(min(0, *numbers), min(numbers) - below)
        return range(low, low + max(numbers) - min(numbers) + spare + 1)

    def label(self, answer: Answer) -> Subject:
        if isinstance(answer, frozenset):
            return [self.label(place) for place in sorted(answer)] or say("answer-none")
        if isinstance(answer, int):
            return answer
        if answer == NOWHERE and self.kind != "option":
            return say("answer-none")
        if self.question.label:
            return self.question.label(self.truth, answer)
        if self.kind == "option":
            return self.course.game.say(f"option-{answer}")
        return answer

    @property
    def focus(self) -> tuple[Mark, ...]:
        places = self.question.focus(self.truth, self.about) if self.question.focus else ()
        return tuple(Mark("focus", (place,)) for place in places)

    def marks(self, answer: Answer, kind: MarkKind) -> tuple[Mark, ...]:
        if self.kind not in ("place", "places") or answer == NOWHERE:
            return ()
        places = sorted(answer) if isinstance(answer, frozenset) else [str(answer)]
        return tuple(Mark(kind, (place,)) for place in places)

    def working(self, given: Answer) -> list[Step[P]]:
        truth, notes, right = self.truth, self.course.game.notes, self.answer
        astray = (
            sorted(given - right) if isinstance(given, frozenset) and isinstance(right, frozenset) else []
        )
        work_out = self.question.working
        steps = work_out(truth, self.about, astray[:_MOST_PLACES_EXPLAINED]) if work_out else steps_of(truth)
        return list(steps) or [Step(truth.position, notes[rule].text, rule) for rule in self.tested]

    def contrast(self, answer: Answer) -> Contrast[P] | None:
        fitting = [misreading for tempting, misreading in self.misreadings if tempting == answer]
        if not fitting or self.other_reading(answer):
            return None
        return Contrast(fitting, self.truth, self.marks(answer, "bad"), self.marks(self.answer, "good"))

    def other_reading(self, answer: Answer) -> Variant | None:
        rulings = self.course.game.rulings if answer != self.answer else ()
        return next((ruling for ruling in rulings if self.answer_under(ruling) == answer), None)


@dataclass(frozen=True, eq=False, kw_only=True)
class Spotting(Quiz[P]):
    """Someone's turn with one wrong step: a forbidden move, or one played by the misconception `mistake`."""

    mistake: Misconception | None

    @property
    def kind(self) -> AnswerKind:
        return "option"

    @property
    def prompt(self) -> Message:
        return say("question-spot-forbidden" if self.correction.refusals else "question-spot-result")

    @cached_property
    def played(self) -> Replay[P]:
        """The turn as its player had it."""
        return self.truth.under(self.mistake) if self.mistake else self.truth

    def changes_under(self, variant: Variant) -> bool:
        truth, other = self.truth, self.truth.under(variant)
        return (other.position, len(other.refusals)) != (truth.position, len(truth.refusals))

    @cached_property
    def wrong_steps(self) -> list[int]:
        """The steps, counted from 1, that the true game refuses or ends otherwise."""
        return [
            number for number, (_, result) in enumerate(self.played.results, 1) if not self._is_right(result)
        ]

    def _is_right(self, result: Outcome[P] | Refusal) -> bool:
        if isinstance(result, Refusal):
            return False
        true = self.truth.rules.apply(result.before, result.move)
        return isinstance(true, Outcome) and true.position == result.position

    @property
    def answer(self) -> int:
        return self.wrong_steps[0]

    @property
    def choices(self) -> Sequence[int]:
        return range(1, len(self.truth.moves) + 1)

    def label(self, answer: Answer) -> Message:
        assert isinstance(answer, int)
        return say("spot-step", number=answer, move=self.played.narrated[answer - 1])

    def working(self, given: Answer) -> list[Step[P]]:
        start, steps = self.correction.start, steps_of(self.correction)
        if (mistake := self.mistake) and not self.correction.refusals:
            steps = [step for step in steps if step.rule == mistake.rule] or steps
            steps.append(Step(self.correction.position, self.course.fact(mistake), mistake.rule))
        fine = [] if given == self.answer else [Step(start, say("working-step-is-fine", number=str(given)))]
        return [*fine, Step(start, say("working-wrong-step", number=self.answer)), *steps]

    @cached_property
    def correction(self) -> Replay[P]:
        """The wrong step alone, in the true game."""
        rules, moves = self.truth.rules, self.truth.moves
        before = Replay.of(rules, self.truth.start, moves[: self.answer - 1]).position
        return Replay.of(rules, before, [moves[self.answer - 1]])
