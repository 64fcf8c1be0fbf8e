"""Loading, resetting, bringing back and undoing, none of which may cost an owner a value."""

import json
from pathlib import Path

import pytest

from rulebook_engine.core.scenario import read_pack
from rulebook_widgets.activities.box.page import Box
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.activities.referee.page import Referee
from rulebook_widgets.activities.stored_values import SETTING
from tests.support.box_page import downloaded, opened, pack, tables, tap
from tests.support.device import Device, page

FIXTURES = Path(__file__).parents[1] / "fixtures"

BOX = page(Box, "kingsguard")
HEAD = 'format = 2\ngame = "kingsguard"\n'
NO_GOLEM, NO_DRAGON = (f'{HEAD}remove.monsters = ["{name}"]' for name in ("golem", "dragon"))
WITH_RULING = f'{HEAD}rulings = ["no-collapse"]'
HALF_DRAWN = ("box-section forms", "box-open armor-file", "cell 0:1", "box-back")


def edited(device=None):
    """Our ogre has 5 life."""
    return opened("kingsguard", "monsters", "ogre", "life 6", "box-back", device=device)


def load(tab, *files):
    for file in files:
        tab.upload("Load a pack", file)
    return tab


def ogre(tab):
    card = pack(tab).monsters["ogre"]
    return card.life, card.attack


def rulings(tab):
    return tab.activity.box.edition.rulings


def test_edits_come_back_after_every_load():
    tab = edited()
    mine = tables(tab)
    for _ in range(3):
        assert "golem" not in tables(load(tab, NO_GOLEM))["monsters"]
        assert tables(tap(tab, "pack-earlier")) == mine
    assert len(tab.activity.box.store.earlier) == 1


def test_each_of_several_boxes_comes_back_by_the_button_or_the_menu():
    tab = tap(load(edited(), NO_GOLEM), "box-open ogre", "life 2", "box-back")
    tap(load(tab, NO_DRAGON), "pack-remove")
    assert [ogre(tap(tab.reload(), "pack-earlier"))[0] for _ in range(3)] == [5, 2, 6]
    tab.choose("Earlier boxes", "Earlier box 2")
    assert "differs from this one in: Golem, Ogre." in tab.text
    assert ogre(tap(tab, "pack-earlier"))[0] == 2


@pytest.mark.parametrize("room", [0, 60, 150])
def test_a_load_that_does_not_fit_changes_nothing_and_does_not_look_safe(room):
    tab = edited()
    before = dict(tab.device.storage)
    tab.device.leave_room(room)
    load(tab, NO_GOLEM)
    assert (tab.device.storage, "full" in tab.problems, "rt-good" in tab.html) == (before, True, False)
    tab.device.leave_room(None)
    tab.catch_up()
    assert ("rt-good" in tab.html, ogre(tap(tab, "pack-earlier"))[0]) == (True, 6)


def test_bringing_a_box_back_needs_no_room():
    tab = load(edited(), NO_GOLEM)
    tab.device.leave_room(0)
    assert (ogre(tap(tab, "pack-earlier"))[0], tab.problems) == (6, "")


@pytest.mark.parametrize("taps", [["pack-remove"], ["box-open ogre", "box-reset"]])
def test_a_tab_that_is_behind_resets_nothing_that_another_has_typed(taps):
    one = tap(edited(), *taps[:-1])
    one.is_lagging = True
    tap(one, taps[-1])
    opened("kingsguard", "monsters", "ogre", "attack 1", device=one.device)
    one.catch_up()
    assert ogre(one)[0] == 5
    assert ogre(tap(one.device.open(BOX), "pack-earlier")) == (6, 1)


def test_two_tabs_that_load_at_once_leave_all_three_boxes():
    one = edited()
    other = one.device.open(BOX)
    one.is_lagging = True
    load(one, NO_GOLEM)
    tap(load(other, NO_DRAGON), "box-section monsters", "box-open ogre", "life 2", "box-back")
    one.catch_up()
    assert sorted(ogre(tap(one, "pack-earlier"))[0] for _ in range(3)) == [2, 5, 6]


def test_undoing_a_name_leaves_what_another_tab_did_between_its_letters():
    one = opened("kingsguard", "monsters", "ogre")
    one.type("Name", "O", enter=True)
    opened("kingsguard", "monsters", "ogre", "life 6", device=one.device)
    one.type("Name", "Oni", enter=True)
    assert ogre(tap(one, "undo"))[0] == 6


def test_what_was_undone_can_be_redone_after_a_reload():
    assert ogre(tap(tap(edited(), "undo").reload(), "redo"))[0] == 6


def test_a_removed_component_comes_back_with_its_owners_values():
    tab = tap(edited(), "box-open ogre", "box-remove", "box-open demon", "life 1", "box-remove")
    tab = tap(tab.device.open(BOX), "box-section monsters", "box-bring-back ogre")
    assert (ogre(tab)[0], "demon" in pack(tab).monsters) == (6, False)


@pytest.mark.parametrize("make", [BOX, page(Referee, "kingsguard")])
@pytest.mark.parametrize("way_back", ["pack-earlier", "pack-remove"])
@pytest.mark.parametrize("declined", [False, True])
def test_a_packs_ruling_is_announced_and_goes_with_the_pack(make, way_back, declined):
    tab = Device().open(make)
    if declined:
        tab.activity.box.store.switch("no-collapse", False)
    if make is not BOX:
        tab.press("Pack and rulings")
    words = tab.activity.view.game.say("ruling-no-collapse").text()
    assert f"now apply: {words}" in load(tab, WITH_RULING).text
    assert rulings(tab) == ("no-collapse",)
    assert f"no longer apply: {words}" in tap(tab, way_back).text
    assert rulings(tab) == ()
    assert rulings(tap(tab, "pack-earlier")) == ("no-collapse",)


def test_a_packs_ruling_can_be_declined_and_stays_so_through_a_reset_of_one_card():
    tab = tap(load(Device().open(BOX), WITH_RULING), ("no-collapse", "False"))
    assert rulings(tap(tab, "box-section monsters", "box-open ogre", "life 6", "box-reset")) == ()


def test_an_unfinished_component_is_in_the_earlier_box_and_in_the_file():
    tab = tap(edited(), *HALF_DRAWN)
    mine, file = tables(tab), downloaded(tab)
    assert tables(tap(load(tab, NO_GOLEM), "pack-earlier")) == mine
    elsewhere = load(Device().open(BOX), file.replace("\n", "\r\n").encode("utf-16"))
    assert (tables(elsewhere)["forms"], ogre(elsewhere)[0]) == (mine["forms"], 6)
    assert read_pack(file).rules.pack.forms["armor-file"].member_offsets == ((0, 0), (0, 1))


@pytest.mark.parametrize("line", ["forms.x = {", "froms.x = false", "forms = 3", "forms.x = { unit = 3 }"])
def test_a_damaged_unfinished_component_is_told_before_anything_changes(line):
    tab = edited()
    before = dict(tab.device.storage)
    assert load(tab, f"{HEAD}# unfinished: {line}").problems
    assert tab.device.storage == before


def test_an_earlier_box_is_deleted_only_when_asked_twice():
    tab = tap(load(edited(), NO_GOLEM), "box-delete", "box-delete-not", "box-delete")
    tab.press("Delete the earlier box for good")
    assert ("pack-earlier" in tab.screen.controls, "ogre" in str(tab.device.storage)) == (False, False)
    assert ogre(tap(tab, "undo", "pack-earlier"))[0] == 6


def test_the_box_of_format_2_opens_with_its_backup_and_outlasts_a_load():
    stored = json.loads((FIXTURES / "box-2.json").read_text("utf-8"))
    tab = Device(stored["storage"]).open(BOX, stored["session"])
    box, mine = tab.activity.box, tables(tab)
    assert ("golem" in mine["monsters"], mine["monsters"]["dragon"]["life"]) == (False, 4)
    assert (list(box.contents.faults), rulings(tab)) == ([("forms", "armor-file")], ("no-collapse",))
    # Three wizards are one too many to deal, so games use the box as it was before.
    assert (mine["units"]["wizard"]["count"], pack(tab).units["wizard"].count) == (3, 2)
    assert tables(tap(tab, "undo"))["units"]["wizard"]["count"] == 2
    load(tap(tab, "redo", "box-back"), NO_DRAGON)
    assert tables(tap(tab, "pack-earlier")) == mine
    monsters = pack(tap(tab, "pack-earlier")).monsters
    assert (monsters["ogre"].life, monsters["demon"].life) == (6, 2)
    assert pack(tab.device.open(page(Box, "sinister"))).story["footsteps"].walk == (5, 2, 2)


@pytest.mark.parametrize("kind", [Play, Referee, Box])
def test_opening_a_page_sends_no_more_of_20_earlier_boxes_than_their_names(kind):
    def cost(earlier):
        boxes = [f"{number:08x}" for number in range(earlier + 1)]
        stored = {f"box:kingsguard:{box}:pack": f"{NO_GOLEM}\n# {'x' * 20_000}" for box in boxes}
        stored["box:kingsguard:order"] = boxes
        tab = Device({key: SETTING.write(value) for key, value in stored.items()}).open(
            page(kind, "kingsguard")
        )
        assert "golem" not in tables(tab)["monsters"]
        return tab.sent

    # The editor describes the next earlier box, and so fetches that one.
    assert cost(20) < 1.05 * cost(1 if kind is Box else 0)
