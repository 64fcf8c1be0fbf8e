"""Any valid Fluent reads as the library reads the whole file, in whatever order messages are shown."""

import pytest
from fluent.runtime import FluentBundle, FluentResource

from rulebook_engine.core.messages import Phrasebook

SOURCE = """\
### A game's words.

-game = Nim
-piece = { $case ->
   *[one] counter
    [many] counters
  }
    .gender = neuter
welcome = Welcome to { title }!
title = { -game }, the game of { -piece(case: "many") }
# A comment with $nothing = in it
pronoun = { -piece.gender ->
[neuter] it
*[other] they
}
heap   =
    First line

    third line = still the heap
tip = See { menu.label }.
menu = Menu
    .label = the { -game } menu
left = { NUMBER(
$count
) ->
    [one] One { -piece } is left.
   *[other] { $count } { -piece(case: "many") } are left.
}
last=no line end"""
KEYS = ["welcome", "title", "pronoun", "heap", "tip", "menu", "left", "last"]


def book_of(folder, content):
    (folder / "en").mkdir()
    (folder / "en/words.ftl").write_bytes(content)
    return Phrasebook(folder)


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize(
    "content", [SOURCE.encode(), SOURCE.replace("\n", "\r\n").encode("utf-8-sig")], ids=["unix", "windows"]
)
def test_any_message_can_be_the_first_that_is_shown(tmp_path, key, content):
    whole = FluentBundle(["en"], use_isolating=False)
    whole.add_resource(FluentResource(SOURCE))
    expected, errors = whole.format_pattern(whole.get_message(key).value, {"count": 3})
    assert errors == []
    assert book_of(tmp_path, content)(key, count=3).text() == expected


def test_messages_are_listed_and_terms_are_not(tmp_path):
    assert list(book_of(tmp_path, SOURCE.encode()).catalogue("en")) == KEYS


def test_a_message_may_refer_to_one_in_another_file(tmp_path):
    say = book_of(tmp_path, SOURCE.encode())
    (tmp_path / "en/more.ftl").write_text("again = { welcome }")
    assert say("again").text() == "Welcome to Nim, the game of counters!"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("fine = Fine\nbad = { $count\nnext = Next", "en/words.ftl, line 2"),
        ("bad = { missing }", "missing"),
        ("bad = A { other }\nother = B { bad }", "Cyclic"),
        ("bad =\n    .label = Label", "no text"),
    ],
)
def test_a_broken_message_names_its_cause(tmp_path, source, cause):
    with pytest.raises(LookupError, match=cause):
        book_of(tmp_path, source.encode())("bad").text()
