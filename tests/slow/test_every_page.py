"""Every page on a phone: it comes alive, its boards have pixels, it fits, and axe finds nothing serious.

Twins run the same code, so each page is seen once: by turns in English and the light scheme, and in Japanese
and the dark. nbval runs both twins, and `scripts/screenshots` opens both.
"""

import pytest
from axe_playwright_python.sync_playwright import Axe

from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import DASHBOARD, Address, notebook_paths
from tests.support.visit import PHONE, Visit, blank_canvases

pytestmark = pytest.mark.slow

SMALL_CONTROLS = """[...document.querySelectorAll("button, select, input[type=text]")]
    .filter((control) => control.offsetParent && Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""


def one_of_each_twin():
    twins = {}
    # In order of name, so that two games' pages of one kind are seen in different languages.
    for path in sorted(notebook_paths(notebooks_folder()), key=lambda path: path.rpartition("/")[2]):
        twins.setdefault(Address.of(path).in_language("en").path, []).append(path)
    dashboards = twins.pop(DASHBOARD)
    return [*dashboards, *(paths[turn % len(paths)] for turn, paths in enumerate(twins.values()))]


@pytest.fixture(scope="module")
def phones(browser, server):
    schemes = {"en": "light", "ja": "dark"}
    visits = {
        language: Visit(browser, server, color_scheme=scheme, **PHONE) for language, scheme in schemes.items()
    }
    yield visits
    for visit in visits.values():
        visit.close()


@pytest.mark.parametrize("path", one_of_each_twin())
def test_a_page_works_on_a_phone_and_for_a_screen_reader(phones, path):
    language = Address.of(path).language
    visit = phones[language]
    visit.take_problems()
    page = visit.open(path)
    assert page.locator("html").get_attribute("lang") == language
    visit.until(lambda: not blank_canvases(page), "every canvas to have pixels")
    assert not visit.scrolls_sideways()
    assert page.evaluate(SMALL_CONTROLS) == []
    found = Axe().run(page).response["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    assert [
        (fault["id"], fault["nodes"][0]["html"], fault["nodes"][0]["failureSummary"]) for fault in serious
    ] == []
    visit.check()
