"""Nobody is taught our guess at something that they have corrected, without being told."""

import pytest

from rulebook_engine.core.corrections import corrected_in
from rulebook_engine.core.examples import example_ids, find_example
from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.core.scenario import read_pack
from rulebook_engine.teaching.exercises import all_exercises
from rulebook_widgets.activities.example import Examples
from rulebook_widgets.activities.learning.lesson import Exercises
from rulebook_widgets.activities.reference import Reference
from tests.activities.device import Device, page
from tests.activities.test_box import opened, tap

DIFFERS = "In your box these differ:"


def example(game, name, **options):
    return page(Examples, game, [find_example(find_game(game), name)], **options)


def test_an_example_says_so_while_it_rests_on_a_changed_formation():
    tab = Device().open(example("kingsguard", "form-life"))
    box = opened("kingsguard", "monsters", "dragon", "life 1", device=tab.device)
    tap(box, "box-back", "box-open golem", "count 1", "box-confirm", "box-back")
    assert DIFFERS not in tab.text
    tap(box, "box-section forms", "box-open armor-file", "life 4")
    assert f"{DIFFERS} Armor File." in tab.text
    assert "自分のパックと違うもの" in tab.reload(language="ja").text
    tap(box, "undo")
    assert "自分のパックと違うもの" not in tab.text


def test_a_formation_that_only_the_owners_box_would_make_counts_too():
    box = opened("kingsguard", "forms", "armor-pair", "cell 1:0", "cell 0:1")
    assert f"{DIFFERS} Armor Pair." in box.device.open(example("kingsguard", "form-life")).text


def test_a_story_card_counts_only_where_it_is_drawn():
    device = opened("sinister", "story", "whispers", "walk 0 1").device
    assert f"{DIFFERS} Whispers." in device.open(example("sinister", "story-turn")).text
    assert DIFFERS not in device.open(example("sinister", "herb")).text


def test_an_exercise_and_the_references_example_say_so():
    device = opened("kingsguard", "forms", "fighter-pair", "attack 5").device
    exercises = [each for each in all_exercises(find_game("kingsguard")) if each.id == "strength-of-a-pair"]
    assert (
        f"{DIFFERS} Fighter Pair."
        in device.open(page(Exercises, "kingsguard", "any", exercises=exercises)).text
    )
    reference = device.open(page(Reference, "kingsguard"))
    assert reference.activity.show_fragment("form.attack")
    reference.report()
    assert f"{DIFFERS} Fighter Pair." in reference.text


@pytest.mark.parametrize("game", OUR_GAMES)
def test_every_example_notices_a_box_that_has_none_of_our_cards(game):
    box = read_pack(STRANGE[game], must_deal=False)
    for name in example_ids(box.game):
        assert corrected_in(find_example(box.game, name).scenario, box), name


STRANGE = {
    "kingsguard": """format = 2
        game = "kingsguard"
        replace = ["units", "monsters", "forms"]
        components.board.box = { lines = 2, ranks = 1, king = 1, spawn = 1 }
        components.units.pawn = { life = 1, attack = 1, count = 2 }
        components.monsters.imp = { life = 1, attack = 1, arrows = [[0, 1]], count = 2 }""",
    "sinister": """format = 2
        game = "sinister"
        replace = ["tiles", "story", "rituals", "classes"]
        components.tiles.whispering-hallway = { kind = "school", spaces = [{ edges = "N" }] }""",
}
