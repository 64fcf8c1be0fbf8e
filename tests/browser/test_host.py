"""The host's script on the static site: its size, its keys and its QR code."""

import mimetypes
from urllib.parse import urlsplit

import pytest

from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.export.static_site import SiteDraft
from rulebook_widgets.site.pages.publication import Publication

pytestmark = pytest.mark.slow

_NOTING_LIBRARY = """import * as real from "./real.js";
export const generate = (text) => real.generate((window.encoded = text));"""
_OVERFLOWING_CUES = """() => {
    const press = (selector) => document.querySelector(selector)?.click();
    const { max } = document.querySelector("progress");
    for (let count = max; count; count--) press('[data-control="back"]');
    press(".rt-tabs button:last-child");
    return Array.from({ length: document.querySelector("progress").max }, () => {
        const spills = document.documentElement.scrollHeight > innerHeight;
        const title = spills && document.querySelector("h2").textContent;
        press('[data-control="next"]');
        return title;
    }).filter(Boolean);
}"""


@pytest.fixture(scope="module")
def site():
    draft = SiteDraft(Publication.of(notebooks_folder(), ()))
    draft.notebooks = {path: each for path, each in draft.notebooks.items() if "ten-minutes" in path}
    files = draft.static_site()
    return files | {"real.js": files["lean-qr.js"], "lean-qr.js": _NOTING_LIBRARY}


@pytest.fixture
def page(browser, site):
    """A tab to which every host gives the site in `/club/`. `private.test` wants a cookie."""

    def answer(route):
        address = urlsplit(route.request.url)
        if address.hostname == "private.test" and route.request.method == "HEAD":
            route.fulfill(status=403)
        else:
            name = address.path.removeprefix("/club/")
            route.fulfill(body=site[name], content_type=mimetypes.guess_type(name)[0])

    with browser.new_context() as context:
        context.route("**/*", answer)
        yield context.new_page()


@pytest.mark.parametrize("game", ["sinister", "kingsguard"])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_cue_needs_scrolling_on_a_laptop_or_a_television(page, game, language):
    page.goto(f"http://table.test/club/{language}/{game}/ten-minutes.html")
    for width, height in ((1366, 768), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(_OVERFLOWING_CUES) == []


def test_a_clicker_turns_the_cues_and_shuts_a_rule_and_a_reload_keeps_the_place(page):
    page.goto("http://table.test/club/en/sinister/ten-minutes.html")
    page.get_by_text("3 players").click()
    for key in (*["PageDown"] * 4, *["ArrowRight"] * 5, "PageUp", "ArrowLeft"):
        page.keyboard.press(key)
    page.locator(".rt-cue-rules summary").click()
    page.keyboard.press("PageDown")
    assert page.locator("details[open]").count() == 0
    page.reload()
    assert page.locator("h2").inner_text() == "Take out 5 story cards"


def test_the_code_leads_to_this_games_aid_with_no_secret(page):
    page.goto("http://table.test:8000/club/ja/kingsguard/ten-minutes.html?token=secret")
    page.locator("rt-phones canvas").wait_for()
    assert page.evaluate("encoded") == "http://table.test:8000/club/ja/kingsguard/aid.html#ask"


@pytest.mark.parametrize("host", ["localhost", "tutor.localhost", "127.0.0.2", "[::1]", "private.test"])
def test_there_is_no_code_where_a_phone_could_not_get_in(page, host):
    page.goto(f"http://{host}/club/en/sinister/ten-minutes.html", wait_until="networkidle")
    assert page.locator("rt-phones").count() == 1
    assert page.locator("rt-phones canvas").count() == 0
    assert page.locator("rt-phones a").is_hidden()
