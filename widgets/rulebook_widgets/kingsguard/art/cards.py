"""The cards, each drawn around its centre. Units are light and round, monsters dark and horned."""

import math
from functools import cache
from typing import NamedTuple

from rulebook_engine.authoring import Source
from rulebook_engine.kingsguard.grid import Offset
from rulebook_widgets.kingsguard.art.faces import KING, monster_face, unit_backdrop, unit_face
from rulebook_widgets.view import (
    GOLD,
    INK,
    PAPER,
    Bounds,
    Circle,
    Group,
    Path,
    Point,
    Shape,
    Text,
    polygon,
    rectangle,
)

ARMY_BLUE = "#24488f"
# Not gold, which is for pointing at things.
FORM_TEAL = "#3fdcc8"
_LIFE_RED = "#d42a3c"
_ATTACK_STEEL = "#39435a"
_MONSTER_BODY = "#3b1f33"
_MONSTER_EDGE = "#e8707a"

_UNIT_OUTLINE = rectangle(-28, -30, 56, 60, 11)
_UNIT_BAND = "M-28 12L28 12L28 19Q28 30 17 30L-17 30Q-28 30 -28 19Z"
_MONSTER_OUTLINE = "M-29 -32L-19 -28L19 -28L29 -32L28 24L22 31L-22 31L-28 24Z"
_BURST = "M0 -12L3 -8L8.5 -8.5L8 -3L12 0L8 3L8.5 8.5L3 8L0 12L-3 8L-8.5 8.5L-8 3L-12 0L-8 -3L-8.5 -8.5L-3 -8Z"
_HEART = "M0 11Q-11 3 -11 -4C-11 -11 -3 -13 0 -7C3 -13 11 -11 11 -4Q11 3 0 11Z"

# Where each part of a card is, for pointing at it.
UNIT_PARTS = {
    "life": Bounds(-30, 7, -5, 32),
    "face": Bounds(-24, -31, 26, 10),
    "letter": Bounds(-8, 11, 8, 31),
    "attack": Bounds(5, 7, 30, 32),
}
MONSTER_PARTS = {
    "face": Bounds(-21, -31, 21, 4),
    "attack": Bounds(-31, -7, -6, 18),
    "arrows": Bounds(-27, 14, 27, 32),
    "life": Bounds(6, -7, 31, 18),
}


class Figure(NamedTuple):
    """A number on a card. One that is ours, rather than the manual's or an owner's, is drawn hollow."""

    value: int
    source: Source

    @property
    def hollow(self) -> bool:
        return _is_ours(self.source)


class Life(NamedTuple):
    """The printed life, the life with any form's effect, and the damage taken."""

    printed: Figure
    full: int
    damage: int = 0


def _is_ours(source: Source) -> bool:
    return source in ("inferred", "stand-in")


def _numeral(value: int, colour: str, y: float = 0) -> Text:
    return Text(0, y, str(value), 15, colour, bold=True, room=16)


@cache
def heart(life: Life) -> tuple[Shape, ...]:
    """The life left. A form's life is teal, and after damage the full life stands above, struck out."""
    left = life.full - life.damage
    shapes: tuple[Shape, ...]
    if life.full != life.printed.value:
        shapes = (Path(_HEART + "M-5 -12L0 -17L5 -12Z", FORM_TEAL, INK, 1.4), _numeral(left, INK, -1))
    elif life.printed.hollow:
        shapes = (Path(_HEART, PAPER, _LIFE_RED, 2), _numeral(left, INK, -1))
    else:
        shapes = (Path(_HEART, _LIFE_RED, PAPER, 1.2), _numeral(left, PAPER, -1))
    if not life.damage:
        return shapes
    was = Text(0, -19, str(life.full), 13, INK, bold=True, room=14)
    return (*shapes, Circle(0, -19, 8, PAPER, INK), was, Path("M-7 -14L7 -24", None, _LIFE_RED, 1.6))


@cache
def burst(attack: Figure) -> tuple[Shape, ...]:
    if attack.hollow:
        return (Path(_BURST, PAPER, "#6b7891", 1.6), _numeral(attack.value, INK))
    return (Path(_BURST, _ATTACK_STEEL, PAPER, 1.2), _numeral(attack.value, PAPER))


@cache
def unit_card(kind: str, letter: str, life: Life, attack: Figure, spent: bool = False) -> tuple[Shape, ...]:
    """A unit's card. A unit that has attacked lies askew and veiled."""
    veil = (
        (Path(_UNIT_OUTLINE, "#565a6688"), Path("M10 -19L14 -14L22 -24", None, PAPER, 3.5)) if spent else ()
    )
    shapes = (
        Path(_UNIT_OUTLINE, unit_backdrop(kind), ARMY_BLUE, 2),
        Group(unit_face(kind), 0, -6),
        Path(_UNIT_BAND, ARMY_BLUE),
        *veil,
        Group(heart(life), -17.5, 19),
        Text(0, 22, letter, 12, PAPER, bold=True),
        Group(burst(attack), 17, 19),
        *_wounds(life),
    )
    return (Group(shapes, scale=0.9, turn=9),) if spent else shapes


@cache
def monster_card(
    kind: str, life: Life, attack: Figure, arrows: tuple[Offset, ...], arrows_source: Source
) -> tuple[Shape, ...]:
    fill, edge = (_MONSTER_BODY, "#ffe9a8") if _is_ours(arrows_source) else (GOLD, None)
    heads = "".join(_arrowhead(offset, arrows) for offset in arrows)
    return (
        Path(_MONSTER_OUTLINE, _MONSTER_BODY, _MONSTER_EDGE, 1.6),
        Circle(0, -9, 18, "#6d3148"),
        Group(monster_face(kind), 0, -9, 0.95),
        *([Path(heads, fill, edge, 1.5)] if heads else []),
        Group(burst(attack), -18, 6),
        Group(heart(life), 18, 6),
        *_wounds(life),
    )


def _wounds(life: Life) -> tuple[Shape, ...]:
    slashes = "M-3 -28L-8 -18M3 -28L-3 -16M8 -27L4 -18"
    return (Path(slashes, None, PAPER, 3.6), Path(slashes, None, _LIFE_RED, 1.8)) if life.damage else ()


def _arrowhead(offset: Offset, arrows: tuple[Offset, ...]) -> str:
    # The arrows lie as their cells do: those ahead along the foot of the card, the far ones lowest.
    lines, ranks = offset
    across = lines / max(1, *(abs(other) for other, _ in arrows))
    deepest = max(other for _, other in arrows)
    size = 0.8 if deepest > 1 else 1
    if ranks > 0:
        x, y = across * 16, 15 + 10 * (ranks - 1) / (deepest - 1) if deepest > 1 else 23.5
    else:
        x, y = across * 24, -24 if ranks else -12
    along = (lines / math.hypot(*offset), ranks / math.hypot(*offset))
    corners = ((0, 6), (-6, -1), (-2.2, -1), (-2.2, -6), (2.2, -6), (2.2, -1), (6, -1))

    def placed(aside: float, ahead: float) -> Point:
        turned = (ahead * along[0] + aside * along[1], ahead * along[1] - aside * along[0])
        return (round(x + size * turned[0], 1), round(y + size * turned[1], 1))

    return polygon(*(placed(*corner) for corner in corners))


KING_CARD: tuple[Shape, ...] = (
    Path("M-28 28L-28 -8Q-28 -24 0 -31Q28 -24 28 -8L28 28Z", "#fff0bd", "#b8860b", 2.4),
    Group(KING, 0, 0.5, 1.1),
)

MONSTER_BACK: tuple[Shape, ...] = (
    Path(_MONSTER_OUTLINE, _MONSTER_BODY, _MONSTER_EDGE, 1.6),
    Path("M0 -22L21 1L0 24L-21 1Z", "#6d3148", _MONSTER_EDGE),
    Path("M-13 1Q0 -12 13 1Q0 14 -13 1Z", GOLD),
    Path("M0 -5Q4 1 0 7Q-4 1 0 -5Z", INK),
)
