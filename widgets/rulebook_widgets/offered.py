"""Which games a site offers: all that are installed, or those that `--game` names."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rulebook_engine.core.errors import InputError, one_of
from rulebook_engine.core.game import Game, game_ids
from rulebook_widgets.game_faults import listing_faults, sound_games

# How `--game` reaches a site's pages and kernels: the ids, with spaces between.
GAMES_VARIABLE = "RULEBOOK_TUTOR_GAMES"


def chosen_ids() -> tuple[str, ...]:
    """The games that were named, in that order. With none, every game is offered."""
    return tuple(os.environ.get(GAMES_VARIABLE, "").split())


def offered_games() -> list[Game[Any]]:
    return sound_games(chosen_ids() or None)


def faulty_ids() -> list[str]:
    """The games that would be offered, but for a fault."""
    return [game for game in chosen_ids() or game_ids() if listing_faults(game)]


def withheld_ids() -> set[str]:
    return set(game_ids()).difference(chosen_ids()) if chosen_ids() else set()


@contextmanager
def offering(games: Sequence[str]) -> Iterator[None]:
    """Inside the block, this process and the kernels that it starts offer only these games, if any."""
    before = os.environ.get(GAMES_VARIABLE, "")
    ids = [one_of(game, game_ids()) for game in dict.fromkeys(games)]
    if ids and all(map(listing_faults, ids)):
        raise InputError(listing_faults(ids[0])[0], ids[0])
    os.environ[GAMES_VARIABLE] = " ".join(ids)
    try:
        yield
    finally:
        os.environ[GAMES_VARIABLE] = before
