"""Replacing one rule, and the rulings that a table can switch."""

from rulebook_engine.sinister import GAME
from rulebook_engine.sinister.grid import across_the_map
from rulebook_engine.sinister.rules.carrying import PickUp
from rulebook_engine.sinister.rules.spaces import joined, neighbour
from tests.support.sinister_positions import Table


def test_one_rule_is_replaced_without_touching_the_rest():
    def no_wrapping(state, cell, edge):
        return None if across_the_map(cell, beyond := neighbour.ours(state, cell, edge)) else beyond

    table = Table({"a3": "open", "b3": "open", "e3": "open"}, {"at": "a3.1"})
    true_moves = set(table.rules.legal(table.position))
    flat = table.rules.replacing(neighbour.replaced_by(no_wrapping))
    across = flat.read_move("move e3.1")
    assert set(flat.legal(table.position)) == true_moves - {across}
    assert flat.apply(table.position, across).rule == "move.adjacent"
    assert across in table.rules.legal(table.position)


def test_geometry_worked_out_by_the_true_rules_does_not_leak_into_a_variant():
    table = Table({"d3": "split"}, {"at": "d3.1"}, portals=["d3.1-2"], items={"d3.2": ["herb"]})
    assert table.legal("pickup") == ["pickup herb"]
    apart = table.rules.replacing(joined.replaced_by(lambda state, tile, space: (space,)))
    assert PickUp("herb") not in apart.legal(table.position)


def both_ways(ruling, key, *moves, **setup):
    return [Table(rulings=rulings, **setup).play(*moves)[key] for rulings in ((), (ruling,))]


def test_event_walk_places_minion():
    setup = {"tiles": {"c1": "open"}, "phase": "story", "story": ["again"]}
    assert both_ways("event-walk-places-minion", "minions", "story", **setup) == [[], ["c1"]]


def test_boots_last_the_turn():
    blue = {"backpack": ["boots"]}
    assert both_ways("boots-last-the-turn", "boots", "use boots", "explore d3", blue=blue) == [0, 4]


def test_rituals_keep_items():
    blue = {"at": "d3.1", "ritual": "costly", "backpack": ["pendant", "pendant", "herb", "shard:a"]}
    discards = both_ways("rituals-keep-items", "discards", "ritual", tiles={"d3": "grove"}, blue=blue)
    assert discards == [["pendant", "herb", "pendant"], []]


def test_one_class_action_a_turn():
    table = Table(blue={"class": "runner", "level": 2}, rulings=["one-class-action-a-turn"]).play("ability 2")
    assert (table.legal("ability"), table.refusing("ability 1")) == ([], ["class.once"])


def test_fainting_ends_actions():
    assert both_ways("fainting-ends-actions", "actions", "move d3.1", minions=["d3"], blue={"health": 1}) == [
        3,
        0,
    ]


def test_each_ruling_is_described_and_belongs_to_a_rule_with_a_ruling():
    for variant in GAME.rulings:
        assert GAME.say.has(f"ruling-{variant.id}")
        assert GAME.notes[variant.rule].ruling and GAME.notes[variant.rule].reason
