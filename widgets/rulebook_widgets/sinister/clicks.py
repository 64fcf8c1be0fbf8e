"""What a click on the board means. It gives the move that was meant, allowed or not.

A selection is one of:

    ("menu", verb)               a list of items, levels or plans is open
    ("aim", start, item)         the move that begins with `start` needs a tile or a dotted line
    ("turn", start, cell)        and now needs its quarter turns
    ("take", spot)               several kinds of item lie in the chosen space
    ("keep", card)               the other two ritual cards need their order
"""

from rulebook_engine.core.rules import Move
from rulebook_engine.sinister.grid import Cell, Line, Spot, read_cell, read_line, read_spot
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_widgets.sinister.words import say
from rulebook_widgets.view import Intent, Selection


def click(rules: SinisterRules, position: Position, selection: Selection, place: str) -> Intent:
    cell = read_cell(place.partition(".")[0])
    line = read_line(place) if "-" in place else None
    spot = read_spot(place.partition("-")[0]) if "." in place else None
    match selection:
        case ("aim", tuple(start), "pendant"):
            return Intent(((*start, line or line_near(rules, position, cell, spot)),))
        case ("aim" | "turn", tuple(start), _):
            return _tile_to_turn(rules, position, start, cell)
    if position.pending:
        return _take(rules, position, spot)
    if line:
        return Intent((("use", "pendant", line),))
    if not spot:
        return Intent((("explore", cell),))
    return _space(rules, position, spot, picking=selection == ("menu", "pickup"))


def items_in(rules: SinisterRules, position: Position, spot: Spot) -> list[str]:
    """Each kind of item in a space, with all that portals have joined to it."""
    spots = rules.spots(position, spot)
    return list(dict.fromkeys(item for at, item in position.items if at in spots))


def line_near(rules: SinisterRules, position: Position, cell: Cell, spot: Spot | None) -> Line:
    """The dotted line meant by a click on a space: one that touches it, and if possible an allowed one."""
    tile, allowed = position.tiles[cell], rules.portal_lines(rules, position)
    lines = [Line(cell, ends) for ends in rules.pack.tiles[tile.id].dotted] if spot else []
    space = spot.space if spot else 0
    return max(lines, key=lambda line: (space in line.ends, line in allowed), default=Line(cell, (1, 2)))


def _tile_to_turn(rules: SinisterRules, position: Position, start: Move, cell: Cell) -> Intent:
    if rules.objections(position, (*start, cell, 1)):
        return Intent(((*start, cell, 1),), ("aim", start, "talisman"))
    return Intent(selection=("turn", start, cell))


def _take(rules: SinisterRules, position: Position, spot: Spot | None) -> Intent:
    if not spot or not (lying := items_in(rules, position, spot)):
        return Intent(remark=say("nothing-lies-there"))
    moves = [("take", rules.lowest(position, spot), item) for item in lying]
    allowed = [move for move in moves if not rules.objections(position, move)]
    return Intent(selection=("take", spot)) if len(allowed) > 1 else Intent(((allowed or moves)[0],))


def _space(rules: SinisterRules, position: Position, spot: Spot, *, picking: bool) -> Intent:
    lying, own = items_in(rules, position, spot), items_in(rules, position, position.player.at)
    if lying and spot in rules.spots(position, position.player.at):
        several = len(lying) > 1 and not rules.objections(position, ("pickup", lying[0]))
        return Intent(selection=("menu", "pickup")) if several else Intent((("pickup", lying[0]),))
    if picking and (beyond_reach := [item for item in lying if item not in own]):
        return Intent((("pickup", beyond_reach[0]),))
    return Intent((("move", rules.lowest(position, spot)),))
