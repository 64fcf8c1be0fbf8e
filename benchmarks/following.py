"""A loop on a match that a `Board` follows, against the same loop with no board."""

import asyncio
import gc
from collections.abc import Iterator
from statistics import median

from benchmarks.figures import Figure, milliseconds
from rulebook_engine import new_game
from rulebook_widgets import Board


async def _loop(moves: int, *, is_followed: bool) -> float:
    """As in a kernel, an event loop is running. The time includes drawing the last position."""
    match = new_game("kingsguard")
    board = Board(match) if is_followed else None

    def play() -> None:
        for _ in range(moves):
            match.play("swap 1:1 7:3")
        if board:
            _ = board.screen

    gc.collect()
    return milliseconds(play)


def followed_loop(rounds: int) -> Iterator[Figure]:
    for moves in (3_000, 30_000):
        times = [
            [asyncio.run(_loop(moves, is_followed=each)) for each in (True, False)] for _ in range(rounds)
        ]
        followed, bare = map(median, zip(*times, strict=True))
        yield Figure(f"{moves:,} moves that a board follows, against no board", followed, bare, "ms", 1.5)
