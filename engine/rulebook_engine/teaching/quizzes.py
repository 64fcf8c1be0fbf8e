"""Puzzles with one answer, which the engine works out: *predict it* and *spot it*."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from zlib import crc32

from rulebook_engine.core.errors import one_of
from rulebook_engine.core.events import Mark, MarkKind, P, Refusal
from rulebook_engine.core.messages import Message, Subject
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Outcome, Variant
from rulebook_engine.teaching.course import NOWHERE, Answer, AnswerKind, Course, Misconception, Question
from rulebook_engine.teaching.puzzle import Contrast, Puzzle
from rulebook_engine.teaching.words import say

_FEWEST_NUMBERS = 6

# Any game can ask whether the last of the moves is allowed.
ALLOWED: Question[Any] = Question(
    "allowed",
    "option",
    answer=lambda trial, _: "no" if isinstance(trial.results[-1][1], Refusal) else "yes",
    choices=lambda *_: ("yes", "no"),
    subjects=lambda trial, _: {"move": trial.rules.name_move(trial.moves[-1])},
    label=lambda _, choice: say(f"answer-{choice}"),
)


def read_ask(course: Course[P], ask: str) -> tuple[Question[P], str]:
    """The question that `ask` names, and what it is about."""
    questions = {question.id: question for question in (ALLOWED, *course.questions)}
    name, _, about = ask.partition(" ")
    return questions[one_of(name, questions)], about


@dataclass(frozen=True, eq=False, kw_only=True)
class Quiz(Puzzle[P], ABC):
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
        """An answer in words."""

    @property
    def focus(self) -> tuple[Mark, ...]:
        """What the question points at."""
        return ()

    def marks(self, answer: Answer, kind: MarkKind) -> tuple[Mark, ...]:
        """An answer on the board."""
        return ()

    def explaining(self, answer: Answer) -> list[Misconception]:
        """The misconceptions that lead to this wrong answer."""
        return []

    def contrast(self, answer: Answer) -> Contrast[P] | None:
        """Both outcomes, if a misconception leads to this wrong answer."""
        return None

    def other_reading(self, answer: Answer) -> Variant | None:
        """The table's ruling under which this wrong answer would be right."""
        return None


@dataclass(frozen=True, eq=False, kw_only=True)
class Prediction(Quiz[P]):
    question: Question[P]
    about: str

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

    @cached_property
    def tempting(self) -> dict[Misconception, Answer]:
        """The wrong answer of each misconception that has one, those about the rules taught first."""
        ordered = sorted(self.course.misconceptions, key=lambda mistake: mistake.rule not in self.rules)
        answers = {mistake: self.answer_under(mistake) for mistake in ordered}
        return {mistake: answer for mistake, answer in answers.items() if answer != self.answer}

    @property
    def tested(self) -> tuple[str, ...]:
        return self.rules or tuple(dict.fromkeys(mistake.rule for mistake in self.tempting))

    @cached_property
    def choices(self) -> Sequence[int | str]:
        if self.question.choices:
            return tuple(self.question.choices(self.truth, self.about))
        numbers = [answer for answer in (self.answer, *self.tempting.values()) if isinstance(answer, int)]
        spare = max(1, _FEWEST_NUMBERS - (max(numbers) - min(numbers) + 1))
        # The run starts anywhere, so that the answer's place in it gives nothing away.
        below = crc32(repr(self.truth.state).encode()) % (spare + 1)
        low = max(min(0, *numbers), min(numbers) - below)
        return range(low, low + max(numbers) - min(numbers) + spare + 1)

    def label(self, answer: Answer) -> Subject:
        if isinstance(answer, frozenset):
            return [self.label(place) for place in sorted(answer)] or say("answer-none")
        if isinstance(answer, int):
            return answer
        if self.question.label:
            return self.question.label(self.truth, answer)
        if self.kind == "option":
            return self.course.game.say(f"option-{answer}")
        return say("answer-none") if answer == NOWHERE else answer

    @property
    def focus(self) -> tuple[Mark, ...]:
        places = self.question.focus(self.truth, self.about) if self.question.focus else ()
        return tuple(Mark("focus", (place,)) for place in places)

    def marks(self, answer: Answer, kind: MarkKind) -> tuple[Mark, ...]:
        if self.kind not in ("place", "places") or answer == NOWHERE:
            return ()
        places = sorted(answer) if isinstance(answer, frozenset) else [str(answer)]
        return tuple(Mark(kind, (place,)) for place in places)

    def explaining(self, answer: Answer) -> list[Misconception]:
        return [mistake for mistake, tempting in self.tempting.items() if tempting == answer]

    def contrast(self, answer: Answer) -> Contrast[P] | None:
        if self.other_reading(answer) or not (mistakes := self.explaining(answer)):
            return None
        expected = self.truth.under(mistakes[0])
        marks = self.marks(answer, "bad"), self.marks(self.answer, "good")
        return Contrast(mistakes[0], expected, self.truth, *marks)

    def other_reading(self, answer: Answer) -> Variant | None:
        rulings = self.course.game.rulings if answer != self.answer else ()
        return next((ruling for ruling in rulings if self.answer_under(ruling) == answer), None)

    def depends_on(self) -> list[str]:
        rulings = self.course.game.rulings
        return [ruling.rule for ruling in rulings if self.answer_under(ruling) != self.answer]


@dataclass(frozen=True, eq=False, kw_only=True)
class Spotting(Quiz[P]):
    """Someone's turn with one wrong step: a forbidden move, or one played by the misconception `mistake`."""

    mistake: Misconception | None

    @property
    def kind(self) -> AnswerKind:
        return "option"

    @property
    def prompt(self) -> Message:
        return say("question-spot")

    @cached_property
    def played(self) -> Replay[P]:
        """The turn as its player had it."""
        return self.truth.under(self.mistake) if self.mistake else self.truth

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
        return say("spot-step", number=answer, move=self.truth.rules.name_move(self.truth.moves[answer - 1]))

    @cached_property
    def correction(self) -> Replay[P]:
        """The wrong step alone, in the true game."""
        rules, moves = self.truth.rules, self.truth.moves
        before = Replay.of(rules, self.truth.start, moves[: self.answer - 1]).position
        return Replay.of(rules, before, [moves[self.answer - 1]])
