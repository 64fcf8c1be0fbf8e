"""The stand-in pack honours the manual, and makes games that can be played."""

from collections import Counter

import pytest

from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.sinister import GAME, names
from rulebook_engine.sinister.bots import STRATEGY
from rulebook_engine.sinister.grid import HALLWAY_SPOT, SPOTS
from rulebook_engine.sinister.rules.moving import destinations
from rulebook_engine.sinister.rules.state import State

RULES = GAME.standard.rules
PACK = RULES.pack


def test_what_the_manual_says_of_the_components():
    assert Counter(face.kind for face in PACK.tiles.values()) == {"school": 9, "swamp": 16}
    places = [place for face in PACK.tiles.values() for place in face.places]
    assert len(places) == len(set(places))
    assert {"whispering-hallway", "mystic-meadow", "forbidden-cave", "eerie-estuary", "cursed-canopy"} <= set(
        places
    )
    ritual, master, story = PACK.rituals["cleansing"], PACK.classes["portal-master"], PACK.story["whispers"]
    assert (ritual.place, ritual.needs, ritual.damage) == ("cursed-canopy", ("shard:cursed-water",), 2)
    assert [str(effect) for effect in (*ritual.effects, *story.effects)] == ["heal 2", "take any"]
    assert (master.channel[0], str(master.abilities[0])) == ("eerie-estuary", "take pendant")
    assert story.walk[1] == 6
    assert any(2 in card.walk for card in PACK.story.values())
    assert [len(sides) for sides in PACK.class_cards] == [2] * 4
    assert {"free", "passive"} <= {
        ability.verb for face in PACK.classes.values() for ability in face.abilities
    }


def test_every_component_has_a_name_and_a_text_in_both_languages():
    sections = {names.tile: PACK.tiles, names.story: PACK.story, names.ritual: PACK.rituals}
    sections |= {names.class_: PACK.classes, names.item_label: PACK.items}
    messages = [name(PACK, component) for name, section in sections.items() for component in section]
    messages += [names.place(place) for face in PACK.tiles.values() for place in face.places]
    messages += [names.card_text(card.effects) for card in (*PACK.story.values(), *PACK.rituals.values())]
    messages += [names.effect(ability) for face in PACK.classes.values() for ability in face.abilities]
    for message in messages:
        english, japanese = (message.text(language) for language in LANGUAGES)
        assert english.isascii() and not any("a" <= letter <= "z" for letter in japanese), english


def test_an_owners_name_is_shown_as_written():
    rules = GAME.standard.changed({"story": {"whispers": {"walk": [1, 1, 1], "name": "{ Mine }"}}}).rules
    assert names.story(rules.pack, "whispers").text("ja") == "{ Mine }"


def explored(seed, **blue):
    """A dealt map, all face up, with every item on it and time to spare."""
    state = RULES.write_position(RULES.start({}, seed))
    tiles = {cell: tile | {"face": "up"} for cell, tile in state["tiles"].items()}
    items = {f"{cell}.1": [] for cell in tiles}
    for spot, item in zip([*items, *items], PACK.item_pile, strict=False):
        items[spot].append(item)
    keys = {"tiles": tiles, "items": items, "players": {"blue": blue, "red": {}}, "story": ["footsteps"] * 40}
    return RULES.read_position(keys, seed)


def blue_achieves(position, is_done):
    """Whether the planner gets there, given turn after turn with no story card in between."""
    planner = STRATEGY.bot("planner", RULES, None)
    for _ in range(120):
        move = planner(position, RULES.legal(position))
        position = (
            position._replace(actions=4, boots=0, used=())
            if move.verb == "end"
            else RULES.advance(position, move)
        )
        if is_done(position.player):
            return True
    return False


@pytest.mark.parametrize(("seed", "ritual"), list(enumerate(PACK.rituals)))
def test_every_ritual_can_be_completed(seed, ritual):
    assert blue_achieves(explored(seed, ritual=ritual), lambda player: player.ritual == "")


@pytest.mark.parametrize(("seed", "face"), list(enumerate(PACK.classes)))
def test_every_class_can_reach_level_three(seed, face):
    assert blue_achieves(explored(seed, **{"class": face}), lambda player: player.level == 3)


def test_no_map_can_strand_a_player():
    """Every edge is open and every space has an edge or a dotted line to one.

    So a pawn can always leave, however the tiles turn, and emergency plans reach any space.
    """
    for face in PACK.tiles.values():
        assert sorted(edge for space in face.spaces for edge in space.edges) == [0, 1, 2, 3]
        doors = {number for number, space in enumerate(face.spaces, 1) if space.edges}
        linked = {end for ends in face.dotted if doors & set(ends) for end in ends}
        assert doors | linked == set(range(1, len(face.spaces) + 1))


def test_most_of_any_map_is_reached_on_foot():
    for seed in range(30):
        position, reached = explored(seed), [HALLWAY_SPOT]
        for spot in reached:
            reached += set(destinations(State(RULES, position), spot)) - set(reached)
        assert len({spot.cell for spot in reached}) > len(SPOTS) * 0.7
