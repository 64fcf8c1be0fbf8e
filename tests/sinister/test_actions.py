"""Moving, exploring, carrying and using items."""

from tests.support.sinister_positions import Table


def test_move_adjacent():
    table = Table({"d3": "split", "b3": "split", "c2": "closet", "d4": "open"})
    assert table.legal("move") == ["move b3.2", "move d3.1"]
    for forbidden in ("c2.1", "d3.2", "d3.3", "c4.1", "d4.1", "c3.1"):
        assert table.refusing(f"move {forbidden}") == ["move.adjacent"]
    table.play("move d3.1")
    assert (table["blue"]["at"], table["actions"], table.legal("move")) == ("d3.1", 3, ["move c3.1"])
    assert table.refusing("move d3.2") == table.refusing("move d4.1") == ["move.adjacent"]


def test_move_adjacent_follows_the_turn_of_a_tile():
    opening_west = [Table({"d3": f"split {turn}"}).legal("move") for turn in range(4)]
    assert opening_west == [["move d3.1"], ["move d3.2"], ["move d3.2"], ["move d3.1"]]


def test_move_wrap():
    table = Table({"a1": "open", "e1": "open"}, {"at": "a1.1"}, sorcerer="c5")
    assert table.legal("explore") == ["explore a2", "explore a5", "explore b1"]
    assert "move.wrap" in table.play("explore a5").cited
    assert "move.wrap" in table.play("move e1.1").cited
    assert "move.wrap" not in table.play("explore e2").cited


def test_move_sorcerer():
    table = Table({"d3": "split"}, sorcerer="d3").play("move d3.1", "move c3.1")
    assert (table["blue"]["health"], table["sorcerer"]) == (4, "d3")


def test_move_minion():
    table = Table(minions=["d3"]).play("move d3.1")
    assert (table["blue"]["health"], table["minions"]) == (4, [])


def test_move_minion_comes_after_the_sorcerer():
    def meeting(health):
        table = Table(minions=["d3"], sorcerer="d3", blue={"health": health}).play("move d3.1")
        return table["blue"]["at"], table["blue"]["health"], table["minions"]

    assert [meeting(health) for health in (3, 2, 1)] == [
        ("d3.1", 1, []),
        ("c3.1", 5, []),
        ("c3.1", 5, ["d3"]),
    ]


def test_explore_adjacent():
    table = Table({"d3": "split"}, {"at": "d3.1"})
    assert table.legal("explore") == ["explore d2"]
    for forbidden in ("e3", "c3", "c2"):
        assert table.refusing(f"explore {forbidden}") == ["explore.adjacent"]


def test_explore_reveal():
    table = Table({"d3": "rich 3 down"}, item_pile=["pendant", "shard:a", "boots", "herb"]).play("explore d3")
    assert table["tiles"]["d3"] == {"tile": "rich", "turn": 3, "face": "up"}
    assert table["items"] == {"d3.1": ["pendant"], "d3.2": ["boots", "shard:a"]}
    assert (table["item_pile"], table["actions"], table["blue"]["at"]) == (["herb"], 3, "c3.1")


def test_explore_sorcerer():
    table = Table({"d3": "open 0 down"}, sorcerer="d3").play("explore d3")
    assert (table["sorcerer"], table["minions"], table["blue"]["health"]) == ("d3", [], 5)
    assert table.cited[-1] == "explore.sorcerer"


def test_pickup_space():
    table = Table({"d3": "split"}, {"at": "d3.1"}, items={"d3.1": ["herb", "herb"], "d3.2": ["boots"]})
    assert (table.legal("pickup"), table.refusing("pickup boots")) == (["pickup herb"], ["pickup.space"])
    table.play("pickup herb")
    assert (table["blue"]["backpack"], table["items"]["d3.1"], table["sorcerer_health"]) == (
        ["herb"],
        ["herb"],
        30,
    )


def test_pickup_shard():
    assert Table(items={"c3.1": ["shard:a"]}).play("pickup shard:a")["sorcerer_health"] == 29


def test_drop_space():
    table = Table(blue={"backpack": ["herb", "herb"]}).play("drop herb")
    assert (table["items"], table["blue"]["backpack"], table["actions"]) == ({"c3.1": ["herb"]}, ["herb"], 3)
    assert (table["sorcerer_health"], table.refusing("drop boots")) == (30, ["drop.space"])


def test_drop_shard():
    assert (
        Table(blue={"backpack": ["shard:a"]}, sorcerer_health=39).play("drop shard:a")["sorcerer_health"]
        == 40
    )


def test_use_item():
    table = Table(blue={"backpack": ["herb", "shard:a"]}, discards=["boots"])
    assert table.refusing("use shard:a") == table.refusing("use boots") == ["use.item"]
    table.play("use herb")
    assert (table["discards"], table["blue"]["backpack"], table["actions"]) == (
        ["boots", "herb"],
        ["shard:a"],
        3,
    )


def test_use_boots():
    table = Table({"d3": "open"}, {"backpack": ["boots"]}, sorcerer="d3", actions=1).play("use boots")
    assert (table["actions"], table["boots"], table.legal()) == (0, 4, ["end", "move d3.1"])
    table.play("move d3.1", "move c3.1", "move d3.1", "move c3.1")
    assert (table["blue"]["health"], table.refusing("move d3.1")) == (3, ["turn.actions"])


def test_use_boots_is_forfeited_by_another_action_and_does_not_add_up():
    table = Table({"d3": "open"}, {"backpack": ["boots", "boots"]}).play(
        "use boots", "move d3.1", "use boots"
    )
    assert (table["boots"], table["actions"]) == (4, 2)
    assert table.play("explore e3")["boots"] == 0


def test_use_talisman():
    table = Table(
        {"e1": "maze 3"},
        {"backpack": ["talisman"]},
        {"at": "e1.3"},
        items={"e1.1": ["herb"]},
        portals=["e1.1-2"],
        sorcerer="e1",
    )
    assert table.legal("use") == [
        f"use talisman {cell} {turn}" for cell in ("c3", "e1") for turn in (1, 2, 3)
    ]
    assert table.refusing("use talisman a1 1") == ["use.talisman"]
    table.play("use talisman e1 2")
    assert (table["tiles"]["e1"]["turn"], table["portals"], table["items"]) == (
        1,
        ["e1.1-2"],
        {"e1.1": ["herb"]},
    )
    assert (table["red"]["at"], table["red"]["health"]) == ("e1.3", 5)


def test_use_pendant_makes_one_space_for_every_purpose():
    blue = {"at": "d3.1", "backpack": ["pendant"], "class": "maker"}
    table = Table({"d3": "split", "e3": "open"}, blue, items={"d3.2": ["herb"]}).play("use pendant d3.1-2")
    assert {"move e3.1", "move c3.1", "explore d4", "pickup herb", "channel"} <= set(table.legal())
    assert table.refusing("move d3.2") == ["move.adjacent"]
    table.play("move e3.1")
    assert (table.legal("move"), table.refusing("move d3.2")) == (["move d3.1"], [])


def test_use_pendant_needs_a_free_dotted_line_of_the_space():
    table = Table({"d3": "maze", "b3": "split"}, {"at": "d3.1", "backpack": ["pendant"] * 4})
    for forbidden in ("d3.2-3", "b3.1-2", "d3.1-4", "a1.1-2"):
        assert table.refusing(f"use pendant {forbidden}") == ["use.pendant"]
    table.play("use pendant d3.1-2", "use pendant d3.2-3")
    assert (table.legal("use"), table.refusing("use pendant d3.1-2")) == (
        ["use pendant d3.1-3"],
        ["use.pendant"],
    )


def test_use_herb():
    healed = [Table(blue={"health": health, "backpack": ["herb"]}).play("use herb") for health in (1, 3, 5)]
    assert [table["blue"]["health"] for table in healed] == [4, 5, 5]


def test_emergency_plan():
    table = Table({"d3": "split"}, {"at": "d3.1", "backpack": ["pendant"]}).play("emergency portal d3.1-2")
    assert (table["portals"], table["actions"], table["blue"]["backpack"]) == (["d3.1-2"], 0, ["pendant"])
    turned = Table({"d3": "split"}).play("emergency rotate d3 3")
    assert (turned["tiles"]["d3"]["turn"], turned["actions"]) == (3, 0)


def test_emergency_plan_needs_all_four_actions_and_a_fair_aim():
    late = Table(actions=3)
    assert (late.legal("emergency"), late.refusing("emergency rotate c3 1")[0]) == ([], "emergency.plan")
    assert Table().refusing("emergency rotate a1 1") == ["use.talisman", "emergency.plan"]
