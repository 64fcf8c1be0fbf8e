"""A bookmark that holds a game's own values can't jam its page, whichever of them is damaged."""

import json

import pytest

from rulebook_engine import new_game
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.activities.referee.page import Referee
from rulebook_widgets.phrasebook import say
from tests.support.device import Device, page


def real_cards():
    tab = Device().open(page(Play, "kingsguard"))
    tab.choose("The coach", "Speaks when asked")
    tab.press("I have the cards", "Skip all")
    tab.use("move-ready")
    return tab


def half_a_draw():
    (tab := real_cards()).press("Dragon", "2", "Golem")
    return tab, ["taps"]


def half_a_card():
    (tab := real_cards()).press("Kobold", "2", "Kobold", "3", "Kobold", "4")
    tab.use("life 6")
    return tab, ["card", "face"]


def a_card_read_out():
    tab = Device().open(page(Referee, "sinister"))
    for field, value in (("card-walk", "3"), ("card-event", "hurt {}"), ("card-amount", "2")):
        tab.use(field, value)
    return tab, ["card"]


def half_a_question():
    tab = Device().open(page(Referee, "sinister"))
    tab.press("Blue ends the turn")
    tab.use("card-walk", "3")
    return tab, ["trial", "told"]


def half_a_spawn():
    tab = Device().open(page(Referee, "kingsguard"))
    tab.upload("", new_game("kingsguard", position={"phase": "spawn", "deck": ["golem", "kobold"]}).save())
    tab.use("ask-spawn")
    tab.press("Golem", "2")
    return tab, ["trial", "taps"]


def damaged(value):
    """The value with each of its parts in turn, and then the whole, replaced by a wrong one."""
    if isinstance(value, dict):
        yield from (value | {key: wrong} for key in value for wrong in damaged(value[key]))
    elif isinstance(value, list) and value:
        yield from ([wrong, *value[1:]] for wrong in damaged(value[0]))
    yield from ("x", 99, None, [[1]], {})


@pytest.mark.parametrize("begun", [half_a_draw, half_a_card, a_card_read_out, half_a_question, half_a_spawn])
def test_the_page_opens_without_a_fault(begun):
    tab, (*path, last) = begun()
    key = tab.activity.key
    holder = bookmark = json.loads(tab.session[key])
    for name in ("place", *path):
        holder = holder[name]
    assert holder[last]
    for wrong in list(damaged(holder[last])):
        holder[last] = wrong
        reopened = Device(tab.device.storage).open(tab.make, {key: json.dumps(bookmark)})
        assert (reopened.problems, bool(reopened.labels)) == ("", True), wrong


def test_the_referees_last_card_is_told_as_damaged_and_kept():
    tab, _ = a_card_read_out()
    tab.click("c2")
    stored = json.loads(tab.device.storage["referee:sinister"])
    stored["value"]["card"]["card-walk"] = "x"
    device = Device({"referee:sinister": json.dumps(stored)})
    assert say("stored-value-damaged").text() in device.open(tab.make).text
    assert json.loads(device.storage["referee:sinister"]) == stored


@pytest.mark.parametrize(("stored", "shown"), [(2, 2), ("x", 1), ([[1]], 1)])
def test_a_hidden_menus_value_outlasts_a_reload_unless_it_is_damaged(stored, shown):
    tab, _ = a_card_read_out()
    tab.use("card-event", "none")
    bookmark = json.loads(tab.session[tab.activity.key])
    bookmark["place"]["card"]["card-amount"] = stored
    tab.session[tab.activity.key] = json.dumps(bookmark)
    tab.reload().use("card-event", "hurt {}")
    assert tab.screen.controls["card-amount"].value == shown


def test_an_unfinished_card_is_not_taken_for_a_damaged_one():
    tab = real_cards()
    tab.press("My cards differ")
    tab.use(next(name for name in tab.screen.controls if "armor-file" in name))
    for name, control in list(tab.screen.controls.items()):
        if name.startswith("cell ") and control.look == "chosen":
            tab.use(name)
    cells = [
        control.look for name, control in tab.reload().screen.controls.items() if name.startswith("cell ")
    ]
    assert set(cells) == {"plain"}
