"""Games on the play page, and what it stores of them."""

import tomllib
from functools import cache

from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.screens.controls import Menu
from tests.support.device import Device, page


def skip(tab):
    if "Skip" in tab.labels:
        tab.press("Skip")


def saved_games(device):
    """Each stored game's moves, with those taken back."""
    files = [text for key, text in device.storage.items() if key.startswith("games:") and "latest" not in key]
    return sorted(file["moves"] + file["undone"] for file in map(tomllib.loads, files))


def match_of(tab):
    return tab.activity.open_game.match


@cache
def _finished(game):
    tab = Device().open(page(Play, game))
    for name, control in tab.screen.controls.items():
        if isinstance(control, Menu) and name.startswith("seat:"):
            tab.use(name, "greedy")
    tab.press("Start the game")
    while any(label.startswith("Let the bot") for label in tab.labels):
        tab.press("Let the bot")
        skip(tab)
    return tab


def finished(game):
    return Device(_finished(game).device.storage).open(page(Play, game))
