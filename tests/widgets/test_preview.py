"""What a panel leaves in a notebook for those who haven't run it."""

from base64 import b64decode
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from rulebook_engine import new_game
from rulebook_engine.core.game import find_game
from rulebook_widgets import Board, Tutor, dashboard
from rulebook_widgets.screens.html import PLACEHOLDER_KEY, panel_tree
from rulebook_widgets.screens.preview import pictures_in, with_pictures
from rulebook_widgets.screens.tree_html import tree_html
from rulebook_widgets.site.pages import page

# Each panel, and the pictures that it has: the manual gives King's Guard five kinds of monster.
PANELS = {
    "example": (lambda: Tutor("sinister").example("move"), 1),
    "exercises": (lambda: Tutor("kingsguard").exercises("02-reach"), 1),
    "board": (lambda: Board(new_game("kingsguard")), 1),
    "gallery": (lambda: Tutor("kingsguard").gallery("monsters"), 5),
}


def parsed(html):
    return BeautifulSoup(str(html), "html.parser")


def preview(panel):
    return parsed(panel._repr_mimebundle_()[0]["text/html"])


@pytest.mark.parametrize("name", PANELS)
def test_a_preview_has_its_pictures_as_images_and_nothing_that_needs_a_kernel(name):
    make, pictures = PANELS[name]
    shown = preview(make())
    files = [b64decode(image["src"].removeprefix("data:image/svg+xml;base64,")) for image in shown("img")]
    assert [ElementTree.fromstring(file).tag for file in files] == [
        "{http://www.w3.org/2000/svg}svg"
    ] * pictures
    assert "Run All Cells" in shown.p.text
    assert shown.select("svg, button, select, input, style, script") == []


@pytest.mark.parametrize("name", PANELS)
def test_each_picture_is_stored_once_and_the_first_screen_comes_back_whole(name):
    make, pictures = PANELS[name]
    panel = make()
    bundle, metadata = panel._repr_mimebundle_()
    screen = panel.activity.screen
    board = screen.diagram and screen.diagram.picture("en")
    whole = parsed(tree_html(panel_tree(screen, "en", board, disabled=True), "en"))
    assert len(parsed(metadata[PLACEHOLDER_KEY])("svg")) == len(whole("svg")) - pictures
    assert parsed(with_pictures(metadata[PLACEHOLDER_KEY], pictures_in(bundle["text/html"]))) == whole


def test_a_board_is_described_and_marked_in_its_own_language():
    shown = preview(Board(new_game("kingsguard", position={"cards": {"1:0": "kobold"}}), "ja"))
    assert "コボルド" in shown.img["alt"]
    assert ("プレビュー" in shown.text, "代用" in shown.text) == (True, True)


def test_the_references_preview_has_each_rule_under_its_id():
    shown, notes = preview(Tutor("kingsguard").reference()), find_game("kingsguard").notes
    assert {rule: shown.find(id=rule).h3.text for rule in notes} == {
        rule: note.title.text() for rule, note in notes.items()
    }


def test_the_dashboards_preview_leads_to_the_lessons():
    assert preview(dashboard()).select_one('a[href="en/kingsguard/01-goal.ipynb"]')


def test_a_users_words_stay_words():
    name = '"><b>Imp'
    imp = {"monsters": {"imp": {"name": name, "life": 1, "attack": 1, "arrows": [[0, 1]]}}}
    shown = preview(Board(new_game("kingsguard", position={"cards": {"1:0": "imp"}}, components=imp)))
    assert (name in shown.img["alt"], shown.b) == (True, None)


def test_a_served_page_is_sent_the_widget_without_its_preview():
    data, metadata = Board(new_game("kingsguard"))._repr_mimebundle_()
    sent = page.outputs({0: [{"output_type": "display_data", "data": data, "metadata": metadata}]}, "en")
    assert ("widget-view" in sent, "svg" in sent) == (True, False)
