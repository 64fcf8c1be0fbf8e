"""A portrait for each kind of card, about 44 units wide and centred on the face."""

from functools import cache

from rulebook_widgets.view import INK, Circle, Path, Shape, Text, number, segments

_SKIN = "#f6c9a0"
_STEEL = "#c3ccd8"
_DARK_STEEL = "#7d8aa0"
_GOLD = "#f5bd33"
_WOOD = "#7a4a22"
_WHITE = "#fffaf0"
_GLOW = "#ffe45c"

_HEAD = "M-9 -7L9 -7L9 2Q8 11 0 11Q-8 11 -9 2Z"
_SHOULDERS = "M-17 22Q-17 10 0 9Q17 10 17 22Z"


def _both(data: str) -> str:
    """The path and its mirror image."""
    return data + "".join(
        verb + " ".join(number(value if index % 2 else -value) for index, value in enumerate(values))
        for verb, values in segments(data)
    )


def _inked(data: str, fill: str) -> Path:
    return Path(data, fill, INK)


def _stroke(data: str, colour: str = INK, width: float = 1) -> Path:
    return Path(data, None, colour, width)


_EYES = _stroke(_both("M4 0L4 1.5"), width=2.2)

_UNITS: dict[str, tuple[Shape, ...]] = {
    "fighter": (
        _inked("M17 4L17 -16L19.5 -21L22 -16L22 4Z", _WHITE),
        _stroke("M14 4L25 4M19.5 4L19.5 10", _WOOD, 2.6),
        _inked(_SHOULDERS, "#c8452f"),
        _inked(_HEAD, _SKIN),
        _inked(
            "M-10 -2L-14 -12L-9 -12L-9 -19L-3 -15L1 -21L4 -15L11 -18L9 -12L13 -10L10 -2L7 -7L-7 -7Z",
            "#6b3a1e",
        ),
        _stroke("M9 -6L-9 -6L-16 -2M-9 -6L-17 -8", "#d92f2f", 3.2),
        _EYES,
        _stroke("M-3 6Q0 8 3 6"),
    ),
    "armor": (
        _inked("M-23 20Q-24 4 -9 6L9 6Q24 4 23 20Z", _DARK_STEEL),
        _inked("M-13 9L-13 -11Q-12 -19 0 -19Q12 -19 13 -11L13 9L0 14Z", _STEEL),
        Path("M0 -18Q11 -18 12 -11L12 8L0 13Z", "#a2aec0"),
        _stroke("M0 -17L0 11M-11 -8L11 -8", _GOLD, 3),
        _stroke(_both("M4 -3L10 -3"), width=3),
        _stroke(_both("M5 3L5 7M9 2L9 6"), width=1.3),
    ),
    "knight": (
        _inked("M-3 -18Q17 -21 19 2L22 20L8 20Z", "#2c56b0"),
        _inked("M-9 21Q-8 9 -1 2L-8 3L-14 8L-20 4L-19 -1L-7 -14L-7 -22L-1 -16Q14 -13 14 21Z", _WHITE),
        _inked("M-7 -14L-1 -16L1 -12L-15 1L-18 -2Z", _GOLD),
        _stroke("M-13 0L-10 4M-11 2Q0 13 13 8", "#c8452f", 1.8),
        Circle(-3, -6, 1.7, INK),
    ),
    "lancer": (
        _stroke("M19 14L19 -12", _WOOD, 2.4),
        _inked("M19 -24L22 -14L19 -10L16 -14Z", _WHITE),
        _inked(_SHOULDERS, "#0f8584"),
        _inked(_HEAD, _SKIN),
        _inked("M-15 -3L-9 -8Q-8 -15 0 -21Q8 -15 9 -8L15 -3Z", _STEEL),
        _stroke("M-8 -8L8 -8", "#0f8584", 2.4),
        _EYES,
        Path(_both("M0 4Q5 3 9 8Q3 8 0 6Z"), "#4a2a16"),
    ),
    "archer": (
        _stroke("M16 -19L16 13"),
        _stroke("M16 -19Q31 -3 16 13", _WOOD, 2.6),
        _inked("M-17 22Q-17 12 -10 9Q-20 -8 0 -21Q20 -8 10 9Q17 12 17 22Z", "#3c8a3f"),
        _inked("M0 -11Q9 -6 8 2Q7 10 0 10Q-7 10 -8 2Q-9 -6 0 -11Z", _SKIN),
        Path("M0 -11Q8 -7 8 0L1 -6L-8 -1Q-8 -7 0 -11Z", "#d9922b"),
        _inked("M-8 -11Q-19 -11 -21 -21Q-10 -21 -8 -11Z", "#e04a36"),
        _EYES,
        _stroke("M-2 6Q0 7 2 6"),
    ),
    "wizard": (
        _stroke("M20 14L20 -10", _WOOD, 2.4),
        Circle(20, -13, 4.2, "#6fe3ff", INK),
        _inked(_SHOULDERS, "#6440b0"),
        _inked(_HEAD, _SKIN),
        _inked("M-9 1Q-4 6 0 3Q4 6 9 1Q10 12 0 18Q-10 12 -9 1Z", _WHITE),
        _inked("M-17 -3L-8 -8L-4 -18L-11 -21Q1 -26 4 -18L8 -8L16 -3Z", "#6440b0"),
        _stroke("M-7 -8L7 -8", _GOLD, 2.2),
        _EYES,
    ),
}

KING: tuple[Shape, ...] = (
    _inked("M-21 24Q-21 8 0 8Q21 8 21 24Z", "#b3202f"),
    _inked(_both("M0 9Q13 6 18 14L7 18Z"), _WHITE),
    _inked(_HEAD, _SKIN),
    _inked("M-10 -1Q-5 6 0 3Q5 6 10 -1Q12 14 0 18Q-12 14 -10 -1Z", "#e3e0dc"),
    _inked("M-10 -5L-14 -19L-6 -13L0 -23L6 -13L14 -19L10 -5Z", _GOLD),
    Circle(0, -10, 2.2, "#d92f2f"),
    _EYES,
    _stroke("M-2 8L2 8"),
)

_MONSTERS: dict[str, tuple[Shape, ...]] = {
    "kobold": (
        _inked(_both("M3 -10L19 -19L14 0Z"), "#d98a3d"),
        Path(_both("M9 -9L16 -14L13 -4Z"), "#8a3b2a"),
        _inked("M0 -13Q12 -13 14 1L6 13L-6 13L-14 1Q-12 -13 0 -13Z", "#d98a3d"),
        _inked("M0 -1Q7 1 6 12Q0 17 -6 12Q-7 1 0 -1Z", "#f7dcb0"),
        _inked(_both("M3 -3L10 -7L8 -1Z"), _GLOW),
        Path("M-3 3L3 3L0 7Z", INK, INK),
        _stroke("M-4 10L-2 12L0 9L2 12L4 10"),
    ),
    "golem": (
        _inked("M-22 14L-20 0L-10 -3L10 -3L20 0L22 14Z", "#737b85"),
        _inked("M-13 -14L-7 -19L10 -18L14 -12L13 10L7 15L-8 15L-14 9Z", "#a9b0b6"),
        Path("M-13 -14L-7 -19L3 -18L0 -14L-5 -15L-8 -11Z", "#6da14e"),
        Path("M-12 -8L12 -8L11 0L-11 0Z", "#39404d"),
        _stroke(_both("M4 -4L8 -4"), "#6ff3ff", 3.2),
        _stroke("M-7 8L-3 6L2 8L7 6M7 -18L5 -13L8 -10", width=1.5),
    ),
    "ogre": (
        _inked("M-4 -13L0 -23L4 -13Z" + _both("M12 -6L20 -9L15 2Z"), "#f0e2b8"),
        _inked("M0 -15Q12 -15 13 -3Q19 15 0 15Q-19 15 -13 -3Q-12 -15 0 -15Z", "#7fae4a"),
        _stroke(_both("M6 -4L6 -3"), _GLOW, 4),
        _stroke(_both("M2 -5L10 -9M2 2L2 2.5") + "M-8 9Q0 6 8 9", width=2),
        _inked(_both("M4 9L8 0L9 9Z"), _WHITE),
    ),
    "dragon": (
        _inked(_both("M8 -2L23 -17L23 1L18 -2L15 5Z"), "#f08a2e"),
        _inked(_both("M3 -12L13 -23L10 -8Z"), "#f0e2b8"),
        _inked("M0 -17L11 -10L13 -1L7 5L6 14L0 17L-6 14L-7 5L-13 -1L-11 -10Z", "#e0442f"),
        _inked(_both("M3 -2L10 -7L8 0Z"), _GLOW),
        Path("M0 -15L3 -9L0 3L-3 -9Z", "#9c2020"),
        _stroke(_both("M2.5 10L3 12"), width=1.8),
    ),
    "demon": (
        _inked(_both("M5 -11Q15 -13 13 -23Q25 -11 11 -3Z"), "#f0e2b8"),
        _inked("M0 -14Q11 -14 12 -4L19 -3L11 4L0 18L-11 4L-19 -3L-12 -4Q-11 -14 0 -14Z", "#9a63dd"),
        _inked(_both("M2 -1L10 -6L8 0Z") + "M0 -12L2 -8L0 -5L-2 -8Z", _GLOW),
        Path("M-8 3Q0 7 8 3Q0 18 -8 3Z", INK),
        Path(_both("M2 5L5 4L3.5 9Z"), _WHITE),
    ),
}

_BACKDROPS = {
    "fighter": "#ffe1c4",
    "armor": "#e1e8f2",
    "knight": "#bcd8fb",
    "lancer": "#c4eee6",
    "archer": "#e3f2c0",
    "wizard": "#e8dafb",
}


def unit_backdrop(kind: str) -> str:
    return _BACKDROPS.get(kind, "#f5ecd6")


@cache
def unit_face(kind: str) -> tuple[Shape, ...]:
    """A unit's portrait. An owner's own kind gets a plain soldier with the start of its name."""
    return _UNITS.get(kind) or (
        _inked(_SHOULDERS, "#8a6d3b"),
        _inked(_HEAD, _SKIN),
        _inked("M-13 -4Q-14 -21 0 -21Q14 -21 13 -4Z", _STEEL),
        _EYES,
        Text(0, -11, kind[:3], 10, INK, bold=True, room=21),
    )


@cache
def monster_face(kind: str) -> tuple[Shape, ...]:
    """A monster's portrait. An owner's own kind gets a shade with the start of its name."""
    return _MONSTERS.get(kind) or (
        _inked("M-15 14L-15 -6Q-15 -21 0 -21Q15 -21 15 -6L15 14L8 9L0 15L-8 9Z", "#b9b2d4"),
        _inked(_both("M2 1L10 -3L8 4Z"), _GLOW),
        Text(0, -11, kind[:3], 10, INK, bold=True, room=24),
    )
