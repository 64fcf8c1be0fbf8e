"""Scenes: hit areas, the keyboard's walk, and SVG."""

from xml.etree import ElementTree

import pytest

from rulebook_engine.core.phrasebook import say
from rulebook_widgets.board.scene import Hotspot, Scene, Sprite
from rulebook_widgets.board.shapes import Bounds, Circle, Group, Path, Text, bounds
from rulebook_widgets.board.svg import scene_svg


def square(name, x, y, size=50, clickable=True):
    label = say.name("place", name) if clickable else None
    return Hotspot(name, Bounds(x, y, x + size, y + size).corners, (x + size / 2, y + size / 2), label)


SCENE = Scene(
    200,
    200,
    spots=(
        square("left", 0, 0),
        square("right", 100, 0),
        square("below", 40, 100),
        square("inset", 0, 0, 10),
        square("unclickable", 100, 0, clickable=False),
    ),
)


@pytest.mark.parametrize(
    ("point", "name"), [((30, 30), "left"), ((5, 5), "inset"), ((120, 20), "right"), ((55, 20), "left")]
)
def test_a_click_takes_the_topmost_spot_or_one_just_missed(point, name):
    assert SCENE.spot_at(*point).name == name


def test_a_click_far_from_everything_takes_nothing():
    assert SCENE.spot_at(190, 190) is None


def test_arrow_keys_prefer_what_is_straight_ahead_and_stop_at_the_edge():
    left, right = SCENE.places["left"], SCENE.places["right"]
    assert SCENE.spot_toward(left, 1, 0) == right
    assert SCENE.spot_toward(right, 1, 0) == right
    assert SCENE.spot_toward(left, 0, 1).name == "below"


def test_bounds_follow_a_groups_scale_turn_and_place():
    turned = Group((Circle(10, 0, 1, width=0),), x=100, y=100, scale=2, turn=90)
    assert bounds(turned) == pytest.approx((98, 118, 102, 122))


def test_path_data_that_the_canvas_could_not_draw_is_an_error():
    with pytest.raises(ValueError, match="absolute"):
        bounds(Path("M0 0h10"))


def test_a_users_text_stays_text_in_svg():
    hostile = '</text><script>"&\x01'
    scene = Scene(9, 9, (Sprite((Text(0, 0, hostile, 9, "#000000"),)),))
    root = ElementTree.fromstring(scene_svg(scene, hostile))
    assert [child.text for child in root] == [hostile[:-1]]
