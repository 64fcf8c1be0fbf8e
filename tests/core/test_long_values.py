"""A value of any size, anywhere in a file or a call, is read or refused in words of a bearable length."""

import json
import tomllib

import pytest
import tomli_w

import rulebook_engine
from rulebook_engine import InputError
from rulebook_engine.core.game import OUR_GAMES, find_game, read_table, scenario_files
from rulebook_engine.core.messages import LANGUAGES, Verbatim
from rulebook_engine.core.phrasebook import EMPTY_PHRASEBOOK, plain, say
from rulebook_engine.core.replay import replay
from rulebook_engine.core.scenario import read_pack, read_scenario
from rulebook_engine.teaching.phrasebook import say as teach
from rulebook_engine.teaching.puzzles.exercise_check import check_exercise

GUARD = 'format = 2\ngame = "kingsguard"\n'
# Python reads this number, and then refuses to write it in decimal.
HUGE = "0x" + "f" * 3600
STAND_IN = 987654321987


def told(text):
    """All that `check` would say of a file."""
    try:
        if {"moves", "position"}.isdisjoint(table := tomllib.loads(text)):
            messages = read_pack(text).warnings
        else:
            scenario = read_scenario(text)
            checked = check_exercise(scenario) if "exercise" in table else replay(scenario).mismatches
            messages = [*scenario.warnings, *checked]
    except InputError as error:
        messages = [error.message]
    return [message.text(language) for message in messages for language in LANGUAGES]


def swollen(value):
    """The value with each of its parts in turn made too long."""
    yield from (STAND_IN, [STAND_IN], 10**40, "x" * 5000, "9" * 5000)
    if isinstance(value, str):
        yield from (f"{value} {'9' * 150}", value + "9" * 5000, f"{value} " * 900)
    elif isinstance(value, list) and value:
        yield from (value[:1] * 250, value[:1] * 3000)
        yield from ([each, *value[1:]] for each in swollen(value[0]))
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from (value | {longer: inner} for longer in ("x" * 5000, key + "9" * 5000))
            yield from (value | {key: each} for each in swollen(inner))


def samples(game):
    found = find_game(game)
    components = {
        section: dict(list(entries.items())[:1]) for section, entries in found.standard.components.items()
    }
    yield {"format": 2, "game": game, "seed": 1, "rulings": [], "components": components}
    tables = [read_table(file) for file in scenario_files(found.exercises).values()]
    yield from {table["exercise"]["kind"]: table for table in reversed(tables)}.values()
    opening = rulebook_engine.new_game(game).state()
    yield {"format": 2, "game": game, "moves": [], "expect": opening}
    yield {"format": 2, "game": game, "position": opening}


@pytest.mark.parametrize("game", OUR_GAMES)
@pytest.mark.parametrize("every", [151, pytest.param(7, marks=pytest.mark.slow)])
def test_any_part_of_a_file_can_be_too_long(game, every):
    files = [table for sample in samples(game) for table in swollen(sample) if isinstance(table, dict)]
    for table in files[::every]:
        assert all(len(text) < 6000 for text in told(tomli_w.dumps(table).replace(str(STAND_IN), HUGE)))


def test_a_huge_seed_is_refused_by_its_key():
    assert told(f"{GUARD}seed = {HUGE}")[0] == "seed: … has too many digits."


@pytest.mark.parametrize("keyword", ["seed", "players", "pack", "rulings", "position", "difficulty"])
def test_a_huge_argument_is_refused_by_its_name(keyword):
    with pytest.raises(InputError, match=keyword):
        rulebook_engine.new_game("sinister", **{keyword: int(HUGE, 16)})


def test_long_lists_are_shown_where_they_differ():
    deck, expected = (json.dumps(["kobold"] * 249 + [last]) for last in ("ogre", "demon"))
    file = f'{GUARD}position = {{ cards = {{ "1:1" = "fighter" }}, deck = {deck} }}\nexpect.deck = {expected}'
    assert ('"demon"], but it is …' in (text := told(file)[0]), text.endswith('"ogre"].')) == (True, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_value_is_cut_and_a_long_sentence_within_another_is_not(language):
    assert plain("x" * 9000).text(language) == "x" * 2500 + "…"
    assert "…" in say("length-range", given=10**40, low=0, high=1).text(language)
    words = "Read this. " * 900
    assert words in teach("hint-rule", text=Verbatim(EMPTY_PHRASEBOOK, "text", {"en": words})).text(language)
