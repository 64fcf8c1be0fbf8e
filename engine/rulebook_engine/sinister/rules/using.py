"""Using the four items, and the emergency plan that stands in for two of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rulebook_engine.sinister.events import items as events
from rulebook_engine.sinister.grid import Cell, Line
from rulebook_engine.sinister.play import Play, State, minus, plus
from rulebook_engine.sinister.position import BOOTS_MOVES, FULL_HEALTH, Tile

if TYPE_CHECKING:
    from rulebook_engine.sinister.ruleset import SinisterRules

HERB_HEALTH = 3
QUARTER_TURNS = (1, 2, 3)
# The item that each emergency plan does the work of.
PLANS = {"rotate": "talisman", "portal": "pendant"}


def use(play: Play, item: str, *aim: Any) -> None:
    play.rules.use_up(play, item)
    apply_item(play, item, *aim)


def use_up(play: Play, item: str) -> None:
    discard(play, item)
    play.tell(events.used, item)


def discard(play: Play, item: str) -> None:
    play.change(play.active, backpack=minus(play.player.backpack, item))
    play.discards += (item,)


def emergency(play: Play, plan: str, *aim: Any) -> None:
    play.tell(events.emergency, plan)
    apply_item(play, PLANS[plan], *aim)


def apply_item(play: Play, item: str, *aim: Any) -> None:
    """An item's effect, however it was paid for."""
    rules = play.rules
    if item == "talisman":
        rules.turn_tile(play, *aim)
    elif item == "pendant":
        rules.place_portal(play, *aim)
    elif item == "boots":
        rules.put_on_boots(play)
    else:
        rules.eat_herb(play)


def put_on_boots(play: Play) -> None:
    play.boots = BOOTS_MOVES
    play.tell(events.boots_on)


def interrupt_boots(play: Play) -> None:
    """Another action forfeits the moves left."""
    lost, play.boots = play.boots, 0
    play.tell(events.boots_forfeited, lost)


def eat_herb(play: Play) -> None:
    heal(play, HERB_HEALTH, "use.herb")


def heal(play: Play, amount: int, rule: str) -> None:
    before = play.player.health
    play.change(play.active, health=play.rules.healed(before, amount))
    play.tell(events.healed, amount, before, rule)


def healed(health: int, amount: int) -> int:
    return min(FULL_HEALTH, health + amount)


def turnable(state: State) -> list[Cell]:
    return [cell for cell, tile in enumerate(state.tiles) if tile.face_up]


def turn_tile(play: Play, cell: Cell, quarters: int) -> None:
    """Pawns, items and portals belong to printed spaces, so they turn with the tile."""
    tile = play.tiles[cell]
    play.lay(cell, Tile(tile.id, (tile.turn + quarters) % 4, tile.face_up, tile.portals))
    play.tell(events.turned, cell, quarters)


def portal_lines(rules: SinisterRules, state: State) -> list[Line]:
    """Where the active player can put a portal."""
    at = state.player.at
    return [Line(at.cell, ends) for ends in rules.area(state, at).open_lines]


def place_portal(play: Play, line: Line) -> None:
    tile = play.tiles[line.cell]
    play.lay(line.cell, tile._replace(portals=plus(tile.portals, line.ends)))
    play.tell(events.portal_placed, line)


def joined(tile: Tile, space: int) -> tuple[int, ...]:
    """The printed spaces that portals make one with this space, lowest first."""
    spaces = {space}
    while more := {end for ends in tile.portals if spaces & set(ends) for end in ends} - spaces:
        spaces |= more
    return tuple(sorted(spaces))
