"""The tour notebook in JupyterLab: boards that follow code and widgets, a progress bar, and a chart."""

import pytest
from playwright.sync_api import expect

from tests.support import jupyterlab
from tests.support.installing import own_home
from tests.support.servers import PATIENCE_SECONDS, serving

pytestmark = pytest.mark.slow

TOUR = "en/tour.ipynb"


def test_the_tour_runs_and_its_widgets_drive_each_other(tmp_path, visitor):
    with serving("--notebooks", tmp_path / "copy", command="lab", env=own_home(tmp_path)) as lab:
        visit = jupyterlab.arrive(visitor, lab)
        page = visit.page
        page.goto(f"{lab.url}lab/tree/{TOUR}?{lab.link.partition('?')[2]}")
        jupyterlab.run_all(page, TOUR)
        bar = page.locator('.jp-OutputArea progress[max="30"]')
        bar.first.wait_for()
        last = page.locator(".jp-CodeCell").last
        expect(last.locator(".jp-InputPrompt")).not_to_have_text("[*]:", timeout=PATIENCE_SECONDS * 1000)
        expect(last.locator(".jp-OutputArea-output")).to_contain_text("██")
        expect(bar).to_have_count(0)
        jupyterlab.expect_painted_boards(page, 2)
        skirmish, replay = page.locator(".rt-panel").all()

        # Later cells made an attack on the first board's match, and took it back.
        skirmish.locator('[data-control="redo"]').click()
        attack = page.locator(".jp-CodeCell", has_text='play("attack 1:1 1:0")')
        attack.locator(".cm-content").fill('match.play("attack 1:3 1:0").events[-1].rule')
        page.keyboard.press("Control+Enter")
        expect(skirmish.locator(".rt-caption")).to_contain_text("life 1 − attack 1 = 0")

        readout = page.locator(".widget-readout")
        replay.locator('[data-control="redo"]').click()
        expect(readout).to_have_text("1")
        page.locator(".widget-play button").first.click()
        expect(replay.locator(".rt-in-words")).to_contain_text("Turn 2")
        page.locator(".widget-play button").nth(1).click()
        expect(readout).to_have_text("0")
        expect(replay.locator(".rt-caption .rt-step")).to_have_count(0)
        page.goto("about:blank")
        assert jupyterlab.our_problems(visit) == []
