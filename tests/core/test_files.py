"""Files as people save them give the same result as a clean one, or an error that names the cause."""

import codecs

import pytest

from rulebook_engine import InputError, replay
from rulebook_engine.core.files import MOST_BYTES, read_toml
from rulebook_engine.core.saving import MOST_MOVES
from rulebook_engine.core.scenario import read_pack, read_scenario

CLEAN = """# ファイターがコボルドを倒す。表
format = 1
game = "kingsguard"
moves = ["attack 1:1 1:0", { do = "attack 1:1 2:0", refused = true }]

[position]
turn = 3
cards = { "1:1" = "fighter", "1:0" = "kobold", "2:0" = "golem" }

[expect]
spent = ["1:1"]
"""


def outcome(content):
    scenario = read_scenario(content)
    played = replay(scenario)
    return played.ok, scenario.rules.write_position(played.position)


def error_of(text):
    with pytest.raises(InputError) as raised:
        read_scenario(text if isinstance(text, bytes) else text.encode())
    assert raised.value.message.text("ja")
    return str(raised.value)


def test_the_clean_file_removes_the_kobold():
    ok, position = outcome(CLEAN.encode())
    assert ok
    assert position["cards"] == {"1:1": "fighter", "2:0": "golem"}


ORDINARY = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "windows line ends": CLEAN.replace("\n", "\r\n").encode(),
    "old mac line ends": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 unmarked": CLEAN.encode("utf-16-le"),
    "shift_jis": CLEAN.encode("cp932"),
    "markdown fence": f"```toml\n{CLEAN}```\n".encode(),
    "capitals": CLEAN.upper().encode(),
    "full-width move": CLEAN.replace("attack 1:1 1:0", " Attack\u3000１：１  １:０ ").encode(),
    "full-width syntax": CLEAN.replace("turn = 3", "turn\u3000＝\u3000３").encode(),
    "quoted numbers": CLEAN.replace("= 3", '= "3"').replace("= 1", '= "１"').encode(),
    "quoted truth": CLEAN.replace("true", '"True"').encode(),
}


@pytest.mark.parametrize("habit", ORDINARY)
def test_an_ordinary_file_gives_the_clean_result(habit):
    assert outcome(ORDINARY[habit]) == outcome(CLEAN.encode())


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("moves =", "movs =", "Did you mean “moves”"),
        ("turn =", "trun =", "position: “trun” is not known here. Did you mean “turn”"),
        ("spent =", "spnt =", "expect: “spnt”"),
        ("refused =", "refuse =", "move 2"),
        ("true", '"attack.onse"', "Did you mean “attack.once”"),
        ("attack 1:1 1:0", "atack 1:1 1:0", "move 1 (“atack 1:1 1:0”)"),
        ('"kingsguard"', '"kingsgard"', "Did you mean “kingsguard”"),
        ('"kobold"', '"kobolt"', "Did you mean “kobold”"),
        ("format = 1", "format = 3\nnew_key = 1", "the file has format 3"),
        ("format = 1", "", "“format” is missing"),
        ("turn = 3", "turn = 3.5", "not a whole number"),
        ("turn = 3", 'turn = 3\n"TURN" = 4', "twice"),
        ("turn = 3", "turn = ", "line 7"),
        ('["1:1"]', '"1:1"', "should be a list"),
        ("[expect]", "[setup]\nplayers = 2\n[expect]", "both [setup] and [position]"),
        ("[expect]", "[components.monster.troll]\n[expect]", "Did you mean “monsters”"),
        ("format = 1", 'format = 1\nrulings = ["nonsense"]', "rulings: “nonsense”"),
    ],
)
def test_a_mistake_is_named(old, new, told):
    assert told in error_of(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("#" * (MOST_BYTES + 1), "8 MB"),
        ("a = " + "[" * 100_000, "nests deeper"),
        ("a = " + "[" * 40 + "]" * 40, "nests deeper"),
        ("a." * 300_000 + "a = 1", "nests deeper"),
        ("a = " + "9" * 100_000, "too many digits"),
        ('format = 1\ngame = "kingsguard"\nmoves = [' + '"done",' * (MOST_MOVES + 1) + "]", "100,000"),
        (b"\x89PNG\x81\xff\x81", "not text"),
    ],
    ids=["size", "unclosed nesting", "nesting", "dotted key", "digits", "moves", "binary"],
)
def test_a_file_past_a_limit_is_refused(text, told):
    assert told in error_of(text)


def test_an_empty_file_is_called_empty():
    assert error_of("\n") == "The file is empty."


def test_text_in_quotes_is_left_as_written():
    table = read_toml("A = \"Ｂ # 'x' . . . . . . . . . . . . . . . . . .\" # it's \"\nb = 'É'".encode())
    assert table == {"a": "Ｂ # 'x' . . . . . . . . . . . . . . . . . .", "b": "É"}


PACK = """format = 1
game = "kingsguard"
[components.monsters.golem]
life = 9
attack = 1
arrows = [[0, 1]]
count = 5
"""


def test_a_pack_replaces_only_what_it_names_and_marks_it_as_the_users_own():
    monsters = read_pack(PACK.encode()).components["monsters"]
    assert (monsters["golem"]["life"], monsters["golem"]["source"]) == (9, "own")
    assert monsters["kobold"]["source"] != "own"


def test_a_pack_can_empty_a_section_first():
    edition = read_pack(PACK.replace("[components", 'replace = ["monsters"]\n[components').encode())
    assert edition.rules.write_position(edition.rules.start({}, 0))["deck"] == ["golem"] * 5


def test_a_scenario_is_not_taken_for_a_pack():
    with pytest.raises(InputError, match="not a pack"):
        read_pack(CLEAN.encode())
