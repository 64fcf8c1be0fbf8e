"""What holds in every game, and for any input."""

import copy
from collections import Counter
from contextlib import suppress
from itertools import combinations, product
from random import Random

import pytest

from rulebook_engine import InputError, replay
from rulebook_engine.bots.simulation import Simulation
from rulebook_engine.core.files import read_toml
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.rules import Outcome
from rulebook_engine.core.scenario import scenario_from
from rulebook_engine.core.schema import tidy
from rulebook_engine.kingsguard import GAME
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.damage import life_left
from rulebook_engine.kingsguard.rules.forms import formations, placements
from rulebook_engine.kingsguard.rules.slide import Slide
from rulebook_engine.kingsguard.rules.state import State

RULES = GAME.standard.rules


def steps(bot, games, edition=GAME.standard):
    simulation = Simulation(edition, bot, seed=5)
    for number in range(games):
        position, moves, _ = simulation.play(number)
        for move in moves:
            outcome = edition.rules.apply(position, move)
            yield outcome
            position = outcome.position


def test_cards_are_conserved_and_stay_where_they_may():
    for step in (*steps("random", 30), *steps("greedy", 10)):
        before, after = step.before, step.position
        marks = [(event.position, mark) for event in step.events for mark in event.marks]
        gone = sum(mark.kind == "gone" for _, mark in marks)
        old, new = (Counter([*p.units.values(), *p.monsters.values(), *p.deck]) for p in (before, after))
        assert not new - old
        assert (old - new).total() == gone
        assert gone == 0 or step.move.verb in ("attack", "enemy")
        assert all(map(RULES.pack.board.in_box, after.units))
        assert after.units.keys().isdisjoint(after.monsters)
        assert all(life_left(State(RULES, after), cell) > 0 for cell in after.damage)


@pytest.mark.parametrize("rulings", [[], [ruling.id for ruling in GAME.rulings]])
def test_a_move_has_no_objections_exactly_when_it_is_listed(rulings):
    edition = GAME.standard.changed({}, rulings=rulings)
    rules, random = edition.rules, Random(1)
    everywhere = list(product(range(1, 8), range(-1, 5)))
    positions = [
        step.before for step in steps("random", 10, edition) if step.before.phase in ("army", "slide")
    ]
    for position in random.sample(positions, 16):
        if position.phase == "slide":
            moves = [Slide(*pair) for pair in product(everywhere, repeat=2)]
        else:
            kinds = {kind: [] for kind in rules.pack.units}
            for cell, unit in sorted(position.units.items()):
                kinds[unit.kind].append(cell)
            groups = [
                group
                for cells in kinds.values()
                for size in (1, 2, 3, 4)
                for group in combinations(cells, size)
            ]
            moves = [Attack(*pair) for pair in product(groups, [*position.monsters, (4, 4), (1, 1)])]
        allowed = {move for move in moves if not rules.objections(position, move)}
        assert allowed == {move for move in rules.legal(position) if isinstance(move, Attack | Slide)}


def test_what_the_rules_remember_never_changes_an_answer():
    positions = [step.position for step in steps("random", 3)]
    for position in positions + positions[::-1]:
        fresh = RULES.replacing({})
        assert formations(State(RULES, position)) == formations(State(fresh, position))
        assert RULES.legal(position) == fresh.legal(position)


def test_a_replaced_rule_is_not_answered_from_the_old_ones_memory():
    position = RULES.start({}, 0)
    assert formations(State(RULES, position))
    assert not formations(State(RULES.replacing(placements.replaced_by(lambda _: ())), position))
    assert formations(State(RULES, position))


def test_any_text_is_a_move_or_a_clear_error():
    random, position, read = Random(2), RULES.start({}, 0), 0
    verbs = ["swap", "slide", "attack", "spawn", "wheel", "end", ""]
    pieces = [" 1:1", " 7:-3", "+2:1", " 4:4", " 3", " army", ":", "+", "-", "８", "9" * 30, "\0", "²", " "]
    for _ in range(3000):
        text = random.choice(verbs) + "".join(random.choices(pieces, k=random.randrange(4)))
        try:
            move = RULES.read_move(tidy(text))
        except InputError as error:
            assert error.message.text(random.choice(LANGUAGES))
            continue
        read += 1
        assert RULES.read_move(RULES.write_move(move)) == move
        assert RULES.name_move(move).text(random.choice(LANGUAGES))
        assert repr(RULES.apply(position, move))
    assert 300 < read < 2700


ODD_VALUES = [
    0,
    -1,
    3,
    10**30,
    1.5,
    True,
    "",
    "golem",
    "fighter",
    "1:4",
    "any",
    "won",
    "slide",
    [],
    [[]],
    [1, 2],
    {},
]


def mutate(table, random):
    """Change, rename or drop one entry somewhere in the table."""
    slots, queue = [], [table]
    for container in queue:
        for key in list(container) if isinstance(container, dict) else range(len(container)):
            slots.append((container, key))
            if isinstance(container[key], dict | list):
                queue.append(container[key])
    container, key = random.choice(slots)
    if (roll := random.random()) < 0.6:
        container[key] = copy.deepcopy(random.choice(ODD_VALUES))
    elif roll < 0.8 and isinstance(container, dict):
        container[random.choice(["1:4", "2:2", "3:-2", "x", "life", "damage", ""])] = container.pop(key)
    else:
        del container[key]


def test_a_mutated_file_plays_or_is_a_clear_error():
    random, played = Random(3), 0
    paths = sorted(GAME.examples.glob("*.toml")) + [GAME.pack] * 8
    files = [read_toml(path.read_bytes()) for path in paths]
    for _ in range(500):
        file = copy.deepcopy(random.choice(files))
        file.pop("show", None)
        mutate(file, random)
        with suppress(InputError):
            scenario = scenario_from(file)
            played += 1
            result = replay(scenario)
            assert all(repr(outcome) for _, outcome in result.results if isinstance(outcome, Outcome))
            scenario.rules.legal(result.position)
    assert 50 < played < 450
