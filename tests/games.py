"""Running a test on every game that the engine finds."""

import pytest

from rulebook_engine.core.game import find_game, game_ids

GAMES = [find_game(game_id) for game_id in game_ids()]
each_game = pytest.mark.parametrize("game", GAMES, ids=game_ids())
