"""Copying a battle into the referee."""

import pytest

from rulebook_engine import InputError
from rulebook_engine.kingsguard import GAME
from rulebook_widgets.activities.referee.page import Referee
from rulebook_widgets.kingsguard.view import VIEW
from tests.support.device import Device, page

RULES, EDITOR = GAME.standard.rules, VIEW.editor


def edited(written, *uses):
    for tool, place in uses:
        written = RULES.write_position(RULES.read_position(written, 0))
        EDITOR.use(RULES, written, tool, place)
    return RULES.write_position(RULES.read_position(written, 0))


def test_the_manuals_battle_is_copied_and_answered_in_twelve_clicks():
    referee = Device().open(page(Referee, "kingsguard"))
    battle = {"Kobold": "1:1 2:0 4:1", "Golem": "3:1", "Fighter": "2:1 1:2 2:2 4:2"}
    for kind, cells in battle.items():
        referee.press(kind)
        for cell in cells.split():
            referee.click(cell)
    referee.press("Whom does each monster hit?")
    assert list(referee.activity.trial.match.position.units) == [(1, 2)]


def test_a_card_replaces_another_and_a_second_click_takes_it_away():
    wounded = {"cards": {"1:1": "armor"}, "damage": {"1:1": 1}, "spent": ["1:1"]}
    replaced = edited(wounded, ("place golem", "1:1"))
    assert (replaced["cards"], replaced["damage"], replaced["spent"]) == ({"1:1": "golem"}, {}, [])
    assert edited(replaced, ("place golem", "1:1"))["cards"] == {}


def test_damage_counts_up_and_then_heals():
    golem = {"cards": {"1:0": "golem"}, "phase": "slide"}
    taken = [edited(golem, *[("hurt", "1:0")] * clicks)["damage"].get("1:0") for clicks in (1, 3, 4)]
    assert taken == [1, 3, None]


@pytest.mark.parametrize(
    ("tool", "place", "cause"),
    [
        ("place fighter", "2:0", "only in the box"),
        ("place ogre", "2:4", "King's rank"),
        ("remove", "5:1", "no card at 5:1"),
        ("hurt", "1:1", "has life 1"),
        ("spend", "1:0", "Only your units"),
    ],
)
def test_an_impossible_edit_is_explained(tool, place, cause):
    with pytest.raises(InputError, match=cause):
        edited({"cards": {"1:1": "fighter", "1:0": "golem"}}, (tool, place))


def test_every_menu_option_and_question_works_in_the_middle_of_a_battle():
    cards = {"1:0": "golem", "1:1": "armor", "2:1": "fighter"}
    start = RULES.read_position({"cards": cards, "damage": {"1:0": 1}, "spent": ["1:1"]}, 0)
    for field in EDITOR.fields(RULES, start):
        for _, value in field.options:
            written = RULES.write_position(start)
            EDITOR.change(RULES, written, field.id, value)
            changed = RULES.read_position(written, 0)
            assert {each.id: each.value for each in EDITOR.fields(RULES, changed)}[field.id] == value
            for question in EDITOR.questions(RULES, changed):
                asked = RULES.read_position(question.position, 0)
                for move in map(RULES.read_move, question.moves):
                    assert not RULES.objections(asked, move)
                    asked = RULES.advance(asked, move)


def test_each_ready_deployment_can_be_dealt_and_edited():
    (field,) = VIEW.setup_fields(RULES, {}, 0)
    dealt = [
        RULES.write_position(VIEW.deal(RULES, {field.id: name}, 0))["cards"] for _, name in field.options
    ]
    assert [written["cards"] for _, written in EDITOR.beginnings(RULES)] == [{}, *dealt]
    assert [len(cards) for cards in dealt] == [21] * len(RULES.pack.deployments)
