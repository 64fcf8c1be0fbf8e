"""Pawns, the sorcerer and his minions, each drawn around its own middle."""

from functools import cache

from rulebook_widgets.view import GOLD, INK, PAPER, Circle, Path, Shape, ellipse, rectangle

SEAT_COLOURS = {"blue": "#2f74e0", "red": "#e0393e", "green": "#1fa05c", "yellow": "#f7c61f"}

_ROBE = "M-9 12Q-8 3 -3 -2L3 -2Q8 3 9 12Q0 15 -9 12Z"
# Round, pointed, square and starred, so that colour is never the only difference.
_HEADS = {
    "blue": "M-7 -7C-7 -16.5 7 -16.5 7 -7C7 2.5 -7 2.5 -7 -7Z",
    "red": "M-9 -1L0 -17L9 -1Z",
    "green": "M-6.5 -14L6.5 -14L6.5 -1L-6.5 -1Z",
    "yellow": "M0 -17L3 -11L9.5 -10L4.5 -5.5L6 1L0 -2L-6 1L-4.5 -5.5L-9.5 -10L-3 -11Z",
}


@cache
def pawn(seat: str, *, active: bool = False) -> tuple[Shape, ...]:
    """A player's pawn. The active player's pawn stands on a golden base."""
    colour, head = SEAT_COLOURS[seat], _HEADS[seat]
    base = (Path(ellipse(0, 11.5, 13, 5.5), GOLD, INK, 1.2),) if active else ()
    return (
        *base,
        Path(_ROBE + head, None, PAPER, 4.2),
        Path(_ROBE, colour, INK, 1.3),
        Path(head, colour, INK, 1.3),
        Path("M-5.5 10Q-5 5 -2.5 2", None, "#ffffff88", 1.6),
    )


@cache
def sorcerer() -> tuple[Shape, ...]:
    cloak = "M-14 19L-9 -3Q-11 -13 -4 -18L4 -23L3 -17Q9 -12 7 -3L12 19L6 16L1 20L-5 16Z"
    staff = "M14 19L14 -12"
    return (
        Path(cloak + staff, None, "#f3c8ff", 4.5),
        Path(staff, None, "#4a2c17", 2.2),
        Path(cloak, "#241335", "#0d0614", 1.2),
        Path("M-1 -1L-4 15L1 18L4 15Z", "#a3195b"),
        Path("M-6 -5Q-7 -13 -1 -14Q5 -13 4 -5L-1 0Z", "#dfe6cf"),
        Path("M-5 -9.5L-2.5 -8M3 -9.5L0.5 -8", None, "#d4102b", 1.9),
        Circle(14, -15, 4.5, "#ff5fd2", "#0d0614", 1.2),
    )


@cache
def minion() -> tuple[Shape, ...]:
    body = "M-9 10Q-12 0 -8 -4L-11 -13L-4 -7Q0 -8 4 -7L11 -13L8 -4Q12 0 9 10L5 7L2 11L-2 11L-5 7Z"
    return (
        Path(body, None, "#ffd9c2", 4),
        Path(body, "#4b1420", "#16060b", 1.2),
        Path("M-7 -3L-1.5 -0.5L-5.5 1.5ZM7 -3L1.5 -0.5L5.5 1.5Z", "#ffd23c"),
        Path("M-3.5 4L-2 6L0 4L2 6L3.5 4", None, PAPER),
    )


@cache
def aura(*, of_sorcerer: bool) -> tuple[Shape, ...]:
    """The border that shows that a figure fills its whole tile."""
    if of_sorcerer:
        return (Path(rectangle(-49, -49, 98, 98), "#c2189010", "#ff5fd2", 3),)
    return (Path(rectangle(-49, -49, 98, 98), None, "#e2553a", 2.5),)


@cache
def portal() -> tuple[Shape, ...]:
    swirl = "M0 0Q3 -3 4 1Q3 6 -3 4Q-8 -1 -2 -6Q3 -8 7 -3"
    return (
        Circle(0, 0, 13.5, "#7be3f0aa"),
        Circle(0, 0, 9.5, "#1746a8", PAPER, 1.6),
        Path(swirl, None, "#8ff0ff", 1.7),
    )
