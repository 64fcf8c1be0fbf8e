"""Playing King's Guard through the view: what clicks and buttons mean."""

from random import Random

import pytest

from rulebook_engine import Refusal
from rulebook_engine.kingsguard import GAME
from rulebook_engine.kingsguard.grid import places
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.deploy import Swap
from rulebook_engine.kingsguard.rules.slide import Slide
from rulebook_widgets.kingsguard.view import VIEW

RULES = GAME.standard.rules
BATTLE = {"1:0": "kobold", "2:1": "golem", "1:1": "fighter", "2:2": "fighter", "3:2": "fighter"}


def position(cards, **keys):
    return RULES.read_position({"cards": cards, **keys}, 0)


def clicking(start, *clicked):
    """The intent of the last click. Each must land on a place that the board shows."""
    selection = ()
    spots = {spot.name for spot in VIEW.scene(RULES, start, "en", (), ()).clickable}
    for place in clicked:
        assert place in spots
        intent = VIEW.click(RULES, start, selection, place)
        selection = intent.selection
    return intent


def marked(offer, kind):
    return {place for mark in offer.marks if mark.kind == kind for place in mark.places}


def random_positions(seed):
    random = Random(seed)
    now = RULES.start({"deployment": random.choice(list(RULES.pack.deployments))}, seed)
    while not RULES.ending(now) and now.turn < 8:
        yield now
        moves = [move for move in RULES.legal(now) if move.verb != "resign"]
        now = RULES.advance(now, moves[-1] if random.random() < 0.35 else random.choice(moves))


def can_be_made(now, move):
    match move:
        case Attack(members, target):
            return clicking(now, *places(*members, target)).moves == (move,)
        case Swap(source, target) | Slide(source, target):
            return clicking(now, *places(source, target)).moves == (move,)
    selection = clicking(now, "4:4").selection if move.verb == "resign" else ()
    return any(choice.intent.moves == (move,) for choice in VIEW.offer(RULES, now, selection).choices)


def test_every_legal_move_of_random_games_can_be_made():
    made = set()
    for seed in range(3):
        for now in random_positions(seed):
            for move in RULES.legal(now):
                assert can_be_made(now, move), (move, RULES.write_position(now))
                made.add("formation" if move.verb == "attack" and len(move.members) > 1 else move.verb)
    assert len(made) == 12


def test_any_clicks_give_words_or_moves_in_both_languages():
    random = Random(5)
    for now in random_positions(5):
        selection, spots = (), VIEW.scene(RULES, now, "en", (), ()).clickable
        for spot in random.choices(spots, k=12):
            intent = VIEW.click(RULES, now, selection, spot.name)
            selection = intent.selection
            offer = VIEW.offer(RULES, now, selection)
            said = [offer.prompt, spot.label, *(choice.label for choice in offer.choices)]
            said += [refusal.message for move in intent.moves[:1] for refusal in RULES.objections(now, move)]
            assert all(message.text("en") != message.text("ja") for message in said)


@pytest.mark.parametrize(
    ("keys", "clicked", "rule"),
    [
        ({}, ["3:2", "2:1"], "reach.melee"),
        ({"spent": ["1:1"]}, ["1:1"], "attack.once"),
        ({"spent": ["2:2"]}, ["3:2", "2:2", "2:1"], "form.separate"),
        ({}, ["2:2", "3:2", "1:0"], "form.attack"),
        ({}, ["4:4", "2:1"], "card.unit"),
        ({}, ["3:2", "3:3"], "turn.order"),
        ({"phase": "wheel"}, ["1:1", "1:0"], "turn.order"),
        ({"phase": "slide"}, ["3:2", "3:0"], "slide.box"),
        ({"phase": "slide"}, ["2:2", "2:1"], "slide.step"),
        ({"phase": "deploy"}, ["3:2", "3:0"], "deploy.box"),
    ],
)
def test_a_forbidden_click_gives_the_move_that_its_rule_refuses(keys, clicked, rule):
    start = position(BATTLE, **keys)
    result = RULES.apply(start, clicking(start, *clicked).moves[0])
    assert isinstance(result, Refusal)
    assert result.rule == rule


def test_a_far_cell_is_reached_step_by_step_around_other_cards():
    start = position({"1:1": "fighter", "2:1": "golem"}, phase="slide")
    moves = map(RULES.write_move, clicking(start, "1:1", "3:1").moves)
    assert list(moves) == ["slide 1:1 1:2", "slide 1:2 2:2", "slide 2:2 3:2", "slide 3:2 3:1"]


def test_choosing_a_unit_shows_its_reach_and_its_formations():
    start = position(BATTLE)
    assert marked(VIEW.offer(RULES, start, ()), "open") == {"1:1", "2:2", "3:2"}
    offer = VIEW.offer(RULES, start, clicking(start, "2:2").selection)
    assert (marked(offer, "open"), marked(offer, "target")) == ({"2:1"}, {"1:2", "2:3"})
    (pair,) = offer.choices
    assert str(pair.label) == "Fighter Pair B+C: attack 3"
    assert VIEW.click(RULES, start, pair.intent.selection, "2:1").moves == (
        RULES.read_move("attack 2:2+3:2 2:1"),
    )


def test_a_monster_in_the_queue_has_a_button_as_well():
    start = position({"1:3": "wizard", "5:0": "ogre", "5:-4": "kobold"})
    (choice,) = VIEW.offer(RULES, start, clicking(start, "1:3").selection).choices
    assert choice.intent.moves == (RULES.read_move("attack 1:3 5:-4"),)
