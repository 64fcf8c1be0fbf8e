"""Units slide (⑧)."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

from rulebook_engine.core.events import Event, Mark, Refusal
from rulebook_engine.core.rules import Move
from rulebook_engine.kingsguard.grid import Cell, places, spell
from rulebook_engine.kingsguard.pack import Battlefield
from rulebook_engine.kingsguard.position import Log, Position
from rulebook_engine.kingsguard.rules import army, forms, turn
from rulebook_engine.kingsguard.words import say

if TYPE_CHECKING:
    from rulebook_engine.kingsguard.ruleset import KingsGuardRules

# For each cell where a unit may stand, the cells one slide away and that slide.
WaysIn: TypeAlias = Mapping[Cell, Sequence[tuple[Cell, Move]]]


def the_box(board: Battlefield) -> Sequence[Cell]:
    return board.box


def go_on_sliding(rules: KingsGuardRules, position: Position, log: Log) -> Position:
    """What follows a slide: nothing, so another may."""
    return position


def ways_in(rules: KingsGuardRules) -> WaysIn:
    area = rules.slide_area(rules.pack.board)
    steps = {source: set(rules.slide_steps(source)) for source in area}
    return {to: [(source, ("slide", source, to)) for source in area if to in steps[source]] for to in area}


def moves(rules: KingsGuardRules, position: Position) -> list[Move]:
    units, monsters = position.units, position.monsters
    return [
        move
        for target, ways in rules.ways_in.items()
        if target not in units and target not in monsters
        for source, move in ways
        if source in units
    ]


def paths(rules: KingsGuardRules, position: Position, source: Cell) -> dict[Cell, list[Move]]:
    """The fewest slides to each cell that the unit can get to while the others stay put."""
    found: dict[Cell, list[Move]] = {source: []}
    queue = [source] if source in position.units else []
    for cell in queue:
        for step in rules.slide_steps(cell):
            if step in rules.ways_in and step not in found and position.is_empty(step):
                found[step] = [*found[cell], ("slide", cell, step)]
                queue.append(step)
    del found[source]
    return found


def objections(rules: KingsGuardRules, position: Position, move: Move) -> Iterator[Refusal]:
    _, source, target = move
    marks = (Mark("bad", places(target)),)
    if source not in position.units:
        if source == rules.pack.board.king_cell:
            yield turn.king_stays(rules.pack.board)
        yield army.no_unit("slide.step", source)
    if target not in rules.ways_in:
        yield Refusal("slide.box", say("refusal-slide-outside", cell=spell(target)), marks)
    if target not in rules.slide_steps(source):
        message = say("refusal-slide-far", source=spell(source), target=spell(target))
        yield Refusal("slide.step", message, marks, inferred=True)
    elif not position.is_empty(target):
        yield Refusal(
            "slide.step", say("refusal-slide-taken", card=position.card_name(target)), marks, inferred=True
        )


def slide(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    _, source, target = move
    after = position.changed(
        units=position.units.moved(source, target), damage=position.damage.moved(source, target)
    )
    if log is not None:
        message = say("event-slide", card=position.card_name(source), cell=spell(target))
        log.append(Event("slide.step", message, after, (Mark("travel", places(source, target)),)))
        log += forms.changes(rules, position, after)
    return rules.after_slide(rules, after, log)
