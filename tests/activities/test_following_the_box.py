"""Nobody is taught our guess at something that they have corrected, without being told."""

from random import Random

import pytest

from rulebook_engine.core.corrections import corrected_in
from rulebook_engine.core.examples import example_ids, find_example
from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.core.scenario import read_pack
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.practice.box_drills import BoxSupply
from rulebook_engine.teaching.practice.drills import topics
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_widgets.activities.box.page import Box
from rulebook_widgets.activities.example import Examples
from rulebook_widgets.activities.learning.exam import ExamPaper
from rulebook_widgets.activities.learning.lesson import Exercises
from rulebook_widgets.activities.learning.practice import Drills
from rulebook_widgets.activities.reference import Reference
from tests.support.box_page import opened, tap
from tests.support.device import Device, page
from tests.support.solving import answer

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


def drills(pack, names, count=1):
    box = read_pack(pack, must_deal=False)
    course, random = find_course(box.game), Random(1)
    wanted = [topic for topic in topics(course) if not names or topic.name in names]
    return box, [BoxSupply(box)(course, topic, random) for topic in wanted * count]


def test_an_owner_is_drilled_on_their_own_formation():
    """Their pair stands one behind the other and strikes for 1. No other formation of theirs attacks."""
    pack = """format = 2
    game = "kingsguard"
    replace = ["forms"]
    [components.forms.fighter-pair]
    unit = "fighter"
    shape = [[0, 0], [0, 1]]
    targets = [[1, -1]]
    attack = 1"""
    box, drawn = drills(pack, ["form-adds-up"], count=4)
    for drill in drawn:
        strike = drill.truth.outcomes[0].move
        front, back = strike.members
        assert (back, strike.target) == ((front[0], front[1] + 1), (front[0] + 1, front[1] - 1))
        monster = box.rules.pack.monsters[drill.truth.start.monsters[strike.target]]
        assert drill.answer == monster.life - 1


def test_our_words_for_a_shape_are_not_given_once_its_targets_are_the_owners():
    pack = """format = 2
    game = "kingsguard"
    [components.forms.fighter-pair]
    unit = "fighter"
    shape = [[0, 0], [1, 0]]
    targets = [[1, -1]]
    attack = 3"""
    _, drawn = drills(pack, ["form-after-member"], count=2)
    assert not [given for drill in drawn for given in drill.givens if "Fighter Pair" in given.message.text()]


def test_no_drill_rests_on_our_version_of_a_tile_or_card():
    components = find_game("sinister").standard.components
    halves = 'spaces = [{ edges = "NS", icons = 1 }, { edges = "E" }], dotted = [[1, 2]]'
    lines = [
        *(f"story.{card} = {{ walk = [9, 9, 9] }}" for card in components["story"]),
        *(
            f'tiles.{name} = {{ kind = "{tile["kind"]}", {halves} }}'
            for name, tile in components["tiles"].items()
            if not any("place" in space for space in tile["spaces"])
        ),
    ]
    box, drawn = drills("\n".join(['format = 2\ngame = "sinister"\n[components]', *lines]), ())
    assert not [drill for drill in drawn if corrected_in(drill.scenario, box)]
    assert all(drill.scenario.edition.components["tiles"] == box.components["tiles"] for drill in drawn)


def golems_life(drill):
    return drill.scenario.rules.pack.monsters["golem"].life


def test_practice_follows_the_box_from_the_next_question():
    tab = Device().open(page(Drills, "kingsguard", seed=1))
    opened("kingsguard", "monsters", "golem", "life 5", device=tab.device)
    first = tab.activity.current
    answer(tab, first, first.answer)
    tab.use("next-question")
    assert (golems_life(first), golems_life(tab.activity.current), DIFFERS in tab.text) == (4, 5, False)


def test_an_exam_keeps_its_answers_when_the_box_changes_half_way():
    tab = Device().open(page(ExamPaper, "kingsguard", seed=1))
    box = opened("kingsguard", "monsters", "golem", device=tab.device)
    for life in (5, 6, 4):
        question = tab.activity.exam.question
        answer(tab, question, question.answer)
        tap(box, f"life {life}")
        assert golems_life(tab.reload().activity.exam.question) == life
    exam = tab.activity.exam
    assert ([golems_life(drill) for drill, _ in exam.answered], exam.right) == ([4, 5, 6], 3)


def test_a_box_that_can_show_nothing_gets_our_drills_with_a_notice():
    box = Device().open(page(Box, "kingsguard"))
    box.upload("Load a pack", STRANGE["kingsguard"])
    for kind in (Drills, ExamPaper):
        assert DIFFERS in box.device.open(page(kind, "kingsguard", seed=1)).text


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
