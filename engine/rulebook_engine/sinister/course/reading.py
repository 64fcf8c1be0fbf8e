"""Reading facts from a trial: the replay of the moves that a question is about."""

from typing import TypeAlias

from rulebook_engine.authoring import Replay
from rulebook_engine.sinister.grid import SIDE, Cell
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.state import State

# The moves that a question is about, played by the true rules or by mistaken ones.
Trial: TypeAlias = Replay[Position]


def pack_of(trial: Trial) -> Pack:
    return State(trial.rules, trial.start).pack


def rectangle(first: Cell, last: Cell) -> list[Cell]:
    """The tiles from a top-left corner to a bottom-right one."""
    return [cell for cell in range(first, last + 1) if first % SIDE <= cell % SIDE <= last % SIDE]
