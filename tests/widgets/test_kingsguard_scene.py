"""What King's Guard's board, status and gallery show, and what they keep back."""

from xml.etree import ElementTree

import pytest

from rulebook_engine.core.events import Mark
from rulebook_engine.core.examples import example_ids, find_example
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.kingsguard import GAME
from rulebook_widgets.board.shapes import Group, Text, polygon
from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.kingsguard.marks import READY, draw_marks
from rulebook_widgets.kingsguard.view import VIEW
from rulebook_widgets.screens.tree_html import tree_html

RULES = GAME.standard.rules


def scene_of(cards, frame=(), rules=RULES, **keys):
    return VIEW.scene(rules, rules.read_position({"cards": cards, **keys}, 0), "en", frame, ())


def texts(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts(shape.shapes)
        elif isinstance(shape, Text):
            yield shape.text


def read_at(scene, place):
    centre = scene.places[place].centre
    return [text for piece in scene.pieces if (piece.x, piece.y) == centre for text in texts(piece.shapes)]


def test_the_order_of_the_deck_and_the_coming_chance_are_not_shown():
    one, other = (RULES.start({}, seed) for seed in (1, 2))
    assert one.deck != other.deck
    assert VIEW.scene(RULES, one, "en", (), ()) == VIEW.scene(RULES, other, "en", (), ())
    assert VIEW.status(RULES, one, "en") == VIEW.status(RULES, other, "en")
    assert VIEW.describe(RULES, one) == VIEW.describe(RULES, other)


def test_cards_read_in_the_manuals_order_with_life_as_it_now_is():
    cards = {"1:1": "fighter", "1:2": "fighter", "3:1": "fighter", "3:0": "golem"}
    scene = scene_of(cards, damage={"3:0": 3})
    assert read_at(scene, "3:1") == ["1", "C", "2"]
    assert read_at(scene, "1:1") == ["2", "A", "2"]
    assert read_at(scene, "3:0")[1:] == ["1", "4"]


def test_a_formation_shows_its_target_cells_until_a_member_has_attacked():
    pair = {"1:1": "fighter", "2:1": "fighter"}
    assert [read_at(scene_of(pair), place) for place in ("1:0", "2:0", "3:0")] == [["3"], ["3"], []]
    assert read_at(scene_of(pair, spent=["1:1"]), "2:0") == []


def test_a_stand_in_number_looks_different_from_the_same_number_stated():
    def drawn(source):
        card = {"life": 3, "attack": 1, "source": source}
        return scene_of(
            {"1:1": "armor"}, rules=GAME.standard.changed({"units": {"armor": card}}).rules
        ).pieces

    assert drawn("stated") == drawn("own") != drawn("stand-in")


@pytest.mark.parametrize("ranks", [[-2], [-3], [-9000], range(0, -6, -1)])
def test_queued_monsters_can_be_clicked_on_a_board_of_the_usual_size(ranks):
    queue = {f"3:{rank}": "kobold" for rank in ranks}
    scene, empty = scene_of(queue), scene_of({})
    assert (scene.width, scene.height) == (empty.width, empty.height)
    for place in queue:
        assert scene.spot_at(*scene.places[place].centre).name == place
        assert read_at(scene, place) == ["2", "2"]


def test_a_frame_crops_the_board_but_hides_no_card():
    def cells(cards):
        return {spot.name for spot in scene_of(cards, ["1:0", "2:1"]).clickable}

    assert cells({"1:1": "fighter"}) == {"1:0", "1:1", "2:0", "2:1"}
    assert {"3:2", "1:-5"} < cells({"3:2": "fighter", "1:-5": "ogre"})


def test_a_lone_card_has_no_line_or_rank_number_beside_it():
    def numbers(frame):
        return [text for each in scene_of({"2:1": "fighter"}, frame).layers[0] for text in texts(each.shapes)]

    assert (numbers(["2:1"]), numbers(["2:1", "3:1"])) == ([], ["2", "3", "1"])


@pytest.mark.parametrize("name", example_ids(GAME))
def test_an_example_keeps_its_size_and_shows_all_that_it_points_at(name):
    example = find_example(GAME, name)
    rules, frame = example.scenario.rules, example.scenario.show.frame
    sizes = set()
    for step in example.steps():
        scene = VIEW.picture(rules, step.position, "en", frame, step.marks)
        sizes.add((scene.width, scene.height))
        # Reach and arrows may run off the edge.
        assert {at for mark in step.marks if mark.kind != "target" for at in mark.places} <= set(scene.places)
    assert len(sizes) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_owners_names_stay_text(language):
    unit, monster = "<b>&", "<i>x"
    edition = GAME.standard.changed(
        {
            "units": {unit: {"life": 12, "attack": 100}},
            "monsters": {monster: {"life": 1, "attack": 0, "arrows": [[0, -1], [20, 20]]}},
            "forms": {"<u>": {"unit": unit, "shape": [[0, 0], [2, 1]], "life": 20}},
        }
    )
    rules = edition.rules
    position = rules.read_position(
        {"cards": {"1:1": unit, "3:2": unit, "1:0": monster}, "deck": [monster]}, 0
    )
    drawn = ElementTree.fromstring(scene_svg(VIEW.picture(rules, position, language)))
    assert {"<b>", "<i>"} <= set(drawn.itertext())
    assert "&lt;i&gt;x" in tree_html(VIEW.status(rules, position, language), language)
    for exhibit in VIEW.gallery(rules, language):
        ElementTree.fromstring(scene_svg(exhibit.scene, exhibit.name.text(language)))


def test_the_words_tell_all_that_a_player_needs():
    cards = {"1:0": "golem", "1:1": "fighter", "2:1": "fighter"}
    position = RULES.read_position({"cards": cards, "damage": {"1:0": 2}, "spent": ["1:1"]}, 0)
    words = "\n".join(map(str, VIEW.describe(RULES, position)))
    assert "1:0: Golem, life 2 of 4" in words
    assert "with arrows at 2:1." in words
    assert "1:1: Fighter A, life 1, attack 2, reaches the next cell. It has attacked." in words
    assert "Fighter Pair at 1:1, 2:1: one attack of 3. It targets 1:0, 2:0." in words


def test_the_gallery_gives_each_kind_its_own_picture_and_says_how_sure_each_shape_is():
    exhibits = VIEW.gallery(RULES, "en")
    assert [each.section for each in exhibits] == ["units"] * 7 + ["monsters"] * 5 + ["forms"] * 10
    assert len({each.scene.pieces for each in exhibits}) == 22
    assert [each.source for each in exhibits[12:]] == ["inferred"] * 2 + ["stand-in"] * 8


@pytest.mark.parametrize("line", [1, 4, 7])
def test_the_count_of_each_side_stands_on_that_side_of_the_monster(line):
    scene = scene_of({f"{line}:0": "kobold"})
    marks = [Mark("note", (f"{line}:0",), text) for text in ("←1", "2→")]
    left, right = draw_marks(scene, marks)
    assert [*texts(left.shapes), *texts(right.shapes)] == ["1", "2"]
    assert 19 <= left.x < scene.places[f"{line}:0"].centre[0] < right.x <= scene.width - 19


@pytest.mark.parametrize("monster", ["open", "chosen"])
def test_where_a_monster_can_be_picked_too_a_unit_is_outlined_as_a_monster_is(monster):
    scene = scene_of({"1:0": "kobold", "1:1": "fighter"})
    unit = Mark("open", ("1:1",))
    assert [sprite.shapes for sprite in draw_marks(scene, [unit])] == [READY]
    drawn = [sprite.shapes for sprite in draw_marks(scene, [Mark(monster, ("1:0",)), unit])]
    assert READY not in drawn
    outline = polygon(*scene.places["1:1"].outline)
    assert any(shape.dashed and shape.data == outline for shapes in drawn for shape in shapes)
