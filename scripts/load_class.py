"""Start a shared server, take a class through an exercise all at once, and report latency and memory.

The learners speak the page's protocol without a browser, so the figures leave out drawing.
"""

import argparse
import statistics
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from tests.browser.learning import assignment
from tests.browser.servers import Server, eventually, serving
from tests.slow.wire import WireLearner


@dataclass
class Timings:
    """In seconds."""

    text: float = 0
    live: float = 0
    moves: list[float] = field(default_factory=list)


def learn(server: Server, together: threading.Barrier) -> Timings:
    learner, timings = WireLearner(server.url, server.link), Timings()
    try:
        together.wait()
        started = time.perf_counter()
        timings.text = learner.open(assignment().path).elapsed.total_seconds()
        learner.show_boards()
        timings.live = time.perf_counter() - started
        together.wait()
        panel = learner.panel_with("rt-exercise-tabs")
        learner.click(learner.find("rt-button", learner.find("rt-exercise-tabs", panel)[0])[assignment().tab])
        learner.press("rt-key-m", panel)
        for move in assignment().moves:
            started = time.perf_counter()
            learner.type_move(panel, move)
            timings.moves.append(time.perf_counter() - started)
        shown = learner.html(panel)
        if "Solved" not in shown or "rt-fault" in shown:
            raise RuntimeError("The exercise did not end solved")
    except BaseException:
        together.abort()
        raise
    return timings


def spread(seconds: list[float]) -> str:
    ordered = sorted(1000 * each for each in seconds)
    high = ordered[round(0.95 * (len(ordered) - 1))]
    middle = statistics.median(ordered)
    return f"median {middle:.0f} ms, 95th percentile {high:.0f} ms, most {ordered[-1]:.0f} ms"


def wait_until_quiet(server: Server, spares: int) -> None:
    def quiet() -> bool:
        kernels = list(server.kernels().values())
        return len(kernels) == spares and not any(kernel.cpu_percent(0.5) > 5 for kernel in kernels[-1:])

    eventually(quiet, "the spare kernels", seconds=600)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/load", description=__doc__)
    parser.add_argument("--learners", type=int, default=30, metavar="N")
    parser.add_argument("--spare-kernels", type=int, default=2, metavar="N")
    options = parser.parse_args()
    count, spares = options.learners, options.spare_kernels
    print(
        f"{count} learners, {spares} spare kernels, {assignment().path}, {len(assignment().moves)} moves each"
    )
    with serving("--host", "127.0.0.1", "--max-learners", count, "--spare-kernels", spares) as server:
        wait_until_quiet(server, spares)
        before, together = server.megabytes(), threading.Barrier(count)
        with ThreadPoolExecutor(count) as pool:
            lessons = [pool.submit(learn, server, together) for _ in range(count)]
        errors = [error for lesson in lessons if (error := lesson.exception())]
        if errors or "Traceback" in server.log():
            print(f"errors: {len(errors)}", *map(repr, errors), server.log(), sep="\n", file=sys.stderr)
            return 1
        after, kernels = server.megabytes(), server.kernels()
        alone = server.process.memory_full_info().uss / 1e6
    timings = [lesson.result() for lesson in lessons]
    print("errors: 0")
    print("text and pictures:", spread([each.text for each in timings]))
    print("boards live:      ", spread([each.live for each in timings]))
    print("a move:           ", spread([move for each in timings for move in each.moves]))
    print(f"memory: {before:.0f} MB before, {after:.0f} MB with {len(kernels)} kernels", end=": ")
    print(f"{alone:.0f} MB for the server and {(after - alone) / len(kernels):.0f} MB for each kernel")
    return 0


if __name__ == "__main__":
    sys.exit(main())
