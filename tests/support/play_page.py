"""Opening the play page at a position, and reading its caption."""

import tomli_w
from markupsafe import Markup

from rulebook_engine import new_game
from rulebook_widgets.activities.game.play import Play
from tests.support.device import Device, page

# The fighter can defeat the last monster. Left alone, it defeats the fighter and walks to the King.
LAST_MONSTER = {"phase": "army", "first": "army", "cards": {"1:0": "kobold", "1:1": "fighter"}}


def opened(match, *moves, bots=None, language="en"):
    for move in moves:
        assert match.play(move).events
    tab = Device().open(page(Play, match.edition.game.id))
    tab.upload("Open a game file", match.save() + tomli_w.dumps({"bots": bots or {}}))
    return tab.reload(language=language) if language != "en" else tab


def caption(tab):
    return Markup(tab.caption.replace("<", Markup(" <"))).striptags()


def two_in_the_hallway(blue_health):
    """Blue is to draw a card that takes the sorcerer from a3 through the Hallway to d3."""
    card = {"story": {"three": {"walk": [3, 3, 3]}}}
    fresh = new_game("sinister", seed=1, components=card).state()
    players = {"blue": {"health": blue_health}, "red": {}}
    changes = {"sorcerer": "a3", "active": "blue", "story": ["three"] * 9, "players": players}
    return new_game("sinister", position=fresh | changes, components=card)
