from collections import Counter

import pytest

from rulebook_engine import InputError, new_game
from rulebook_engine.sinister import GAME
from rulebook_widgets.sinister.dealing import deal
from tests.support.sinister_positions import Table

RULES = GAME.standard.rules
PACK = RULES.pack
SCHOOL = {"b2", "c2", "d2", "b3", "d3", "b4", "c4", "d4"}


def fresh(seed=0, **setup):
    return new_game("sinister", seed=seed, **setup).state()


def test_setup_map():
    tiles = fresh()["tiles"]
    assert tiles["c3"] == {"tile": "whispering-hallway", "turn": 0, "face": "up"}
    assert len({tile["tile"] for tile in tiles.values()}) == 25
    assert {cell for cell, tile in tiles.items() if PACK.tiles[tile["tile"]].kind == "school"} == SCHOOL | {
        "c3"
    }


def test_setup_map_is_shuffled_and_turned_by_the_seed():
    corners = [fresh(seed)["tiles"]["a1"] for seed in range(40)]
    assert {tile["turn"] for tile in corners} == {0, 1, 2, 3}
    assert len({tile["tile"] for tile in corners}) > 8
    assert fresh(5) == fresh(5)


def test_setup_items():
    state = fresh()
    items = state["item_pile"] + [item for heap in state["items"].values() for item in heap]
    kinds = Counter(item.partition(":")[0] for item in items)
    assert kinds == {"boots": 5, "herb": 5, "talisman": 6, "pendant": 6, "shard": 10}
    assert "shard:cursed-water" in items


def test_setup_items_reshuffles_the_discards_only_when_an_item_is_needed():
    exact = Table({"d3": "rich 0 down"}, item_pile=["herb"] * 3, discards=["boots"]).play("explore d3")
    assert (exact["item_pile"], exact["discards"]) == ([], ["boots"])
    short = Table({"d3": "rich 0 down"}, item_pile=["herb"], discards=["boots"] * 3).play("explore d3")
    assert short["items"] == {"d3.1": ["herb"], "d3.2": ["boots", "boots"]}
    assert (short["item_pile"], short["discards"]) == (["boots"], [])


def test_setup_items_leaves_an_icon_bare_when_none_is_left():
    table = Table({"d3": "rich 0 down"}, item_pile=["herb"]).play("explore d3")
    assert table["items"] == {"d3.1": ["herb"]}
    assert table.cited.count("setup.items") == 2


def test_setup_reveal():
    state = fresh()
    shown = {cell: PACK.tiles[tile["tile"]] for cell, tile in state["tiles"].items() if tile["face"] == "up"}
    assert set(shown) == {"c2", "b3", "c3", "d3", "c4"}
    icons = {
        f"{cell}.{number}": space.icons
        for cell, face in shown.items()
        for number, space in enumerate(face.spaces, 1)
        if space.icons
    }
    assert {spot: len(heap) for spot, heap in state["items"].items()} == icons


@pytest.mark.parametrize(("difficulty", "health"), [("normal", 30), ("advanced", 35), ("deadly", 39)])
def test_setup_sorcerer(difficulty, health):
    state = fresh(difficulty=difficulty)
    assert (state["sorcerer"], state["sorcerer_health"], state["minions"]) == ("a1", health, [])


@pytest.mark.parametrize(("players", "removed"), [(2, 6), (3, 5), (4, 4)])
def test_setup_story(players, removed):
    story = fresh(players=players)["story"]
    assert len(set(story)) == len(story) == len(PACK.story) - removed


def test_setup_players():
    state = fresh(players=4)
    players = state["players"].values()
    assert list(state["players"]) == ["blue", "red", "green", "yellow"]
    assert all((p["at"], p["health"], p["level"], p["backpack"]) == ("c3.1", 5, 1, []) for p in players)
    assert sorted(state["rituals"] + [player["ritual"] for player in players]) == sorted(PACK.rituals)
    assert {PACK.classes[player["class"]].card for player in players} == {1, 2, 3, 4}
    assert {fresh(seed, players=3)["active"] for seed in range(20)} == {"blue", "red", "green"}
    assert state["phase"] == "story"


def test_setup_players_choose_the_side_and_nothing_else():
    front, back = (fresh(sides={"red": side}) for side in (1, 2))
    faces = tuple(state["players"]["red"].pop("class") for state in (front, back))
    assert faces == PACK.sides(faces[0])
    assert front == back


def test_the_twelve_steps_are_logged_with_the_table_as_it_grows():
    log = []
    position = RULES.start({}, 1, log)
    boards = [RULES.write_position(event.position) for event in log]
    assert [len(board["tiles"]) for board in boards] == [9] + [25] * 11
    assert [board["sorcerer"] for board in boards] == [""] * 4 + ["a1"] * 8
    assert [len(board["players"]) for board in boards] == [0] * 7 + [2] * 5
    assert log[-1].position == position == RULES.start({}, 1)


@pytest.mark.parametrize(
    ("section", "components", "complaint"),
    [
        ("tiles", {}, "whispering-hallway"),
        ("story", {"only": {"walk": [1, 1, 1]}}, "too few story cards: 1, where the game needs 7"),
        ("rituals", {}, "too few ritual cards"),
        ("classes", {}, "too few class cards"),
        (
            "rituals",
            {name: {"place": "cursed-canopi", "needs": ["herb"], "damage": 1} for name in "ab"},
            "Did you mean “cursed-canopy”",
        ),
    ],
)
def test_a_pack_that_cannot_deal_a_game_says_why(section, components, complaint):
    with pytest.raises(InputError, match=complaint):
        GAME.standard.changed({section: components}, replace=[section]).rules.start({}, 0)


def test_spare_tiles_never_crowd_out_a_named_place():
    blanks = {f"blank-{n}": {"kind": "swamp", "spaces": [{"edges": "NESW"}]} for n in range(30)}
    rules = GAME.standard.changed({"tiles": blanks}).rules
    dealt = {tile.id for tile in rules.start({}, 0).tiles}
    assert dealt >= {face.id for face in PACK.tiles.values() if face.places}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_chosen_class_changes_nothing_but_classes_and_no_card_is_dealt_twice(players):
    for seed in range(20):
        dealt, chosen = (
            fresh(seed, players=players, **more) for more in ({}, {"classes": {"red": "Warden"}})
        )
        before, after = (
            {seat: player.pop("class") for seat, player in state["players"].items()}
            for state in (dealt, chosen)
        )
        assert (after["red"], chosen) == ("warden", dealt)
        assert len(set(map(PACK.sides, after.values()))) == players
        kept = [seat for seat in before if seat != "red" and before[seat] not in ("warden", "herbalist")]
        assert [after[seat] for seat in kept] == [before[seat] for seat in kept]


def test_classes_in_a_list_go_to_the_seats_in_order():
    players = fresh(players=3, classes=["scholar", "warden"])["players"]
    assert (players["blue"]["class"], players["red"]["class"]) == ("scholar", "warden")


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        ({"classes": {"red": "wardn"}}, "classes.red: “wardn” is not known here. Did you mean “warden”"),
        ({"classes": {"green": "warden"}}, "With 2 players nobody sits at “green”"),
        ({"classes": ["warden", "herbalist"]}, "classes.red: This class is on the card that blue holds"),
        ({"classes": ["warden", "scholar", "pathfinder"]}, "3 classes for 2 players"),
        ({"classes": ["warden"], "sides": {"blue": 1}}, "leave this seat out of “sides”"),
        ({"classes": "warden"}, "should be a list"),
    ],
)
def test_classes_that_cannot_be_dealt_are_explained(setup, said):
    with pytest.raises(InputError, match=said):
        fresh(**setup)


def test_the_play_page_keeps_a_packs_classes_and_can_still_turn_their_cards_over():
    chosen = {"players": 2, "classes": ["warden", "scholar", "pathfinder"], "side-red": 1}
    assert [player.class_ for player in deal(RULES, chosen, 0).players] == ["warden", "alchemist"]
