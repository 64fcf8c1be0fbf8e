"""Giving the places of Sinister Institute their real names, and what an owner is told of their box."""

import re

import pytest

from rulebook_engine import Match, new_game
from rulebook_engine.core.scenario import read_pack
from rulebook_engine.sinister import GAME, names
from rulebook_widgets.activities.box.page import Box
from rulebook_widgets.activities.box.wording import exhibits
from tests.support.device import Device, page

PACK = GAME.standard.rules.pack
LIBRARY, LABORATORY = (PACK.tiles[tile].places[0] for tile in ("library", "laboratory"))
FILE_IDS = re.compile(r"components\.|shard:\w|my-\d|\b[a-z]+-[a-z]+”")


def on_tile(tab, tile):
    for control in ("box-back", "box-section tiles", f"box-open {tile}", "tool place"):
        tab.use(control)
    return tab


def renamed(tab, tile, *typed):
    on_tile(tab, tile)
    for name in typed:
        tab.type("Name of space", name, enter=True)
    return tab


def box():
    return Device().open(page(Box, "sinister"))


def called(tab, place):
    return names.place(place, tab.activity.box.edition.rules.pack).text()


def cards_text(tab):
    """What the page says of every ritual and class card."""
    shown = exhibits(tab.activity.box.edition, "en").values()
    return " ".join(line.text() for each in shown for line in each.lines)


def test_the_cards_follow_a_places_name():
    tab = renamed(box(), "library", "McAllister's Study")
    text = cards_text(tab)
    assert ("Dusty Library" in text, "McAllister's Study" in text, "can't deal" in tab.text) == (
        False,
        True,
        False,
    )
    assert tab.activity.box.edition.components["rituals"] == GAME.standard.components["rituals"]


@pytest.mark.parametrize(
    "name", ["Old WELL", "ＯＬＤ図書室（２）", '<b>"x"</b> { $y } \\', "İß🕯", "a.b; set c"]
)
def test_a_name_is_kept_as_typed_in_the_box_its_file_and_a_game(name):
    tab = renamed(box(), "library", "First", name)
    renamed(tab, "dormitory", f"{name}2")
    assert (tab.problems, called(tab.reload(), LIBRARY)) == ("", name)
    tab.use("box-back")
    edition = read_pack(tab.download("Download"))
    game = new_game("sinister", pack=edition)
    pack = Match.resume(game.save()).rules.pack
    places = [*pack.tiles["library"].places, *pack.tiles["dormitory"].places]
    assert [names.place(place, pack).text() for place in places] == [name, f"{name}2"]


def test_each_name_is_one_step_of_undo_and_an_empty_one_brings_ours_back():
    tab = renamed(box(), "library", "One", "Two", "")
    for name in ("Dusty Library", "Two", "One", "Dusty Library"):
        assert called(tab, LIBRARY) == name
        tab.use("undo")


def test_a_clash_changes_nothing_and_two_names_can_be_swapped():
    tab = renamed(box(), "library", "泡立つ実験室")
    assert "Another place is already called “Bubbling Laboratory”" in tab.problems
    assert not tab.activity.box.store.is_changed
    renamed(tab, "library", "Spare")
    renamed(tab, "laboratory", "Dusty Library")
    renamed(tab, "library", "Bubbling Laboratory")
    assert [called(tab, LIBRARY), called(tab, LABORATORY)] == ["Bubbling Laboratory", "Dusty Library"]
    assert not tab.activity.box.contents.obstacle


def test_choosing_another_tiles_place_swaps_the_two_in_one_step():
    tab = renamed(box(), "library", "Study")
    tab.use("place", LABORATORY)
    pack = tab.activity.box.edition.rules.pack
    assert [pack.tiles[it].places for it in ("library", "laboratory")] == [(LABORATORY,), (LIBRARY,)]
    assert called(tab, LIBRARY) == "Study"
    tab.use("undo")
    assert tab.activity.box.edition.rules.pack.tiles["laboratory"].places == (LABORATORY,)


def test_a_name_that_is_typed_without_enter_outlasts_the_next_press():
    tab = on_tile(box(), "library")
    tab.type("Name of space", "Study")
    tab.use("box-confirm")
    assert called(tab, LIBRARY) == "Study"


def test_a_place_on_two_tiles_has_one_name():
    tab = renamed(box(), "dormitory", "dusty library")
    renamed(tab, "library", "Study")
    tiles = tab.activity.box.edition.rules.pack.tiles.values()
    assert [it.name for tile in tiles for it in tile.spaces if it.place == LIBRARY] == ["Study"] * 2


@pytest.mark.parametrize("control", [("place", ""), ("box-remove",)])
def test_a_named_place_that_cards_use_leaves_its_tile_only_when_it_is_on_another(control):
    tab = renamed(box(), "library", "McAllister's Study")
    tab.use(*control)
    assert "leave “McAllister's Study” on no tile" in tab.problems
    assert not FILE_IDS.search(tab.text)
    on_tile(tab, "dormitory").use("place", LIBRARY)
    on_tile(tab, "library").use(*control)
    edition = tab.activity.box.contents.edition
    assert [it.id for it in edition.rules.pack.tiles.values() if LIBRARY in it.places] == ["dormitory"]
    assert edition.rules.pack.place_names == {LIBRARY: "McAllister's Study"}
    assert edition.components["rituals"] == GAME.standard.components["rituals"]


def test_one_of_our_places_that_is_on_no_tile_is_missed_by_name():
    tab = on_tile(box(), "library")
    tab.use("place", "")
    assert "No tile has “Dusty Library”, which these cards use" in tab.text


def test_no_component_is_described_by_its_id():
    assert not re.search("In files|shard:", cards_text(box()))


def test_a_formation_whose_unit_is_gone_says_so_without_ids():
    tab = Device().open(page(Box, "kingsguard"))
    for control in ("box-open lancer", "box-remove", "box-section forms", "box-bring-back lancer-file"):
        tab.use(control)
    tab.use("box-open lancer-file")
    assert "It uses a unit that the box no longer has" in tab.text
    assert "lancer-file" not in tab.text


def test_an_owners_shard_is_told_by_name_and_stays_while_a_ritual_needs_it():
    tab = box()
    tab.use("box-section items")
    tab.use("box-add")
    tab.type("Name", "Moon Dust")
    tab.use("count 0")
    shard, ritual = tab.activity.opened, next(iter(PACK.rituals))
    for control in ("box-back", "box-section rituals", f"box-open {ritual}"):
        tab.use(control)
    tab.use("need 0", shard)
    tab.use("box-back")
    assert re.search(f"{names.ritual(PACK, ritual)}: This ritual can never.*Moon Dust", tab.text)
    assert not FILE_IDS.search(tab.text)
    for control in ("box-section items", f"box-open {shard}", "box-remove"):
        tab.use(control)
    assert "can't be removed while these rituals need it" in tab.problems
    assert shard in tab.activity.box.edition.rules.pack.items
