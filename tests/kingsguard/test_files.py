"""Positions, moves and packs as files give them."""

from collections import Counter

import pytest

from rulebook_engine import InputError, new_game, replay
from rulebook_engine.core.scenario import read_pack, read_scenario
from rulebook_engine.kingsguard import GAME
from tests.support.kingsguard_positions import cells, table

RULES = GAME.standard.rules
HEAD = 'format = 2\ngame = "kingsguard"\n'


def scenario(text):
    return read_scenario((HEAD + text).encode())


def pack(text):
    return read_pack((HEAD + text).encode())


def test_a_position_has_the_formats_defaults():
    state = RULES.write_position(scenario("[position]").start)
    expected = {
        "phase": "army",
        "first": "army",
        "turn": 1,
        "deck": [],
        "cards": {},
        "damage": {},
        "spent": [],
    }
    assert expected.items() <= state.items()


@pytest.mark.parametrize(
    ("cards", "position", "said"),
    [
        ("1:0=fighter", {}, "cards.1:0: A unit must stand in the box"),
        ("1:4=fighter", {}, "must stand in the box"),
        ("8:1=fighter", {}, "no line 8"),
        ("b3=fighter", {}, "not a cell"),
        ("1:1=fighter 01:1=armor", {}, "1:1 is given twice"),
        ("1:1=figther", {}, "Did you mean “fighter”"),
        ("4:4=king", {}, "King has a fixed place"),
        ("1:5=golem", {"phase": "lost"}, "rank from"),
        ("1:-99999=golem", {}, "rank from"),
        ("1:4=golem", {}, "must be “lost”"),
        ("1:0=golem", {"phase": "won"}, "can't be won"),
        ("", {"phase": "won", "deck": ["golem"]}, "can't be won"),
        ("", {"deck": ["golem", "fighter"]}, r"deck\[2\]"),
        ("", {"deck": ["golem"] * 1001}, "limits are 0 to 1,000"),
        ("", {"turn": 0}, "turn: 0 is out of range"),
        ("", {"phase": "slid"}, "Did you mean “slide”"),
        ("", {"spend": []}, "Did you mean “spent”"),
        ("", {"damage": {"1:1": 1}}, "no card at 1:1"),
        ("1:0=golem", {"damage": {"1:0": 4}}, "would have defeated it"),
        ("1:0=golem", {"damage": {"1:0": -1}}, "out of range"),
        ("1:1=armor", {"damage": {"1:1": 3}}, "would have defeated it"),
        ("1:0=golem", {"damage": {"1:0": 1}, "phase": "slide"}, "Damage lasts only"),
        ("1:0=golem", {"spent": ["1:0"]}, "no unit at 1:0"),
        ("1:1=armor", {"spent": ["1:1"], "phase": "monsters"}, "spent only during"),
        ("1:1=armor", {"letters": {"1:1": "AB"}}, "one of A to Z"),
    ],
)
def test_an_impossible_position_is_explained(cards, position, said):
    with pytest.raises(InputError, match=said):
        table(cards, **position)


def test_damage_that_only_a_form_makes_bearable_is_possible():
    assert table("1:1=armor 1:2=armor", damage={"1:1": 4}).state()["damage"] == {"1:1": 4}


def test_units_without_letters_take_the_free_ones():
    match = table("1:1=armor 2:1=armor 3:1=armor 4:1=wizard", letters={"2:1": "a"})
    assert match.state()["letters"] == cells("1:1=B 2:1=A 3:1=C 4:1=A")


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("Attack  ３：２ ＋ 2:2　2:1", "attack 2:2+3:2 2:1"),
        ("attack 1:1 3:ー1", "attack 1:1 3:-1"),
        ("attack 1:1 3:-123456789012", "attack 1:1 3:-123456789012"),
        ("SWAP 2:3 1:1", "swap 1:1 2:3"),
        (" spawn ２ 5 07", "spawn 2 5 7"),
        ("Wheel Monsters", "wheel monsters"),
    ],
)
def test_a_move_in_any_spelling(written, clean):
    assert RULES.write_move(scenario(f'moves = ["{written}"]').moves[0].move) == clean


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("atack 1:1 1:0", "Did you mean “attack”"),
        ("attack 1:1", "attack 2:2"),
        ("attack 1:1+ 1:0", "attack 2:2"),
        ("slide 1:1 0:1", "no line 0"),
        ("spawn 1 2 8", "no line 8"),
        ("swap 1:1 2:x", "not a whole number"),
        ("wheel monster", "Did you mean “monsters”"),
        ("end now", "Write it like “end”"),
        ("", "not known"),
    ],
)
def test_a_move_that_cannot_be_parsed(move, said):
    with pytest.raises(InputError, match=f"move 1 .*{said}"):
        scenario(f'moves = ["{move}"]')


@pytest.mark.parametrize(
    ("expectation", "ok"),
    [
        ("", True),
        ('spent = ["2:1", "1:1"]', True),
        ('deck = ["kobold", "golem"]\nturn = "1"', True),
        ('damage = { "1:0" = 1, "1:1" = 0 }', True),
        ('deck = ["golem", "kobold"]', False),
        ('cards = { "1:0" = "golem" }', False),
        ("damage = {}", False),
        ("spent = []", False),
    ],
)
def test_expect_compares_cards_and_damage_whole_and_the_deck_in_order(expectation, ok):
    position = """[position]
deck = ["kobold", "golem"]
cards = { "1:0" = "golem", "1:1" = "fighter", "2:1" = "fighter" }
damage = { "1:0" = 1 }
spent = ["1:1", "2:1"]
"""
    assert replay(scenario(f"{position}[expect]\n{expectation}")).ok is ok


@pytest.mark.parametrize("expectation", ["card = {}", 'cards = { "1:1" = "figter" }', 'spent = ["9:1"]'])
def test_a_slip_in_expect_is_an_error(expectation):
    with pytest.raises(InputError, match=r"^expect"):
        scenario(f"[expect]\n{expectation}")


FORM = '[components.forms.x]\nunit = "armor"\n'


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[components.units.x]\nlife = 1\nattack = 1\nrange = 0", "components.units.x.range"),
        ("[components.units.x]\nlife = 0\nattack = 1", "x.life: 0 is out of range"),
        ("[components.units.x]\nlife = 1\natack = 1", "Did you mean “attack”"),
        ('[components.units.x]\nlife = 1\nattack = 1\nsources = { lief = "own" }', "Did you mean “life”"),
        ("[components.units.x]\nlife = 1\nattack = 1\ncount = 1", "add up to 22"),
        ("[components.units.golem]\nlife = 1\nattack = 1", "both a unit and a monster"),
        ("[components.monsters.x]\nlife = 1\nattack = 1\narrows = [[1]]", r"arrows\[1\]"),
        ("[components.monsters.x]\nlife = 1\nattack = 1\narrows = [[0, 0]]", "own cell"),
        ('replace = ["monsters"]', "add up to 0"),
        (FORM + "shape = [[0, 0], [0, 0]]", "each given once"),
        (FORM + "shape = [[0, 0], [0, 1]]\nattack = 2", "go together"),
        (FORM.replace("armor", "armour") + "shape = [[0, 0], [0, 1]]", "Did you mean “armor”"),
        ("[components.board.second]", "exactly one board"),
        ("[components.board.box]\nlines = 3", "board.box.king"),
        ('[components.deployments.x]\nranks = [["armor", "wizrd"]]', "Did you mean “wizard”"),
        ('[setup]\ndeployment = "spearhed"', "Did you mean “spearhead”"),
    ],
)
def test_a_bad_pack_is_explained(text, said):
    with pytest.raises(InputError, match=said):
        pack(text)


@pytest.mark.parametrize("name", RULES.pack.deployments)
def test_a_ready_deployment_is_dealt_as_written(name):
    state = new_game("kingsguard", deployment=name).state()
    written = GAME.standard.components["deployments"][name]["ranks"]
    assert [[state["cards"][f"{line}:{rank}"] for line in range(1, 8)] for rank in (1, 2, 3)] == written


def test_a_pack_with_other_counts_and_another_board_still_deals_a_game():
    own = pack("""
[components.board.box]
lines = 6
ranks = 4
[components.units.wizard]
life = 1
attack = 1
count = 0
[components.units.monk]
life = 2
attack = 2
count = 4
[components.monsters.ogre]
life = 9
attack = 9
arrows = []
""")
    state = new_game("kingsguard", pack=own).state()
    assert Counter(state["cards"].values()) == {
        "fighter": 5,
        "armor": 5,
        "knight": 3,
        "lancer": 3,
        "archer": 3,
        "monk": 4,
    }
    assert own.rules.read_position(state, 0).phase == "deploy"
    assert state["deck"].count("ogre") == 3
    assert own.rules.pack.monsters["ogre"].source_of("life") == "own"


def test_the_pack_keeps_what_the_manual_states_and_says_what_it_does_not():
    units, monsters = RULES.pack.units, RULES.pack.monsters
    fighter, kobold, golem = units["fighter"], monsters["kobold"], monsters["golem"]
    assert (fighter.life, fighter.attack, kobold.life, kobold.attack, golem.life) == (1, 2, 2, 2, 4)
    assert (kobold.offsets, golem.offsets) == (((-1, 1), (0, 1), (1, 1)), ((-1, 1), (1, 1)))
    assert golem.attack >= 1
    cards = (units | monsters).items()
    stated = {
        f"{name}.{key}"
        for name, card in cards
        for key in ("life", "attack")
        if card.source_of(key) == "stated"
    }
    assert stated == {"fighter.life", "fighter.attack", "kobold.attack", "golem.life"}


def test_every_form_effect_is_worth_having():
    for form in RULES.pack.forms.values():
        unit = RULES.pack.units[form.unit]
        assert form.attack is None or form.attack > unit.attack
        assert form.life is None or form.life > unit.life


def test_a_position_cannot_be_changed_in_place():
    position = table("1:1=armor").position
    with pytest.raises(TypeError):
        position.units[1, 2] = position.units[1, 1]
