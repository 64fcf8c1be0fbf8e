"""Reading facts from a trial: the replay of the moves that a question is about."""

from typing import TypeAlias

from rulebook_engine.authoring import Move, Outcome, Replay
from rulebook_engine.kingsguard.grid import Cell, read_cell
from rulebook_engine.kingsguard.pack import MOST_LINES, Pack
from rulebook_engine.kingsguard.position import Position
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
