"""The shared marks, adapted to a board that is full of cards."""

import unicodedata
from collections.abc import Iterator, Sequence

from rulebook_engine.core.events import Mark
from rulebook_widgets.board import marks as shared
from rulebook_widgets.board.marks import GREEN, INK, PAPER
from rulebook_widgets.board.scene import Scene, Sprite
from rulebook_widgets.board.shapes import Bounds, Circle, Path, Shape, Text

# An outline around each of twenty-one units would hide their formations, so one that can be chosen gets this.
READY: tuple[Shape, ...] = (Circle(0, 0, 7, GREEN, PAPER, 1.6), Path("M-2 -3.5L4 0L-2 3.5Z", PAPER))


def draw_marks(scene: Scene, marks: Sequence[Mark]) -> tuple[Sprite, ...]:
    units = {spot.name for spot in scene.spots if spot.draggable}
    plain: list[Mark] = []
    on_units: list[Sprite] = []
    for mark in dict.fromkeys(map(_restyled, marks)):
        if mark.kind in ("open", "label", "note"):
            on_units += _on_units(scene, mark, [place for place in mark.places if place in units])
            plain.append(mark._replace(places=tuple(place for place in mark.places if place not in units)))
        else:
            plain.append(mark)
    return (*shared.draw_marks(scene, plain), *on_units)


def _restyled(mark: Mark) -> Mark:
    if mark.text.startswith("♥"):
        # The card's own heart already shows this number.
        return Mark("focus", tuple(f"{place}.life" for place in mark.places))
    # The blue of a chosen place would be lost against a unit's own border.
    return mark._replace(kind="focus") if mark.kind == "chosen" else mark


def _on_units(scene: Scene, mark: Mark, places: Sequence[str]) -> Iterator[Sprite]:
    """Arrows come in over a unit's upper corners, so labels go at its foot and counts in the middle."""
    for place in places:
        spot = scene.places[place]
        if mark.kind == "open":
            area = Bounds.around(spot.outline)
            yield Sprite(READY, area.right - 7, area.top + 7)
        elif mark.kind == "label":
            x, y = scene.places[f"{place}.letter"].centre
            yield Sprite(_disc(mark.text, 9, PAPER, INK), x, y + 2)
        elif mark.text:
            yield Sprite(_disc(mark.text, 11.5, INK, PAPER), *spot.centre)


def _disc(text: str, radius: float, fill: str, ink: str) -> tuple[Shape, ...]:
    # The disc is the circle of a circled number.
    bare = unicodedata.normalize("NFKC", text)
    return (
        Circle(0, 0, radius, fill, ink, 1.5),
        Text(0, 0, bare, radius * 1.45, ink, bold=True, room=radius * 1.7),
    )
