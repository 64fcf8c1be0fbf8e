"""What the manual's examples must show, beyond the positions that their files expect."""

import re

import pytest

from rulebook_engine.core.examples import find_example, manual_examples
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.kingsguard import GAME
from rulebook_engine.kingsguard.grid import places
from rulebook_engine.kingsguard.rules.forms import formations
from rulebook_engine.kingsguard.rules.state import State


def letters(step):
    return {mark.text: mark.places[0] for mark in step.marks if mark.kind == "label"}


def test_the_manuals_fourteen_in_its_order():
    expected = """card form-once deployment spawn spawn-line-2 example-1 example-2
    example-3a example-3b example-3c enemy-attack advance slide defeat"""
    assert [example.id for example in manual_examples(GAME)] == expected.split()


def test_enemy_attack_goes_c_a_b_d_and_removes_three_one_four_and_our_five():
    steps = find_example(GAME, "enemy-attack").steps()
    names = {place: text for text, place in letters(steps[0]).items()}

    def pointed(rule, kind):
        marks = (mark for step in steps if step.rule == rule for mark in step.marks)
        return "".join(names.get(mark.places[0], "") for mark in marks if mark.kind == kind)

    assert pointed("enemy.order", "focus") == "CABD"
    assert pointed("enemy.damage", "gone") == "③①④⑤"
    assert sorted(letters(steps[-1])) == ["A", "B", "C", "D", "②"]
    sums = [step.caption.text() for step in steps if step.rule == "enemy.damage"]
    assert "life 2 − attack 2 = 0" in sums[0]
    assert "life 1 − attack 2 = -1" in sums[2]


def test_deployment_is_a_full_army_and_points_out_every_formation():
    scenario = find_example(GAME, "deployment").scenario
    rules = scenario.rules
    assert sorted(scenario.start.units.values()) == sorted(rules.start({}, 0).units.values())
    pointed = [
        (stop.id, mark.places)
        for stop in scenario.show.tour[1:]
        for mark in stop.marks
        if mark.kind == "focus"
    ]
    standing = [
        (formation.form, places(*formation.members)) for formation in formations(State(rules, scenario.start))
    ]
    assert sorted(pointed) == sorted(standing)


def test_slide_points_out_the_slides_open_at_first():
    scenario = find_example(GAME, "slide").scenario
    open_slides = [
        places(move.source, move.target)
        for move in scenario.rules.legal(scenario.start)
        if move.verb == "slide"
    ]
    assert [mark.places for mark in scenario.show.tour[0].marks] == open_slides


def test_card_shows_life_one_and_attack_two():
    example = find_example(GAME, "card")
    fighter = example.scenario.rules.pack.units["fighter"]
    assert (fighter.life, fighter.attack) == (1, 2)
    parts = {place for step in example.steps() for mark in step.marks for place in mark.places}
    assert parts == {"2:1.life", "2:1.face", "2:1.letter", "2:1.attack"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["example-3a", "example-3b", "example-3c", "enemy-attack"])
def test_captions_call_lettered_cards_by_their_letters(name, language):
    steps = [step for step in find_example(GAME, name).steps() if step.rule]
    assert [text for step in steps if re.search(r"\d:\d", text := step.caption.text(language))] == []


def test_c_and_b_choose_for_the_manuals_reasons():
    steps = find_example(GAME, "enemy-attack").steps()
    c, b = (step.caption.text() for step in steps if step.rule == "enemy.crowd")
    assert "C's right" in c
    assert "B and D" in b


def test_d_attacks_too():
    steps = find_example(GAME, "enemy-attack").steps()
    last_turn = max(number for number, step in enumerate(steps) if step.rule == "enemy.order")
    assert "enemy.damage" in [step.rule for step in steps[last_turn:]]
