"""The static site is whole: every page is there, and no link or asset leads outside it or nowhere."""

import re
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest

from rulebook_engine.core.examples import manual_examples
from rulebook_engine.core.game import find_game, game_ids
from rulebook_engine.manual.outline import figures
from rulebook_widgets.activities.example import short_steps
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import notebook_paths
from rulebook_widgets.view import find_view
from tests.support.live_export import SUB_FOLDER, TEACHERS_CELLS
from tests.support.ordinary_notebooks import IN_A_BROWSER
from tests.support.visit import expect

pytestmark = pytest.mark.slow

# The one link that leaves the site.
MANUAL = "https://bodoge.hoobby.net/games/sinister-institute/instructions/55042"


@pytest.fixture
def site(live_export):
    """A live export holds a static one, which spares making a second."""
    return live_export / SUB_FOLDER / "plain"


def test_every_notebook_has_a_page(site):
    pages = {path.relative_to(site).with_suffix(".ipynb").as_posix() for path in site.rglob("*.html")}
    teachers = (f"{name}.ipynb" for name in (*TEACHERS_CELLS, *IN_A_BROWSER))
    assert pages == {*notebook_paths(notebooks_folder()), *teachers}


def test_every_link_leads_to_a_file_and_every_citation_to_its_rule(site):
    texts = {path.resolve(): path.read_text("utf-8") for path in site.rglob("*.html")}
    broken = []
    for path, text in texts.items():
        for address in re.findall(r'<(?:a|link|script)\b[^>]*? (?:href|src)="(?!data:|#)([^"]*)"', text):
            if address == MANUAL:
                continue
            url = urlsplit(unescape(address))
            target = (path.parent / unquote(url.path)).resolve()
            if (
                url.netloc
                or not target.is_file()
                or (url.fragment and f'id="{url.fragment}"' not in texts[target])
            ):
                broken.append((path.name, address))
    assert broken == []


def test_the_later_steps_of_an_example_link_to_their_rules_too(site):
    steps = "".join(path.read_text("utf-8") for path in site.glob("*/*/steps/*.js"))
    links = re.findall(r'rt-rule\\" href=([^#]*)#', steps)
    assert set(links) == {'\\"reference.html'}


def test_a_board_that_needs_the_engine_says_so(site):
    assert "needs the rules engine" in (site / "en/sinister/play.html").read_text("utf-8")


def test_the_headers_question_mark_leads_to_the_search_field_ready_for_typing(site, browser):
    with browser.new_page() as page:
        page.goto((site / "en/kingsguard/01-goal.html").as_uri())
        # The second press is on the reference itself.
        for _ in range(2):
            page.locator(".page-ask").click()
            expect(page.locator('[data-control="search"]')).to_be_focused()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_worked_example_steps_to_its_end_from_a_file(site, browser, language):
    with browser.new_page() as page:
        for game in map(find_game, game_ids()):
            page.goto((site / language / game.id / "examples.html").as_uri())
            numbers = {figure.example: number for number, figure in enumerate(figures(game).values(), 1)}
            for example in manual_examples(game):
                steps = short_steps(find_view(game), example)
                page.locator(f'[data-control="figure-step {numbers[example.id]}"]').click()
                expect(page.locator(".rt-caption")).to_contain_text(steps[0].caption.text(language))
                page.locator("[data-control=next]").evaluate(
                    f"next => {{ for (let n = 0; n < {len(steps) - 1}; n++) next.click() }}"
                )
                expect(page.locator(".rt-caption")).to_contain_text(steps[-1].caption.text(language))
                expect(page.locator(".rt-board > svg")).to_be_visible()
