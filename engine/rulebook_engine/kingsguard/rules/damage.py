"""Life, damage and recovery, which work alike for both sides (⑤ ⑥)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulebook_engine.core.events import Event, Mark
from rulebook_engine.kingsguard.grid import Cell, Grid, places
from rulebook_engine.kingsguard.position import Log, Position
from rulebook_engine.kingsguard.words import say

if TYPE_CHECKING:
    from rulebook_engine.kingsguard.ruleset import KingsGuardRules

_UNHURT: Grid[int] = Grid()


def adds_up(taken: int, strength: int) -> int:
    return taken + strength


def at_zero_or_less(life_left: int) -> bool:
    return life_left <= 0


def none_lasts(position: Position) -> Grid[int]:
    """The damage that remains once both sides have attacked."""
    return _UNHURT


def out_of_life(rules: KingsGuardRules, opening: Position, position: Position) -> Sequence[Cell]:
    """The units that fall without a blow, because a form's life has ended."""
    hurt = sorted([cell for cell in position.damage if cell in position.units])
    return [cell for cell in hurt if rules.is_defeated(life_left(rules, opening, position, cell))]


def life(rules: KingsGuardRules, opening: Position, position: Position, cell: Cell) -> int:
    """The card's full life in `position`, during an attack that began in `opening`."""
    if cell in position.monsters:
        return rules.pack.monsters[position.monsters[cell]].life
    givers = rules.life_givers(rules, opening, position)
    of_forms = [giver.life for giver in givers if giver.life and cell in giver.members]
    return rules.combine_life(rules.pack.units[position.units[cell].kind].life, of_forms)


def life_left(rules: KingsGuardRules, opening: Position, position: Position, cell: Cell) -> int:
    return life(rules, opening, position, cell) - position.damage.get(cell, 0)


def removed(position: Position, cell: Cell) -> Position:
    damage = position.damage.without(cell)
    if cell in position.units:
        return position.changed(units=position.units.without(cell), damage=damage)
    return position.changed(monsters=position.monsters.without(cell), damage=damage)


def _wounded(position: Position, cell: Cell, taken: int) -> Position:
    return position.changed(damage=position.damage.put(cell, taken)) if taken else position


def hit(
    rules: KingsGuardRules,
    opening: Position,
    position: Position,
    attackers: Sequence[Cell],
    cell: Cell,
    strength: int,
    log: Log,
) -> Position:
    """Take the strength off the card's life, and remove the card if that defeats it."""
    full, before = life(rules, opening, position, cell), position.damage.get(cell, 0)
    taken = rules.add_damage(before, strength)
    falls = rules.is_defeated(full - taken)
    after = removed(position, cell) if falls else _wounded(position, cell, taken)
    if log is not None:
        hurt = _wounded(position, cell, taken)
        rule = "attack.damage" if cell in position.monsters else "enemy.damage"
        card, left = position.card_name(cell), full - taken
        message = say("event-hit", card=card, life=full - before, strength=strength, left=left)
        arrows = (Mark("arrow", places(attacker, cell)) for attacker in attackers)
        log.append(Event(rule, message, hurt, (*arrows, Mark("bad", places(cell), f"-{strength}"))))
        if falls:
            log.append(Event(rule, say("event-removed", card=card), after, (Mark("gone", places(cell)),)))
    return after


def recover(rules: KingsGuardRules, position: Position, log: Log) -> Position:
    healed = position.changed(damage=rules.lasting_damage(position))
    if log is not None and (cells := sorted(position.damage.keys() - healed.damage.keys())):
        marks = tuple(Mark("good", places(cell), f"+{position.damage[cell]}") for cell in cells)
        message = say("event-recover", count=len(cells), cards=[position.card_name(cell) for cell in cells])
        log.append(Event("attack.recover", message, healed, marks, inferred=True))
    return healed
