from random import Random

import pytest

from rulebook_engine.bots.simulation import Simulation
from rulebook_engine.bots.strategy import BOT_NAMES
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.sinister import GAME
from rulebook_engine.sinister.bots import STRATEGY
from tests.support.sinister_games import RULES, outcomes, sample
from tests.support.sinister_positions import SEVEN_MINIONS, Table


def advice(table):
    given = STRATEGY.advise(table.rules, table.position)
    assert all(given.why.message.text(language) for language in LANGUAGES)
    return table.rules.write_move(given.move), given.why.rules[0]


def warning(table, move):
    remark = STRATEGY.warn(table.rules, table.position, table.rules.read_move(move))
    assert remark is None or all(remark.message.text(language) for language in LANGUAGES)
    return remark and remark.rules[0]


def test_a_redeal_changes_only_what_is_hidden_and_forgets_it():
    position = outcomes(0)[30].position
    other = RULES.redeal(position, Random(1))
    hidden = ("tiles", "story", "rituals", "item_pile", "chance")
    assert all(getattr(other, key) != getattr(position, key) for key in hidden)
    assert other._replace(**{key: getattr(position, key) for key in hidden}) == position
    assert [tile for tile in other.tiles if tile.face_up] == [tile for tile in position.tiles if tile.face_up]
    assert not set(other.story) & set(position.story_seen)
    assert RULES.redeal(other, Random(2)) == RULES.redeal(position, Random(2))


@pytest.mark.parametrize("name", BOT_NAMES)
def test_bots_are_blind_to_hidden_cards_and_tiles(name):
    for number, outcome in enumerate(sample(6, every=4)):
        positions = (outcome.before, RULES.redeal(outcome.before, Random(number)))
        one, other = (STRATEGY.bot(name, RULES, Random(0))(p, RULES.legal(p)) for p in positions)
        assert one == other
        assert one in RULES.legal(outcome.before)


def test_the_coach_is_blind_too_and_cites_real_rules():
    for number, outcome in enumerate(sample(8, every=3)):
        one, other = (
            (STRATEGY.advise(RULES, p), STRATEGY.warn(RULES, p, outcome.move), STRATEGY.outlook(RULES, p))
            for p in (outcome.before, RULES.redeal(outcome.before, Random(number)))
        )
        assert one == other
        assert set(one[0].why.rules) <= set(GAME.notes)
        assert one[0].why.message.text("ja")


def test_the_coach_never_warns_against_its_own_advice():
    for outcome in sample(4):
        assert STRATEGY.warn(RULES, outcome.before, STRATEGY.advise(RULES, outcome.before).move) is None


@pytest.mark.slow
def test_the_planner_beats_greedy_which_beats_random():
    def wins(bot):
        return sum(Simulation(GAME.standard, bot).play(number)[2] == "end.win" for number in range(12))

    assert wins("random") < wins("greedy") < wins("planner")


def test_the_planner_opens_a_portal_for_a_shard():
    blue = {"at": "d3.1", "backpack": ["pendant"]}
    table = Table({"d3": "maze"}, blue, items={"d3.2": ["shard:a", "shard:b"]}, story=[])
    assert advice(table) == ("use pendant d3.1-2", "pickup.shard")


def test_the_planner_waits_for_a_whole_turn_when_only_the_emergency_plan_will_do():
    walled_in = {"tiles": {"d3": "maze"}, "blue": {"at": "d3.2"}, "items": {"d3.1": ["shard:a"]}}
    assert advice(Table(**walled_in, actions=2)) == ("end", "emergency.plan")
    assert advice(Table(**walled_in)) == ("emergency portal d3.1-2", "pickup.shard")


def test_the_planner_finds_a_win_that_needs_boots():
    tiles = dict.fromkeys(("d3", "e3", "e4"), "open")
    table = Table(tiles, {"backpack": ["boots"]}, items={"e4.1": ["shard:a"]}, sorcerer_health=1, actions=2)
    assert advice(table) == ("use boots", "end.win")
    assert warning(table, "move d3.1") == warning(table, "end") == "end.win"


def test_seven_minions_come_before_a_shard():
    tiles = dict.fromkeys(("a1", "b1", "c1", "d1", "e1", "a2", "b2", "c2", "d2", "c4"), "open")
    table = Table(tiles, {"at": "c4.1"}, minions=SEVEN_MINIONS, items={"c4.1": ["shard:a"]}, actions=1)
    assert advice(table)[1] == "move.minion"
    assert warning(table, "pickup shard:a") == warning(table, "end") == "end.minions"


def test_a_step_into_a_faint_is_warned_against():
    assert warning(Table(minions=["d3"], blue={"health": 1}), "move d3.1") == "faint.when"
    assert warning(Table(minions=["d3"], blue={"health": 4}), "move d3.1") is None


def test_a_faint_ahead_is_warned_against_only_while_it_can_be_avoided():
    assert warning(Table({"c2": "open"}, {"health": 1}, sorcerer="b3"), "end") == "sorcerer.damage"
    assert warning(Table({"c2": "open"}, {"health": 1}, sorcerer="b3", actions=0), "end") is None
    assert warning(Table({"c2": "open"}, {"health": 1}, sorcerer="d3"), "end") is None


def test_waste_is_warned_against():
    table = Table(blue={"backpack": ["herb", "shard:a", "shard:b"]}, red={"ritual": "simple"})
    assert [warning(table, move) for move in ("use herb", "drop shard:b", "drop shard:a")] == [
        "use.herb",
        "drop.shard",
        None,
    ]
    assert warning(Table(items={"c3.1": ["shard:a"]}), "end") == "turn.actions"


def test_outlook_follows_health_time_and_minions():
    def outlook(cards=8, **keys):
        table = Table(story=["one"] * cards, **{"sorcerer_health": 12} | keys)
        return STRATEGY.outlook(table.rules, table.position)

    assert 0 < outlook(sorcerer_health=14) < outlook() < outlook(cards=9) < 1
    assert outlook(minions=SEVEN_MINIONS) < outlook(tiles=dict.fromkeys(SEVEN_MINIONS, "open"))
    assert (outlook(phase="won", sorcerer_health=0), outlook(cards=0, phase="lost")) == (1, 0)
