"""Running a test on every game that is installed, or on those that it makes sense for."""

import pytest

from rulebook_engine.core.game import OUR_GAMES, find_game, game_ids

GAMES = [find_game(game_id) for game_id in game_ids()]


def each_game_with(suits):
    return pytest.mark.parametrize("game", [*filter(suits, GAMES)], ids=lambda game: game.id)


each_game = each_game_with(lambda game: True)
# For what only a big game has: hidden cards, a pack, two languages, a full course.
each_of_ours = each_game_with(lambda game: game.id in OUR_GAMES)
