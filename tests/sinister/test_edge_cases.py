"""Corners where two rules meet, with results worked out from the manual and its rulings."""

import pytest

from tests.support.sinister_positions import SEVEN_MINIONS, Table


def reads_back(table):
    return table.rules.read_position(table.match.state(), 0) == table.position


@pytest.mark.parametrize(("tile", "inferred"), [("split", False), ("rich", True)])
def test_the_manual_itself_forbids_walking_a_dotted_line(tile, inferred):
    table = Table({"b2": tile}, blue={"at": "b2.1"})
    [refusal] = table.rules.objections(table.position, table.rules.read_move("move b2.2"))
    assert (refusal.rule, refusal.inferred) == ("move.adjacent", inferred)


def test_a_player_who_faints_in_the_hallway_is_not_struck_twice_by_one_step():
    table = Table(red={"health": 1, "backpack": ["shard:a"]}, phase="story", sorcerer="b3", story=["two"] * 3)
    table.play("story")
    assert (table["red"]["health"], table["blue"]["health"], table["sorcerer"]) == (5, 4, "d3")
    assert (table["items"], table["sorcerer_health"], table["story"]) == ({"c3.1": ["shard:a"]}, 31, ["two"])


def test_a_faint_that_clears_the_hallway_averts_the_eighth_minion():
    minions = [*SEVEN_MINIONS[:6], "c3"]
    laid = {"b1": "open", "c3": "whispering-hallway"}
    both = {"at": "b1.1", "health": 1}
    table = Table(laid, blue=both, red={"at": "a5.1"}, minions=minions, phase="story").play("story")
    assert table["phase"] == "actions"
    assert sorted(table["minions"]) == sorted([*SEVEN_MINIONS[:6], "b1"])


def test_two_faints_with_one_card_left_take_it_and_leave_the_turn():
    hurt = {"at": "b1.1", "health": 2}
    table = Table({"b1": "open"}, blue=hurt, red=hurt, phase="story", story=["one", "two"]).play("story")
    assert (table["phase"], table["actions"], table["story"], table["minions"]) == ("actions", 4, [], [])
    assert table.play("end")["phase"] == "lost"
    assert table.refusing("story") == ["end.story"]
    assert reads_back(table)


def test_an_event_can_take_what_a_faint_has_just_dropped():
    red = {"at": "b1.1", "health": 1, "backpack": ["herb", "shard:a"]}
    table = Table({"b1": "open"}, red=red, phase="story", story=["gift", "one", "one"]).play("story")
    assert table.legal() == ["take b1.1 herb"]
    assert reads_back(table)
    assert table.refusing("take b1.1 shard:a") == ["story.event"]
    assert table.refusing("end") == ["turn.order"]


def test_a_loss_in_the_middle_of_an_event_stops_its_later_effects():
    table = Table({"c1": "open"}, blue={"health": 1}, minions=SEVEN_MINIONS, phase="story", story=["summons"])
    table.play("story")
    assert (table["phase"], table["blue"]["health"], table.legal()) == ("lost", 1, [])
    assert table.refusing("end") == ["end.minions"]
    assert reads_back(table)


def test_a_ritual_that_wins_after_its_choice_draws_no_card():
    blue = {"at": "b2.1", "health": 3, "ritual": "asking", "backpack": ["shard:a"]}
    table = Table({"b2": "grove"}, blue, items={"c3.1": ["herb"]}, sorcerer_health=2, rituals=["simple"])
    assert (table.play("ritual")["phase"], table["sorcerer_health"]) == ("choice", 2)
    assert reads_back(table)
    table.play("take c3.1 herb")
    assert (table["phase"], table["sorcerer_health"], table["blue"]["health"]) == ("won", 0, 4)
    assert (table["rituals"], table["drawn"]) == (["simple"], [])
    assert reads_back(table)


def test_boots_bought_with_the_last_action_still_give_four_moves_and_nothing_else():
    table = Table({"c2": "open"}, {"backpack": ["boots"]}, actions=1, items={"c2.1": ["herb"]})
    table.play("use boots", "move c2.1")
    assert table.legal() == ["end", "move c3.1"]
    assert table.refusing("pickup herb") == ["turn.actions"]
    table.play("move c3.1", "move c2.1", "move c3.1")
    assert table.refusing("move c2.1") == ["turn.actions"]


def test_walking_into_a_hallway_that_holds_both_foes_on_1_health_clears_it_by_fainting():
    laid = {"c2": "open", "c3": "whispering-hallway"}
    table = Table(laid, {"at": "c2.1", "health": 1}, sorcerer="c3", minions=["c3"]).play("move c3.1")
    assert (table["blue"]["health"], table["minions"], len(table["story"])) == (5, [], 3)
    assert "move.minion" not in table.cited


def test_a_portal_joins_what_a_faint_drops_to_the_other_space():
    blue, red = {"at": "b1.1", "backpack": ["pendant"]}, {"at": "b1.2", "health": 1, "backpack": ["herb"]}
    table = Table({"b1": "split"}, blue, red, phase="story").play("story")
    assert table.refusing("pickup herb") == ["pickup.space"]
    assert table.play("use pendant b1.1-2", "pickup herb")["blue"]["backpack"] == ["herb"]


def test_the_discards_are_reshuffled_between_two_icons_of_one_tile_and_the_rest_stay_bare():
    table = Table({"c2": "rich 0 down"}, {"backpack": ["herb"]}, item_pile=["boots"])
    table.play("use herb", "explore c2")
    assert table["items"] == {"c2.1": ["boots"], "c2.2": ["herb"]}
    assert (table["item_pile"], table["discards"]) == ([], [])
