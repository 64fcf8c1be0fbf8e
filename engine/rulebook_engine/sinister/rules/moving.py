"""Moving a pawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebook_engine.sinister.events import actions as events
from rulebook_engine.sinister.events.sorcerer import minion_fought
from rulebook_engine.sinister.grid import SIDE, SPOTS, STEPS, Cell, Edge, Spot, across_the_map, opposite
from rulebook_engine.sinister.pack.effects import HIDES_FROM_SORCERER, WARDS_OFF_MINIONS
from rulebook_engine.sinister.play import Play, State, minus
from rulebook_engine.sinister.rules.fainting import faint_if_spent, lose_health
from rulebook_engine.sinister.rules.passives import unprotected
from rulebook_engine.sinister.rules.turn import spend

if TYPE_CHECKING:
    from rulebook_engine.sinister.ruleset import SinisterRules


def neighbour(cell: Cell, edge: Edge) -> Cell | None:
    """The tile beyond an edge. The ends of each row and column meet, so there always is one."""
    right, down = STEPS[edge]
    return (cell // SIDE + down) % SIDE * SIDE + (cell + right) % SIDE


def destinations(rules: SinisterRules, state: State, origin: Spot) -> list[Spot]:
    """The spaces adjacent to one, each by its lowest name."""
    found, beyond = [], rules.move_neighbours[origin.cell]
    for edge in rules.area(state, origin).edges:
        if (cell := beyond[edge]) is not None and (tile := state.tiles[cell]).face_up:
            space = rules.layouts[tile].doors[opposite(edge)]
            if space:
                found.append(SPOTS[cell][space])
    return found


def move(play: Play, target: Spot) -> None:
    rules, origin = play.rules, play.player.at
    rules.pay_for_move(play)
    if across_the_map(origin.cell, target.cell):
        play.tell(events.wrapped, origin.cell, target.cell)
    play.change(play.active, at=rules.lowest(play, target))
    play.tell(events.moved, origin)
    rules.arrive(play, target.cell)


def pay_for_move(play: Play) -> None:
    if play.boots:
        play.boots -= 1
        play.tell(events.boots_step)
    else:
        spend(play, play.rules.costs["move"])


def arrive(play: Play, cell: Cell) -> None:
    """The sorcerer strikes first, and a player who faints of it never meets the minion."""
    fainted = cell == play.sorcerer and play.rules.meet_sorcerer(play)
    if cell in play.minions:
        if fainted:
            play.tell(events.minion_spared, cell)
        else:
            play.rules.meet_minion(play, cell)


def meet_sorcerer(play: Play) -> bool:
    """Returns whether the player fainted."""
    if victims := unprotected(play, [play.active], HIDES_FROM_SORCERER):
        lose_health(play, victims)
        play.tell(events.sorcerer_met)
    return faint_if_spent(play, victims)


def meet_minion(play: Play, cell: Cell) -> None:
    victims = unprotected(play, [play.active], WARDS_OFF_MINIONS)
    lose_health(play, victims)
    play.minions = minus(play.minions, cell)
    play.tell(minion_fought, cell, victims, "move.minion")
    faint_if_spent(play, victims)
