"""How well a rule is remembered, by FSRS, counted in the learner's own calendar days.

Each review carries what it left of the memory, so old reviews can be dropped without losing what they built.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

import attrs
from fsrs import Card, Rating, Scheduler, State

from rulebook_engine.core.schema import Between

# Milliseconds since 1970. Format 2 ended at half of this, which leaves its last moment room to be followed.
LAST_MOMENT = 2 * 10**14
Moment = Annotated[int, Between(0, LAST_MOMENT)]
Grade = Literal["wrong", "helped", "right"]
Mastery = Literal["new", "shaky", "learning", "solid"]

_RATINGS = {"wrong": Rating.Again, "helped": Rating.Hard, "right": Rating.Good}
_SOLID_DAYS = 7
_LONGEST_INTERVAL = 365
_DAY = 86_400_000
_THOUSAND = 1000
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def following(earlier: int, at: int) -> int:
    """The moment `at`, or the next after `earlier` if that came from a clock running ahead."""
    return min(max(at, earlier + 1), LAST_MOMENT)


class Now(NamedTuple):
    """A moment, and the date that it is for the learner, in days since 1970."""

    at: int
    day: int

    @classmethod
    def of(cls, time: datetime) -> Now:
        """The moment and date of a time in the learner's zone."""
        return cls(round(time.timestamp() * 1000), (time.date() - _EPOCH.date()).days)


@attrs.frozen(order=True)
class Review:
    """One answer on a rule, and the memory that it left.

    `stability` (in days) and `difficulty` are FSRS's figures after this review, in thousandths.
    Format 1 stored neither those nor the `day`, so they are 0 in its reviews.
    """

    at: Moment
    grade: Grade
    day: Annotated[int, Between(0, 10**14 // _DAY)] = 0
    stability: Annotated[int, Between(0, 10**9)] = 0
    difficulty: Annotated[int, Between(0, 10 * _THOUSAND)] = 0

    @property
    def date(self) -> int:
        return self.day or self.at // _DAY

    def is_after(self, today: int) -> bool:
        """Whether it is dated later than any change of time zone can explain: some clock is wrong."""
        return self.date > today + 1


@dataclass(frozen=True)
class Memory:
    """How well one rule is remembered.

    `stability` is the number of days for which the rule is likely to be remembered; 0 if never met.
    """

    stability: float = 0
    difficulty: float = 0
    last_day: int = 0
    missed_last: bool = False

    @property
    def mastery(self) -> Mastery:
        if not self.stability:
            return "new"
        if self.missed_last:
            return "shaky"
        return "solid" if self.stability >= _SOLID_DAYS else "learning"

    def is_due(self, today: int) -> bool:
        interval = min(max(1, round(self.stability)), _LONGEST_INTERVAL)
        is_waiting = self.last_day - 1 <= today < self.last_day + interval
        return bool(self.stability) and (self.missed_last or not is_waiting)

    def weakness(self, today: int) -> float:
        """The chance of having forgotten it a week from now; 0 for a rule never met."""
        if not self.stability:
            return 0.0
        later = _EPOCH + timedelta(days=max(0, today - self.last_day + _SOLID_DAYS))
        return 1 - _SCHEDULER.get_card_retrievability(self._card(), later)

    def after(self, grade: Grade, day: int) -> Memory:
        """The memory after one more answer. Of a day's right answers, only the first adds to it."""
        # FSRS rewards a long gap richly, and a wrong clock can make up any gap.
        gap = min(max(0, day - self.last_day), max(_SOLID_DAYS, round(2 * self.stability)))
        if self.stability and not gap and grade != "wrong":
            return replace(self, missed_last=False)
        card, _ = _SCHEDULER.review_card(self._card(), _RATINGS[grade], _EPOCH + timedelta(days=gap))
        return Memory(card.stability or 0, card.difficulty or 0, day, grade == "wrong")

    def review(self, grade: Grade, now: Now) -> Review:
        """The record of one more answer."""
        left = self.after(grade, now.day)
        stability = max(1, round(min(left.stability, 100 * _LONGEST_INTERVAL) * _THOUSAND))
        return Review(now.at, grade, now.day, stability, round(left.difficulty * _THOUSAND))

    def _card(self) -> Card:
        if not self.stability:
            return Card(card_id=0)
        return Card(0, State.Review, None, self.stability, max(1, self.difficulty), _EPOCH, _EPOCH)


@lru_cache(maxsize=1024)
def remembered(reviews: tuple[Review, ...], today: int) -> Memory:
    """What these reviews add up to. Those dated after today count only if there are no others."""
    return _replayed([review for review in reviews if not review.is_after(today)] or reviews)


def _replayed(reviews: Iterable[Review]) -> Memory:
    memory = Memory()
    for review in sorted(reviews):
        if not review.stability:
            memory = memory.after(review.grade, review.date)
        elif review.grade != "wrong" and review.stability / _THOUSAND < memory.stability:
            # It was made on a device that didn't know the earlier ones.
            memory = replace(memory, last_day=review.date, missed_last=False)
        else:
            figures = review.stability / _THOUSAND, review.difficulty / _THOUSAND
            memory = Memory(*figures, review.date, review.grade == "wrong")
    return memory
