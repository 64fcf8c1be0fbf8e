"""Seeded nonsense is either read or refused with an `InputError`."""

import copy
from contextlib import suppress
from random import Random

from rulebook_engine import InputError, replay
from rulebook_engine.core.examples import example_ids
from rulebook_engine.core.files import read_toml
from rulebook_engine.core.scenario import scenario_from
from rulebook_engine.core.schema import tidy
from rulebook_engine.sinister import GAME
from rulebook_engine.sinister.pack.effects import read_ability
from tests.support.sinister_positions import Table

VERBS = "story move explore pickup drop channel ritual use ability emergency take keep end"
WORDS = f"""
    herb boots talisman pendant shard:a shard: rotate portal reversed simple any
    d3 a1 f9 d3.1 d3.2 d3.9 d3.1-2 d3.2-2 c3. 1 2 3 0 -1 ２ ² ٣ . - {{ $x }} {"9" * 150}
"""
VALUES = [
    0,
    1,
    -1,
    8,
    10**18,
    1.5,
    True,
    "",
    "c3",
    "a1.1",
    "c3.1-2",
    "herb",
    "lost",
    "choice",
    "down",
    [],
    {},
    [[]],
]


def phrases(verbs, count):
    random = Random(0)
    for _ in range(count):
        yield tidy(" ".join([random.choice(verbs), *random.choices(WORDS.split(), k=random.randrange(4))]))


def test_any_move_that_parses_is_spelled_back_and_then_played_or_refused():
    table = Table(
        {"d3": "split"}, {"at": "d3.1", "class": "maker", "level": 3, "backpack": ["pendant", "herb"]}
    )
    rules, moves = table.rules, set()
    for text in phrases(VERBS.split(), 6000):
        with suppress(InputError):
            moves.add(rules.read_move(text))
    assert {move.verb for move in moves} == set(VERBS.split())
    for move in moves:
        assert rules.read_move(rules.write_move(move)) == move
        assert rules.name_move(move).text("ja")
        assert bool(table.refusing(rules.write_move(move))) != (move in rules.legal(table.position))


def test_any_effect_that_parses_is_spelled_back():
    effects = set()
    for text in phrases(["heal", "walk", "minion", "take", "free", "passive", "", "x"], 2000):
        with suppress(InputError):
            effects.add(read_ability(text))
    assert len({effect.verb for effect in effects}) == 6
    assert all(read_ability(str(effect)) == effect for effect in effects)


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def test_a_damaged_file_is_played_or_refused():
    random = Random(0)
    files = [read_toml((GAME.examples / f"{name}.toml").read_bytes()) for name in example_ids(GAME)]
    outcomes = set()
    for _ in range(300):
        table = copy.deepcopy(random.choice(files))
        node, key = random.choice(list(slots(table)))
        if random.random() < 0.25:
            del node[key]
        else:
            node[key] = random.choice(VALUES)
        try:
            outcomes.add(replay(scenario_from(table)).ok)
        except InputError as error:
            assert error.message.text("ja")
            outcomes.add("unreadable")
    assert outcomes == {True, False, "unreadable"}
