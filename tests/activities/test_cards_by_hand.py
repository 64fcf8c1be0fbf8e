"""An owner's cards on the play page and in the referee: a choice, and a card that is left to the table."""

import pytest

from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.activities.inputs import File
from rulebook_widgets.activities.referee.page import Referee
from tests.support.device import Device, page

GAME = """
format = 2
game = "sinister"
bots = {{ {bots} }}
components.story.mine = {{ walk = [1, 1, 1], effects = ["{effect}"], text = "Swap <i>hats</i>." }}

[position]
phase = "story"
story = ["mine", "footsteps", "footsteps"]
rituals = ["lullaby"]
item_pile = ["pendant"]
tiles.c2 = {{ tile = "library" }}
items."c2.1" = ["herb", "boots"]
players = {{ blue = {{ ritual = "binding" }}, red = {{ health = 1 }} }}
"""


def drawn(effect="by-hand", bots="", language="en"):
    tab = Device().open(page(Play, "sinister", language=language))
    tab.use("game-upload", File("game.toml", GAME.format(effect=effect, bots=bots).encode()))
    tab.use(tab.screen.actions[0].id)
    tab.use("playback-skip")
    return tab


def test_each_option_is_a_button():
    tab = drawn("heal 1 all or walk 2")
    assert "2. The sorcerer walks 2 tiles." in tab.labels
    tab.press("1. Every player gains 1 health.")
    assert (tab.position["phase"], tab.position["players"]["red"]["health"]) == ("actions", 2)


def test_the_table_changes_the_board_and_finds_it_so_after_a_reload():
    tab = drawn()
    assert "Swap &lt;i&gt;hats&lt;/i&gt;." in tab.caption
    tab.press("Health", "Blue −1", "Blue −1", "The sorcerer +1", "Cancel", "Items")
    tab.click("c2.1")
    tab.press("Herb", "Red's backpack", "The top of the item pile")
    tab.click("c2.2")
    tab.press("Cancel", "Pieces", "Red")
    tab.click("c2.2")
    tab.press("Add or remove a portal")
    tab.click("c2.1")
    tab.press("Add or remove a minion")
    tab.click("c2.1", "a1")
    assert "A minion can't be on a1" in tab.text
    tab.press("Cancel", "Actions and cards", "Actions −1", "Swap the ritual", "Lose the top", "Undo")
    now = tab.reload().position
    blue, red = now["players"].values()
    assert (blue["health"], blue["ritual"], red["at"], red["backpack"]) == (3, "lullaby", "c2.2", ["herb"])
    assert now["items"] == {"c2.1": ["boots"], "c2.2": ["pendant"]}
    assert (now["portals"], now["minions"], now["rituals"]) == (["c2.1-2"], ["c2"], ["binding"])
    assert (now["sorcerer_health"], len(now["story"])) == (31, 2)
    tab.press("Done")
    assert (tab.position["phase"], tab.position["actions"]) == ("actions", 3)


def test_a_bot_waits_for_the_table():
    tab = drawn(bots='blue = "planner"')
    assert tab.position["pending"] == ["by-hand"]
    tab.press("Done")
    assert tab.position["pending"] == []


@pytest.mark.parametrize("drawer", ["health", "pieces", "items", "tiles", "turn"])
def test_every_tool_speaks_japanese(drawer):
    tab = drawn(language="ja")
    tab.use(f"hand-{drawer}")
    tab.use(tab.screen.actions[0].id)
    tab.click("c2.1", "b2")
    assert "完了" in tab.labels and not tab.problems


def test_the_referee_pauses_too():
    tab = Device().open(page(Referee, "sinister"))
    tab.upload("Open a file", GAME.format(effect="by-hand", bots=""))
    tab.use("referee-try")
    tab.make_moves("story")
    tab.use("card", tab.position["story"][0])
    tab.press("What happens?", "Tiles", "Turn a tile over")
    tab.click("b2")
    tab.use("face", "laboratory")
    tab.press("What happens?")
    assert (tab.reload().position["tiles"]["b2"]["face"], tab.position["pending"]) == ("up", ["by-hand"])
