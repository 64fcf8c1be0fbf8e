"""Reading facts from a replay: where a card went, who hit whom, and where a unit can slide."""

from collections.abc import Iterator
from typing import TypeAlias

from rulebook_engine.core.pointing import Pointer
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Move, Outcome, of_kind
from rulebook_engine.kingsguard.grid import Cell, read_cell, spell
from rulebook_engine.kingsguard.pack import MOST_LINES, Pack
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules import damage
from rulebook_engine.kingsguard.rules.advance import Advance
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.deploy import Swap
from rulebook_engine.kingsguard.rules.enemy import Enemy
from rulebook_engine.kingsguard.rules.slide import Slide
from rulebook_engine.kingsguard.rules.state import State

# The moves that a question is about, played by the true rules or by mistaken ones.
Trial: TypeAlias = Replay[Position]


def pack_of(trial: Trial) -> Pack:
    return State(trial.rules, trial.start).pack


def cell_at(place: str) -> Cell:
    return read_cell(place, MOST_LINES)


def outcomes(trial: Trial, *kinds: type[Move]) -> list[Outcome[Position]]:
    """The moves of these kinds that were not refused."""
    return [outcome for outcome in trial.outcomes if isinstance(outcome.move, kinds)]


def whereabouts(trial: Trial, cell: Cell) -> Cell | None:
    """Where the card that starts in a cell ends up; None if it is removed."""
    if trial.start.is_empty(cell):
        raise LookupError(spell(cell))
    for outcome in outcomes(trial, Swap, Attack, Enemy, Advance, Slide):
        if isinstance(outcome.move, Attack | Enemy):
            if outcome.position.is_empty(cell):
                return None
            continue
        marks = (mark for event in outcome.events for mark in event.marks if mark.kind == "travel")
        cell = next((cell_at(mark.places[-1]) for mark in marks if mark.places[0] == spell(cell)), cell)
    return cell


def life_left(trial: Trial, cell: Cell) -> int:
    """The life left, at the end, of the card that starts in a cell."""
    if (now := whereabouts(trial, cell)) is None:
        return 0
    # Just after the monsters' attack, a mistaken game may still count the formations that it broke.
    last = trial.results[-1][1] if trial.results else None
    state = State(trial.rules, trial.position)
    if isinstance(last, Outcome) and last.move == Enemy():
        state.before = last.before
    return damage.life_left(state, now)


def victims(trial: Trial, monster: Cell) -> frozenset[str]:
    """The cells of the units that a monster hits."""
    blows = (mark for event in trial.events if event.rule == "enemy.damage" for mark in event.marks)
    return frozenset(
        blow.places[1] for blow in blows if blow.kind == "arrow" and blow.places[0] == spell(monster)
    )


def slide_range(trial: Trial, cell: Cell) -> set[Cell]:
    """The cells that a unit can get to this turn while the others stay put."""
    rules, reached = trial.rules, {cell}
    queue = [(cell, trial.start)]
    for at, position in queue:
        for move in of_kind(Slide, rules.legal(position)):
            if move.source == at and move.target not in reached:
                reached.add(move.target)
                queue.append((move.target, rules.advance(position, move)))
    return reached - {cell}


def open_cells(trial: Trial, top: int = 0) -> Iterator[Cell]:
    """The empty cells in the lines that the cards span, from rank `top` to the back of the box."""
    start = trial.start
    lines, ranks = zip(*start.units, *start.monsters, strict=True)
    for line in range(min(lines), max(lines) + 1):
        for rank in range(min(top, *ranks), pack_of(trial).board.king_rank):
            if start.is_empty((line, rank)):
                yield line, rank


def name_place(trial: Trial, place: str) -> Pointer:
    """The card that an answer names, as it stood at the start."""
    return trial.start.card_name(pack_of(trial), cell_at(place))
