"""A session of practice as plain data, from which it goes on after a reload or in another language."""

from __future__ import annotations

import attrs


class OutdatedSessionError(LookupError):
    """An update or another box has changed what a stored session was asking."""


@attrs.frozen
class Drawing:
    """How a drill was drawn: its topic's index and its seed. The fingerprint tells if they still give it."""

    topic: int
    seed: int
    fingerprint: int


@attrs.frozen
class Asked:
    """A stored question: an exercise, a drill, or a refresher's rules with the drill that it works out."""

    exercise: str = ""
    drill: Drawing | None = None
    refresher: tuple[str, ...] = ()


@attrs.frozen
class StoredSession:
    # The question on the screen, and after a refresher the one that waits.
    in_hand: tuple[Asked, ...]
    questions: tuple[str, ...]
    reviewed: tuple[str, ...]
    taught: dict[str, int]
    odds: dict[str, int]
