import pytest

from rulebook_engine import replay
from rulebook_engine.core.examples import example_ids, find_example, manual_examples
from rulebook_engine.core.files import read_toml
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.scenario import scenario_from
from rulebook_engine.sinister import GAME
from tests.support.sinister_positions import scenario

MANUAL = "setup story-turn move explore pickup drop talisman pendant channel ritual faint"


def opening(example_id):
    found = find_example(GAME, example_id).scenario
    return found.rules, found.start


def legal(example_id, verb):
    rules, position = opening(example_id)
    return sorted(rules.write_move(move) for move in rules.legal(position) if move.verb == verb)


def test_the_manuals_examples_are_all_there_in_its_order():
    assert [example.id for example in manual_examples(GAME)] == MANUAL.split()


@pytest.mark.parametrize("example_id", example_ids(GAME))
def test_example_goes_as_written_and_is_told_in_both_languages(example_id):
    example = find_example(GAME, example_id)
    assert example.scenario.expect
    assert [str(mismatch) for mismatch in replay(example.scenario).mismatches] == []
    for language in LANGUAGES:
        assert example.title.text(language)
        assert all(step.caption.text(language) for step in example.steps())


# Those two show the whole box.
@pytest.mark.parametrize("example_id", sorted(set(example_ids(GAME)) - {"setup", "last-move"}))
def test_example_needs_nothing_from_the_pack(example_id):
    table = read_toml((GAME.examples / f"{example_id}.toml").read_bytes())
    assert replay(scenario_from(table | {"replace": list(GAME.standard.components)})).ok


def test_move_example_offers_left_up_and_right():
    assert legal("move", "move") == ["move c2.1", "move d1.1", "move e2.1"]


def test_explore_example_offers_the_swamp_tile_alone():
    assert legal("explore", "explore") == ["explore e3"]


def fewest_actions_to_the_shard(verbs):
    """A full search of the talisman example, with more actions than a turn has."""
    rules, start = opening("talisman")
    reached = {start}
    for actions in range(1, 7):
        moves = (
            (position, move) for position in reached for move in rules.legal(position) if move.verb in verbs
        )
        reached = {rules.advance(position, move)._replace(actions=3) for position, move in moves}
        if any("shard:cursed-water" in position.player.backpack for position in reached):
            return actions
    return None


def test_talisman_example_shard_is_out_of_reach_of_four_plain_actions():
    assert fewest_actions_to_the_shard({"move", "explore", "pickup", "drop"}) == 5
    assert fewest_actions_to_the_shard({"move", "pickup", "use"}) == 4


def test_a_portal_opens_the_way_to_a_shard_and_then_the_sorcerer_lands_there():
    played = replay(
        scenario("""
        moves = [
          "move d3.1", { do = "pickup shard:cursed-water", refused = "pickup.space" },
          "use pendant d3.1-2", "pickup shard:cursed-water", "end", "story",
        ]
        components.story.three = { walk = [3, 2, 2], effects = [] }
        [position]
        sorcerer = "a3"
        story = ["three", "three"]
        tiles.d3.tile = "split"
        items."d3.2" = ["shard:cursed-water"]
        players = { blue.backpack = ["pendant"], red = {} }
        [expect]
        active = "red"
        sorcerer = "d3"
        sorcerer_health = 29
        minions = []
        discards = ["pendant"]
        players.blue = { at = "d3.2", health = 3, backpack = ["shard:cursed-water"] }
        players.red.health = 4
        """)
    )
    assert (played.mismatches, len(played.results)) == ([], 6)
