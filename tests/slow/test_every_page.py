"""Every page on a phone: it comes alive, its boards have pixels, it fits, and axe finds nothing serious.

English pages are seen in the light scheme and their Japanese twins in the dark.
"""

import pytest
from axe_playwright_python.sync_playwright import Axe

from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import Address, notebook_paths
from tests.browser.visit import PHONE, Visit, blank_canvases

SMALL_CONTROLS = """[...document.querySelectorAll("button, select, input[type=text]")]
    .filter((control) => control.offsetParent && Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""


@pytest.fixture(scope="module")
def phones(browser, server):
    schemes = {"en": "light", "ja": "dark"}
    visits = {
        language: Visit(browser, server, color_scheme=scheme, **PHONE) for language, scheme in schemes.items()
    }
    yield visits
    for visit in visits.values():
        visit.close()


@pytest.mark.parametrize("path", notebook_paths(notebooks_folder()))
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
