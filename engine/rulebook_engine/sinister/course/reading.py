"""Reading facts from a replay, and parsing the places that a question is about."""

from typing import TypeAlias

from rulebook_engine.core.errors import one_of
from rulebook_engine.core.pointing import Pointer
from rulebook_engine.core.replay import Replay
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELLS, SIDE, Cell, read_cell, read_spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.position import Player, Position
from rulebook_engine.sinister.rules.state import State

# The moves that a question is about, played by the true rules or by mistaken ones.
Trial: TypeAlias = Replay[Position]


def pack_of(trial: Trial) -> Pack:
    return State(trial.rules, trial.start).pack


def seated(position: Position, seat: str) -> Player:
    players = {player.seat: player for player in position.players}
    return players[one_of(seat, players)]


def rectangle(first: Cell, last: Cell) -> list[Cell]:
    """The tiles from a top-left corner to a bottom-right one."""
    return [cell for cell in range(first, last + 1) if first % SIDE <= cell % SIDE <= last % SIDE]


def region(corners: str) -> list[Cell]:
    """The tiles that can be clicked, as `b2 d4`. With no corners, the whole map."""
    if not corners:
        return list(CELLS)
    first, last = map(read_cell, corners.split())
    return rectangle(first, last)


def name_place(trial: Trial, place: str) -> Pointer:
    """A tile or space that an answer names. Tiles can turn and repeat, so it is pointed at."""
    return names.marked(read_spot(place) if "." in place else read_cell(place))
