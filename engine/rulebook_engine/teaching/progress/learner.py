"""What one learner has done. Any two records merge, in either order, without losing either's work.

Games, lessons, exercises and rules are keyed as `GAME/ID`. Keys that this version doesn't know are kept.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from itertools import takewhile
from typing import Annotated, Self, TypeVar

import attrs

from rulebook_engine.core.schema import Between, Prose
from rulebook_engine.teaching.progress.memory import (
    LAST_MOMENT,
    Grade,
    Memory,
    Moment,
    Now,
    Review,
    following,
    remembered,
)
from rulebook_engine.teaching.puzzles.puzzle import MOST_STARS

T = TypeVar("T")

_REVIEWS_KEPT = 3
_MOST_REVIEWS = 1000
# Long enough that an answer seen in one sitting is no longer in mind at the next.
HELP_LASTS_HOURS = 12
LONGEST_NAME = 40
_NOTHING = Prose("")
_MOST_SITTINGS = 10**9


def merged(ours: Mapping[str, T], theirs: Mapping[str, T], merge: Callable[[T, T], T]) -> dict[str, T]:
    return {**theirs, **ours} | {key: merge(ours[key], theirs[key]) for key in ours if key in theirs}


@attrs.frozen(order=True)
class Latest:
    """An id with a time. When two records merge, the later one wins."""

    at: Moment = 0
    value: str = ""

    def set(self, value: str, at: int) -> Self:
        return self if value == self.value else attrs.evolve(self, at=following(self.at, at), value=value)


def _shortened(name: Prose) -> Prose:
    return Prose(name[:LONGEST_NAME])


@attrs.frozen(order=True)
class Name(Latest):
    """A learner's name. Unlike an id, it keeps its letter case and spacing."""

    value: Prose = attrs.field(default=_NOTHING, converter=_shortened)

    @property
    def aliases(self) -> set[str]:
        """A digest of the name and of when it was given, which tells namesakes apart. None if it is blank."""
        return {sha256(f"{self.at} {self.value}".encode()).hexdigest()[:12]} if self.value else set()


def _before_the_last(moment: int) -> int:
    return min(moment, LAST_MOMENT - 1)


@attrs.frozen
class Stars:
    """When one, two and three stars were last earned. Only those since the last reset count."""

    earned: Annotated[tuple[Moment, ...], Between(MOST_STARS, MOST_STARS)] = (0,) * MOST_STARS
    reset: Moment = attrs.field(default=0, converter=_before_the_last)

    @property
    def count(self) -> int:
        return max((stars for stars, at in enumerate(self.earned, 1) if at > self.reset), default=0)

    def merge(self, other: Stars) -> Stars:
        return Stars(tuple(map(max, self.earned, other.earned)), max(self.reset, other.reset))


@attrs.frozen(order=True)
class Help:
    """The hints and wrong answers that an exercise last took. `sitting` counts the visits that took any."""

    sitting: Annotated[int, Between(0, _MOST_SITTINGS)] = 0
    stars_lost: Annotated[int, Between(0, MOST_STARS - 1)] = 0
    at: Moment = 0

    def still_counts(self, at: int) -> bool:
        return bool(self.sitting) and abs(at - self.at) < HELP_LASTS_HOURS * 3_600_000


@attrs.frozen(order=True)
class ExamResult:
    at: Moment
    right: Annotated[int, Between(0, 1000)]
    asked: Annotated[int, Between(1, 1000)]
    reread: tuple[str, ...] = ()


@attrs.frozen(order=True)
class SheetLine:
    """One answer in an exam: the fingerprint of its question, and the choices that were made."""

    question: int
    chosen: tuple[str, ...]


@attrs.frozen(order=True)
class BoxChange:
    """A switch of pack during an exam, from the question with this index on.

    The pack is empty for our own.
    """

    index: int
    pack: Prose


@attrs.frozen(order=True)
class AnswerSheet:
    """An exam, half done or finished, as the seed of its questions and the answers. `at` dates the last."""

    at: Moment
    seed: int
    answers: tuple[SheetLine, ...]
    finished: bool = False
    boxes: tuple[BoxChange, ...] = ()


def _together(ours: Iterable[Review], theirs: Iterable[Review]) -> tuple[Review, ...]:
    return tuple(sorted({*ours, *theirs})[-_MOST_REVIEWS:])


@attrs.frozen
class Learner:
    name: Name = Name()
    # The lesson last opened, and in each lesson the exercise last opened.
    lesson: Latest = Latest()
    bookmarks: dict[str, Latest] = attrs.Factory(dict)
    exercises: dict[str, Stars] = attrs.Factory(dict)
    reviews: dict[str, Annotated[tuple[Review, ...], Between(0, _MOST_REVIEWS)]] = attrs.Factory(dict)
    exams: dict[str, ExamResult] = attrs.Factory(dict)
    helps: dict[str, Help] = attrs.Factory(dict)
    sheets: dict[str, AnswerSheet] = attrs.Factory(dict)
    # Those of every name that this record has had, here or in another browser.
    aliases: tuple[str, ...] = ()

    @property
    def all_stars(self) -> int:
        return sum(stars.count for stars in self.exercises.values())

    @property
    def is_unused(self) -> bool:
        """Whether this is a Guest who has at most opened a page."""
        return not (self.name.value or self.all_stars or self.reviews or self.exams or self.sheets)

    def named(self, name: Name) -> Learner:
        aliases = {*self.aliases, *self.name.aliases, *name.aliases}
        return attrs.evolve(self, name=name, aliases=tuple(sorted(aliases)))

    def has_tried(self, game: str, exercise: str) -> bool:
        key = f"{game}/{exercise}"
        return key in self.helps or any(self.exercises.get(key, Stars()).earned)

    def has_met(self, game: str, rule: str) -> bool:
        return bool(self.reviews.get(f"{game}/{rule}"))

    def stars(self, game: str, exercise: str) -> int:
        return self.exercises.get(f"{game}/{exercise}", Stars()).count

    def stars_lost(self, game: str, exercise: str, at: int) -> int | None:
        """The stars that recent help has cost at this exercise; None if there was no such help."""
        had = self.helps.get(f"{game}/{exercise}", Help())
        return had.stars_lost if had.still_counts(at) else None

    def memory(self, game: str, rule: str, today: int) -> Memory:
        return remembered(self.reviews.get(f"{game}/{rule}", ()), today)

    def misses(self, game: str, rule: str) -> list[int]:
        """When the rule was missed since it was last got right, as far back as reviews are kept."""
        latest_first = sorted(self.reviews.get(f"{game}/{rule}", ()), reverse=True)
        return [review.at for review in takewhile(lambda review: review.grade == "wrong", latest_first)]

    def bookmark(self, game: str, lesson: str) -> str:
        return self.bookmarks.get(f"{game}/{lesson}", Latest()).value

    def in_lesson(self, game: str, lesson: str, at: int) -> Learner:
        return attrs.evolve(self, lesson=self.lesson.set(f"{game}/{lesson}", at))

    def at_exercise(self, game: str, lesson: str, exercise: str, at: int) -> Learner:
        key = f"{game}/{lesson}"
        bookmarks = {key: self.bookmarks.get(key, Latest()).set(exercise, at)}
        return self.in_lesson(game, lesson, at).merge(Learner(bookmarks=bookmarks))

    def at_step(self, game: str, tutorial: str, step: str, at: int) -> Learner:
        """A copy whose `bookmark` in this tutorial is that step."""
        key = f"{game}/{tutorial}"
        return self.merge(Learner(bookmarks={key: self.bookmarks.get(key, Latest()).set(step, at)}))

    def has_finished(self, game: str, tutorial: str) -> bool:
        return bool(self.bookmark(game, f"{tutorial}/finished"))

    def finishing(self, game: str, tutorial: str, at: int) -> Learner:
        return self.at_step(game, f"{tutorial}/finished", "yes", at)

    def earning(self, game: str, exercise: str, stars: int, at: int) -> Learner:
        key = f"{game}/{exercise}"
        at = following(self.exercises.get(key, Stars()).reset, at)
        earned = tuple(at if count == stars else 0 for count in range(1, MOST_STARS + 1))
        return self.merge(Learner(exercises={key: Stars(earned)}))

    def helped(self, game: str, exercise: str, stars_lost: int, at: int) -> Learner:
        key = f"{game}/{exercise}"
        had = self.helps.get(key, Help())
        sitting = min(had.sitting + (not had.still_counts(at)), _MOST_SITTINGS)
        return self.merge(Learner(helps={key: Help(sitting, stars_lost, at)}))

    def resetting(self, game: str, exercises: Iterable[str], at: int) -> Learner:
        """A copy without the stars of these exercises. What is remembered of their rules stays."""
        keys = [f"{game}/{exercise}" for exercise in exercises]
        cleared = {key: Stars(reset=max(at, *self.exercises.get(key, Stars()).earned)) for key in keys}
        return self.merge(Learner(exercises=cleared))

    def reviewing(self, game: str, rules: Iterable[str], grade: Grade, now: Now) -> Learner:
        reviews = dict(self.reviews)
        for rule in rules:
            known = reviews.get(key := f"{game}/{rule}", ())
            # It may be this clock that is wrong, so reviews from its future all stay.
            later = [review for review in known if review.is_after(now.day)]
            past = [review for review in known if review not in later]
            at = following(max((review.at for review in past), default=0), now.at)
            past.append(self.memory(game, rule, now.day).review(grade, Now(at, now.day)))
            reviews[key] = _together(past[-_REVIEWS_KEPT:], later)
        return attrs.evolve(self, reviews=reviews)

    def examined(self, game: str, right: int, asked: int, at: int, reread: Iterable[str] = ()) -> Learner:
        at = following(self.exams[game].at, at) if game in self.exams else at
        return attrs.evolve(self, exams=self.exams | {game: ExamResult(at, right, asked, tuple(reread))})

    def with_sheet(self, exam: str, sheet: AnswerSheet) -> Learner:
        at = following(self.sheets[exam].at, sheet.at) if exam in self.sheets else sheet.at
        return attrs.evolve(self, sheets=self.sheets | {exam: attrs.evolve(sheet, at=at)})

    def merge(self, other: Learner) -> Learner:
        return Learner(
            max(self.name, other.name),
            max(self.lesson, other.lesson),
            merged(self.bookmarks, other.bookmarks, max),
            merged(self.exercises, other.exercises, Stars.merge),
            merged(self.reviews, other.reviews, _together),
            merged(self.exams, other.exams, max),
            merged(self.helps, other.helps, max),
            merged(self.sheets, other.sheets, max),
            tuple(sorted({*self.aliases, *other.aliases})),
        )
