"""Monsters appear (③)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rulebook_engine.core.chance import below
from rulebook_engine.core.events import Event, Mark, Refusal
from rulebook_engine.core.rules import Move
from rulebook_engine.kingsguard.grid import Cell, places, spell
from rulebook_engine.kingsguard.pack import Battlefield
from rulebook_engine.kingsguard.position import Log, Position
from rulebook_engine.kingsguard.words import say

if TYPE_CHECKING:
    from rulebook_engine.kingsguard.ruleset import KingsGuardRules


def full_draw(board: Battlefield, position: Position) -> int:
    return min(board.spawn, len(position.deck))


def all_different(lines: Sequence[int]) -> bool:
    return len(set(lines)) == len(lines)


def before_foremost_card(board: Battlefield, position: Position, line: int) -> Cell:
    ranks = [rank for on_line, rank in (*position.units, *position.monsters) if on_line == line]
    return line, min(ranks, default=board.king_rank) - 1


def objections(rules: KingsGuardRules, position: Position, move: Move) -> Iterator[Refusal]:
    lines, count = move[1:], rules.spawn_count(rules.pack.board, position)
    if lines and len(lines) != count:
        yield Refusal("spawn.draw", say("refusal-spawn-count", count=count, given=len(lines)))
    elif not rules.lines_allowed(lines):
        yield Refusal("spawn.draw", say("refusal-spawn-repeat"), inferred=True)


def spawn(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    board = rules.pack.board
    count = rules.spawn_count(board, position)
    lines, chance = (move[1:], position.chance) if move[1:] else _draw_lines(board, count, position.chance)
    drawn = list(zip(position.deck, lines, strict=False))
    position = position._replace(phase="wheel", deck=position.deck[count:], chance=chance)
    if log is not None:
        pairs = [say("paired-with-line", name=say.name("card", kind), line=line) for kind, line in drawn]
        message = say("event-draw", count=count, pairs=pairs) if drawn else say("event-deck-empty")
        marks = tuple(
            Mark("note", places(rules.spawn_cell(board, position, line)), str(line)) for _, line in drawn
        )
        log.append(Event("spawn.draw", message, position.changed(phase="spawn"), marks, count < board.spawn))
    for kind, line in drawn:
        cell = rules.spawn_cell(board, position, line)
        position = position.changed(monsters=position.monsters.put(cell, kind))
        if log is not None:
            log.append(_appearance(position, cell))
    return position


def _draw_lines(board: Battlefield, count: int, chance: int) -> tuple[tuple[int, ...], int]:
    cards, drawn = list(range(1, board.lines + 1)), []
    for _ in range(count):
        index, chance = below(chance, len(cards))
        drawn.append(cards.pop(index))
    return tuple(drawn), chance


def _appearance(position: Position, cell: Cell) -> Event[Position]:
    line, rank = cell
    name, blocker = say.name("card", position.monsters[cell]), (line, rank + 1)
    if position.is_empty(blocker):
        message = say("event-appear-open", name=name, line=line, cell=spell(cell))
    else:
        message = say(
            "event-appear", name=name, line=line, cell=spell(cell), card=position.card_name(blocker)
        )
    marks = (Mark("focus", places(cell)),)
    # Only before an unbroken line is "the front" beyond doubt.
    plain = rank == 0 and blocker in position.units
    return Event("spawn.front", message, position.changed(phase="spawn"), marks, inferred=not plain)
