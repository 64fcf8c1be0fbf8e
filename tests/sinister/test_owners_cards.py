"""The effects that only an owner's cards have: `all`, `hurt`, `or` and `by-hand`, with `text` and `count`."""

from collections import Counter
from random import Random

import pytest

from rulebook_engine import Match
from rulebook_engine.core.scenario import read_pack, read_scenario
from rulebook_engine.sinister import GAME
from rulebook_engine.sinister.bots import STRATEGY
from rulebook_engine.sinister.bots.foresight import next_card_risks
from tests.support.sinister_positions import SEVEN_MINIONS, Table, problem


def story(*effects, text="", **keys):
    """The card is drawn. Its walk ends on b1, which is face down unless `tiles` says otherwise."""
    card = {"story": {"mine": {"walk": [1, 1, 1], "effects": list(effects), "text": text}}}
    return Table(components=card, **{"phase": "story", "story": ["mine", "one", "one", "one"]} | keys).play(
        "story"
    )


def ritual(*effects, blue=(), **keys):
    card = {
        "rituals": {"mine": {"place": "grove", "needs": ["shard:a"], "effects": list(effects), "damage": 3}}
    }
    player = {"at": "c2.1", "ritual": "mine", "backpack": ["shard:a"]} | dict(blue)
    return Table({"c2": "grove"}, player, components=card, **keys)


def ability(effect, blue=(), **keys):
    card = {"classes": {"mine": {"channel": ["grove", "well"], "abilities": [effect] * 3}}}
    return Table(blue={"class": "mine"} | dict(blue), components=card, **keys)


def healths(table):
    return [player.health for player in table.position.players]


def test_heal_all_heals_each_player_up_to_5():
    table = story("heal 2 all", blue={"health": 1}, red={"health": 4}, green={})
    assert healths(table) == [3, 5, 5]


def test_hurt_takes_from_the_active_player_alone_whatever_protects_them():
    table = story("hurt 2", active="red", red={"class": "ghost", "level": 3})
    assert (healths(table), table["phase"]) == ([5, 3], "actions")


def test_all_lose_health_at_once_then_faint_from_the_active_player_and_the_card_goes_on():
    hurt = {"health": 2, "backpack": ["shard:a"]}
    table = story("hurt 3 all", "hurt 1", active="red", blue=hurt, red={}, green=hurt)
    lost = next(event for event in table.events if "each lose 3" in event.message.text())
    assert [player.health for player in lost.position.players] == [0, 2, 0]
    fainted = [event.message.text() for event in table.events if event.rule == "faint.when"]
    assert [text.split()[0] for text in fainted] == ["Green", "Blue"]
    assert (healths(table), table["story"], table["sorcerer_health"]) == ([5, 1, 5], ["one"], 32)


def test_a_ritual_that_makes_its_player_faint_still_deals_its_damage():
    table = ritual("hurt 9", "hurt 1", rituals=["simple"]).play("ritual")
    # The dropped shard gives him 1, and the ritual takes 3.
    assert (table["sorcerer_health"], table["blue"]["health"], table["drawn"]) == (28, 4, ["simple"])


def test_a_choice_waits_for_the_active_player_and_only_the_chosen_option_happens():
    table = story("heal 1 or hurt 1 or walk 2", "hurt 2", blue={"health": 4})
    assert (table["phase"], table.legal()) == ("choice", ["choose 1", "choose 2", "choose 3"])
    assert table.refusing("choose 4") == ["story.event"]
    assert [table.refusing(move) for move in ("end", "take c3.1 herb", "done")] == [["turn.order"]] * 3
    table.play("choose 2")
    assert (healths(table), table["sorcerer"], table["phase"]) == ([1, 5], "b1", "actions")
    assert table.cited[-1] == "turn.actions"
    assert table.refusing("choose 1") == ["turn.order"]


def test_an_option_may_ask_again_before_the_next_choice():
    table = story("take any or heal 1", "hurt 1 or hurt 2", items={"c3.1": ["herb"]}).play("choose 1")
    assert (table.legal(), table.refusing("choose 1")) == (["take c3.1 herb"], ["turn.order"])
    table.play("take c3.1 herb", "choose 2")
    assert (table["blue"]["backpack"], healths(table)) == (["herb"], [3, 5])


def test_an_option_with_nothing_to_take_may_be_chosen_and_is_skipped():
    table = story("take herb or hurt 2", "hurt 1").play("choose 1")
    assert (table["phase"], healths(table)) == ("actions", [4, 5])


def test_an_option_that_ends_the_game_ends_the_card():
    table = ritual("minion or heal 1", "hurt 1", minions=SEVEN_MINIONS, sorcerer="c3", sorcerer_health=1)
    table.play("ritual", "choose 1")
    assert (table["phase"], table["pending"], table["sorcerer_health"], healths(table)) == (
        "lost",
        [],
        1,
        [5, 5],
    )


def test_a_ritual_deals_its_damage_only_after_the_choice():
    table = ritual("heal 1 or walk 1", sorcerer_health=3).play("ritual")
    assert (table["sorcerer_health"], table.refusing("choose 3")) == (3, ["ritual.resolve"])
    assert table.play("choose 1")["phase"] == "won"


def test_a_class_action_is_paid_for_before_its_choice_and_a_free_option_is_aimed():
    table = ability("free talisman or free herb", {"health": 1}).play("ability 1")
    assert table["actions"] == 3
    assert table.legal() == ["choose 1 c3 1", "choose 1 c3 2", "choose 1 c3 3", "choose 2"]
    assert (table.refusing("choose 1"), table.refusing("choose 1 a1 1")) == (["class.free"], ["use.talisman"])
    assert table.play("choose 1 c3 2")["tiles"]["c3"]["turn"] == 2
    table.match.undo()
    assert (healths(table.play("choose 2")), table["actions"], table["phase"]) == ([4, 5], 3, "actions")


def test_a_class_action_is_refused_only_if_every_option_takes_what_is_not_there():
    assert ability("take herb or take boots").refusing("ability 1") == ["class.level"]
    assert ability("take herb or heal 1").legal("ability") == ["ability 1"]


def test_by_hand_shows_the_text_and_waits_for_the_table():
    table = story("by-hand", "hurt 1", text="Red trips over a <b>cat</b>.", items={"c3.1": ["herb"]})
    assert "Red trips over a <b>cat</b>." in " ".join(event.message.text("ja") for event in table.events)
    assert (table["phase"], table.legal(), table.refusing("end")) == ("choice", ["done"], ["turn.order"])
    table.play(
        "Change  SET players.red.health ２", "change remove items.c3.1 herb; add players.red.backpack herb"
    )
    table.play("change set actions 2", "done")
    assert (healths(table), table["red"]["backpack"], table["items"]) == ([4, 2], ["herb"], {})
    assert (table["phase"], table["actions"]) == ("actions", 2)
    assert table.refusing("change set actions 4") == ["turn.order"]


@pytest.mark.parametrize(
    "change",
    [
        "set players.blue.at a1.1",
        "set players.green.health 1",
        "set players.blue.health 6",
        "remove minions c3",
        "add minions c3; add minions c3",
        "set tiles.c3.face down",
        "add discards shard:a",
    ],
)
def test_a_change_that_leaves_an_impossible_table_is_refused(change):
    assert story("by-hand").refusing(f"change {change}") == ["story.event"]


def test_fainting_and_the_end_follow_from_a_change():
    table = story("by-hand", red={"backpack": ["shard:a"]}).play("change set players.red.health 0")
    assert (healths(table), table["sorcerer_health"], len(table["story"])) == ([5, 5], 31, 2)
    assert table.legal() == ["done"]
    assert table.play("change set sorcerer_health 0").cited[-1] == "end.win"
    assert story("by-hand", minions=SEVEN_MINIONS).play("change add minions c3").cited[-1] == "end.minions"


def test_a_saved_game_keeps_the_changes_and_those_taken_back():
    table = story("by-hand").play(
        "change add items.c3.1 shard:a; b", "change set players.blue.ritual", "done"
    )
    table.match.seek(2)
    resumed = Match.resume(read_scenario(table.match.save()))
    assert resumed.state()["items"] == {"c3.1": ["shard:a; b"]}
    assert [each.position for each in resumed.history] == [each.position for each in table.match.history]


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ('effects = ["heal 1 or"]', "is not a choice"),
        ('effects = ["minion or minion or minion or minion or minion"]', "2 to 4"),
        ('effects = ["heal 1 or free herb"]', "only on a class card"),
        ('effects = ["heal 1 or passive x"]', "can't be chosen"),
        ('effects = ["hurt 1 al"]', "“all”"),
        ('effects = ["walk 1 all"]', "whole number"),
        ('effects = ["by-hand 2"]', "too many or too few"),
        ("count = 100", "count"),
        (f'text = "{"x" * 2001}"', "2,000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_card_is_explained(written, told):
    assert told in problem(f"[components.story.x]\nwalk = [1, 1, 1]\n{written}")


@pytest.mark.parametrize(
    "move",
    [
        "choose 0",
        "choose 5",
        "change",
        "change set",
        "change set phase won",
        "change add actions 1",
        "change set sorcerer z9",
    ],
)
def test_a_move_that_can_never_be_made_is_unreadable(move):
    assert "move 1" in problem(f'moves = ["{move}"]')


def test_a_passive_ability_may_have_or_in_its_name():
    assert ability("passive fight or flight").refusing("ability 1") == ["class.passive"]


def test_copies_are_dealt_and_counted_among_the_unseen_cards():
    pack = read_pack(
        """
        format = 2
        game = "sinister"
        replace = ["story", "rituals"]
        components.story.calm = { walk = [1, 1, 1], count = 9 }
        components.story.blow = { walk = [1, 1, 1], effects = ["hurt 9 all"], count = 3 }
        components.story.lost = { walk = [1, 1, 1], count = 0 }
        components.rituals.only = { place = "mystic-meadow", needs = ["herb"], damage = 1, count = 5 }
        """
    )
    start = pack.rules.start({}, 1)
    assert (len(start.story), start.rituals) == (12 - 6, ("only",) * 3)
    later = start._replace(story_seen=("blow", *["calm"] * 5))
    assert pack.rules.read_position(pack.rules.write_position(later), 0) == later
    assert Counter(pack.rules.redeal(later, Random(0)).story) == {"blow": 2, "calm": 4}
    assert next_card_risks(pack.rules, later) == (2 / 6, 0)


@pytest.mark.parametrize("bot", ["greedy", "planner"])
@pytest.mark.parametrize(
    ("effects", "keys", "best"),
    [
        (["hurt 1 all or hurt 2"], {"red": {"health": 1}}, "choose 2"),
        (["hurt 1 all or hurt 2"], {"blue": {"health": 2}}, "choose 1"),
        (["take herb or heal 1"], {"blue": {"health": 2}}, "choose 2"),
        (["take any or heal 2", "hurt 2"], {"blue": {"health": 2}, "items": {"c3.1": ["boots"]}}, "choose 2"),
        (["heal 1 or take any"], {"items": {"c3.1": ["boots"]}}, "choose 2"),
        (["walk 1 or hurt 1", "minion"], {"tiles": {"c1": "open"}, "minions": SEVEN_MINIONS}, "choose 2"),
    ],
)
def test_bots_choose_the_option_that_harms_least(bot, effects, keys, best):
    table = story(*effects, **keys)
    assert (
        str(STRATEGY.bot(bot, table.rules, Random(0))(table.position, table.rules.legal(table.position)))
        == best
    )


def test_the_coach_warns_of_a_needless_faint():
    def warning(table, move):
        remark = STRATEGY.warn(table.rules, table.position, table.rules.read_move(move))
        return remark and remark.rules[0]

    table = story("hurt 1 all or hurt 2", red={"health": 1})
    assert (warning(table, "choose 1"), warning(table, "choose 2")) == ("faint.when", None)
    assert "Lose 2 health" in STRATEGY.advise(table.rules, table.position).why.message.text()
    assert warning(story("hurt 5 or hurt 6"), "choose 1") is None
    assert warning(ability("hurt 3", {"health": 3}), "ability 1") == "faint.when"
    assert warning(ritual("hurt 5", sorcerer_health=2), "ritual") is None


def wild_edition(random):
    plain = ["heal 1 all", "hurt 2", "hurt 1 all", "walk 3", "minion", "take any", "take herb", "by-hand"]

    def effect(*more):
        return " or ".join(random.sample([*plain, *more], random.choice((1, 2, 4))))

    def changed(section, key, *more):
        cards = GAME.standard.components[section].items()
        return {name: card | {key: [effect(*more) for _ in range(3)]} for name, card in cards}

    free = ("free pendant", "free talisman", "free boots")
    sections = {section: changed(section, "effects") for section in ("story", "rituals")}
    return GAME.standard.changed(sections | {"classes": changed("classes", "abilities", *free)})


@pytest.mark.parametrize(("bot", "seed"), [("random", 1), ("random", 2), ("greedy", 3), ("planner", 4)])
@pytest.mark.slow
def test_every_pause_of_a_wild_game_reads_back_and_has_advice(bot, seed):
    random = Random(seed)
    rules = wild_edition(random).rules
    position, play, waits = rules.start({"players": 3}, seed), STRATEGY.bot(bot, rules, random), set()
    while legal := rules.legal(position):
        if position.pending:
            waits.add(position.pending[0].verb)
            assert rules.read_position(rules.write_position(position), 0) == position
            advice = STRATEGY.advise(rules, position)
            assert advice.move in legal and advice.why.message.text("ja")
            assert STRATEGY.advise(rules, rules.redeal(position, random)).move == advice.move
        outcome = rules.apply(position, rules.read_move(str(play(position, legal))))
        assert all(event.message.text("ja") for event in outcome.events)
        position = outcome.position
    assert waits == {"take", "or", "by-hand"}
