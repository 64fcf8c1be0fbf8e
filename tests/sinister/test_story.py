"""The turn, the sorcerer's part of it, fainting and the end."""

import pytest

from rulebook_engine import new_game
from tests.support.sinister_positions import SEVEN_MINIONS, Table


def story(*cards, **keys):
    return Table(phase="story", story=list(cards), **keys).play("story")


def test_turn_order():
    table = Table(phase="story")
    assert table.legal() == ["story"]
    assert table.refusing("end") == ["turn.order"]
    assert table.refusing("explore c2") == ["turn.order"]
    table.play("story")
    assert table["phase"] == "actions"
    assert table.refusing("story") == table.refusing("take c3.1 herb") == ["turn.order"]
    assert table.refusing("keep simple")[0] == "turn.order"


def test_turn_order_goes_round_the_seats_that_are_taken():
    table = Table(green={}, active="green", actions=1, boots=2, used=[1]).play("end")
    assert [table[key] for key in ("active", "phase", "actions", "boots", "used")] == [
        "blue",
        "story",
        4,
        0,
        [],
    ]


def test_turn_actions():
    table = Table({"d3": "open"}).play("move d3.1", "move c3.1", "move d3.1", "move c3.1")
    assert (table["phase"], table["active"], table.legal()) == ("actions", "blue", ["end"])
    assert table.refusing("move d3.1") == ["turn.actions"]


@pytest.mark.parametrize(("start", "stop"), [("a1", "c2"), ("d2", "a4"), ("e5", "b2")])
def test_sorcerer_walk(start, stop):
    table = story("varied", sorcerer=start)
    assert table["sorcerer"] == stop
    assert table.cited.count("sorcerer.walk") == 7


def test_sorcerer_walk_depends_on_the_number_of_players():
    assert story("varied", green={})["sorcerer"] == "b2"


def test_sorcerer_damage():
    table = story("two", sorcerer="c3", tiles={"d3": "split"}, red={"at": "d3.1"}, green={"at": "d3.2"})
    assert [table[seat]["health"] for seat in ("blue", "red", "green")] == [5, 4, 4]


def test_sorcerer_damage_hits_the_starting_tile_after_a_full_lap():
    assert story("lap", sorcerer="c3", minions=["c3"])["blue"]["health"] == 4


def test_minion_place():
    assert story("two", tiles={"b1": "open", "c1": "open"})["minions"] == ["c1"]
    assert story("two", tiles={"b1": "open"})["minions"] == []
    assert story("two", minions=["c1"])["minions"] == ["c1"]


def test_minion_ambush():
    table = story("one", sorcerer="b3")
    assert (table["blue"]["health"], table["red"]["health"], table["minions"]) == (3, 3, [])


def test_minion_ambush_needs_a_new_minion():
    table = story("one", sorcerer="b3", minions=["c3"])
    assert (table["blue"]["health"], table["minions"]) == (4, ["c3"])


def test_story_event_waits_for_its_choice_and_then_goes_on():
    table = story(
        "gift", tiles={"d3": "open"}, items={"d3.1": ["herb", "herb", "shard:a"]}, blue={"health": 2}
    )
    assert (table["phase"], table["blue"]["health"], table.legal()) == ("choice", 2, ["take d3.1 herb"])
    assert table.refusing("take d3.1 shard:a") == table.refusing("take c3.1 herb") == ["story.event"]
    assert table.refusing("end") == ["turn.order"]
    table.play("take d3.1 herb")
    assert (table["phase"], table["actions"]) == ("actions", 4)
    assert (table["blue"]["backpack"], table["blue"]["health"]) == (["herb"], 3)


def test_story_event_skips_a_choice_with_no_options():
    table = story("gift", items={"c3.1": ["shard:a"]}, blue={"health": 2})
    assert (table["phase"], table["blue"]["health"]) == ("actions", 3)


def test_story_event_walk_hurts_and_places_no_minion_unless_it_says_so():
    walked = story("again", sorcerer="a3")
    assert (walked["red"]["health"], walked["minions"]) == (4, [])
    assert story("summons", tiles={"b1": "open", "c1": "open"})["minions"] == ["b1", "c1"]


def test_faint_when_pauses_the_walk_which_can_hurt_again_in_the_hallway():
    table = story("varied", "one", sorcerer="a3", tiles={"b3": "open"}, red={"at": "b3.1", "health": 1})
    assert (table["red"]["at"], table["red"]["health"], table["sorcerer"]) == ("c3.1", 4, "c4")


def test_faint_when_several_fall_all_lose_health_first_then_faint_from_the_active_seat():
    weak = {"at": "b1.1", "health": 1}
    table = story("one", tiles={"b1": "open"}, active="red", blue=weak, red=weak, green=weak)
    healths = [
        [player.health for player in event.position.players]
        for event in table.events
        if event.rule in ("sorcerer.damage", "faint.recover")
    ]
    assert healths == [[0, 0, 0], [0, 5, 0], [0, 5, 5], [5, 5, 5]]


def test_faint_when_leaves_the_active_player_the_actions_but_not_the_boots():
    table = Table(minions=["d3"], blue={"health": 1, "backpack": ["boots"]}).play("use boots", "move d3.1")
    assert (table["actions"], table["boots"], table["minions"]) == (3, 0, [])


def test_faint_drop():
    red = {"at": "b1.2", "health": 1, "backpack": ["shard:a", "herb", "shard:b"]}
    table = story("one", tiles={"b1": "split"}, red=red)
    assert table["items"] == {"b1.2": ["herb", "shard:a", "shard:b"]}
    assert (table["red"]["backpack"], table["sorcerer_health"]) == ([], 32)


def test_faint_return():
    tiles = {"c3": "split", "d3": "open"}
    table = Table(tiles, sorcerer="c3", minions=["c3", "e3"], blue={"at": "d3.1", "health": 1})
    table.play("move e3.1")
    assert (table["blue"]["at"], table["blue"]["health"], table["minions"]) == ("c3.1", 5, [])


def test_faint_recover_comes_before_the_ambush_in_the_hallway():
    assert story("one", sorcerer="b3", blue={"health": 1})["blue"]["health"] == 4


def test_faint_story():
    assert story("two", "one", "lap", sorcerer="b3", blue={"health": 1})["story"] == ["lap"]


def test_faint_story_with_no_card_left_still_gives_the_turn():
    table = story("two", sorcerer="b3", blue={"health": 1})
    assert (table["phase"], table["actions"]) == ("actions", 4)
    assert table.play("end")["phase"] == "lost"


def test_end_win():
    blue = {"at": "d3.1", "ritual": "simple", "backpack": ["shard:a"]}
    table = Table({"d3": "grove"}, blue, sorcerer_health=1, rituals=["costly"]).play("ritual")
    assert [table[key] for key in ("phase", "sorcerer_health", "drawn", "rituals")] == [
        "won",
        0,
        [],
        ["costly"],
    ]
    assert (table.legal(), table.refusing("end"), table.cited[-1]) == ([], ["end.win"], "end.win")


def test_end_story():
    table = story("one")
    assert (table["phase"], table["story"]) == ("actions", [])
    table.play("end")
    assert (table["phase"], table.legal(), table.refusing("story")) == ("lost", [], ["end.story"])


def test_end_minions():
    table = story("summons", "one", tiles={"b1": "open"}, minions=SEVEN_MINIONS, blue={"health": 1})
    assert (table["phase"], table["sorcerer"], table["blue"]["health"]) == ("lost", "b1", 1)
    assert (table.legal(), table.refusing("end")) == ([], ["end.minions"])


def test_end_minions_comes_before_the_ambush():
    table = story("one", sorcerer="b3", minions=SEVEN_MINIONS)
    assert (table["phase"], len(table["minions"]), table["blue"]["health"]) == ("lost", 8, 4)
    assert table.events[-1].inferred


def test_the_walks_turn_into_the_next_row_is_the_manuals_even_onto_a_face_down_tile():
    match = new_game("sinister", position=new_game("sinister").state() | {"sorcerer": "e1"})
    turn, onward, *_ = (event for event in match.play("story").events if event.rule == "sorcerer.walk")
    assert (turn.inferred, onward.inferred) == (False, True)
