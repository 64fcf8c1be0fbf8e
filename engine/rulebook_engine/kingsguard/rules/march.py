"""The monsters advance (⑦), and may come level with the King (⑩)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebook_engine.core.events import Event, Mark
from rulebook_engine.core.rules import Move
from rulebook_engine.kingsguard.grid import Cell, places, spell
from rulebook_engine.kingsguard.pack import Battlefield
from rulebook_engine.kingsguard.position import Log, Position
from rulebook_engine.kingsguard.words import say

if TYPE_CHECKING:
    from rulebook_engine.kingsguard.ruleset import KingsGuardRules


def until_blocked(board: Battlefield, position: Position, cell: Cell) -> Cell:
    line, rank = cell
    if not position.is_empty((line, rank + 1)):
        return cell
    ahead = [at for on_line, at in (*position.units, *position.monsters) if on_line == line and at > rank]
    return line, min(ahead) - 1 if ahead else board.king_rank


def level_with_king(board: Battlefield, cell: Cell) -> bool:
    return cell[1] == board.king_rank


def breaches(rules: KingsGuardRules, position: Position) -> list[Cell]:
    """The monsters that have got through."""
    return sorted(cell for cell in position.monsters if rules.is_breach(rules.pack.board, cell))


def advance(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    board, before = rules.pack.board, position
    for cell in sorted(position.monsters, key=lambda cell: (cell[0], -cell[1])):
        if (stop := rules.advance_to(board, position, cell)) != cell:
            position = position.changed(
                monsters=position.monsters.moved(cell, stop), damage=position.damage.moved(cell, stop)
            )
            if log is not None:
                log.append(_march(position, cell, stop))
    if log is not None and position is before:
        log.append(Event("advance.gap", say("event-advance-none"), position))
    through = breaches(rules, position)
    position = position.changed(phase="lost" if through else "slide")
    if log is not None and through:
        message = say("event-breach", card=position.card_name(through[0]))
        marks = Mark("bad", places(*through)), Mark("focus", places(board.king_cell))
        log.append(Event("end.king", message, position, marks, inferred=board.king_cell not in through))
    return position


def _march(position: Position, cell: Cell, stop: Cell) -> Event[Position]:
    name, count, blocker = (
        say.name("card", position.monsters[stop]),
        stop[1] - cell[1],
        (stop[0], stop[1] + 1),
    )
    if position.is_empty(blocker):
        message = say("event-advance-open", name=name, cell=spell(cell), count=count, stop=spell(stop))
    else:
        message = say(
            "event-advance", name=name, cell=spell(cell), count=count, card=position.card_name(blocker)
        )
    return Event("advance.gap", message, position, (Mark("travel", places(cell, stop)),), inferred=True)
