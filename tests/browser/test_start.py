"""The work that a served page does before it answers clicks. The benchmarks give its time."""

import gzip
import json
import re
from urllib.request import Request, urlopen

import pytest

from rulebook_widgets.panels.script import panel_script

pytestmark = pytest.mark.slow

LESSON = "en/kingsguard/03-deployment.ipynb"


def test_a_lesson_gets_voila_and_the_panels_script_once_each(visit):
    asked, frames = [], []
    visit.page.on("request", lambda request: asked.append(request.url))
    visit.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page = visit.open(LESSON)
    assert page.locator(".rt-panel[data-ready]").count() > 1
    names = [url.rpartition("/")[2] for url in asked]
    assert sorted(name for name in names if name.endswith(("voila.js", "panel.js"))) == [
        "panel.js",
        "voila.js",
    ]
    assert "class PanelView" in panel_script()
    assert b"rt-panel" in b"".join(frames)
    assert b"class PanelView" not in b"".join(frames)


def test_a_joined_script_is_compressed_only_for_a_browser_that_takes_it(visit):
    address = visit.open(LESSON).locator("#page-panel-script").evaluate("link => link.href")
    with urlopen(address) as plain, urlopen(Request(address, headers={"Accept-Encoding": "gzip"})) as packed:
        assert plain.read().decode() == gzip.decompress(packed.read()).decode() == panel_script()
        assert (plain.headers["Content-Encoding"], packed.headers["Content-Encoding"]) == (None, "gzip")
        assert re.fullmatch(r"max-age=\d{8,}", packed.headers["Cache-Control"])


def test_a_change_in_one_panel_leaves_most_of_the_page_its_styles(visit, browser):
    # screens/styles.py says what kind of rule breaks this.
    page = visit.open(LESSON)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.locator(".rt-caption").first.evaluate("""caption => {
        caption.insertAdjacentHTML("beforeend", "<details open><summary>More</summary></details>");
        return caption.offsetHeight;
    }""")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = max(
        each["args"].get("elementCount", 0) for each in events if each["name"] == "UpdateLayoutTree"
    )
    shown = page.evaluate(
        "[...document.body.querySelectorAll('*')].filter(it => it.checkVisibility()).length"
    )
    assert 0 < restyled < shown / 5
