"""Writing saved games, and keeping them small enough to be opened again.

A game that is too long is saved from a later position. It keeps the latest moves, and then as many undone
ones as fit.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, islice

import tomli_w

from rulebook_engine.core.errors import InputError
from rulebook_engine.core.events import P
from rulebook_engine.core.files import MOST_MEGABYTES
from rulebook_engine.core.game import Edition
from rulebook_engine.core.phrasebook import say
from rulebook_engine.core.rules import Move, Table

FORMAT = 2
MOST_MOVES = 100_000
# How a file's bytes are shared out.
_ROOM_FOR_MOVES = 2_000_000
_ROOM_FOR_THE_REST = MOST_MEGABYTES * 1_000_000 - _ROOM_FOR_MOVES
_AROUND_A_MOVE = len('    "",\n')


def saved_game(edition: Edition[P], start: P, moves: Sequence[Move], undone: Sequence[Move] = ()) -> Table:
    """A saved game, as a scenario that carries all it needs, so that no later pack or shuffle can alter it.

    A game too long for a file is saved from a later position, without its oldest moves.
    """
    rules = edition.rules
    played, taken_back = ([rules.write_move(move) for move in each] for each in (moves, undone))
    room = _how_many_fit([*reversed(played), *taken_back])
    dropped = max(0, len(played) - room)
    for move in moves[:dropped]:
        start = rules.advance(start, move)
    return {
        "format": FORMAT,
        "game": edition.game.id,
        "rulings": list(edition.rulings),
        "replace": list(edition.components),
        "moves": played[dropped:],
        "undone": taken_back[: max(0, room - len(played))],
        "position": rules.write_position(start),
        "components": edition.components,
    }


def check_can_be_saved(edition: Edition[P], start: P) -> None:
    """Refuse a scenario that would be too large to save.

    A saved game is longer than its source file, because it also holds the pack's components.
    """
    if len(tomli_w.dumps(saved_game(edition, start, ())).encode(errors="replace")) > _ROOM_FOR_THE_REST:
        raise InputError(say("file-too-large-to-save", most=MOST_MEGABYTES))


def _how_many_fit(moves: Iterable[str]) -> int:
    # A quote or a backslash in a user's id is written with a backslash before it.
    sizes = (len(move.encode()) + move.count('"') + move.count("\\") + _AROUND_A_MOVE for move in moves)
    return sum(total <= _ROOM_FOR_MOVES for total in accumulate(islice(sizes, MOST_MOVES)))
