"""The monsters' attack (⑥): in what order they attack, and how each chooses."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from rulebook_engine.core.events import Event, Mark
from rulebook_engine.core.rules import Move
from rulebook_engine.kingsguard.grid import Cell, places, shifted, spell
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.position import Log, Position
from rulebook_engine.kingsguard.rules import damage, turn
from rulebook_engine.kingsguard.words import say

if TYPE_CHECKING:
    from rulebook_engine.kingsguard.ruleset import KingsGuardRules


class Aim(NamedTuple):
    """What a monster knows when its turn comes."""

    # As the monsters' attack began, and now.
    opening: Position
    position: Position
    monster: Cell
    strength: int
    # The monsters yet to attack, this one first.
    waiting: Sequence[Cell]
    # The units that its arrows point at.
    pointed: Sequence[Cell]


# Narrows two or more candidates to at least one.
Priority: TypeAlias = Callable[["KingsGuardRules", Aim, Sequence[Cell], Log], Sequence[Cell]]


def from_the_left(position: Position) -> Sequence[Cell]:
    """Line by line, and within a line the one nearest the King first."""
    return sorted(position.monsters, key=lambda cell: (cell[0], -cell[1]))


def printed_arrows(pack: Pack, position: Position, cell: Cell) -> Sequence[Cell]:
    return _pointed_from(pack, position.monsters[cell], cell)


@lru_cache(maxsize=1024)
def _pointed_from(pack: Pack, kind: str, cell: Cell) -> Sequence[Cell]:
    return shifted(cell, pack.monsters[kind].offsets)


def yet_to_attack(position: Position, waiting: Sequence[Cell]) -> Collection[Cell]:
    """The monsters whose arrows are counted."""
    return waiting


def within_attack(life_left: int, strength: int) -> bool:
    return life_left <= strength


def leftmost_then_lowest(candidates: Sequence[Cell]) -> Cell:
    return min(candidates)


def chosen_only(aim: Aim, chosen: Cell) -> Sequence[Cell]:
    """The units that the monster hurts."""
    return (chosen,)


def most_pointed_at(rules: KingsGuardRules, aim: Aim, candidates: Sequence[Cell], log: Log) -> Sequence[Cell]:
    position = aim.position
    counted = rules.crowd(position, aim.waiting)
    arrows = [(monster, rules.arrows(rules.pack, position, monster)) for monster in counted]
    pointing = {cell: [monster for monster, cells in arrows if cell in cells] for cell in candidates}
    most = max(map(len, pointing.values()))
    if log is not None:
        counts = [say("count-on-cell", cell=spell(cell), count=len(pointing[cell])) for cell in candidates]
        key = "event-crowd" if len(counted) == len(aim.waiting) else "event-crowd-all"
        marks = [Mark("arrow", places(by, cell)) for cell in candidates for by in sorted(pointing[cell])]
        marks += [Mark("note", places(cell), str(len(pointing[cell]))) for cell in candidates]
        log.append(Event("enemy.crowd", say(key, counts=counts), position, (_on(aim), *marks), inferred=True))
    return [cell for cell in candidates if len(pointing[cell]) == most]


def sure_kills(rules: KingsGuardRules, aim: Aim, candidates: Sequence[Cell], log: Log) -> Sequence[Cell]:
    lives = {cell: damage.life_left(rules, aim.opening, aim.position, cell) for cell in candidates}
    sure = [cell for cell in candidates if rules.is_sure(lives[cell], aim.strength)]
    if log is not None:
        listed = [say("life-on-cell", cell=spell(cell), life=life) for cell, life in lives.items()]
        message = say("event-sure", lives=listed, strength=aim.strength, count=len(sure), cells=places(*sure))
        marks = [Mark("note", places(cell), f"♥{life}") for cell, life in lives.items()]
        marks += [Mark("target", places(cell)) for cell in sure]
        log.append(Event("enemy.sure", message, aim.position, (_on(aim), *marks), inferred=True))
    return sure or candidates


def attack(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    opening, order = position, rules.attack_order(position)
    if log is not None and not order:
        log.append(Event("turn.order", say("event-no-monsters"), position))
    for index, monster in enumerate(order):
        pointed = [cell for cell in rules.arrows(rules.pack, position, monster) if cell in position.units]
        if log is not None:
            log += (_whose_turn(position, order, index), _where_it_points(rules, position, monster, pointed))
        if pointed:
            strength = rules.pack.monsters[position.monsters[monster]].attack
            aim = Aim(opening, position, monster, strength, order[index:], pointed)
            for victim in rules.victims(aim, _choose(rules, aim, log) if len(pointed) > 1 else pointed[0]):
                if victim in position.units:
                    position = _strike(rules, aim, position, victim, log)
    return turn.end_attack(rules, position, log)


def _choose(rules: KingsGuardRules, aim: Aim, log: Log) -> Cell:
    candidates = aim.pointed
    for priority in rules.priorities:
        if len(candidates) > 1:
            candidates = priority(rules, aim, candidates, log)
    chosen = rules.break_tie(candidates)
    if log is not None:
        rule = "enemy.sure" if len(candidates) > 1 else log[-1].rule
        key = "event-choice-tie" if len(candidates) > 1 else f"event-choice-{rule}"
        message = say(key, card=aim.position.card_name(chosen))
        marks = _on(aim), Mark("arrow", places(aim.monster, chosen)), Mark("target", places(chosen))
        log.append(Event(rule, message, aim.position, marks, inferred=len(candidates) > 1))
    return chosen


def _strike(rules: KingsGuardRules, aim: Aim, position: Position, victim: Cell, log: Log) -> Position:
    if log is not None:
        log += _protection(rules, aim.opening, position, victim)
    after = damage.hit(rules, aim.opening, position, (aim.monster,), victim, aim.strength, log)
    # Each fall can break a shape, and so end the life that kept another unit standing.
    while len(after.units) < len(position.units):
        if log is not None:
            log += _life_lost(rules, aim.opening, position, after)
        position = after
        if position.damage and (falling := rules.collapsing(rules, aim.opening, position)):
            after = damage.removed(position, falling[0])
            if log is not None:
                log.append(_collapse(position, after, falling[0]))
    return after


def _on(aim: Aim) -> Mark:
    return Mark("focus", places(aim.monster))


def _whose_turn(position: Position, order: Sequence[Cell], index: int) -> Event[Position]:
    monster = order[index]
    shares_line = index + 1 < len(order) and order[index + 1][0] == monster[0]
    key = "event-order" if index else "event-order-first"
    if shares_line:
        key = "event-order-nearest" if order[index + 1] < monster else "event-order-farthest"
    numbers = (
        Mark("note", places(cell), str(number)) for number, cell in enumerate(order[index:], index + 1)
    )
    marks = Mark("focus", places(monster)), *(() if index else numbers)
    return Event("enemy.order", say(key, card=position.card_name(monster)), position, marks, shares_line)


def _where_it_points(
    rules: KingsGuardRules, position: Position, monster: Cell, pointed: Sequence[Cell]
) -> Event[Position]:
    cells = rules.reach(position, monster)
    cards = [position.card_name(cell) for cell in pointed]
    message = say("event-arrows", card=position.card_name(monster), count=len(pointed), cards=cards)
    marks = [Mark("focus", places(monster)), *(Mark("target", places(cell)) for cell in cells)]
    marks += [Mark("arrow", places(monster, cell)) for cell in pointed]
    return Event("enemy.arrows", message, position, tuple(marks))


def _protection(
    rules: KingsGuardRules, opening: Position, position: Position, cell: Cell
) -> Iterator[Event[Position]]:
    life, printed = (
        damage.life(rules, opening, position, cell),
        rules.pack.units[position.units[cell].kind].life,
    )
    givers = [
        made for made in rules.life_givers(rules, opening, position) if made.life and cell in made.members
    ]
    if givers and life > printed:
        giver = max(givers, key=lambda made: made.life or 0)
        message = say(
            "event-form-life", card=position.card_name(cell), form=giver.name, life=life, printed=printed
        )
        marks = Mark("focus", places(*giver.members)), Mark("good", places(cell), f"♥{life}")
        yield Event("form.life", message, position, marks, inferred=len({made.life for made in givers}) > 1)


def _life_lost(
    rules: KingsGuardRules, opening: Position, before: Position, after: Position
) -> Iterator[Event[Position]]:
    for cell in sorted(after.units):
        old, new = (damage.life(rules, opening, position, cell) for position in (before, after))
        if new < old:
            message = say("event-life-lost", card=after.card_name(cell), old=old, new=new)
            yield Event("form.life", message, after, (Mark("bad", places(cell), f"♥{new}"),))


def _collapse(before: Position, after: Position, cell: Cell) -> Event[Position]:
    message = say("event-collapse", card=before.card_name(cell), damage=before.damage[cell])
    return Event("form.life", message, after, (Mark("gone", places(cell)),), inferred=True)
