"""Turning a click on the board into the move that was meant, even if the rules forbid it.

A selection is one of:

    ("menu", verb)               a list of items, levels or plans is open
    ("aim", move, item)          the move needs a tile or a dotted line
    ("turn", move, cell)         and now needs its quarter turns
    ("take", spot)               several kinds of item lie in the chosen space
    ("keep", card)               the other two ritual cards need their order
    ("hand", …)                  one of the tools of `by_hand`
"""

from rulebook_engine.sinister.grid import Cell, Line, Spot, read_cell, read_line, read_spot
from rulebook_engine.sinister.pack.effects import BY_HAND
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.aiming import AimedMove, Rotation, portal_lines
from rulebook_engine.sinister.rules.carrying import PickUp
from rulebook_engine.sinister.rules.choices import Take, is_awaited
from rulebook_engine.sinister.rules.exploring import Explore
from rulebook_engine.sinister.rules.moving import MoveTo
from rulebook_engine.sinister.rules.spaces import lowest, spots
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.using import Use
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_widgets.sinister.clicks import by_hand
from rulebook_widgets.sinister.phrasebook import say
from rulebook_widgets.view import Intent, Selection


def click(rules: SinisterRules, position: Position, selection: Selection, place: str) -> Intent:
    state, cell = State(rules, position), read_cell(place.partition(".")[0])
    line = read_line(place) if "-" in place else None
    spot = read_spot(place.partition("-")[0]) if "." in place else None
    match selection:
        case ("aim", AimedMove() as move, "pendant"):
            return Intent((move.aimed_at(line or line_near(state, cell, spot)),))
        case ("aim" | "turn", AimedMove() as move, _):
            return _tile_to_turn(rules, position, move, cell)
    if is_awaited(position, BY_HAND):
        return by_hand.click(position, selection, cell, spot, line or line_near(state, cell, spot))
    if is_awaited(position, "take"):
        return _take(rules, position, spot)
    if line:
        return Intent((Use("pendant", line),))
    if not spot:
        return Intent((Explore(cell),))
    return _space(rules, position, spot, picking=selection == ("menu", "pickup"))


def items_in(state: State, spot: Spot) -> list[str]:
    """Each kind of item in a space, with all that portals have joined to it."""
    joined = spots(state, spot)
    return list(dict.fromkeys(item for at, item in state.items if at in joined))


def line_near(state: State, cell: Cell, spot: Spot | None) -> Line:
    """The dotted line meant by a click on a space: one that touches it, and if possible an allowed one."""
    tile, allowed = state.tiles[cell], portal_lines(state)
    lines = [Line(cell, ends) for ends in state.pack.tiles[tile.id].dotted] if spot else []
    space = spot.space if spot else 0
    return max(lines, key=lambda line: (space in line.ends, line in allowed), default=Line(cell, (1, 2)))


def _tile_to_turn(rules: SinisterRules, position: Position, move: AimedMove, cell: Cell) -> Intent:
    if rules.objections(position, aimed := move.aimed_at(Rotation(cell, 1))):
        return Intent((aimed,), ("aim", move, "talisman"))
    return Intent(selection=("turn", move, cell))


def _take(rules: SinisterRules, position: Position, spot: Spot | None) -> Intent:
    state = State(rules, position)
    if not spot or not (lying := items_in(state, spot)):
        return Intent(remark=say("nothing-lies-there"))
    moves = [Take(lowest(state, spot), item) for item in lying]
    allowed = [move for move in moves if not rules.objections(position, move)]
    return Intent(selection=("take", spot)) if len(allowed) > 1 else Intent(((allowed or moves)[0],))


def _space(rules: SinisterRules, position: Position, spot: Spot, *, picking: bool) -> Intent:
    state = State(rules, position)
    lying, own = items_in(state, spot), items_in(state, position.player.at)
    if lying and spot in spots(state, position.player.at):
        several = len(lying) > 1 and not rules.objections(position, PickUp(lying[0]))
        return Intent(selection=("menu", "pickup")) if several else Intent((PickUp(lying[0]),))
    if picking and (beyond_reach := [item for item in lying if item not in own]):
        return Intent((PickUp(beyond_reach[0]),))
    return Intent((MoveTo(lowest(state, spot)),))
