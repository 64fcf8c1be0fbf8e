"""Small signs for cards and tracks."""

from functools import cache

from rulebook_widgets.view import GOLD, INK, PAPER, Circle, Duo, Group, Path, Shape, Text, rectangle

_HEART = "M0 9Q-14 -1 -9 -7Q-4 -11 0 -5Q4 -11 9 -7Q14 -1 0 9Z"
_EMPTY = Duo("#8d8499", "#9d94ad")

STAR: tuple[Shape, ...] = (Path("M0 -11Q2 -2 11 0Q2 2 0 11Q-2 2 -11 0Q-2 -2 0 -11Z", GOLD, INK, 1.2),)


BROKEN_HEART: tuple[Shape, ...] = (
    Path(_HEART, "#5b2a3a", "#e0393e", 1.2),
    Path("M0 -5L-2.5 -1L2.5 2L0 8", None, PAPER, 1.8),
)
# A way that parts in two.
FORK: tuple[Shape, ...] = (
    Circle(0, 0, 12, GOLD, INK, 1.2),
    Path("M0 8L0 1L-6 -6M0 1L6 -6M-6.5 -1.5L-6 -6L-1.8 -6.4M6.5 -1.5L6 -6L1.8 -6.4", None, INK, 1.8),
)
# A written card.
SCROLL: tuple[Shape, ...] = (
    Path(rectangle(-9, -11, 18, 22, 2), PAPER, INK, 1.2),
    Path("M-5 -6L5 -6M-5 -2L5 -2M-5 2L5 2M-5 6L1 6", None, INK, 1.3),
)


@cache
def heart(*, full: bool = True) -> tuple[Shape, ...]:
    return (Path(_HEART, "#e0393e", "#7c1219", 1.2),) if full else (Path(_HEART, None, _EMPTY, 1.5),)


@cache
def action(*, full: bool) -> tuple[Shape, ...]:
    return (Circle(0, 0, 8, GOLD, INK, 1.5),) if full else (Circle(0, 0, 7, None, _EMPTY, 1.5),)


@cache
def damage(amount: int) -> tuple[Shape, ...]:
    burst = "M0 -13L4 -8L10 -9L9 -3L13 1L8 4L8 10L2 9L-2 13L-5 8L-11 8L-9 2L-13 -2L-8 -5L-7 -11Z"
    return (Path(burst, "#b3261e", INK), Text(0, 0, str(amount), 13, PAPER, bold=True, room=15))


@cache
def deck(colour: str) -> tuple[Shape, ...]:
    return (
        Path(rectangle(-6, -10, 16, 22, 2), colour, PAPER),
        Path(rectangle(-9, -12, 16, 22, 2), colour, PAPER),
        Group(STAR, -1, -1, 0.5),
    )
