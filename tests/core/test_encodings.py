"""Bytes become the text that was typed, or the user hears how they were read."""

import pytest

from rulebook_engine import InputError, new_game
from rulebook_engine.core.files import MOST_BYTES, decode
from rulebook_engine.core.scenario import read_pack, read_scenario

SHORT_FILES = [
    '# {}\nformat = 1\ngame = "kingsguard"\n',
    'format=1\ngame="sinister"\n[components.story.a]\nname="{}"\nwalk=[1,1,1]\n',
    '{{"format":1,"kind":"rulebook-tutor-progress","learners":{{"first":{{"name":{{"value":"{}"}}}}}}}}',
]
PACK = SHORT_FILES[1]
JAPANESE = [
    "禁断の洞窟",
    "あき",
    "表",
    "ﾄﾞﾗｺﾞﾝ",
    "髙橋",
    "⑤",
    "★☆★☆★☆",
    "単独では届かない③も、②と③のフォームなら",
]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_as_typed_without_a_warning(encoding):
    for name in [*JAPANESE, "Forêt Noire", "Éloïse", "é", "🐉", "plain", "coding: cp932 é"]:
        for text in (file.format(name) for file in SHORT_FILES):
            assert decode(text.encode(encoding)) == (text, ())


@pytest.mark.parametrize("name", JAPANESE)
def test_shift_jis_is_read_as_typed_and_says_so(name):
    for text in (file.format(name) for file in SHORT_FILES):
        read, [warning] = decode(text.encode("cp932"))
        assert read == text
        assert "Shift_JIS" in warning.text("ja")


@pytest.mark.parametrize("read", [read_pack, read_scenario])
@pytest.mark.parametrize(("name", "encoding"), [("Forêt Noire", "cp1252"), ("あき", "euc_jp")])
def test_other_encodings_are_not_garbled_in_silence(read, name, encoding):
    [warning] = read(PACK.format(name).encode(encoding)).warnings
    assert "read as Shift_JIS. If names look wrong, save it as UTF-8" in str(warning)


def test_an_error_that_the_encoding_may_have_caused_says_how_the_file_was_read():
    with pytest.raises(InputError, match=r"is not known here.*read as Shift_JIS"):
        read_pack((PACK.format("") + 'effects = ["take forêt"]').encode("cp1252"))


def test_what_is_text_already_is_neither_guessed_at_nor_limited():
    text = "Ö éè êé" + " " * MOST_BYTES
    assert decode(text) == (text, ())


def test_a_saved_game_full_of_accents_is_not_taken_for_shift_jis():
    text = new_game("kingsguard").save().replace("deck = [", "deck = [\n" + '    "épée",\n' * 300)
    assert decode(text.encode()) == (text, ())
