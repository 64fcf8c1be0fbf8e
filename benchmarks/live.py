"""The live export against a bare Pyodide and against `serve`, in a real browser.

Chromium can slow a page but not its worker, so what the worker does is timed at full speed and multiplied.
"""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import nbformat
from playwright.sync_api import Browser, Page

from benchmarks.figures import Figure
from benchmarks.link import SlowHost
from benchmarks.pages import STOPWATCH, Samples, click_times, heaviest_lesson, step_example
from rulebook_engine.core.game import OUR_GAMES
from rulebook_widgets.site.export.live.live_site import export_live
from rulebook_widgets.site.export.live.runtime import installed_tools
from tests.support.first_game import scripted_inputs
from tests.support.servers import FileHost, serving
from tests.support.visit import chromium

_BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.loadedAt = performance.now());
</script>"""
_BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
_WAITS = """from benchmarks.teaching import waits
for figure in waits(2):
    print(figure.what, figure.ours, sep="|")"""
_NEXT_PAGE = """async () => {
    const [began, old] = [performance.now(), document.querySelector("canvas")];
    document.querySelector(".page-onward a:last-child").click();
    const answers = () => document.querySelector(".page-slot:not(:has(.page-still)) .rt-board[data-ready]");
    while (old.isConnected || !answers()) await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""
_LONGEST_FRAME = """async () => {
    let [longest, last] = [0, performance.now()];
    while (!document.documentElement.dataset.live) {
        await new Promise(requestAnimationFrame);
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    }
    return longest;
}"""
# Makes the first game's scripted inputs as soon as each can be made, up to its first move on the board.
_FIRST_MOVE = """async (inputs) => {
    const frame = () => new Promise(requestAnimationFrame);
    while (!document.querySelector(".page-still[data-answers]")) await frame();
    const panel = document.querySelector(".page-still .rt-panel");
    for (const { control, at } of inputs) {
        const before = panel.innerHTML;
        if (control) panel.querySelector(`[data-control="${control}"]`).click();
        else for (const type of ["pointerdown", "pointerup"]) {
            const board = panel.querySelector(".rt-board > svg");
            const { left, top, width, height } = board.getBoundingClientRect();
            const spot = { clientX: left + at[0] * width, clientY: top + at[1] * height };
            board.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true, ...spot }));
        }
        if (panel.innerHTML === before) throw new Error("An input of the script was not answered");
        await frame();
    }
    await frame();
    return performance.now();
}"""
_ENGINE_ANSWERS = "document.documentElement.dataset.live && performance.now()"
_BITS_A_SECOND = 10_000_000
_SLOWER = 4
_PATIENCE_MILLISECONDS = 600_000


def _write_host(top: Path) -> None:
    shutil.copytree(installed_tools() / "node_modules" / "pyodide", top / "bare")
    (top / "bare" / "index.html").write_text(_BARE_PAGE)
    (top / "bare" / "bare.js").write_text(_BARE_WORKER)
    shutil.copytree(Path(__file__).parent, top / "own" / "benchmarks")
    (top / "own" / "waits.ipynb").write_text(_notebook("pass", _WAITS))
    export_live(top / "own", top / "tutor", included=[(top / "own").resolve()])


def _notebook(*sources: str) -> str:
    v4: Any = nbformat.v4
    return str(v4.writes(v4.new_notebook(cells=[v4.new_code_cell(source) for source in sources])))


def _newcomer(browser: Browser) -> Page:
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.add_init_script(path=STOPWATCH)
    context.set_default_timeout(_PATIENCE_MILLISECONDS)
    return context.new_page()


def _round(browser: Browser, host: Any, server: Any, samples: Samples) -> None:
    page = _newcomer(browser)
    page.goto(f"{host.url}../bare/")
    samples["bare"].append(page.wait_for_function("window.loadedAt", polling=100).json_value())
    page.context.close()

    page = _newcomer(browser)
    page.goto(host.address_of(heaviest_lesson()), wait_until="commit")
    samples["first"].append(page.wait_for_function("window.stopwatch?.live", polling=100).json_value())
    page.get_by_text("works offline").wait_for()
    samples["click"] += click_times(page, step_example)
    samples["next"].append(page.evaluate(_NEXT_PAGE))
    page.context.close()

    page = _newcomer(browser)
    page.goto(server.address_of(heaviest_lesson()))
    page.wait_for_function("document.documentElement.dataset.live")
    samples["served click"] += click_times(page, step_example)
    page.goto("about:blank")
    page.context.close()


def _first_games(browser: Browser, top: Path, rounds: int) -> Iterator[Figure]:
    """A newcomer's way into each first game, over a slow link."""
    samples: Samples = defaultdict(list)
    with SlowHost(top, _BITS_A_SECOND) as host:
        for _ in range(rounds):
            page = _newcomer(browser)
            page.goto(f"{host.url}bare/", wait_until="commit")
            samples["bare"].append(page.wait_for_function("window.loadedAt", polling=100).json_value())
            page.context.close()
            for game in OUR_GAMES:
                inputs = scripted_inputs(game)
                inputs = inputs[: next(index for index, each in enumerate(inputs, 1) if each["moves"])]
                page = _newcomer(browser)
                host.sent.clear()
                page.goto(f"{host.url}tutor/en/{game}/first-game.html", wait_until="commit")
                samples[f"{game} move"].append(page.evaluate(_FIRST_MOVE, inputs))
                samples[f"{game} engine"].append(page.wait_for_function(_ENGINE_ANSWERS).json_value())
                answered = page.evaluate("performance.timeOrigin") + samples[f"{game} engine"][-1]
                samples[f"{game} bytes"].append(host.bytes_before(answered / 1000) / 1e6)
                page.context.close()
    took = {name: median(values) for name, values in samples.items()}
    for game in OUR_GAMES:
        yield Figure(
            f"{game}: until the first move is answered", took[f"{game} move"], took["bare"], "ms", 0.25
        )
        yield Figure(f"{game}: until the engine answers", took[f"{game} engine"], took["bare"], "ms", 1.2)
        yield Figure(f"{game}: gzipped, before the engine answers", took[f"{game} bytes"], 7.5, "MB", 1)


def _waits(browser: Browser, host: Any) -> Iterator[Figure]:
    """How long a learner waits on the live site.

    Chromium can slow a page but not its worker, so the worker's times are multiplied.
    """
    page = _newcomer(browser)
    page.goto(host.address_of("waits.ipynb"))
    page.wait_for_function("document.querySelectorAll('.page-slot').length == 1")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWER})
    longest = page.evaluate(_LONGEST_FRAME)
    for line in page.locator(".page-printed").inner_text().splitlines():
        what, milliseconds = line.split("|")
        allowed = 500 if what.startswith("a drill") else 1000
        yield Figure(f"{what}, times {_SLOWER}", float(milliseconds) * _SLOWER, allowed, "ms", 1)
    yield Figure("the page's longest frame meanwhile", longest, 100, "ms", 1)


def live_figures(rounds: int) -> Iterator[Figure]:
    samples: Samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        _write_host(top := Path(folder))
        with FileHost(top, "tutor") as host, serving() as server, chromium() as browser:
            yield from _first_games(browser, top, rounds)
            for _ in range(rounds):
                _round(browser, host, server, samples)
            took = {name: median(values) for name, values in samples.items()}
            yield Figure("first visit, until the board answers", took["first"], took["bare"], "ms", 1.3)
            yield Figure("the next page, with the runtime kept", took["next"], took["bare"], "ms", 0.2)
            yield Figure(
                "click to pixels, median, against serve", took["click"], took["served click"], "ms", 1
            )
            yield from _waits(browser, host)
