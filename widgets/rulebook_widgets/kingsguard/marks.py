"""The shared marks, adapted to a board that is full of cards."""

from collections.abc import Sequence

from rulebook_engine.authoring import Mark
from rulebook_widgets.view import (
    GREEN,
    INK,
    PAPER,
    Bounds,
    Circle,
    Group,
    Hotspot,
    Path,
    Scene,
    Shape,
    Sprite,
    Text,
    outline_shapes,
    polygon,
)
from rulebook_widgets.view import draw_marks as draw_shared_marks

# An outline around each of twenty-one units would hide their formations, so one that can be chosen gets this.
READY: tuple[Shape, ...] = (Circle(0, 0, 7, GREEN, PAPER, 1.6), Path("M-2 -3.5L4 0L-2 3.5Z", PAPER))


def draw_marks(scene: Scene, marks: Sequence[Mark]) -> tuple[Sprite, ...]:
    units = {spot.name for spot in scene.spots if spot.draggable}
    monsters = {name.removesuffix(".arrows") for name in scene.places if name.endswith(".arrows")}
    special = {"open": units | monsters, "target": units | monsters, "note": units}
    # A question may offer cards of both sides. With two signs, the units would seem not to be on offer.
    offers_monsters = any(monsters & set(mark.places) for mark in marks if mark.kind in ("open", "chosen"))
    plain: list[Mark] = []
    under: list[Sprite] = []
    over: list[Sprite] = []
    for mark in dict.fromkeys(map(_restyled, marks)):
        if mark.text.startswith("←") or mark.text.endswith("→"):
            spots = (scene.places[place] for place in mark.places if place in scene.places)
            over += [_side_count(mark, spot, scene.width) for spot in spots]
            continue
        cards = special.get(mark.kind, set())
        plain.append(mark._replace(places=tuple(place for place in mark.places if place not in cards)))
        for spot in (scene.places[place] for place in mark.places if place in cards):
            if mark.kind == "target":
                under.append(_widened(mark, spot))
            elif spot.name in monsters or (mark.kind == "open" and offers_monsters):
                under.append(_unveiled(mark, spot))
            else:
                over.append(_on_unit(mark, spot))
    return (*under, *draw_shared_marks(scene, plain), *over)


def _restyled(mark: Mark) -> Mark:
    if mark.text.startswith("♥"):
        # The card's own heart already shows this number.
        return Mark("focus", tuple(f"{place}.life" for place in mark.places))
    # The blue of a chosen place would be lost against a unit's own border.
    return mark._replace(kind="focus") if mark.kind == "chosen" else mark


def _unveiled(mark: Mark, spot: Hotspot) -> Sprite:
    """The outline without its pale fill, under which a monster looks disabled."""
    outline = outline_shapes(mark, spot)
    return Sprite(tuple(each._replace(fill=None) if isinstance(each, Path) else each for each in outline))


def _widened(mark: Mark, spot: Hotspot) -> Sprite:
    """The brackets on a card's very edge, clear of its life and attack."""
    x, y = spot.centre
    centred = spot._replace(outline=tuple((a - x, b - y) for a, b in spot.outline), centre=(0, 0))
    return Sprite((Group(outline_shapes(mark, centred), scale=1.17),), x, y)


def _side_count(mark: Mark, spot: Hotspot, width: float) -> Sprite:
    """A signpost on that side of a monster's card, which points at the monsters that it counts."""
    area, way = Bounds.around(spot.outline), -1 if mark.text.startswith("←") else 1
    corners = ((-10, -12), (6, -12), (19, 0), (6, 12), (-10, 12))
    sign = Path(polygon(*((way * x, y) for x, y in corners)), INK, PAPER, 1.5)
    count = Text(way, 0, mark.text.strip("←→"), 16.5, PAPER, bold=True, room=18)
    # It stays on the canvas when the monster stands in an outer line.
    x = area.left if way < 0 else min(area.right, width - 20)
    return Sprite((sign, count), x, area.top + 13)


def _on_unit(mark: Mark, spot: Hotspot) -> Sprite:
    if mark.kind == "open":
        area = Bounds.around(spot.outline)
        return Sprite(READY, area.right - 7, area.top + 7)
    # In the middle, where the arrows that it counts meet.
    count = Circle(0, 0, 11.5, INK, PAPER, 1.5), Text(0, 0, mark.text, 16.5, PAPER, bold=True, room=19.5)
    return Sprite(count, *spot.centre)
