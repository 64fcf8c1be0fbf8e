"""Our pages against one ipycanvas rectangle under stock Voila, in a real browser."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import nbformat
from playwright.sync_api import Page

from benchmarks.figures import Figure, percentile_95
from rulebook_engine.core.game import game_ids
from rulebook_widgets.lessons import notebooks_folder
from tests.support.servers import BIN, Server, free_port, serving
from tests.support.visit import DESKTOP, chromium

_BASELINE = """
from ipycanvas import Canvas
canvas = Canvas(width=200, height=200)
def paint(*_):
    canvas._canvas_manager._current_canvas = None
    canvas.fill_style = "blue" if canvas.fill_style == "red" else "red"
    canvas.fill_rect(0, 0, 200, 200)
canvas.on_client_ready(paint)
canvas.on_mouse_up(paint)
canvas
"""
STOPWATCH = Path(__file__).parent / "stopwatch.js"
_CLICKS = 8
# Long enough for the last page's kernel to go and a spare to warm up, as while a learner reads.
_REST_MILLISECONDS = 4000
_SETTLE_MILLISECONDS = 350

Samples = dict[str, list[float]]
Clicker = Callable[[Page], Iterator[Any]]


@contextmanager
def _stock_voila() -> Iterator[Any]:
    with tempfile.TemporaryDirectory() as folder:
        notebook, port = Path(folder) / "rectangle.ipynb", free_port()
        cells = [nbformat.v4.new_code_cell(_BASELINE)]
        spec = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=spec), notebook)
        with Server([BIN / "voila", notebook, "--no-browser", f"--port={port}"]) as server:
            server.wait_for_link()
            yield server


def _click_rectangle(page: Page) -> Iterator[Any]:
    while True:
        yield page.locator("canvas")


def step_example(page: Page) -> Iterator[Any]:
    for key in "nnbbnnbb":
        yield page.locator(f'.page-live [aria-keyshortcuts="{key}"]').first


def _play_game(page: Page) -> Iterator[Any]:
    page.get_by_role("button", name="Start the game").click()
    while True:
        page.get_by_role("button", name="Suggest a move").click()
        (button := page.get_by_role("button", name="Play it")).wait_for()
        yield button


def click_times(page: Page, clicker: Clicker) -> list[float]:
    page.wait_for_timeout(_REST_MILLISECONDS)
    times = []
    for _, target in zip(range(_CLICKS), clicker(page), strict=False):
        page.wait_for_timeout(_SETTLE_MILLISECONDS)
        page.evaluate("stopwatch.clicks.length = 0")
        target.click()
        page.wait_for_timeout(_SETTLE_MILLISECONDS)
        # A move that changes nothing on the board gives no sample.
        times += page.evaluate("stopwatch.clicks")
    return times


def _visit(page: Page, server: Any, url: str, clicker: Clicker, samples: Samples) -> None:
    page.goto(url, wait_until="commit")
    page.wait_for_function("window.stopwatch?.live", polling=100)
    for moment in ("visible", "live"):
        samples[moment].append(page.evaluate(f"stopwatch.{moment}"))
    samples["click"] += click_times(page, clicker)
    kernel_id = page.evaluate(
        "JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId"
    )
    kernel = server.kernels()[kernel_id]
    samples["memory"].append(kernel.memory_info().rss / 1e6)
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    page.goto("about:blank")
    page.wait_for_timeout(1000)


def heaviest_lesson() -> str:
    folder = notebooks_folder()
    return (
        max(folder.glob("en/*/[0-9]*.ipynb"), key=lambda path: path.stat().st_size)
        .relative_to(folder)
        .as_posix()
    )


def page_figures(rounds: int) -> Iterator[Figure]:
    clickers: dict[str, Clicker] = {heaviest_lesson(): step_example}
    clickers |= {f"en/{game}/play.ipynb": _play_game for game in game_ids()}
    measured: dict[str, Samples] = defaultdict(lambda: defaultdict(list))
    with _stock_voila() as stock, serving() as ours, chromium() as browser:
        context = browser.new_context(**DESKTOP)
        context.add_init_script(path=STOPWATCH)
        page = context.new_page()
        # The stock template asks a CDN for icons. Failing at once keeps the network out of its time.
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.setBlockedURLs", {"urls": ["https://*"]})
        for round_number in range(rounds + 1):
            if round_number == 1:
                measured.clear()  # The first round only fills the browser's cache, for both.
            _visit(page, stock, stock.url, _click_rectangle, measured["baseline"])
            for path, clicker in clickers.items():
                _visit(page, ours, f"{ours.url}voila/render/{path}", clicker, measured[path])
    baseline = {name: median(samples) for name, samples in measured["baseline"].items()}
    for path in clickers:
        samples, name = measured[path], path.removeprefix("en/").removesuffix(".ipynb")
        yield Figure(
            f"{name}: text and board visible", median(samples["visible"]), baseline["live"], "ms", 0.3
        )
        yield Figure(f"{name}: board answers clicks", median(samples["live"]), baseline["live"], "ms", 0.6)
        yield Figure(
            f"{name}: click to pixels, median", median(samples["click"]), baseline["click"], "ms", 1.5
        )
        slow = percentile_95(samples["click"])
        yield Figure(f"{name}: click to pixels, 95th percentile", slow, baseline["click"], "ms", 5)
        yield Figure(f"{name}: kernel memory", median(samples["memory"]), baseline["memory"], "MB", 1.4)
