"""Finding a figure on the manual's page, coming back to it, and what it shows of an owner's box."""

import json
import re

import pytest

from rulebook_engine.core.game import find_game
from rulebook_engine.manual.outline import figures
from rulebook_widgets.activities.manual.page import Manual
from rulebook_widgets.manual_file import read_copy
from tests.support.box_page import opened
from tests.support.device import Device, page
from tests.support.manual_copies import web_page


def manual(game):
    return page(Manual, game, find_game(game).standard)


def figure_in(tab, name):
    return tab.html.partition(f'id="figure-{name}"')[2].partition('id="figure-')[0]


@pytest.mark.parametrize(
    ("key", "version", "index", "example"),
    [("sinister/example/setup+10", 1, 2, "move"), ("kingsguard/example/card+13", 2, 10, "enemy-attack")],
)
def test_a_bookmark_of_the_released_menu_opens_its_example_at_its_step(key, version, index, example):
    session = {key: json.dumps({"format": version, "place": [index, 2]})}
    tab = Device().open(manual(key.partition("/")[0]), session)
    assert "Step 3 of" in figure_in(tab, example)
    tab.use("next")
    assert "Step 4 of" in figure_in(tab.reload(), example)


def test_the_list_of_figures_leads_to_each():
    html = Device().open(manual("sinister")).html
    linked, anchors = re.findall('href="#figure-(.*?)"', html), re.findall('id="figure-(.*?)"', html)
    assert linked == anchors == list(figures(find_game("sinister")))


def test_a_figure_of_a_card_that_its_owner_has_removed_shows_one_that_they_have():
    box = opened("sinister", "story", "footsteps", "box-remove")
    dots = figure_in(box.device.open(manual("sinister")), "story-dots")
    assert "Footsteps" not in dots
    assert dots.count('"rt-exhibit"') == 3


def test_the_wheel_is_shown_and_the_line_cards_and_the_blue_box_are_the_owners():
    tab = Device().open(manual("kingsguard"))
    assert "Wheel not spun" in figure_in(tab, "wheel")
    assert "7 line cards" in figure_in(tab, "line-cards")
    assert "rt-still-board" in figure_in(tab, "deploy-box")
    opened("kingsguard", "board", "box", ("lines", "8"), device=tab.device)
    assert "8 line cards" in figure_in(tab, "line-cards")
    assert "rt-exhibit" in figure_in(tab, "deploy-box")


def test_a_saved_web_page_gives_its_text_and_any_other_file_keeps_its_markup(tmp_path):
    saved = web_page("はい、<i>\n\nいいえ")
    for name in ("a.HTM", "a.txt"):
        (tmp_path / name).write_text(saved, "cp932")
    assert read_copy(tmp_path / "a.HTM") == "はい、<i>\n\nいいえ\none\ntwo"
    assert read_copy(tmp_path / "a.txt") == saved
