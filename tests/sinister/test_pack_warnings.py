"""A valid pack that can't work as meant opens, with a warning that says what to do."""

import pytest

from rulebook_engine.core.scenario import read_pack


def warnings_of(text):
    warnings = read_pack(f'format = 1\ngame = "sinister"\n{text}').warnings
    assert all(warning.text("ja") != str(warning) for warning in warnings)
    return [str(warning) for warning in warnings]


def rite(needs):
    return f'[components.rituals.my-rite]\nplace = "whispering-hallway"\nneeds = {needs}\ndamage = 3\n'


def herbalist(passive):
    abilities = f'abilities = ["heal 1", "heal 1", "passive {passive}"]'
    return f'[components.classes.herbalist]\nchannel = ["mystic-meadow", "forbidden-cave"]\n{abilities}\n'


def school_tiles(names, space):
    return "".join(f'[components.tiles.{name}]\nkind = "school"\nspaces = [{space}]\n' for name in names)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (rite(["shard:cursed-watr"]), "my-rite.needs: The box has no “shard:cursed-watr”"),
        (rite(["shard:cursed-watr"]), "Did you mean “shard:cursed-water”?"),
        (rite(["shard:sun"]), "never be completed. Add it under [components.items]"),
        (rite(["shard:moth-wing"] * 2), "needs 2 of “shard:moth-wing” and the box has 1"),
        (rite(["herb"] * 6), "needs 6 of “herb” and the box has 5"),
        (herbalist("empowers-ritual"), "Did you mean “empowers-rituals”?"),
        (herbalist("flies"), "shown but not applied. These are applied: hides-from-sorcerer"),
        (
            school_tiles("wxyz", '{ edges = "N", place = "attic" }'),
            "room for 8 tiles of the kind “school”, and 9",
        ),
        (school_tiles(["attic"], '{ place = "attic" }'), "attic.spaces[1]: This space has no edge"),
    ],
)
def test_one_mistake_gives_one_warning(text, told):
    [warning] = warnings_of(text)
    assert told in warning


@pytest.mark.parametrize(
    "text",
    [
        rite(["herb"] * 5),
        rite(["shard:sun"]) + '[components.items."shard:sun"]',
        herbalist("empowers-rituals"),
        school_tiles(["attic"], '{ edges = "N", place = "attic" }'),
    ],
)
def test_a_pack_that_works_has_none(text):
    assert warnings_of(text) == []


def test_an_item_left_out_of_the_box_is_followed_to_the_cards_that_name_it():
    warnings = warnings_of("[components.items.herb]\ncount = 0")
    assert any(
        "bitter-brew.needs: This ritual needs 1 of “herb” and the box has 0" in each for each in warnings
    )
    assert any("herb-basket.effects: The box has no “herb”" in each for each in warnings)


def test_a_pack_too_small_for_a_full_table():
    three = "".join(herbalist("empowers-rituals").replace("herbalist", name) for name in "abc")
    [warning] = warnings_of(f'replace = ["classes"]\n{three}')
    assert warning.startswith("With 4 players: The pack can't deal")


def test_a_map_with_no_item_icons():
    tiles = read_pack('format = 1\ngame = "sinister"').rules.pack.tiles
    plain = ""
    for tile in tiles.values():
        place = tile.places[0] if tile.places else ""
        plain += f'{tile.id} = {{ kind = "{tile.kind}", spaces = [{{ edges = "N", place = "{place}" }}] }}\n'
    [warning] = warnings_of(f"[components.tiles]\n{plain}")
    assert "no item ever appears" in warning
