"""The host's script in a browser: its size, its keys and its invitation to phones."""

import mimetypes
import re
from urllib.parse import urlsplit

import pytest
import segno
from playwright.sync_api import expect

from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.export.static_site import SiteDraft
from rulebook_widgets.site.pages.publication import Publication
from tests.support.servers import free_port, serving

pytestmark = pytest.mark.slow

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
    return draft.static_site()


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


def test_a_clicker_alone_answers_the_questions(page):
    def after(*keys):
        for key in keys:
            page.keyboard.press(key)
        return page.locator("h2").inner_text()

    page.goto("http://table.test/club/en/sinister/ten-minutes.html")
    assert after("PageUp", "PageUp", *["PageDown"] * 7) == "Take out 4 story cards"
    page.goto("http://table.test/club/en/kingsguard/ten-minutes.html")
    assert after(*["PageDown"] * 7, "PageUp", "PageDown") == "The monsters attack"
    assert after("PageUp", "PageUp") == "Put each on its line"
    assert after("PageDown", "PageDown") == "Your army attacks"


def test_the_static_site_gives_the_aids_address_as_text_with_no_secret(page):
    page.goto("http://table.test:8000/club/ja/kingsguard/ten-minutes.html?token=secret")
    expect(page.locator("rt-phones div")).to_have_text("http://table.test:8000/club/ja/kingsguard/aid.html")


def test_a_host_at_localhost_invites_phones_by_the_printed_link_which_outlasts_a_restart(visitor, tmp_path):
    port, state = free_port(), {"XDG_STATE_HOME": str(tmp_path)}
    options = ["--host", "0.0.0.0", "--port", port, "--spare-kernels", 0]
    with serving(*options, env=state) as server:
        if "127.0.0.1" in server.link:
            pytest.skip("This machine is on no network.")
        query = urlsplit(server.link).query
        address = f"{server.address_of('en/sinister/aid.ipynb')}?{query}#ask"
        server.url = f"http://localhost:{port}/"
        page = visitor(server).follow(f"{server.address_of('en/sinister/ten-minutes.ipynb')}?{query}")
        wanted = re.findall(r' d="([^"]+)"', segno.make_qr(address).svg_inline())[-1]
        expect(page.locator("rt-phones path").last).to_have_attribute("d", wanted)
        expect(page.locator("rt-phones svg")).to_be_visible()
        page.goto("about:blank")
    with serving(*options, env=state) as again:
        assert again.link == server.link
        again.wait_for("--new-token")


@pytest.mark.parametrize("host", ["localhost", "tutor.localhost", "127.0.0.2", "[::1]", "private.test"])
def test_there_is_no_address_where_a_phone_could_not_get_in(page, host):
    page.goto(f"http://{host}/club/en/sinister/ten-minutes.html", wait_until="networkidle")
    assert page.locator("rt-phones").count() == 1
    assert page.locator("rt-phones a").is_hidden()


def test_closing_a_rule_on_a_phone_goes_back_to_its_spot_in_the_list(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("http://table.test/club/en/sinister/ten-minutes.html")
    page.get_by_text("All rules").click()
    rule = page.locator(".rt-cue-index .rt-cue-rule > summary").last
    rule.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    assert scrolled > 100
    rule.click()
    assert page.evaluate("scrollY") < scrolled
    rule.click()
    page.wait_for_function("top => scrollY === top", arg=scrolled, timeout=5000)
