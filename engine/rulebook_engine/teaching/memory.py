"""How well a rule is remembered, by FSRS. Only the reviews are stored; the rest is worked out from them."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Annotated, Literal

import attrs
from fsrs import Card, Rating, Scheduler

from rulebook_engine.core.schema import Between

# Milliseconds since 1970, up to the year 5138.
Moment = Annotated[int, Between(0, 10**14)]
Grade = Literal["wrong", "helped", "right"]
Mastery = Literal["new", "shaky", "learning", "solid"]

_RATINGS = {"wrong": Rating.Again, "helped": Rating.Hard, "right": Rating.Good}
_SOLID_DAYS = 7
# Reviews come back over days, not minutes, and at the same time in every tab.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)


@attrs.frozen(order=True)
class Review:
    at: Moment
    grade: Grade


def _time(moment: int) -> datetime:
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=moment)


@dataclass(frozen=True)
class Memory:
    card: Card | None
    missed_last: bool

    @property
    def mastery(self) -> Mastery:
        if self.card is None:
            return "new"
        if self.missed_last:
            return "shaky"
        return "solid" if (self.card.stability or 0) >= _SOLID_DAYS else "learning"

    def is_due(self, now: int) -> bool:
        return self.card is not None and (self.missed_last or self.card.due <= _time(now))

    def weakness(self, now: int) -> float:
        """The chance of having forgotten it a week from now; 0 for a rule never met."""
        if self.card is None:
            return 0.0
        return 1 - _SCHEDULER.get_card_retrievability(self.card, _time(now) + timedelta(days=_SOLID_DAYS))


@lru_cache(maxsize=1024)
def remembered(reviews: tuple[Review, ...]) -> Memory:
    if not reviews:
        return Memory(None, missed_last=False)
    ordered = sorted(reviews)
    card = Card(card_id=0)
    for review in ordered:
        card, _ = _SCHEDULER.review_card(card, _RATINGS[review.grade], _time(review.at))
    return Memory(card, ordered[-1].grade == "wrong")
