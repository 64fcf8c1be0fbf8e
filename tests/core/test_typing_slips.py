"""TOML from a Japanese keyboard or a word processor is read, or refused with the line and what to type."""

import re
import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook_engine import InputError
from rulebook_engine.core.files import read_toml
from rulebook_engine.core.toml_text import parse_toml


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("name = “Green Meadow”\nlife = 1", {"name": "Green Meadow", "life": 1}),
        ("name = ＂Green Meadow＂ # Mine", {"name": "Green Meadow"}),
        ("name = ＂＂＂Green\nMeadow＂＂＂", {"name": "Green\nMeadow"}),
        ("name = ”Green Meadow”", {"name": "Green Meadow"}),
        ("name = „Grüne Wiese“", {"name": "Grüne Wiese"}),
        ('name = "Green Meadow”', {"name": "Green Meadow"}),
        ('name = “Green Meadow"', {"name": "Green Meadow"}),
        ("name = ‘King’s Guard’", {"name": "King’s Guard"}),
        ("name = “The “Old” Mill, No. ２ #1”", {"name": "The “Old” Mill, No. ２ #1"}),
        ("cards = { “1:1” = “fighter”、“1:0” = ‘golem’ }", {"cards": {"1:1": "fighter", "1:0": "golem"}}),
        ("arrows = [[0、1]、[0，2]]", {"arrows": [[0, 1], [0, 2]]}),
        ("arrows = [ー1, −２, –3, －4, ｰ5]", {"arrows": [-1, -2, -3, -4, -5]}),
        (
            "［monsters。redーdragon］\nlife\u3000＝\u200b８　＃ it's 強い",
            {"monsters": {"red-dragon": {"life": 8}}},
        ),
        ("[monsters.ドラゴン]\nlife = 8", {"monsters": {"ドラゴン": {"life": 8}}}),
        ("[monsters.オーガー2・改]", {"monsters": {"オーガー2・改": {}}}),
        ("[monsters.ト\u3099ラコ\u3099ン]", {"monsters": {"ドラゴン": {}}}),
        ("tiles.Forêt = { 場所 = 洞窟 }", {"tiles": {"forêt": {"場所": "洞窟"}}}),
        ("a = TRUE\nb = False\nc = 0X1F", {"a": True, "b": False, "c": 31}),
        ("[Cards.a]\n[cards.b]\n[[Tour]]\n[[tour]]", {"cards": {"a": {}, "b": {}}, "tour": [{}, {}]}),
        ('name = """\nGreen、\nMeadow # TRUE"""', {"name": "Green、\nMeadow # TRUE"}),
        ("name = '''Green\nMeadow's'''", {"name": "Green\nMeadow's"}),
    ],
)
def test_what_can_mean_only_one_thing_is_read(typed, meant):
    assert read_toml(typed) == meant


@pytest.mark.parametrize(
    "text",
    [
        "TRUE = 1\ntrue = 2\nInf = 3\n0XF = 4",
        "when = 1979-05-27T07:32:00Z",
        "colour = 0xDEADbeef",
        'sample = """\n```\n"""',
        "# “a comment” that isn't closed\nname = 'x'",
    ],
)
def test_valid_toml_is_not_mended(text):
    assert parse_toml(text) == tomllib.loads(text)


TRICKY = st.text("aT “”‘’＂\"'\\#＃、ー１=.\n竜")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.dictionaries(TRICKY, TRICKY | st.lists(TRICKY) | st.dictionaries(TRICKY, TRICKY)), st.booleans())
def test_standard_toml_reads_as_the_standard_says(table, multiline):
    text = tomli_w.dumps(table, multiline_strings=multiline)
    assert parse_toml(text) == tomllib.loads(text)


@pytest.mark.parametrize(
    ("line", "english", "japanese"),
    [
        ("name = 「竜」", "「 can't be used here. Type [ and ]", "「 はここでは使えません"),
        ("【monsters】", "【 can't be used here", "【 はここでは使えません"),
        ("name = “Green Meadow", "The quote “ has no partner", "引用符 “ の相手"),
        ("name = 'Green Meadow", "The quote ' has no partner", "引用符 ' の相手"),
        ("name = Green Meadow # mine", 'Type "Green Meadow".', '"Green Meadow" と入力'),
        ("name = ★", "★ can't be used here", "★ はここでは使えません"),
        ("life = 8×2", "× can't be used here", "× はここでは使えません"),
        ("life = \x1a", "invisible character here (U+001A)", "U+001A"),
        ("life =", "A value is missing", "値がない"),
        ("life = 08", "start no number with 0", "先頭に0"),
        ("life: 8", "Type a key, = and a value", "キー、=、値"),
        ("format = 2", "given earlier too", "前にも書かれて"),
        ('name = "a\\q"', "typed twice", "2つ重ねて"),
        ("walk = [1 2]", "A comma or a closing ]", "カンマまたは閉じかっこ ]"),
        ("cards = { a = 1", "must be on one line", "1行に書いて"),
        ("[monsters.red dragon]", "Type a heading", "見出しは"),
    ],
)
@pytest.mark.parametrize("after", ["", "\ngame = 2\n"], ids=["last line", "amid others"])
def test_the_rest_is_shown_with_what_to_type(line, english, japanese, after):
    with pytest.raises(InputError) as raised:
        read_toml(f"format = 1\n\n{line}{after}")
    shown = line.replace("\x1a", "\\x1a")
    assert f"line 3 (‹{shown}›)" in str(raised.value)
    assert english in str(raised.value)
    told = raised.value.message.text("ja")
    assert f"3行目〈{shown}〉" in told
    assert japanese in told
    assert not re.search("Invalid|Expected|Unclosed|Cannot|column", told)


def test_a_long_line_is_shown_around_the_slip():
    with pytest.raises(InputError, match=r"‹….*1, ★, 2.*…›") as raised:
        read_toml("a = [" + "1, " * 5000 + "★" + ", 2" * 5000 + "]")
    assert len(str(raised.value)) < 300


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("a1=[]{},.\"'“”#\\ \n、ー竜\x00"))
def test_any_text_is_read_or_explained(text):
    try:
        assert isinstance(read_toml(text), dict)
    except InputError as error:
        assert error.message.text("ja") != str(error)
