"""The referee, and an owner's pack and rulings."""

from random import Random

import pytest
from markupsafe import Markup

from rulebook_engine import InputError
from rulebook_engine.core.game import OUR_GAMES
from rulebook_widgets import Tutor
from rulebook_widgets.activities.box.page import Box
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.activities.referee.page import Referee
from rulebook_widgets.screens.controls import Action
from tests.support.device import Device, dashboard, page
from tests.support.telling import tell_all

PACK = """format = 1
game = "kingsguard"
[components.monsters."<img/src=x>"]
life = 9
attack = 1
arrows = [[0, 1]]
count = 2
[components.monsters.kobold]
life = 7
attack = 1
arrows = [[0, 1]]
"""
BATTLE = {"2:0": "kobold", "3:1": "fighter"}
REFEREE, BOX = page(Referee, "kingsguard"), page(Box, "kingsguard")
ARCHERS = "Archers can't shoot"


def battle(device=None):
    tab = (device or Device()).open(REFEREE)
    for tool, cell in (("Kobold", "2:0"), ("Fighter", "3:1")):
        tab.press(tool)
        tab.click(cell)
    return tab


def kobolds_life(tab):
    return tab.screen.diagram.rules.pack.monsters["kobold"].life


def test_a_copied_battle_tells_whom_the_monster_hits():
    tab = battle()
    tab.press("Whom does each monster hit?")
    for _ in range(2):
        answer, _, steps = tab.text.partition("The steps")
        assert "The answer The Kobold defeats the Fighter." in answer
        assert "life 1 − attack 2" in steps
        assert tab.position["cards"] == {"2:0": "kobold"}
        tab.reload()
    tab.press("Watch")
    assert "Step 1 of" in tab.text
    tab.press("Carry on")
    tab.press("Back to setting up")
    assert tab.position["cards"] == BATTLE


def test_an_answer_that_a_ruling_decided_says_so():
    tab = battle()
    tab.press("Whom does each monster hit?")
    assert "our ruling" not in tab.caption
    tab.press("Back to setting up")
    tab.click("1:1")  # A second fighter, which the manual's priorities can't tell from the first.
    tab.press("Whom does each monster hit?")
    assert "our ruling" in tab.caption


def read_out(walk, event="None", amount=None, language="en"):
    """Both pawns are in the Hallway, the 13th tile, and the sorcerer is on the first."""
    tab = Device().open(page(Referee, "sinister"))
    tab.press("Start from")
    tab.choose("Start from", "Only the Hallway")
    tab.use("card-walk", str(walk))
    tab.choose("Its event", event)
    if amount:
        tab.use("card-amount", str(amount))
    tab.reload(language=language).use(tab.screen.actions[0].id)
    return tab


@pytest.mark.parametrize(
    ("card", "sorcerer", "healths", "told"),
    [
        ((4,), "e1", [5, 5], "Blue is not hurt, and stays on 5 health."),
        ((12,), "c3", [3, 3], "Blue loses 2 health to the sorcerer and a minion, and ends on 3."),
        (
            (13, "All lose", 2),
            "d3",
            [2, 2],
            "loses 3 health to the sorcerer and a card's text, and ends on 2.",
        ),
        ((12, "All gain", 1), "c3", [4, 4], "gains 1 health from a card's text, and ends on 4."),
        (
            (11, "Another walk", 1),
            "c3",
            [4, 4],
            "takes the sorcerer 1 tile further, to the Whispering Hallway",
        ),
        ((12, "All lose", 3), "c3", [5, 5], "The faints cost the team 2 story cards."),
    ],
)
def test_a_walk_and_an_event_are_taken_directly_and_answered_first(card, sorcerer, healths, told):
    tab = read_out(*card)
    for _ in range(2):
        assert tab.position["sorcerer"] == sorcerer
        assert [player["health"] for player in tab.position["players"].values()] == healths
        assert told in tab.text.partition("The steps")[0]
        tab.reload()


def test_every_event_of_the_menu_is_answered_in_japanese_and_leaves_no_card_behind():
    tab = read_out(12, language="ja")
    tab.use("referee-back")
    for event in tab.screen.controls["card-event"].named_options():
        tab.use("card-event", event)
        tab.use(tab.screen.actions[0].id)
        assert "体力を" in tab.caption
        tab.use("referee-from-here")
        assert tab.position["sorcerer"] == ("d3" if event.startswith("walk") else "c3")
        assert tab.activity.draft.edition is tab.activity.box.edition
        assert "read-out" not in tab.download("書き出す")
        tab.use("undo")


def test_an_impossible_position_is_explained_and_not_accepted():
    tab = battle()
    tab.click("5:0")  # A fighter outside the box.
    assert "nothing was changed" in tab.text
    assert tab.position["cards"] == BATTLE


def test_a_position_travels_as_a_file_and_undo_takes_a_load_back():
    other = Device().open(REFEREE)
    other.upload("Open a file", battle().download("Download").encode("utf-16"))
    assert other.position["cards"] == BATTLE
    assert "of its file" not in other.text
    other.press("Undo")
    assert other.position["cards"] == {}


def test_the_position_stays_through_another_language_another_page_and_a_new_tab():
    tab = battle()
    assert tab.reload(language="ja").position["cards"] == BATTLE
    assert tab.go_to(dashboard).go_to(REFEREE).position["cards"] == BATTLE
    later = tab.device.open(REFEREE)
    later.press("Undo")
    assert later.position["cards"] == BATTLE


def test_each_tab_keeps_its_own_position_and_the_moves_tried_from_it():
    tab = battle()
    tab.press("Whom does each monster hit?")
    tab.device.open(REFEREE).click("6:1")
    assert tab.reload().position["cards"] == {"2:0": "kobold"}
    tab.press("Back to setting up")
    assert tab.position["cards"] == BATTLE


def test_no_undo_goes_back_to_the_stand_ins_while_a_pack_is_loaded():
    tab = battle()
    tab.press("Pack and rulings")
    tab.upload("Load a pack", PACK)
    for _ in range(4):
        assert kobolds_life(tab) == 7
        tab.press("Undo")


def test_the_board_says_so_whenever_its_numbers_are_not_the_boxs():
    file, box = battle().download("Download"), Device().open(BOX)
    box.upload("Load a pack", PACK)
    tab = box.device.open(REFEREE)
    tab.upload("Open a file", file)
    assert (kobolds_life(tab), "of its file" in tab.text) == (2, True)
    tab.press("Use my box")
    assert (kobolds_life(tab), "of its file" in tab.text) == (7, False)
    tab.press("<img")
    tab.click("4:0")
    box.press("Back to the stand-ins")
    assert "Your box lacks" in tab.text
    assert tab.position["cards"] == BATTLE | {"4:0": "<img/src=x>"}


@pytest.mark.parametrize("game", OUR_GAMES)
def test_every_question_about_every_beginning_is_answered_with_a_rule(game):
    tab, asked = Device().open(page(Referee, game)), 0
    tab.press("Start from")
    for beginning in list(tab.screen.controls["start"].named_options())[1:]:
        tab.use("start", beginning)
        diagram = tab.screen.diagram
        questions = diagram.view.editor.questions(diagram.rules, diagram.position)
        for what_if in (each for each in questions if each.moves):
            tab.use(tab.find(Action, what_if.label.text()))
            tell_all(tab, Random(asked))
            assert "rt-summary" in tab.caption or "rt-refused" in tab.caption
            assert "reference.ipynb#" in Markup("").join([tab.caption, tab.rendered(tab.screen.beside[0])])
            tab.press("Back to setting up")
            asked += 1
    assert asked


def test_a_loaded_pack_is_drawn_as_text_and_reaches_the_other_pages():
    box = Device().open(BOX)
    box.upload("Load a pack", PACK.encode("cp932"))
    assert "&lt;img/src=x&gt;" in box.html
    assert "<img" not in box.html
    assert box.device.open(page(Play, "kingsguard")).position["deck"].count("<img/src=x>") == 2


def test_a_bad_pack_is_told_beside_its_button_and_leaves_the_loaded_one():
    box = Device().open(BOX)
    box.upload("Load a pack", PACK)
    before = dict(box.device.storage)
    box.upload("Load a pack", PACK.replace("life", "lfie"))
    assert "Did you mean “life”" in box.text.partition("Load a pack")[2][:120]
    assert box.device.storage == before


def test_a_pack_that_cannot_work_as_meant_opens_with_its_warning():
    box = Device().open(page(Box, "sinister"))
    rite = 'place = "whispering-hallway"\nneeds = ["shard:cursed-watr"]\ndamage = 3'
    box.upload("Load a pack", f'format = 1\ngame = "sinister"\n[components.rituals.my-rite]\n{rite}')
    assert "cursed-water" in box.problems
    assert "1 yours" in box.text


def test_switched_rulings_stay_when_a_pack_is_loaded_or_removed_and_a_packs_own_are_added():
    box = Device().open(BOX)
    box.choose(ARCHERS, "Yes")
    box.upload("Load a pack", 'rulings = ["no-collapse"]\n' + PACK)
    assert box.activity.box.edition.rulings == ("archers-blocked", "no-collapse")
    box.press("Back to the stand-ins")
    assert box.reload().chosen(ARCHERS) is True


def test_two_tabs_that_change_the_box_at_once_both_keep_their_change():
    one = Device().open(BOX)
    one.is_lagging = True
    one.choose(ARCHERS, "Yes")
    one.device.open(BOX).upload("Load a pack", PACK)
    one.catch_up()
    later = one.device.open(REFEREE)
    assert (kobolds_life(later), later.activity.draft.edition.rulings) == (7, ("archers-blocked",))


@pytest.mark.parametrize("key", ["box:kingsguard", "box:kingsguard:pack"])
def test_a_damaged_box_is_reported_on_every_page_that_uses_it(key):
    for make in (BOX, REFEREE, page(Play, "kingsguard")):
        assert "is damaged" in Device({key: '{"format": 1, "pa'}).open(make).text


def test_a_pack_comes_from_python_or_from_the_server(tmp_path, monkeypatch):
    (pack := tmp_path / "箱.toml").write_text(PACK)
    assert "<img/src=x>" in Tutor("kingsguard", pack=pack).gallery("monsters").transcript()
    with pytest.raises(InputError, match="another game"):
        Tutor("sinister", pack=pack).gallery()
    monkeypatch.setenv("RULEBOOK_TUTOR_PACKS", str(pack))
    assert "(your pack)" in Tutor("kingsguard").gallery().transcript()
    assert "(your pack)" not in Tutor("sinister").gallery().transcript()
