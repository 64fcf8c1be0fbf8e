"""What a trial of King's Guard tells: where a card went, who hit whom, where a unit can slide."""

from collections.abc import Iterator
from typing import TypeAlias

from rulebook_engine.core.rules import Outcome
from rulebook_engine.kingsguard.grid import Cell, read_cell, spell
from rulebook_engine.kingsguard.pack import MOST_LINES
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules import damage
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_engine.teaching.trial import Trial

Battle: TypeAlias = Trial[Position]


def rules_of(trial: Battle) -> KingsGuardRules:
    assert isinstance(trial.rules, KingsGuardRules)
    return trial.rules


def cell_at(place: str) -> Cell:
    return read_cell(place, MOST_LINES)


def played(trial: Battle, *verbs: str) -> list[Outcome[Position]]:
    """The moves of these kinds that were not refused."""
    return [result for result in trial.results if isinstance(result, Outcome) and result.move[0] in verbs]


def whereabouts(trial: Battle, cell: Cell) -> Cell | None:
    """Where the card that starts in a cell ends up; None if it is removed."""
    if trial.start.is_empty(cell):
        raise LookupError(spell(cell))
    for outcome in played(trial, "swap", "attack", "enemy", "advance", "slide"):
        if outcome.move[0] in ("attack", "enemy"):
            if outcome.position.is_empty(cell):
                return None
            continue
        marks = (mark for event in outcome.events for mark in event.marks if mark.kind == "travel")
        cell = next((cell_at(mark.places[-1]) for mark in marks if mark.places[0] == spell(cell)), cell)
    return cell


def life_left(trial: Battle, cell: Cell) -> int:
    """The life left, at the end, of the card that starts in a cell."""
    if (now := whereabouts(trial, cell)) is None:
        return 0
    # Just after the monsters' attack, a mistaken game may still count the formations that it broke.
    last = trial.results[-1] if trial.results else None
    opening = last.before if isinstance(last, Outcome) and last.move[0] == "enemy" else trial.end
    return damage.life_left(rules_of(trial), opening, trial.end, now)


def victims(trial: Battle, monster: Cell) -> frozenset[str]:
    """The cells of the units that a monster hits."""
    blows = (mark for event in trial.events if event.rule == "enemy.damage" for mark in event.marks)
    return frozenset(
        blow.places[1] for blow in blows if blow.kind == "arrow" and blow.places[0] == spell(monster)
    )


def slide_range(trial: Battle, cell: Cell) -> set[Cell]:
    """The cells that a unit can get to this turn while the others stay put."""
    rules, reached = rules_of(trial), {cell}
    queue = [(cell, trial.start)]
    for at, position in queue:
        for move in rules.legal(position):
            if move[:2] == ("slide", at) and move[2] not in reached:
                reached.add(move[2])
                queue.append((move[2], rules.advance(position, move)))
    return reached - {cell}


def open_cells(trial: Battle, top: int = 0) -> Iterator[Cell]:
    """The empty cells in the lines that the cards span, from rank `top` to the back of the box."""
    start = trial.start
    lines, ranks = zip(*start.units, *start.monsters, strict=True)
    for line in range(min(lines), max(lines) + 1):
        for rank in range(min(top, *ranks), rules_of(trial).pack.board.king_rank):
            if start.is_empty((line, rank)):
                yield line, rank
