"""The faces of cards, in signs alone. Their text stands beside them."""

from collections.abc import Sequence

from rulebook_widgets.sinister.art import figures, symbols
from rulebook_widgets.sinister.art.terrain import dots
from rulebook_widgets.view import INK, PAPER, Group, Path, Scene, Shape, Sprite, Text, rectangle

Sign = tuple[Shape, ...]

COLOURS = {"story": "#3d2b6b", "ritual": "#8f1f4f", "class": "#1f5f73"}

_WIDTH, _HEIGHT = 112, 112
_MOST_IN_A_ROW = 3


def story_card(walks: Sequence[int], effects: Sequence[Sign]) -> Scene:
    """A story card's face. Each walk stands over as many dots as there are players."""
    shapes: list[Shape] = [Group(figures.sorcerer(), 20, 31, 0.8)]
    for index, steps in enumerate(walks):
        x, players = 48 + 23 * index, index + 2
        pips = dots((x - 2.5 * (players - 1) + 5 * pip - 0.5, 43) for pip in range(players))
        shapes += [Text(x, 26, str(steps), 19, PAPER, bold=True, room=20), Path(pips, None, PAPER, 2.6)]
    return _card("story", [*shapes, *_row(effects)])


def ritual_card(place: Sign, needs: Sequence[Sign], damage: int) -> Scene:
    return _card(
        "ritual", [Group(place, 38, 33, 1.2), Group(symbols.damage(damage), 84, 31, 1.3), *_row(needs)]
    )


def class_card(places: Sequence[Sign], abilities: Sequence[Sign]) -> Scene:
    """A class card's face: the places to channel in, over the abilities of the three levels."""
    levels = [
        Text(24 + 32 * index, 99, "I" * (index + 1), 10, INK, bold=True) for index in range(len(abilities))
    ]
    tops = [Group(place, 34 + 44 * index, 33, 1.1) for index, place in enumerate(places)]
    return _card("class", [*tops, *_row(abilities), *levels])


def _row(signs: Sequence[Sign]) -> list[Shape]:
    scale = min(1.3, _MOST_IN_A_ROW / max(1, len(signs)))
    return [
        Group(sign, _WIDTH / 2 + 32 * scale * (index - (len(signs) - 1) / 2), 81, scale)
        for index, sign in enumerate(signs)
    ]


def _card(kind: str, shapes: Sequence[Shape]) -> Scene:
    stock = (
        Path(rectangle(1, 1, _WIDTH - 2, _HEIGHT - 2, 8), COLOURS[kind], INK),
        Path(rectangle(6, 59, 100, 47, 4), "#f6ecd4"),
    )
    return Scene(_WIDTH, _HEIGHT, (Sprite((*stock, *shapes)),))
