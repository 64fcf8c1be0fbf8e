"""The shared marks, adapted to a board that is full of cards."""

from collections.abc import Container, Sequence

from rulebook_engine.core.events import Mark
from rulebook_widgets.board import marks as shared
from rulebook_widgets.board.scene import Scene, Sprite
from rulebook_widgets.board.shapes import Bounds, Circle, Path, Shape

# An outline around each of twenty-one units would hide their formations, so one that can be chosen gets this.
READY: tuple[Shape, ...] = (
    Circle(0, 0, 7, shared.GREEN, shared.PAPER, 1.6),
    Path("M-2 -3.5L4 0L-2 3.5Z", shared.PAPER),
)


def draw_marks(scene: Scene, marks: Sequence[Mark]) -> tuple[Sprite, ...]:
    units = {spot.name: spot for spot in scene.spots if spot.draggable}
    opened = {place for mark in marks if mark.kind == "open" for place in mark.places}
    corners = (Bounds.around(spot.outline) for name, spot in units.items() if name in opened)
    ready = (Sprite(READY, corner.right - 7, corner.top + 7) for corner in corners)
    return (*ready, *shared.draw_marks(scene, (_adapted(mark, units) for mark in marks)))


def _adapted(mark: Mark, units: Container[str]) -> Mark:
    if mark.kind == "open":
        return mark._replace(places=tuple(place for place in mark.places if place not in units))
    if mark.text.startswith("♥"):
        # The card's own heart already shows this number.
        return Mark("focus", tuple(f"{place}.life" for place in mark.places))
    return mark
