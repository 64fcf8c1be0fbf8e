"""Classes and rituals."""

import pytest

from tests.support.sinister_positions import SEVEN_MINIONS, Table

PLACES = {"d3": "grove", "e3": "well"}


def in_the_grove(ritual, *backpack, health=5, **keys):
    return Table(
        PLACES, {"at": "d3.1", "ritual": ritual, "backpack": list(backpack), "health": health}, **keys
    )


def test_channel_place():
    table = Table(PLACES, {"at": "d3.1", "class": "maker"})
    assert table.play("channel")["blue"]["level"] == 2
    assert table.refusing("channel") == ["channel.place"]
    assert table.play("move e3.1", "channel")["blue"]["level"] == 3
    assert table.refusing("channel") == ["channel.place"]


def test_channel_place_goes_in_order_and_needs_a_class():
    assert Table(PLACES, {"at": "e3.1", "class": "maker"}).refusing("channel") == ["channel.place"]
    assert Table(PLACES, {"at": "d3.1"}).refusing("channel") == ["channel.place"]


def test_channel_damage():
    assert Table(PLACES, {"at": "d3.1", "class": "maker"}).play("channel")["sorcerer_health"] == 29


def test_ritual_needs():
    assert in_the_grove("simple", "shard:a").legal("ritual") == ["ritual"]
    elsewhere = Table({"d3": "split"}, {"at": "d3.1", "ritual": "simple", "backpack": ["shard:a"]})
    wrong_shard = in_the_grove("simple", "shard:b", items={"d3.1": ["shard:a"]})
    one_pendant = in_the_grove("costly", "pendant", "shard:a", "herb")
    for table in (elsewhere, wrong_shard, one_pendant, in_the_grove("")):
        assert (table.legal("ritual"), table.refusing("ritual")) == ([], ["ritual.needs"])


def test_ritual_spend():
    table = in_the_grove("costly", "herb", "pendant", "pendant", "pendant", "shard:a").play("ritual")
    assert table["discards"] == ["pendant", "herb", "pendant"]
    assert table["blue"]["backpack"] == ["pendant", "shard:a"]


def test_ritual_resolve():
    table = in_the_grove("asking", "shard:a", health=1, items={"c3.1": ["herb", "boots"]}).play("ritual")
    assert (table["sorcerer_health"], table["blue"]["ritual"], table.legal()) == (
        30,
        "asking",
        ["take c3.1 herb"],
    )
    assert table.refusing("take c3.1 boots") == ["ritual.resolve"]
    table.play("take c3.1 herb")
    assert (table["sorcerer_health"], table["blue"]["ritual"], table["blue"]["health"]) == (27, "", 2)


def test_ritual_resolve_deals_nothing_once_its_text_has_lost_the_game():
    table = in_the_grove("risky", "shard:a", sorcerer="d3", sorcerer_health=1, minions=SEVEN_MINIONS)
    assert (table.play("ritual")["phase"], table["sorcerer_health"]) == ("lost", 1)


def test_ritual_resolve_goes_on_after_its_text_makes_the_player_faint():
    table = in_the_grove("risky", "shard:a", health=1, sorcerer="c3").play("ritual")
    assert (table["blue"]["at"], table["sorcerer_health"]) == ("c3.1", 30 + 1 - 3)


@pytest.mark.parametrize(
    ("move", "deck"),
    [("keep asking", ["simple", "costly", "risky"]), ("keep asking reversed", ["simple", "risky", "costly"])],
)
def test_ritual_draw(move, deck):
    table = in_the_grove("simple", "shard:a", rituals=["costly", "asking", "risky", "simple"]).play("ritual")
    assert (table["phase"], table["blue"]["ritual"], len(table.legal())) == ("choice", "", 6)
    assert table.refusing("keep simple") == ["ritual.draw"]
    table.play(move)
    assert (table["rituals"], table["blue"]["ritual"], table["actions"]) == (deck, "asking", 3)


def test_ritual_draw_takes_what_there_is():
    def after(*deck):
        return in_the_grove("simple", "shard:a", rituals=list(deck)).play("ritual")

    assert after("costly", "risky").legal() == ["keep costly", "keep risky"]
    assert after("costly").legal() == ["keep costly"]
    assert (after()["phase"], after()["blue"]["ritual"]) == ("actions", "")


def test_class_level():
    table = Table(blue={"class": "runner", "level": 2})
    assert (table.legal("ability"), table.refusing("ability 3")) == (
        ["ability 1", "ability 2"],
        ["class.level"],
    )
    assert Table().refusing("ability 1") == ["class.level"]


def test_class_level_take_spends_its_action_first_and_needs_something_to_take():
    table = Table(blue={"class": "maker"}, items={"c3.1": ["pendant", "herb"]}).play("ability 1")
    assert (table["phase"], table["actions"], table.legal()) == ("choice", 3, ["take c3.1 pendant"])
    assert table.play("take c3.1 pendant")["blue"]["backpack"] == ["pendant"]
    assert Table(blue={"class": "maker"}, items={"c3.1": ["herb"]}).refusing("ability 1") == ["class.level"]


def test_class_level_actions_may_walk_the_sorcerer_and_place_a_minion():
    table = Table({"c1": "open"}, {"class": "idler", "level": 3}).play("ability 2")
    assert (table["sorcerer"], table["minions"]) == ("c1", [])
    assert table.play("ability 3")["minions"] == ["c1"]


def test_class_once():
    table = Table(blue={"class": "runner", "level": 3}).play("ability 3", "ability 2")
    assert (table["used"], table.legal("ability")) == ([2, 3], ["ability 1"])
    assert table.refusing("ability 3") == ["class.once"]
    assert table.play("end", "story", "end", "story").refusing("ability 3") == []


def test_class_free():
    table = Table({"d3": "split"}, {"at": "d3.1", "class": "maker", "level": 3, "backpack": ["pendant"]})
    assert table.refusing("ability 2") == table.refusing("ability 2 d3 1") == ["class.free"]
    assert table.refusing("ability 3 a1 1") == ["use.talisman"]
    table.play("ability 2 d3.1-2", "ability 3 d3 1")
    assert (table["portals"], table["tiles"]["d3"]["turn"]) == (["d3.1-2"], 1)
    assert (table["actions"], table["blue"]["backpack"], table["discards"]) == (2, ["pendant"], [])


def test_class_passive():
    table = Table(blue={"class": "idler"})
    assert (table.legal("ability"), table.refusing("ability 1")) == ([], ["class.passive"])


def test_class_passive_applies_from_its_level():
    def health_after_both(level):
        table = Table(blue={"class": "ghost", "level": level}, sorcerer="d3", minions=["d3"]).play(
            "move d3.1"
        )
        assert (table["minions"], table.cited.count("class.passive")) == ([], level)
        return table["blue"]["health"]

    assert [health_after_both(1), health_after_both(2)] == [4, 5]


def test_class_passive_protects_its_owner_alone():
    table = Table(red={"class": "ghost", "level": 2}, sorcerer="b3", phase="story").play("story")
    assert (table["blue"]["health"], table["red"]["health"]) == (3, 5)


def test_class_passive_can_add_to_a_ritual():
    blue = {"at": "d3.1", "class": "ghost", "level": 3, "ritual": "simple", "backpack": ["shard:a"]}
    assert Table(PLACES, blue).play("ritual")["sorcerer_health"] == 27
