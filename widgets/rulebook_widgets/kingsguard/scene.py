"""A position as a scene."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from rulebook_engine.authoring import Mark
from rulebook_engine.kingsguard.grid import Cell, spell
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules import damage, forms
from rulebook_engine.kingsguard.rules.army import may_attack
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard.art import cards, formations
from rulebook_widgets.kingsguard.art.cards import Figure, Life
from rulebook_widgets.kingsguard.art.formations import Link
from rulebook_widgets.kingsguard.art.ground import coordinates, ground
from rulebook_widgets.kingsguard.art.window import CardSlot, Window, cell_of
from rulebook_widgets.kingsguard.describe import describe_cell
from rulebook_widgets.view import Bounds, Group, Hotspot, Point, Scene, Shape, Sprite

# Target cells are shown while the player decides; otherwise they would compete with the monsters' arrows.
_AIMING_PHASES = ("deploy", "army", "slide")


def draw_scene(
    rules: KingsGuardRules, position: Position, language: str, frame: Sequence[str], marks: Sequence[Mark]
) -> Scene:
    board = rules.pack.board
    window = Window.onto(board, position, frame)
    slots, zoom = window.slots(position.monsters), window.magnified
    clusters = formations.clusters(forms.formations(State(rules, position)))
    pieces = [
        *_king(rules, position, slots),
        *(_plate(cluster, slots) for cluster in clusters),
        *_cards(rules, position, marks, slots),
        *(_clasp(link, slots) for cluster in clusters for link in cluster),
        *_targets(rules, position, slots),
        *_face_down(position, marks, slots),
    ]
    spots = [
        _spot(spell(cell), slot.area, 2 * slot.scale, zoom)._replace(
            label=describe_cell(rules, position, cell), draggable=cell in position.units
        )
        for cell, slot in slots.items()
    ]
    parts = [
        part
        for cell in (*position.units, *position.monsters)
        for part in _part_spots(cell, slots[cell], zoom, is_unit=cell in position.units)
    ]
    return Scene(
        window.width * zoom,
        window.height * zoom,
        (_magnified(Sprite(ground(board, window, language)), zoom),),
        tuple(_magnified(piece, zoom) for piece in pieces),
        (*spots, *parts),
        # Line and rank numbers beside a lone card would be taken for its figures.
        coordinates=() if window.is_one_cell else (_magnified(Sprite(coordinates(window)), zoom),),
    )


def card_shapes(
    rules: KingsGuardRules, position: Position, cell: Cell, *, lettered: bool = True
) -> tuple[Shape, ...]:
    unit = position.units.get(cell)
    kind = rules.pack.units[unit.kind] if unit else rules.pack.monsters[position.monsters[cell]]
    printed, attack = Figure(kind.life, kind.source_of("life")), Figure(kind.attack, kind.source_of("attack"))
    life = Life(printed, damage.life(State(rules, position), cell), position.damage.get(cell, 0))
    if unit:
        return cards.unit_card(
            unit.kind, unit.letter if lettered else "", life, attack, cell in position.spent
        )
    name = position.monsters[cell]
    return cards.monster_card(name, life, attack, rules.pack.monsters[name].offsets, kind.source_of("arrows"))


def _cards(
    rules: KingsGuardRules, position: Position, marks: Sequence[Mark], slots: Mapping[Cell, CardSlot]
) -> Iterator[Sprite]:
    # Beside the manual's own letters and numbers, a card's letter would be taken for one of them.
    labelled = {place for mark in marks if mark.kind == "label" for place in mark.places}
    # Sorted, so that overlapping cards in a long queue always lie the same way.
    for cell in sorted((*position.units, *position.monsters)):
        unit = position.units.get(cell)
        key = f"{unit.kind} {unit.letter}" if unit else f"{position.monsters[cell]} {cell[0]}"
        yield _in(slots[cell], card_shapes(rules, position, cell, lettered=spell(cell) not in labelled), key)


def _plate(cluster: Sequence[Link], slots: Mapping[Cell, CardSlot]) -> Sprite:
    line, rank = origin = cluster[0][0]
    offsets = tuple(((a - line, b - rank), (c - line, d - rank)) for (a, b), (c, d) in cluster)
    return _in(slots[origin], formations.plate(offsets))


def _clasp(link: Link, slots: Mapping[Cell, CardSlot]) -> Sprite:
    one, other = link
    (x0, y0), (x1, y1) = slots[one].centre, slots[other].centre
    return Sprite(formations.clasp(other[0] - one[0], other[1] - one[1]), (x0 + x1) / 2, (y0 + y1) / 2)


def _targets(rules: KingsGuardRules, position: Position, slots: Mapping[Cell, CardSlot]) -> Iterator[Sprite]:
    if position.phase not in _AIMING_PHASES:
        return
    state = State(rules, position)
    able = [made for made in forms.formations(state) if may_attack(state, made.members)]
    for cell, strength in formations.strongest_on(able).items():
        if cell in slots and cell not in position.units:
            yield _in(
                slots[cell], formations.SIGHTS if cell in position.monsters else formations.target(strength)
            )


def _in(slot: CardSlot, shapes: tuple[Shape, ...], key: str = "") -> Sprite:
    return Sprite(shapes if slot.scale == 1 else (Group(shapes, scale=slot.scale),), *slot.centre, key)


def _magnified(sprite: Sprite, zoom: float) -> Sprite:
    if zoom == 1:
        return sprite
    return Sprite((Group(sprite.shapes, scale=zoom),), sprite.x * zoom, sprite.y * zoom, sprite.key)


def _king(rules: KingsGuardRules, position: Position, slots: Mapping[Cell, CardSlot]) -> Iterator[Sprite]:
    cell = rules.pack.board.king_cell
    if cell not in slots:
        return
    x, y = slots[cell].centre
    if position.is_empty(cell):
        yield Sprite(cards.KING_CARD, x, y)
    else:
        # He blocks nothing, so a monster may take his cell: he is seen toppled behind it.
        yield Sprite((Group(cards.KING_CARD, scale=0.8, turn=70),), x + 34, y + 2)


def _face_down(position: Position, marks: Sequence[Mark], slots: Mapping[Cell, CardSlot]) -> Iterator[Sprite]:
    """The line cards' numbers on the board.

    While monsters are being drawn, each line card's number is noted where its monster will appear.
    """
    noted = (mark for mark in marks if mark.kind == "note" and position.phase == "spawn")
    for mark in noted:
        for cell in map(cell_of, mark.places):
            if cell in slots and position.is_empty(cell) and mark.text == str(cell[0]):
                yield _in(slots[cell], cards.MONSTER_BACK)


@lru_cache(maxsize=2048)
def _spot(name: str, area: Bounds, inset: float, zoom: float) -> Hotspot:
    outline = tuple((x * zoom, y * zoom) for x, y in Bounds.around(area.corners, -inset).corners)
    centre: Point = ((area.left + area.right) / 2 * zoom, (area.top + area.bottom) / 2 * zoom)
    return Hotspot(name, outline, centre)


@lru_cache(maxsize=1024)
def _part_spots(cell: Cell, slot: CardSlot, zoom: float, *, is_unit: bool) -> tuple[Hotspot, ...]:
    (x, y), scale = slot.centre, slot.scale
    return tuple(
        _spot(
            f"{spell(cell)}.{part}",
            Bounds.around((x + dx * scale, y + dy * scale) for dx, dy in area.corners),
            0,
            zoom,
        )
        for part, area in (cards.UNIT_PARTS if is_unit else cards.MONSTER_PARTS).items()
    )
