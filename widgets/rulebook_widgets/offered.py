"""Which games a site offers: all that are installed, or those that `--game` names."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rulebook_engine.core.game import Game, all_games, find_game, game_ids

# How `--game` reaches a site's pages and kernels: the ids, with spaces between.
GAMES_VARIABLE = "RULEBOOK_TUTOR_GAMES"


def chosen_ids() -> tuple[str, ...]:
    """The games that were named, in that order. With none, every game is offered."""
    return tuple(os.environ.get(GAMES_VARIABLE, "").split())


def offered_games() -> list[Game[Any]]:
    return [find_game(game) for game in chosen_ids()] or all_games()


def withheld_ids() -> set[str]:
    return set(game_ids()).difference(chosen_ids()) if chosen_ids() else set()


@contextmanager
def offering(games: Sequence[str]) -> Iterator[None]:
    """Inside the block, this process and the kernels that it starts offer only these games, if any."""
    before = os.environ.get(GAMES_VARIABLE, "")
    os.environ[GAMES_VARIABLE] = " ".join(find_game(game).id for game in dict.fromkeys(games))
    try:
        yield
    finally:
        os.environ[GAMES_VARIABLE] = before
