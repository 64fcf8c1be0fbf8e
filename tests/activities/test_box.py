"""Making the box one's own on the page: the forms, the marks, undo, and the file of differences."""

import tomllib
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from rulebook_engine import Match, new_game
from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.core.provenance import as_written, attributed, differences, standing
from rulebook_engine.core.scenario import read_pack
from rulebook_widgets.activities.box.gallery import Gallery
from rulebook_widgets.activities.box.page import Box
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.screens.controls import Menu, TextField
from rulebook_widgets.sinister.status.cards import provenance
from tests.support.box_page import downloaded, opened, pack, tables, tap
from tests.support.device import Device, page

FIXTURES = Path(__file__).parents[1] / "fixtures"
SECTIONS = [(game, section) for game in OUR_GAMES for section in find_game(game).standard.components]
each_game = pytest.mark.parametrize("game", OUR_GAMES)


def own(edition):
    sections = edition.components.values()
    return {name for each in sections for name, table in each.items() if "own" in standing(table)}


def test_a_monster_is_saved_at_each_tap_and_its_picture_follows():
    tab = opened("kingsguard", "monsters", "ogre")
    pictures = {tab.html}
    for control in (("life", "12"), "attack 2", "arrow 0:1", "arrow -1:2", "count 4"):
        pictures.add(tap(tab, control).html)
    ogre = pack(tab).monsters["ogre"]
    assert (ogre.life, ogre.attack, ogre.offsets, ogre.count) == (12, 2, ((-1, 2),), 4)
    assert len(pictures) == 6
    assert tab.device.open(page(Play, "kingsguard")).position["deck"].count("ogre") == 4


def test_a_name_stays_text_and_all_its_typing_is_one_undo():
    tab = opened("kingsguard", "units", "archer", ("range", "7"))
    for text in ("<b>", "<b>弓兵"):
        tab.type("Name", text, enter=True)
    assert (pack(tab).units["archer"].name, "<b>弓" in tab.html) == ("<b>弓兵", False)
    archer = pack(tap(tab, "undo")).units["archer"]
    assert (archer.name, archer.range) == ("", 7)


def test_a_half_drawn_formation_is_kept_but_not_played():
    tab = opened("kingsguard", "forms", "armor-file", "cell 0:1")
    assert "not yet used in games" in tab.reload().text
    assert pack(tab).forms["armor-file"].member_offsets == ((0, 0), (0, 1))
    form = pack(tap(tab, "cell 1:0", "tool targets", "cell 1:-1", "attack 2")).forms["armor-file"]
    assert (form.member_offsets, form.target_offsets, form.attack) == (((0, 0), (1, 0)), ((1, -1),), 2)


@pytest.mark.parametrize(
    ("taps", "spaces", "dotted"),
    [
        (["edge N"], ["ESW"], []),
        (["edge N", "edge N"], ["NESW"], []),
        (["corner NE"], ["NW", "ES"], []),
        (["corner NE", "corner SW"], ["NESW"], []),
        (["corner NE", "corner ES", "tool lines", "line 2-3"], ["NW", "E", "S"], [[2, 3]]),
        (
            ["corner NE", "corner ES", "tool lines", "line 1-3", "tool walls", "corner ES"],
            ["NW", "ES"],
            [[1, 2]],
        ),
        (["enclose", "tool lines", "line 1-2"], ["NESW", ""], [[1, 2]]),
        (["edge E", "edge W", "through NS"], ["N", "S"], []),
    ],
)
def test_taps_on_an_open_tile_build_its_walls(taps, spaces, dotted):
    tile = pack(opened("sinister", "tiles", "observatory", *taps)).tiles["observatory"]
    assert ["".join("NESW"[edge] for edge in space.edges) for space in tile.spaces] == spaces
    assert list(map(list, tile.dotted)) == dotted


def test_a_story_card_with_a_choice_is_made_from_menus():
    tab = opened("sinister", "story", "footsteps", "walk 0 5", ("add effect", "hurt 1 all"), "effect 0 or")
    tap(tab, ("effect 0.1", "walk 1"), ("effect 0.1 amount", "3"), ("add effect", "by-hand"))
    assert "text" in tab.text.rpartition("Back to the stand-in")[2]
    tab.type("What the card says", "Swap two pawns.", enter=True)
    card = pack(tab).story["footsteps"]
    assert (card.walk, card.text) == ((5, 2, 2), "Swap two pawns.")
    assert list(map(str, card.effects)) == ["hurt 1 all or walk 3", "by-hand"]


def test_rituals_and_classes_are_made_from_menus():
    tab = opened(
        "sinister", "rituals", "rekindling", ("place", "mystic-meadow"), ("add need", "herb"), "damage 3"
    )
    card = pack(tap(tab, "remove need 0 of 2")).rituals["rekindling"]
    assert (card.place, card.needs, card.damage) == ("mystic-meadow", ("herb",), 3)
    tab = opened(
        "sinister", "classes", "scholar", ("ability 2.0", "free herb"), ("channel 1", "mystic-meadow")
    )
    face = pack(tab).classes["scholar"]
    assert (str(face.abilities[2]), face.channel[0]) == ("free herb", "mystic-meadow")


def test_components_are_added_copied_removed_and_brought_back():
    tab = opened("kingsguard", "monsters", "dragon", "box-copy", "life 1", "box-back", "box-add", "box-back")
    tap(tab, "box-open dragon", "box-remove")
    *_, copy, new = (monsters := pack(tab).monsters).values()
    assert ("dragon" in monsters, new.name) == (False, "Unnamed")
    assert (copy.name, copy.life, len(copy.offsets)) == ("Dragon (copy)", 1, 4)
    assert pack(tap(tab, "box-bring-back dragon")).monsters["dragon"].source == "stand-in"


def test_a_unit_takes_its_formations_with_it_and_one_undo_brings_all_back():
    tab = opened("kingsguard", "units", "knight", "box-remove")
    assert not {"knight-left", "knight-right"} & pack(tab).forms.keys()
    assert not tap(tab, "undo").device.storage


def test_a_box_that_cannot_deal_is_kept_while_games_use_it_as_it_last_could():
    tab = opened("kingsguard", "units", "wizard", "life 4", "count 3")
    assert "can't deal a game yet" in tab.text
    assert (pack(tab).units["wizard"].life, pack(tab).units["wizard"].count) == (4, 2)
    tap(tab.reload(), "box-back", "box-open archer", "count 2")
    assert pack(tab).units["wizard"].count == 3


def slightly_changed(section, table):
    """The table with one entry of one list made as another is, in each way."""
    for key in {"story": ["walk"], "classes": ["channel", "abilities"], "deployments": ["ranks"]}[section]:
        for index, other in permutations(range(len(entries := table[key])), 2):
            if entries[index] != entries[other]:
                changed = [*entries[:index], entries[other], *entries[index + 1 :]]
                yield f"{key}.{index + 1}", table | {key: changed}


@pytest.mark.parametrize(
    ("game", "section"), [("sinister", "story"), ("sinister", "classes"), ("kingsguard", "deployments")]
)
def test_one_entry_of_a_list_is_the_owners_and_the_rest_only_once_confirmed(game, section):
    game = find_game(game)
    for name, ours in game.standard.components[section].items():
        for part, table in slightly_changed(section, as_written(game, section, name, ours)):
            marked = attributed(game, section, name, table)
            mine = [each for each, source in marked["sources"].items() if source == "own"]
            assert (standing(marked), mine) == ("partly-own", [part])
            assert as_written(game, section, name, marked) == table
            confirmed = attributed(game, section, name, table := table | {"confirmed": True})
            assert (standing(confirmed), as_written(game, section, name, confirmed)) == ("own", table)


@pytest.mark.parametrize(
    ("component", "wanted"),
    [
        # The manual gives this card's text and its second walk.
        ('story.whispers = { walk = [8, 6, 5], effects = ["take any"] }', "one of the walks"),
        ('story.whispers = { walk = [8, 6, 4], effects = ["take any"] }', None),
        ("story.footsteps = { walk = [3, 3, 2] }", "2 of the walks"),
        # That it has no text is our guess.
        ('rituals.rekindling = { place = "dusty-library", needs = ["herb"], damage = 1 }', "the damage"),
    ],
)
def test_a_card_says_how_much_of_it_is_the_owners_in_a_saved_game_too(component, wanted):
    file = f'format = 2\ngame = "sinister"\ncomponents.{component}'
    match = Match.resume(new_game("sinister", pack=read_pack(file), seed=1).save())
    section, name = component.split()[0].split(".")
    assert standing(match.edition.components[section][name]) == ("partly-own" if wanted else "own")
    told = provenance(getattr(match.rules.pack, section)[name])
    assert wanted in told.text() if wanted else told is None


def test_only_what_was_changed_or_confirmed_is_the_owners():
    tab = opened("kingsguard", "monsters", "ogre", "life 6")

    def sources():
        return [pack(tab).monsters["ogre"].source_of(key) for key in ("life", "attack", "count")]

    assert (sources(), "partly yours" in tab.text) == (["own", "stand-in", "stated"], True)
    tap(tab, "box-confirm")
    assert sources() == ["own", "own", "stated"]
    # The fighter is the manual's throughout.
    assert "23 of 25" in tap(tab, "box-back").text
    tap(tab, "box-open ogre", "box-confirmed", "life 5")
    assert (sources(), tab.device.storage) == (["stand-in", "stand-in", "stated"], {})


def test_the_file_holds_the_differences_and_a_load_tells_them():
    tab = opened(
        "kingsguard", "monsters", "ogre", "life 6", "box-next", "box-confirm", "box-next", "box-remove"
    )
    file = downloaded(tab)
    assert list(tomllib.loads(file)["components"]["monsters"]) == ["ogre", "dragon"]
    assert tomllib.loads(file)["remove"] == {"monsters": ["demon"]}
    assert "life = 6  # Life" in file
    assert "arrows = [[0, 1]]" in file
    other = Device().open(page(Box, "kingsguard"))
    other.upload("Load a pack", file)
    for told in ("3 components changed", "Ogre: Life 5 → 6", "Dragon: matches your box", "Demon: removed"):
        assert told in other.text
    assert own(other.activity.box.edition) == {"ogre", "dragon"}


@each_game
def test_an_untouched_box_claims_nothing_from_its_own_file_or_the_first_releases(game):
    file = downloaded(Device().open(page(Box, game)))
    assert "components" not in tomllib.loads(file)
    for each in (file, (FIXTURES / f"pack-{game}-1.toml").read_text()):
        assert read_pack(each).components == find_game(game).standard.components


def test_a_number_typed_into_the_first_releases_file_is_the_owners():
    file = (FIXTURES / "pack-kingsguard-1.toml").read_text().replace("life = 6", "life = 9")
    edition = read_pack(file)
    assert (own(edition), edition.rules.pack.monsters["dragon"].source_of("life")) == ({"dragon"}, "own")


def test_a_load_or_a_reset_can_be_undone_and_leaves_the_earlier_box_to_any_tab():
    tab = opened("kingsguard", "monsters", "ogre", "life 6", "box-back")
    tab.upload("Load a pack", 'format = 2\ngame = "kingsguard"\nremove.monsters = ["ogre"]')
    assert "ogre" not in pack(tab).monsters
    assert pack(tap(tab, "undo")).monsters["ogre"].life == 6
    assert pack(tap(tab, "pack-remove")).monsters["ogre"].life == 5
    later = tab.device.open(page(Box, "kingsguard"))
    assert pack(tap(later, "pack-earlier")).monsters["ogre"].life == 6


def test_two_tabs_keep_both_their_changes_and_neither_undoes_the_others():
    one = opened("kingsguard", "monsters", "ogre", "life 6")
    one.is_lagging = True
    tap(one, "attack 1")
    opened("kingsguard", "monsters", "demon", "life 2", device=one.device)
    one.catch_up()
    opened("kingsguard", "monsters", "ogre", "count 1", device=one.device)
    assert "another tab" in tap(one, "undo").problems
    ogre, demon = map(pack(one).monsters.get, ("ogre", "demon"))
    assert (ogre.life, ogre.attack, ogre.count, demon.life) == (6, 1, 1, 2)


def test_a_late_tap_never_changes_the_next_component():
    tab = opened("kingsguard", "monsters", "ogre")
    tab.is_lagging = True
    tap(tab, "box-next", "life 1").catch_up()
    assert not tab.device.storage


def test_full_storage_only_delays_a_change_and_undo_outlasts_a_reload():
    tab = opened("kingsguard", "monsters", "ogre")
    printed = pack(tab).monsters["ogre"].life
    tab.device.leave_room(0)
    assert "full" in tap(tab, "life 2").problems
    tab.device.leave_room(None)
    tab.catch_up()
    assert pack(tab).monsters["ogre"].life == 2
    assert pack(tap(tab.reload(), "undo")).monsters["ogre"].life == printed != 2


@pytest.mark.parametrize("text", ["{", '{"format": 1, "value": 3}', '{"format": 1, "value": {"life": 0}}'])
def test_a_damaged_edit_is_told_and_leaves_the_others(text):
    device = opened("kingsguard", "monsters", "ogre", "life 6").device
    device.storage["box:kingsguard:part:monsters:demon"] = text
    tab = device.open(page(Box, "kingsguard"))
    assert ("can't be read" in tab.text, pack(tab).monsters["ogre"].life) == (True, 6)


def test_a_lessons_gallery_follows_the_box_as_it_changes():
    gallery = Device().open(page(Gallery, "kingsguard", find_game("kingsguard").standard, ("monsters",)))
    opened("kingsguard", "monsters", "ogre", ("life", "17"), device=gallery.device)
    assert "17" in gallery.text
    assert gallery.text.count("partly yours") == 1


def test_a_games_page_leads_to_the_editor():
    tab = Device().open(page(Play, "sinister"))
    tab.press("Pack and rulings")
    assert 'href="box.ipynb"' in tab.html


def wander(tab, random, steps):
    """Uses the controls of one section's forms at random."""
    for _ in range(steps):
        wanted = ("",) if "box-back" in tab.screen.controls else ("box-open", "box-add")
        names = [name for name in tab.screen.controls if name.startswith(wanted)]
        control = tab.screen.controls[name := random.choice(names)]
        if isinstance(control, TextField):
            tab.typed = {name: random.choice(["", ' "鬼"\\ #', "<i>Aki</i>"])}
        tab.use(name, random.choice(list(control.named_options())) if isinstance(control, Menu) else None)
        assert not tab.problems
        assert not tab.activity.storage.unreadable


def check_wandering(game, section, seed, steps):
    tab = tap(Device().open(page(Box, game, language=("en", "ja")[seed % 2])), f"box-section {section}")
    wander(tab, Random(seed), steps)
    made, box = tables(tab), tab.activity.box
    assert tables(tab.device.open(page(Box, game))) == made
    box.edition.rules.start({}, seed)
    again = read_pack(downloaded(tab), must_deal=False)
    assert own(again) == own(box.contents.edition)
    assert not list(differences(box.contents.edition, again))
    other = Device().open(page(Box, game))
    other.upload("Load a pack", tab.downloads[-1].text)
    assert other.activity.box.contents.faults.keys() == box.contents.faults.keys()
    while tab.activity._undo.done:
        tap(tab, "undo")
    assert not box.store.is_changed


@pytest.mark.parametrize(("game", "section"), SECTIONS)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_whatever_is_tapped_is_stored_reads_back_from_its_file_and_can_all_be_undone(game, section, seed):
    check_wandering(game, section, seed, steps=20)
