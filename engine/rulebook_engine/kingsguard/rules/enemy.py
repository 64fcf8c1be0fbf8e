"""The monsters' attack (⑥): in what order they attack, and how each chooses."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from rulebook_engine.authoring import Message, Move, replaceable, reporting
from rulebook_engine.kingsguard.grid import Cell, Grid, from_the_left, mark
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Unit
from rulebook_engine.kingsguard.rules.damage import collapsing, hit, life, life_left, remove
from rulebook_engine.kingsguard.rules.forms import life_givers
from rulebook_engine.kingsguard.rules.reach import arrows, reach
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.rules.turn import end_attack


class Attacker(NamedTuple):
    """The monster whose turn it is."""

    cell: Cell
    strength: int
    # The monsters yet to attack, this one first.
    waiting: Sequence[Cell]
    # The units that its arrows point at.
    pointed: Sequence[Cell]


class Sides(NamedTuple):
    """The other monsters in the lines to an attacker's left and right. Its own line is on neither side."""

    left: Sequence[Cell]
    right: Sequence[Cell]


# Narrows two or more candidates to at least one.
Priority: TypeAlias = Callable[[State, Attacker, Sequence[Cell]], Sequence[Cell]]


@dataclass(frozen=True)
class Enemy(Move):
    """Each monster in turn attacks one unit that its arrows point at. With none, it does nothing."""

    verb = "enemy"

    def play(self, state: State) -> None:
        strike_in_turn(state)
        end_attack(state)

    def name(self, pack: Pack) -> Message:
        return say("move-enemy")


def strike_in_turn(state: State) -> list[tuple[Cell, Cell]]:
    """Play each monster's attack, and give the monster and the unit of every blow."""
    blows = []
    if not (order := attack_order(state)):
        state.report("turn.order", say("event-no-monsters"))
    for index, cell in enumerate(order):
        pointed = [at for at in arrows(state, cell) if at in state.units]
        _report_turn(state, order, index, pointed)
        if pointed:
            monster = Attacker(cell, state.pack.monsters[state.monsters[cell]].attack, order[index:], pointed)
            for victim in victims(state, monster, _choose(state, monster)):
                if victim in state.units:
                    _strike(state, monster, victim)
                    blows.append((cell, victim))
    return blows


@replaceable
def attack_order(state: State) -> Sequence[Cell]:
    return from_the_left(state.monsters)


def _choose(state: State, monster: Attacker) -> Cell:
    """Narrow the targets by each priority in turn. Among equals, take the leftmost and then the top one."""
    candidates = monster.pointed
    if len(candidates) == 1:
        return candidates[0]
    for priority in priorities(state):
        candidates = priority(state, monster, candidates)
        if len(candidates) == 1:
            _report_choice(state, monster, candidates[0], priority)
            return candidates[0]
    _report_choice(state, monster, min(candidates), None)
    return min(candidates)


@replaceable
def priorities(state: State) -> Sequence[Priority]:
    """How a monster picks its target: by arrows, then by sides, then a unit that it is sure to defeat."""
    return most_pointed_at, toward_the_fuller_side, sure_kills


def most_pointed_at(state: State, monster: Attacker, candidates: Sequence[Cell]) -> Sequence[Cell]:
    """Keep the targets that most monsters point at. This is the first count."""
    counted = crowd(state, monster.waiting)
    pointing: dict[Cell, list[Cell]] = {cell: [] for cell in candidates}
    for other in counted:
        for cell in arrows(state, other):
            if cell in pointing:
                pointing[cell].append(other)
    _report_crowd(state, monster, pointing, counted)
    most = max(map(len, pointing.values()))
    return [cell for cell in candidates if len(pointing[cell]) == most]


@replaceable
def crowd(state: State, waiting: Sequence[Cell]) -> Collection[Cell]:
    """The monsters whose arrows are counted: those yet to attack."""
    return waiting


def toward_the_fuller_side(state: State, monster: Attacker, candidates: Sequence[Cell]) -> Sequence[Cell]:
    """Keep the targets farthest toward the side with more monsters, if either has more.

    This is the second count.
    """
    lines = {line for line, _ in candidates}
    counted = sides(state, monster.cell)
    if len(lines) == 1 or not any(counted):
        return candidates
    _report_sides(state, monster, counted)
    if len(counted.left) == len(counted.right):
        return candidates
    farthest = min(lines) if len(counted.left) > len(counted.right) else max(lines)
    return [cell for cell in candidates if cell[0] == farthest]


@replaceable
def sides(state: State, cell: Cell) -> Sides:
    """Count the monsters on each side, however far off, and whether or not they have attacked."""
    return Sides(
        [other for other in state.monsters if other[0] < cell[0]],
        [other for other in state.monsters if other[0] > cell[0]],
    )


def sure_kills(state: State, monster: Attacker, candidates: Sequence[Cell]) -> Sequence[Cell]:
    """Keep the targets whose life left is at most the monster's attack, if there are any."""
    sure = [cell for cell in candidates if life_left(state, cell) <= monster.strength]
    _report_sure(state, monster, candidates, sure)
    return sure or candidates


@replaceable
def victims(state: State, monster: Attacker, chosen: Cell) -> Sequence[Cell]:
    """The units that a monster's attack hurts: only the one that it chose."""
    return (chosen,)


def _strike(state: State, monster: Attacker, victim: Cell) -> None:
    army = state.units
    _report_protection(state, victim)
    hit(state, (monster.cell,), victim, monster.strength)
    # Each fall can break a shape, and so end the life that kept another unit standing.
    while len(state.units) < len(army):
        _report_life_lost(state, army)
        army = state.units
        if state.damage and (falling := collapsing(state)):
            cell, taken = falling[0], state.damage[falling[0]]
            message = say("event-collapse", card=state.card_name(cell), damage=taken)
            remove(state, cell)
            state.report("form.life", message, mark("gone", cell), inferred=True)


@reporting
def _report_turn(state: State, order: Sequence[Cell], index: int, pointed: Sequence[Cell]) -> None:
    cell, card = order[index], state.card_name(order[index])
    shares_line = index + 1 < len(order) and order[index + 1][0] == cell[0]
    key = "event-order" if index else "event-order-first"
    if shares_line:
        key = "event-order-nearest" if order[index + 1] < cell else "event-order-farthest"
    numbers = [] if index else [mark("note", at, text=str(number)) for number, at in enumerate(order, 1)]
    state.report("enemy.order", say(key, card=card), mark("focus", cell), *numbers, inferred=shares_line)

    message = say("event-arrows", card=card, count=len(pointed), cards=[*map(state.card_name, pointed)])
    marks = [mark("target", at) for at in reach(state, cell)] + [mark("arrow", cell, at) for at in pointed]
    state.report("enemy.arrows", message, mark("focus", cell), *marks)


@reporting
def _report_crowd(
    state: State, monster: Attacker, pointing: Mapping[Cell, list[Cell]], counted: Collection[Cell]
) -> None:
    counts = [
        say("count-on-card", card=state.card_name(cell), count=len(by)) for cell, by in pointing.items()
    ]
    message = say("event-crowd" if len(counted) == len(monster.waiting) else "event-crowd-all", counts=counts)
    marks = [mark("arrow", other, cell) for cell, by in pointing.items() for other in sorted(by)]
    marks += [mark("note", cell, text=str(len(by))) for cell, by in pointing.items()]
    state.report("enemy.crowd", message, mark("focus", monster.cell), *marks, inferred=True)


@reporting
def _report_sides(state: State, monster: Attacker, counted: Sides) -> None:
    left, right = map(len, counted)
    fuller = "neither" if left == right else "left" if left > right else "right"
    message = say("event-sides", left=left, right=right, fuller=fuller)
    marks = [mark("note", monster.cell, text=text) for text in (f"←{left}", f"{right}→")]
    for side in counted:
        marks += [mark("note", cell, text=str(number)) for number, cell in enumerate(sorted(side), 1)]
    state.report("enemy.crowd", message, mark("focus", monster.cell), *marks, inferred=True)


@reporting
def _report_sure(state: State, monster: Attacker, candidates: Sequence[Cell], sure: Sequence[Cell]) -> None:
    lives = {cell: life_left(state, cell) for cell in candidates}
    listed = [say("life-of-card", card=state.card_name(cell), life=left) for cell, left in lives.items()]
    message = say(
        "event-sure",
        lives=listed,
        strength=monster.strength,
        count=len(sure),
        cards=list(map(state.card_name, sure)),
    )
    marks = [mark("note", cell, text=f"♥{left}") for cell, left in lives.items()]
    marks += [mark("target", cell) for cell in sure]
    state.report("enemy.sure", message, mark("focus", monster.cell), *marks, inferred=True)


# The rule and the message for a choice, by the priority that settled it.
_SETTLED: Mapping[Priority | None, tuple[str, str]] = {
    most_pointed_at: ("enemy.crowd", "event-choice-enemy-crowd"),
    toward_the_fuller_side: ("enemy.crowd", "event-choice-side"),
    sure_kills: ("enemy.sure", "event-choice-enemy-sure"),
    None: ("enemy.sure", "event-choice-tie"),
}


@reporting
def _report_choice(state: State, monster: Attacker, chosen: Cell, settled_by: Priority | None) -> None:
    rule, key = _SETTLED.get(settled_by, _SETTLED[None])
    message = say(key, card=state.card_name(chosen))
    marks = mark("focus", monster.cell), mark("arrow", monster.cell, chosen), mark("target", chosen)
    state.report(rule, message, *marks, inferred=settled_by is None)


@reporting
def _report_protection(state: State, cell: Cell) -> None:
    full, printed = life(state, cell), state.pack.units[state.units[cell].kind].life
    givers = life_givers(state, cell)
    if givers and full > printed:
        giver = max(givers, key=lambda made: made.life or 0)
        message = say(
            "event-form-life", card=state.card_name(cell), form=giver.name, life=full, printed=printed
        )
        marks = mark("focus", *giver.members), mark("good", cell, text=f"♥{full}")
        state.report("form.life", message, *marks, inferred=len({made.life for made in givers}) > 1)


@reporting
def _report_life_lost(state: State, former_army: Grid[Unit]) -> None:
    earlier = copy(state)
    earlier.units = former_army
    for cell in sorted(state.units):
        if (new := life(state, cell)) < (old := life(earlier, cell)):
            message = say("event-life-lost", card=state.card_name(cell), old=old, new=new)
            state.report("form.life", message, mark("bad", cell, text=f"♥{new}"))
