"""The page of a manual's figures, by itself and within a copy that a cell names."""

import re

import pytest

from rulebook_engine import InputError
from rulebook_engine.core.game import find_game
from rulebook_engine.manual.outline import figures
from rulebook_widgets import Tutor
from rulebook_widgets.activities.manual.page import Manual
from rulebook_widgets.screens.html import lasting_html, screen_html
from rulebook_widgets.screens.tree_html import BESIDE
from tests.support.box_page import opened
from tests.support.device import Device, page
from tests.support.manual_copies import SPOILERS, mock_copy

GAME = find_game("kingsguard")
MANUAL = page(Manual, "kingsguard", GAME.standard)
NUMBERS = {name: number for number, name in enumerate(figures(GAME), 1)}


def named_sections(tab):
    return re.findall(r'data-lacking="(\w+)"', screen_html(tab.screen, "en", brief=True))


def test_a_figure_is_stepped_and_tried_where_it_stands_and_outlasts_a_reload():
    tab, number = Device().open(MANUAL), NUMBERS["example-2"]
    tab.use(f"figure-step {number}")
    tab.use("next")
    assert "Step 2 of" in tab.reload().text
    assert (
        tab.html.index('id="figure-example-2"')
        < tab.html.index("rt-stage")
        < tab.html.index(f"Figure {number + 1}:")
    )
    tab.use("sandbox-title")
    start, rules = tab.position, tab.screen.diagram.rules
    tab.make_moves(rules.write_move(rules.legal(tab.screen.diagram.position)[0]))
    moved = tab.position
    assert tab.reload(language="ja").position == moved != start
    tab.use("figure-to-steps")
    assert tab.position == start


def test_a_press_names_the_pictures_and_a_change_of_box_renames_only_those_that_show_it():
    tab = Device().open(MANUAL)
    before = named_sections(tab)
    tab.use(f"figure-step {NUMBERS['example-2']}")
    assert named_sections(tab) == before
    assert len(screen_html(tab.screen, "en", brief=True)) < len(tab.html) / 8
    opened("kingsguard", "forms", "lancer-file", "life 4", device=tab.device)
    changed = "".join(lasting_html(tab.screen, set(named_sections(tab)) - set(before), "en", BESIDE).values())
    assert "Life 4" in changed
    assert f"Figure {NUMBERS['form-fighter-pair']}:" not in changed


def test_a_copy_is_kept_line_for_line_with_each_example_among_them_and_stays_text(tmp_path):
    marked_up = "  <img src=x onerror=alert(1)>\t**b**　{ $x } [a](b.ipynb) "
    text = SPOILERS["everything"](f"{mock_copy(GAME)}") + f"\r\n{marked_up}"
    (tmp_path / "copy.txt").write_bytes(text.encode("utf-16"))
    bundle, _ = Tutor("kingsguard").manual(tmp_path / "copy.txt")._repr_mimebundle_()
    lines = bundle["text/plain"].split("\n")
    remaining = iter(lines)
    assert all(line in remaining for line in text.split("\r\n"))
    assert [line for line in lines if re.fullmatch(r"\[[\w-]+\]", line)] == [
        f"[{figure.example}]" for figure in figures(GAME).values() if figure.example
    ]
    assert "&lt;img src=x onerror=alert(1)&gt;\t**b**　{ $x } [a](b.ipynb)" in bundle["text/html"]
    assert "\ufffd@" not in bundle["text/html"]


def test_a_file_that_is_no_copy_says_so(tmp_path):
    tutor, file = Tutor("kingsguard"), tmp_path / "copy.txt"
    for content in (None, " \n"):
        if content:
            file.write_text(content)
        with pytest.raises(InputError, match=r"copy\.txt"):
            tutor.manual(file)
    file.write_text("Milk and eggs")
    assert re.match(
        "This doesn't look like the manual of King's Guard.*\nMilk and eggs", tutor.manual(file).transcript()
    )


def kings_guard_figure(name):
    html = Device().open(MANUAL).html
    return html.partition(f'id="figure-{name}"')[2].partition('id="figure-')[0]


def test_the_wheels_figure_shows_the_wheel_at_both_results():
    assert all(result in kings_guard_figure("wheel-box") for result in ("先攻: army", "後攻: monsters"))


def test_a_reach_that_rests_on_a_ruling_is_not_marked_as_the_manuals():
    assert "our ruling" in kings_guard_figure("reach-archer")
    assert "our ruling" not in kings_guard_figure("reach-wizard")


def test_a_reach_is_drawn_from_the_owners_box():
    def archers_reach(device):
        html = device.open(MANUAL).html
        return html[html.index('id="figure-reach-archer"') : html.index('id="figure-reach-wizard"')]

    assert "up to 3 cells" in archers_reach(Device())
    assert "up to 2 cells" in archers_reach(opened("kingsguard", "units", "archer", "range 2").device)
