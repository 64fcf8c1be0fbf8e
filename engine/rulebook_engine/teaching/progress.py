"""What learners have done. Any two records merge, in either order, without losing either's work.

Games, lessons, exercises and rules are keyed as `GAME/ID`. Keys that this version doesn't know are kept.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Self, TypeVar

import attrs

from rulebook_engine.core.errors import InputError
from rulebook_engine.core.schema import Between, Prose
from rulebook_engine.teaching.memory import Grade, Memory, Moment, Review, remembered
from rulebook_engine.teaching.puzzle import MOST_STARS
from rulebook_engine.teaching.words import say

T = TypeVar("T")

MOST_LEARNERS = 20
_LONGEST_NAME = 40
# Every browser's first learner has the same id, so that work done on two addresses adds up.
FIRST_LEARNER = "first"
_REVIEWS_KEPT = 12
_NOTHING = Prose("")
_Keys = Between(0, 5000)


def now() -> int:
    return time.time_ns() // 1_000_000


def _merged(ours: Mapping[str, T], theirs: Mapping[str, T], merge: Callable[[T, T], T]) -> dict[str, T]:
    return {**theirs, **ours} | {key: merge(ours[key], theirs[key]) for key in ours if key in theirs}


@attrs.frozen(order=True)
class Latest:
    """An id of which the last one written wins."""

    at: Moment = 0
    value: str = ""

    def set(self, value: str, at: int) -> Self:
        # Later than the value that it replaces, even if that came from a clock running ahead.
        return self if value == self.value else attrs.evolve(self, at=max(at, self.at + 1), value=value)


@attrs.frozen(order=True)
class Name(Latest):
    """Unlike an id, it is read back as it was written."""

    value: Prose = _NOTHING


@attrs.frozen
class Stars:
    """When one, two and three stars were last earned. Only those since the last reset count."""

    earned: Annotated[tuple[Moment, ...], Between(MOST_STARS, MOST_STARS)] = (0,) * MOST_STARS
    reset: Moment = 0

    @property
    def count(self) -> int:
        return max((stars for stars, at in enumerate(self.earned, 1) if at > self.reset), default=0)

    def merge(self, other: Stars) -> Stars:
        return Stars(tuple(map(max, self.earned, other.earned)), max(self.reset, other.reset))


@attrs.frozen(order=True)
class ExamResult:
    at: Moment
    right: Annotated[int, Between(0, 1000)]
    asked: Annotated[int, Between(1, 1000)]


def _recent(ours: Iterable[Review], theirs: Iterable[Review]) -> tuple[Review, ...]:
    return tuple(sorted({*ours, *theirs})[-_REVIEWS_KEPT:])


@attrs.frozen
class Learner:
    name: Name = Name()
    # The lesson last opened, and in each lesson the exercise last opened.
    lesson: Latest = Latest()
    bookmarks: Annotated[dict[str, Latest], _Keys] = attrs.Factory(dict)
    exercises: Annotated[dict[str, Stars], _Keys] = attrs.Factory(dict)
    reviews: Annotated[dict[str, Annotated[tuple[Review, ...], Between(0, 1000)]], _Keys] = attrs.Factory(
        dict
    )
    exams: Annotated[dict[str, ExamResult], _Keys] = attrs.Factory(dict)

    def stars(self, game: str, exercise: str) -> int:
        return self.exercises.get(f"{game}/{exercise}", Stars()).count

    def memory(self, game: str, rule: str) -> Memory:
        return remembered(self.reviews.get(f"{game}/{rule}", ()))

    def bookmark(self, game: str, lesson: str) -> str:
        return self.bookmarks.get(f"{game}/{lesson}", Latest()).value

    def in_lesson(self, game: str, lesson: str, at: int) -> Learner:
        return attrs.evolve(self, lesson=self.lesson.set(f"{game}/{lesson}", at))

    def at_exercise(self, game: str, lesson: str, exercise: str, at: int) -> Learner:
        key = f"{game}/{lesson}"
        bookmarks = {key: self.bookmarks.get(key, Latest()).set(exercise, at)}
        return self.in_lesson(game, lesson, at).merge(Learner(bookmarks=bookmarks))

    def earning(self, game: str, exercise: str, stars: int, at: int) -> Learner:
        key = f"{game}/{exercise}"
        at = max(at, self.exercises.get(key, Stars()).reset + 1)
        earned = tuple(at if count == stars else 0 for count in range(1, MOST_STARS + 1))
        return self.merge(Learner(exercises={key: Stars(earned)}))

    def resetting(self, game: str, exercises: Iterable[str], at: int) -> Learner:
        """Without the stars of these exercises. What is remembered of their rules stays."""
        keys = [f"{game}/{exercise}" for exercise in exercises]
        cleared = {key: Stars(reset=max(at, *self.exercises.get(key, Stars()).earned)) for key in keys}
        return self.merge(Learner(exercises=cleared))

    def reviewing(self, game: str, rules: Iterable[str], grade: Grade, at: int) -> Learner:
        reviews: dict[str, tuple[Review, ...]] = {}
        for key in (f"{game}/{rule}" for rule in rules):
            last = max((review.at for review in self.reviews.get(key, ())), default=0)
            reviews[key] = (Review(max(at, last + 1), grade),)
        return self.merge(Learner(reviews=reviews))

    def examined(self, game: str, result: ExamResult) -> Learner:
        return self.merge(Learner(exams={game: result}))

    def merge(self, other: Learner) -> Learner:
        return Learner(
            max(self.name, other.name),
            max(self.lesson, other.lesson),
            _merged(self.bookmarks, other.bookmarks, max),
            _merged(self.exercises, other.exercises, Stars.merge),
            _merged(self.reviews, other.reviews, _recent),
            _merged(self.exams, other.exams, max),
        )


@attrs.frozen
class Progress:
    """Everyone who learns in one browser, and whose turn it is."""

    current: Latest = Latest(0, FIRST_LEARNER)
    learners: Annotated[dict[str, Learner], _Keys] = attrs.Factory(lambda: {FIRST_LEARNER: Learner()})

    @property
    def learner(self) -> Learner:
        return self.learners.get(self.current.value, Learner())

    def with_learner(self, learner: Learner) -> Progress:
        """With this as the current learner's record."""
        return attrs.evolve(self, learners=self.learners | {self.current.value: learner})

    def switched(self, learner_id: str, at: int) -> Progress:
        return attrs.evolve(self, current=self.current.set(learner_id, at))

    def adding(self, name: str, at: int) -> Progress:
        """With a new learner, who becomes the current one."""
        return self.switched(self._free_id(at), at).renaming(name, at)._within_limit()

    def renaming(self, name: str, at: int) -> Progress:
        """With the current learner under this name."""
        if not (name := " ".join(name.split())[:_LONGEST_NAME]):
            raise InputError(say("learner-unnamed"))
        if self._find(name) not in (None, self.current.value):
            raise InputError(say("learner-exists", name=name))
        return self.with_learner(attrs.evolve(self.learner, name=self.learner.name.set(name, at)))

    def merge(self, other: Progress) -> Progress:
        return Progress(
            max(self.current, other.current), _merged(self.learners, other.learners, Learner.merge)
        )

    def importing(self, other: Progress, at: int) -> Progress:
        """With a file's learners added, and its current learner current.

        A learner joins the namesake here, or else the one with the same id, unless that has another name.
        """
        progress = self
        for their_id, learner in other.learners.items():
            our_id = progress._find(learner.name.value) or their_id
            ours = progress.learners.get(our_id, Learner())
            names = {ours.name.value.casefold(), learner.name.value.casefold()}
            if len(names - {""}) > 1:
                our_id = progress._free_id(learner.name.at)
            progress = progress.merge(Progress(progress.current, {our_id: learner}))
            if their_id == other.current.value:
                progress = progress.switched(our_id, at)
        return progress._within_limit()

    def _find(self, name: str) -> str | None:
        found = (
            key for key, known in self.learners.items() if known.name.value.casefold() == name.casefold()
        )
        return next(found, None) if name else None

    def _free_id(self, at: int) -> str:
        while f"learner-{at}" in self.learners:
            at += 1
        return f"learner-{at}"

    def _within_limit(self) -> Progress:
        if len(self.learners) > MOST_LEARNERS:
            raise InputError(say("learners-too-many", most=MOST_LEARNERS))
        return self
