"""What scenario files may hold, and what is said about the rest."""

import pytest

from rulebook_engine import InputError, replay
from rulebook_engine.core.schema import tidy
from tests.support.sinister_positions import EDITION, SEVEN_MINIONS, Table, problem, scenario

RULES = EDITION.rules
SEATED = "[position]\nplayers.red = {}\n"
TWO = SEATED + "players.blue = {}\n"
JOINED = (
    TWO + 'tiles.d3.tile = "split"\nportals = ["d3.1-2"]\nitems = { "d3.1" = ["herb"], "d3.2" = ["boots"] }\n'
)


def test_a_position_has_the_documented_defaults():
    state = RULES.write_position(scenario(TWO).start)
    keys = ("phase", "active", "actions", "boots", "used", "sorcerer", "sorcerer_health", "story", "items")
    assert [state[key] for key in keys] == ["actions", "blue", 4, 0, [], "a1", 30, [], {}]
    assert state["players"]["red"] == {
        "at": "c3.1",
        "health": 5,
        "backpack": [],
        "level": 1,
        "class": "",
        "ritual": "",
    }
    assert [cell for cell, tile in state["tiles"].items() if tile["face"] == "up"] == ["c3"]
    assert len({tile["tile"] for tile in state["tiles"].values()}) == 25


def test_any_seats_may_sit_and_play_in_seat_order():
    played = replay(
        scenario('moves = ["end"]\n[position]\nstory = ["one"]\nplayers = { yellow = {}, red = {} }')
    )
    assert played.position.player.seat == "yellow"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (SEATED, "position.players: A game needs 2 to 4 players"),
        (SEATED + 'players.blue.at = "a1.1"', "players.blue.at: A pawn can't be on a1"),
        (SEATED + 'players.blue.at = "c3.2"', "There is no space c3.2"),
        (SEATED + "players.blue.health = 0", "players.blue.health: 0 is out of range"),
        (SEATED + "players.blue.helth = 3", "Did you mean “health”"),
        (SEATED + "players.bleu = {}", "Did you mean “blue”"),
        (
            SEATED + 'players.blue.backpack = ["herb", "boot"]',
            "backpack[2]: “boot” is not known here. Did you",
        ),
        (SEATED + 'players.blue.class = "makr"', "Did you mean “maker”"),
        (TWO + 'active = "green"', "position.active"),
        (TWO + "actions = 5", "position.actions"),
        (TWO + 'sorcerer = "f1"', "position.sorcerer: “f1” is not a tile"),
        (TWO + 'story = ["one", "tow"]', "story[2]: “tow” is not known here. Did you mean “two”"),
        (TWO + 'minions = ["a1"]', "A minion can't be on a1"),
        (TWO + 'minions = ["c3", "C3"]', "c3 is given twice"),
        (TWO + 'items."a1.1" = ["herb"]', "An item can't be on a1"),
        (TWO + 'portals = ["c3.1-2"]', "no dotted line c3.1-2"),
        (TWO + 'tiles.c3.face = "down"', "always face up"),
        (TWO + 'tiles.b3 = { tile = "open", turn = 4 }', "tiles.b3.turn"),
        (TWO + 'discards = ["shard:a"]', "never discarded"),
        (TWO + "sorcerer_health = 0", "must be “won”"),
        (TWO + 'phase = "won"', "can't be won"),
        (TWO + 'phase = "story"', "no story card"),
        (TWO + 'phase = "lost"\nstory = ["one"]', "can't be lost"),
        (TWO + 'phase = "story"\nstory = ["one"]\nactions = 2', "position.actions"),
        (TWO + 'phase = "choice"', "awaits an answer"),
        (TWO + 'drawn = ["simple"]', "awaits an answer"),
        (TWO + 'phase = "choice"\npending = ["take any"]\ncause = "story"', "position.pending"),
        (TWO + "[expect]\nsorceror = 'a1'", "expect: “sorceror” is not known here. Did you mean “sorcerer”"),
        (TWO + "[expect]\ntiles.b3.tile = 'opn'", "expect.tiles.b3.tile"),
        ("[setup]\nplayers = 5", "setup.players"),
        ("components.story.x.walk = [1, 0, 1]", "components.story.x.walk[2]"),
        ("components.story.x.walk = [1, 1, 1000000]", "from 1 to 250"),
        ("components.story.x = { walk = [1, 1, 1], effects = ['free herb'] }", "only on a class card"),
        ("components.story.x = { walk = [1, 1, 1], effects = ['take shard:a'] }", "names a soul shard"),
        ("components.story.x = { walk = [1, 1, 1], effects = ['hael 1'] }", "Did you mean “heal”"),
        (
            "components.tiles.x = { kind = 'swamp', spaces = [{ edges = 'N' }, { edges = 'N' }] }",
            "edge N is given",
        ),
        ("components.tiles.x = { kind = 'swamp', spaces = [{ edges = 'NX' }] }", "spaces[1].edges"),
        ("components.tiles.x = { kind = 'swamp', spaces = [{}], dotted = [[1, 2]] }", "dotted[1]"),
        ("components.rituals.x = { place = 'grove', needs = [], damage = 1 }", "rituals.x.needs"),
        ("components.items.sword.count = 1", "“sword” is not known"),
    ],
)
def test_an_unreadable_file_is_told_what_is_wrong_and_where(text, complaint):
    assert complaint in problem(text)


def test_eight_minions_make_a_finished_game():
    with pytest.raises(InputError, match="must be “lost”"):
        Table(minions=[*SEVEN_MINIONS, "c4"])
    assert Table(minions=[*SEVEN_MINIONS, "c4"], phase="lost").refusing("end") == ["end.minions"]


@pytest.mark.parametrize(
    "move",
    [
        *(
            "",
            "fly",
            "move",
            "move f1.1",
            "move b3",
            "explore b6",
            "end now",
            "pickup sword",
            "pickup shard:",
        ),
        *("use talisman b3", "use talisman b3 0", "use talisman b3 4", "use herb b3", "use pendant"),
        *(
            "ability 0",
            "ability 4",
            "ability 2 b3",
            "emergency",
            "emergency swap b3",
            "take herb",
            "keep nothing",
        ),
    ],
)
def test_a_malformed_move_is_unreadable(move):
    with pytest.raises(InputError):
        RULES.read_move(move)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Move  Ｂ３.１", "move b3.1"),
        ("move b 3 . 1", "move b3.1"),
        ("USE　pendant ｂ３．１ー２", "use pendant b3.1-2"),
        ("use pendant b3.2-1", "use pendant b3.1-2"),
        ("pickup Shard: Cursed-Water", "pickup shard:cursed-water"),
        ("take b3 . 1 herb", "take b3.1 herb"),
        ("drop shard:呪われた 水", "drop shard:呪われた 水"),
    ],
)
def test_a_move_may_be_typed_untidily(typed, clean):
    assert RULES.write_move(RULES.read_move(tidy(typed))) == clean


@pytest.mark.parametrize(
    ("expect", "holds"),
    [
        ('items."d3.2" = ["herb", "boots"]', True),
        ('items = { "d3.1" = ["boots"], "d3.2" = ["herb"] }', True),
        ('items = { "d3.1" = ["boots", "herb"], "d3.2" = ["boots", "herb"] }', True),
        ('items."d3.1" = ["herb"]', False),
        ('items."d3.2" = []', False),
        ('items."c3.1" = []', True),
        ('story = ["one", "two"]', True),
        ('story = ["two", "one"]', False),
        ("tiles.d3.turn = '0'", True),
        ("tiles.d3.turn = 1", False),
        ("players.green.health = 5", False),
        ("players.red.health = 9", False),
    ],
)
def test_expect_checks_the_keys_given_with_joined_spaces_as_one(expect, holds):
    assert replay(scenario(f'{JOINED}story = ["one", "two"]\n[expect]\n{expect}')).ok == holds


def test_drawing_from_a_long_story_deck_copies_nothing():
    table = Table(phase="story", story=["one"] * 20_000)
    before = table.position.story
    assert table.play("story").position.story._cards is before._cards
    assert len(table.position.story) == 19_999
