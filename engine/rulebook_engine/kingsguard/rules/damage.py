"""Life, damage and recovery, which work alike for both sides (⑤ ⑥)."""

from collections.abc import Sequence

from rulebook_engine.authoring import replaceable, reporting
from rulebook_engine.kingsguard.grid import Cell, Grid, mark
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position, Unit
from rulebook_engine.kingsguard.rules.forms import combined_life, life_givers
from rulebook_engine.kingsguard.rules.state import State


def life(state: State, cell: Cell) -> int:
    """The card's full life, with its forms' effect."""
    if cell in state.monsters:
        return state.pack.monsters[state.monsters[cell]].life
    printed = state.pack.units[state.units[cell].kind].life
    givers = life_givers(state, cell)
    return combined_life(state, printed, [giver.life or 0 for giver in givers]) if givers else printed


def life_left(state: State, cell: Cell) -> int:
    return life(state, cell) - state.damage.get(cell, 0)


def hit(state: State, attackers: Sequence[Cell], cell: Cell, strength: int) -> None:
    """Take the strength off the card's life, and remove the card if that defeats it."""
    full, before = life(state, cell), state.damage.get(cell, 0)
    if taken := added_damage(state, before, strength):
        state.damage = state.damage.put(cell, taken)
    _report_hit(state, attackers, cell, strength, full - before, full - taken)
    if is_defeated(state, full - taken):
        standing = state.units, state.monsters
        remove(state, cell)
        _report_removal(state, cell, *standing)


@replaceable
def added_damage(state: State, taken: int, strength: int) -> int:
    """A card's total damage after another hit. Damage adds up within a turn."""
    return taken + strength


@replaceable
def is_defeated(state: State, life_left: int) -> bool:
    return life_left <= 0


@replaceable
def collapsing(state: State) -> Sequence[Cell]:
    """The wounded units that have no life left now that their formation has broken."""
    hurt = sorted([cell for cell in state.damage if cell in state.units])
    return [cell for cell in hurt if is_defeated(state, life_left(state, cell))]


def remove(state: State, cell: Cell) -> None:
    """Take a card off the board."""
    state.damage = state.damage.without(cell)
    if cell in state.units:
        state.units = state.units.without(cell)
    else:
        state.monsters = state.monsters.without(cell)


def recover(state: State) -> None:
    wounds, state.damage = state.damage, lasting_damage(state)
    _report_recovery(state, wounds)


@replaceable
def lasting_damage(state: State) -> Grid[int]:
    """The damage that remains after both sides have attacked: none."""
    return Grid()


@reporting
def _report_hit(
    state: State, attackers: Sequence[Cell], cell: Cell, strength: int, had: int, left: int
) -> None:
    rule = "attack.damage" if cell in state.monsters else "enemy.damage"
    message = say("event-hit", card=state.card_name(cell), life=had, strength=strength, left=left)
    blows = [mark("arrow", attacker, cell) for attacker in attackers]
    state.report(rule, message, *blows, mark("bad", cell, text=f"-{strength}"))


@reporting
def _report_removal(state: State, cell: Cell, units: Grid[Unit], monsters: Grid[str]) -> None:
    """Report a card's defeat, naming it as it stood among those units and monsters."""
    rule = "attack.damage" if cell in monsters else "enemy.damage"
    card = Position(units=units, monsters=monsters).card_name(state.pack, cell)
    state.report(rule, say("event-removed", card=card), mark("gone", cell))


@reporting
def _report_recovery(state: State, wounds: Grid[int]) -> None:
    if cells := sorted(wounds.keys() - state.damage.keys()):
        message = say("event-recover", count=len(cells), cards=[state.card_name(cell) for cell in cells])
        gains = [mark("good", cell, text=f"+{wounds[cell]}") for cell in cells]
        state.report("attack.recover", message, *gains)
