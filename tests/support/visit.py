"""A learner in a real browser, who notes everything that goes wrong."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.support.servers import PATIENCE_SECONDS, eventually

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_NO_BROWSER = """The browser tests need Chromium, and none is on PATH. Install it with one of:
  sudo apt install chromium fonts-noto-cjk    (Debian)
  .venv/bin/playwright install chromium       (any system)
or name a Chrome or Chromium in the variable CHROMIUM."""
# A slow browser may log this. No panel depends on what anywidget gives up on.
_HARMLESS = "uncaught: [anywidget] Failed to initialize model."

expect.set_options(timeout=30_000)


class NoBrowserError(RuntimeError):
    pass


def launch(browser_type, **options):
    candidates = (os.environ.get("CHROMIUM"), *map(shutil.which, _BROWSERS), browser_type.executable_path)
    found = next((path for path in candidates if path and Path(path).exists()), None)
    if found is None:
        raise NoBrowserError(_NO_BROWSER)
    return browser_type.launch(executable_path=found, args=["--disable-gpu", "--disable-quic"], **options)


@contextmanager
def chromium():
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


class Visit:
    """One browser profile. `context_options` are Playwright's, such as `**PHONE` or `locale="ja"`."""

    def __init__(self, browser, server, **context_options):
        self.server = server
        self.problems = []
        self.context = browser.new_context(
            **{"locale": "en-GB", **DESKTOP, **server.context_options, **context_options}
        )
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.context.on("console", self._note_console)
        self.context.on("weberror", lambda failure: self._note(f"uncaught: {failure.error}"))
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()

    def open(self, path):
        """Go to a notebook's page, such as `en/sinister/01-goal.ipynb`, and wait until it answers clicks."""
        return self.follow(self.server.address_of(path))

    def follow(self, url):
        self.page.goto(url, wait_until="commit")
        return self.wait_until_live()

    def reload(self):
        self.page.reload(wait_until="commit")
        return self.wait_until_live()

    def wait_until_live(self):
        self.page.wait_for_function(
            """document.documentElement?.dataset.live
            || (document.readyState === "complete" && !document.querySelector(".page-slot"))"""
        )
        self.check()
        return self.page

    def until(self, condition, what):
        """Like `eventually`, with the browser's events handled meanwhile."""
        return eventually(condition, what, pause=lambda seconds: self.page.wait_for_timeout(seconds * 1000))

    @property
    def kernel_id(self):
        return self.page.evaluate(
            "JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId"
        )

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth") > self.page.viewport_size["width"]

    def check(self):
        """Fail on any console error, request to another machine, or fault shown by a panel."""
        self._note_faults()
        assert not self.problems, f"{self.page.url}: {self.problems}\n{self.server.log()[-4000:]}"

    def take_problems(self):
        """For a test that expects some: returns them, and forgets them."""
        self._note_faults()
        taken, self.problems = self.problems, []
        return taken

    def close(self):
        for page in self.context.pages:
            # Closing a context outright is a crash, as far as the server can tell.
            page.goto("about:blank")
        self.context.close()

    def _note(self, problem):
        if problem not in (*self.problems, _HARMLESS):
            self.problems.append(problem)

    def _note_faults(self):
        for page in self.context.pages:
            for text in page.locator(".rt-fault:visible, .jupyter-widgets-error-widget").all_inner_texts():
                self._note(f"fault: {text}")

    def _note_console(self, message):
        if message.type == "error":
            self._note(f"console: {message.text[:400]} ({message.location.get('url', '')})")

    def _note_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.netloc != urlsplit(self.server.url).netloc:
            self._note(f"outside request: {request.url}")


def unfold(page, name):
    """Open one of the dashboard's doors or drawers, such as `learn` or `progress`, and give it."""
    fold = page.locator(f"details#{name}").last
    if fold.get_attribute("open") is None:
        fold.locator("> summary").click()
    return fold


def printed_sheets(page):
    printed = page.pdf(format="A4", margin=dict.fromkeys(("top", "right", "bottom", "left"), "12mm"))
    return len(re.findall(rb"/Type\s*/Page\b", printed))


def blank_canvases(page):
    """How many of the boards in view show fewer than a dozen colours."""
    return page.evaluate(
        """[...document.querySelectorAll("canvas")].filter((canvas) => {
            // A band, since one row of pixels can fall between two rows of tiles.
            const { data } = canvas.getContext("2d").getImageData(0, canvas.height * 0.4, canvas.width, 60);
            return canvas.offsetParent && new Set(new Uint32Array(data.buffer)).size < 12;
        }).length"""
    )
