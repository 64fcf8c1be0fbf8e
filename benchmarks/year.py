"""A page and a move after a year of use, against the same in the first week."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

from benchmarks.figures import Figure
from rulebook_widgets.activities.game.play import Play
from tests.support.device import Device, page
from tests.support.exercise_pages import GAMES, button, number_question, open_exercise
from tests.support.servers import serving
from tests.support.solving import answer, opened
from tests.support.traffic import Traffic, fill_storage
from tests.support.visit import Visit, chromium
from tests.support.year_of_use import many_games, many_learners

_SETTLE_MILLISECONDS = 1500
_EXERCISE = number_question(GAMES[0])

# Each yields once when its page is open, and again after the move or the star.
Steps = Callable[[Any], Iterator[None]]


def _move_in_browser(visit: Any) -> Iterator[None]:
    shown = visit.open("en/kingsguard/play.ipynb")
    yield
    for name in ("Suggest a move", "Play it"):
        shown.get_by_role("button", name=name).click()
    yield


def _star_in_browser(visit: Any) -> Iterator[None]:
    panel = open_exercise(visit, _EXERCISE)
    yield
    button(panel, _EXERCISE.puzzle.answer).click()
    yield


def _move(device: Any) -> Iterator[None]:
    tab = device.open(page(Play, "kingsguard"))
    yield
    tab.press("Suggest a move", "Play it")
    yield


def _star(device: Any) -> Iterator[None]:
    tab = opened(_EXERCISE, device)
    yield
    answer(tab, _EXERCISE.puzzle, _EXERCISE.puzzle.answer)
    yield


def _kilobytes(visit: Any, storage: dict[str, str], steps: Steps) -> Iterator[tuple[float, float]]:
    fill_storage(visit, storage)
    traffic = Traffic(visit.page)
    for _ in steps(visit):
        visit.page.wait_for_timeout(_SETTLE_MILLISECONDS)
        yield traffic.sent / 1000, traffic.received / 1000
        traffic.reset()
    visit.close()


def _kernel_milliseconds(storage: dict[str, str], steps: Steps) -> Iterator[float]:
    """The kernel's time for each step, without the fake browser's own work."""
    device = Device(storage)
    for _ in steps(device):
        yield device.tabs[0].kernel_seconds * 1000
        device.tabs[0].kernel_seconds = 0


def year_figures(rounds: int) -> Iterator[Figure]:
    cases = [
        ("250 games against 10", "a move", many_games(250), many_games(10), _move_in_browser, _move),
        ("20 learners against 1", "a star", many_learners(20), many_learners(1), _star_in_browser, _star),
    ]
    with serving() as server, chromium() as browser:
        for case, deed, year, week, in_browser, in_kernel in cases:
            wire = [list(_kilobytes(Visit(browser, server), each, in_browser)) for each in (year, week)]
            times = defaultdict(list)
            for _ in range(rounds + 1):
                for side, storage in enumerate((year, week)):
                    for step, spent in enumerate(_kernel_milliseconds(storage, in_kernel)):
                        times[side, step].append(spent)
            for step, what in enumerate(("opening the page", deed)):
                for way, name in enumerate(("sent", "received")):
                    yield Figure(f"{case}: {what}, {name}", wire[0][step][way], wire[1][step][way], "kB", 1.2)
                # The first round only fills caches.
                ours, baseline = (median(times[side, step][1:]) for side in (0, 1))
                yield Figure(f"{case}: {what}, kernel time", ours, baseline, "ms", 1.2)
