"""The layout audit: recorded walks, replayed in the site's own frame, styles and scripts.

`python -m tests.support.layout_audit FOLDER [GAME [LANGUAGE]]` saves a picture of every step in every window.
"""

import json
import sys
from pathlib import Path

from rulebook_widgets.screens.styles import STATIC
from rulebook_widgets.site.pages.page import styles
from tests.support.layout_walks import walks
from tests.support.visit import chromium

WINDOWS = [(360, 640), (390, 720), (844, 390), (820, 1100), (1024, 700), (1366, 768)]
_SCRIPTS = [STATIC / "morph.js", STATIC / "view.js", Path(__file__).with_suffix(".js")]


def open_page(browser, recorded):
    """A page that holds the walks, ready to replay them."""
    page = browser.new_page(has_touch=True)
    page.set_content(f"<!DOCTYPE html><style>{styles()}</style>")
    for script in _SCRIPTS:
        page.add_script_tag(path=script)
    # As one text: Playwright takes seconds to pass so many values one by one.
    page.evaluate("text => { window.walks = JSON.parse(text); }", json.dumps(recorded))
    return page


def faults(page, windows=WINDOWS):
    """Each fault as `WIDTH×HEIGHT WALK STEP PRESSED: KIND: DETAIL`."""
    found = []
    for width, height in windows:
        page.set_viewport_size({"width": width, "height": height})
        replayed = page.evaluate("Object.entries(walks).map(([name, walk]) => [name, replay(walk)])")
        found += [f"{width}×{height} {name} {fault}" for name, each in replayed for fault in each]
    return found


def save_pictures(folder, game="sinister", language="en"):
    recorded = walks(game, language, with_pictures=True)
    with chromium() as browser:
        page = open_page(browser, recorded)
        for width, height in WINDOWS:
            page.set_viewport_size({"width": width, "height": height})
            for name, walk in recorded.items():
                for step in range(len(walk["steps"])):
                    page.evaluate("([name, most]) => replay(walks[name], most)", [name, step + 1])
                    page.screenshot(path=Path(folder) / f"{width}x{height} {name} {step:02}.png")


if __name__ == "__main__":
    save_pictures(*sys.argv[1:])
