"""The live site answers before Python has come, hands over to it, and fetches only what a page needs."""

import pytest

from tests.support.first_game import scripted_inputs
from tests.support.live_export import SUB_FOLDER
from tests.support.servers import FileHost
from tests.support.visit import PHONE, blank_canvases, expect

pytestmark = pytest.mark.slow

LESSON = "en/sinister/04-moving.ipynb"
# Longer than a double tap, whose second half is dropped.
BETWEEN_TAPS_MS = 380
HELD = "will be answered"


@pytest.fixture(scope="module")
def host(live_export):
    with FileHost(live_export, SUB_FOLDER) as running:
        yield running


def without_python(visit, path):
    """Load a page whose Python doesn't come until the function that this gives is called."""
    held = []
    visit.context.route("**/packages.bin", lambda route: held.append(route), times=1)
    visit.page.goto(visit.server.address_of(path))
    visit.page.locator("[data-answers]").first.wait_for()
    visit.until(lambda: held, "the request")

    def let_it_come():
        held[0].continue_()
        visit.wait_until_live()

    return let_it_come


def make(page, given):
    panel = page.locator(".rt-panel:visible")
    if "control" in given:
        panel.locator(f'[data-control="{given["control"]}"]').tap()
    else:
        page.wait_for_timeout(BETWEEN_TAPS_MS)
        area, (across, down) = panel.locator(".rt-board").bounding_box(), given["at"]
        page.touchscreen.tap(area["x"] + across * area["width"], area["y"] + down * area["height"])


def looks(page):
    panel = page.locator(".rt-panel:visible").first
    parts = panel.locator(".rt-board, .rt-caption, .rt-dock button")
    return panel.locator(".rt-dialogue").inner_text(), parts.evaluate_all(
        """parts => parts.map((part) => part.getBoundingClientRect())
            .flatMap(({ left, top, width }) => [left, top, width])"""
    )


@pytest.mark.parametrize(("game", "other"), [("sinister", "kingsguard"), ("kingsguard", "sinister")])
def test_a_first_game_is_played_and_reloaded_without_python_which_then_carries_on(visitor, host, game, other):
    visit, asked = visitor(host, **PHONE, service_workers="block"), []
    page, inputs = visit.page, scripted_inputs(game)
    played = next(index for index, each in enumerate(inputs, 1) if each["moves"] and "at" in each)
    without_python(visit, path := f"en/{game}/first-game.ipynb")
    opening, _ = looks(page)
    for given in inputs[:played]:
        make(page, given)
    text, _ = looks(page)
    assert text != opening
    expect(page.locator("#page-loading")).to_be_hidden()

    let_it_come = without_python(visit, path)
    assert looks(page)[0] == text
    text, edges = looks(page)
    # Were any of these needed first, the engine would never answer.
    for part in (other, "pages", "search", "rest"):
        visit.context.route(f"**/part-{part}.bin", lambda route: asked.append(route))
    let_it_come()
    assert looks(page) == (text, pytest.approx(edges, abs=1))
    assert not blank_canvases(page)
    assert page.evaluate("Object.keys(localStorage).some((key) => key.includes(':learner:'))")
    make(page, inputs[played])
    expect(page.locator(".rt-panel .rt-dialogue")).not_to_have_text(text, use_inner_text=True)
    visit.until(lambda: len(asked) == 4, "the parts to be fetched for later")
    for route in asked:
        route.continue_()


def test_an_example_steps_without_python_and_a_press_that_needs_it_waits(visitor, host):
    visit = visitor(host, service_workers="block")
    page = visit.page
    let_it_come = without_python(visit, LESSON)
    slot = page.locator(
        f'[data-cell="{page.locator(":has(> [data-premade])").first.get_attribute("data-cell")}"]'
    )
    for name, step in [("next", 2), ("back", 1)]:
        slot.locator(f'[data-control="{name}"]').click()
        expect(slot).to_contain_text(f"Step {step} of")
    slot.locator('[data-control="play"]').click()
    expect(page.get_by_text(HELD)).to_be_in_viewport()
    expect(slot).to_contain_text("Step 1 of")
    let_it_come()
    expect(slot).not_to_contain_text("Step 1 of")
    expect(page.get_by_text(HELD)).to_be_hidden()
    assert slot.evaluate("slot => slot.contains(document.activeElement)")


def test_no_press_is_lost_or_doubled_while_the_engine_takes_over(visitor, host):
    visit = visitor(host, service_workers="block")
    page = visit.page
    page.goto(host.address_of(LESSON))
    # Next and Back in turn, on whichever panel is shown, until both have been pressed on the live one.
    steps = page.evaluate(
        """async () => {
            const slot = document.querySelector("[data-premade]").parentElement;
            const step = () => Number(slot.querySelector(".rt-counter").textContent.match(/\\d+/)[0]);
            const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
            while (!slot.querySelector("[data-answers]")) await pause();
            const seen = [];
            for (let live = 0; live < 2; live += !slot.querySelector(".page-still")) {
                const before = step();
                slot.querySelector(`[data-control="${seen.length % 2 ? "back" : "next"}"]`).click();
                for (let tries = 0; step() === before && tries < 1000; tries++) await pause();
                await new Promise((resolve) => setTimeout(resolve, 120));
                seen.push(step());
            }
            return seen;
        }"""
    )
    assert steps == [2 - index % 2 for index in range(len(steps))]
    visit.wait_until_live()
