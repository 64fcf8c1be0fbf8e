"""Start a shared server, take a class through an exercise all at once, and report latency and memory.

The learners speak the page's protocol without a browser, so the figures leave out drawing.
They never pause to think, so every move queues behind everybody else's.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from rulebook_widgets.cli.hosting import whole_number
from tests.support.one_exercise import assignment
from tests.support.servers import Server, eventually, serving
from tests.support.wire import WireLearner


class Pupil(WireLearner):
    """A simulated learner, who times each step of the exercise in seconds."""

    def open_lesson(self) -> None:
        started = time.perf_counter()
        self.until_text = self.open(assignment().path).elapsed.total_seconds()
        self.show_boards()
        self.until_live = time.perf_counter() - started

    def choose_exercise(self) -> None:
        self.panel = next(panel for panel in self.panels if "rt-exercise-tabs" in self.html(panel))
        self.press(self.panel, f"exercise-tab {assignment().tab + 1} ☆☆☆")
        self.press(self.panel, "move-entry")

    def solve(self) -> None:
        self.until_answer = []
        for move in assignment().moves:
            started = time.perf_counter()
            self.type_move(self.panel, move)
            self.until_answer.append(time.perf_counter() - started)
        shown = self.html(self.panel)
        if "Solved" not in shown or "rt-fault" in shown:
            raise RuntimeError("The exercise did not end solved")


def all_at_once(server: Server, pupils: list[Pupil], step: Callable[[Pupil], None]) -> float:
    """The processor seconds that the step cost the server for each pupil. Any error ends the run."""
    before = processor_seconds(server)
    with ThreadPoolExecutor(len(pupils)) as pool:
        jobs = {pool.submit(step, pupil): pupil for pupil in pupils}
        while wait(jobs, timeout=10).not_done:
            # The server drops a connection that ignores its pings, as these do while they wait for the rest.
            for job, pupil in jobs.items():
                if job.done() and not job.exception() and pupil.socket:
                    pupil.socket.pong()
    errors = [error for job in jobs if (error := job.exception())]
    if errors or "Traceback" in server.log():
        sys.exit("\n".join([f"errors: {len(errors)}", *map(repr, errors)]))
    return (processor_seconds(server) - before) / len(pupils)


def processor_seconds(server: Server) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in (server.process, *server.kernels().values()))


def spread(seconds: list[float]) -> str:
    ordered = sorted(1000 * each for each in seconds)
    high = ordered[round(0.95 * (len(ordered) - 1))]
    middle = statistics.median(ordered)
    return f"median {middle:.0f} ms, 95th percentile {high:.0f} ms, most {ordered[-1]:.0f} ms"


def wait_until_quiet(server: Server, kernels: int) -> None:
    def quiet() -> bool:
        before = processor_seconds(server)
        time.sleep(1)
        return len(server.kernels()) == kernels and processor_seconds(server) - before < 0.1

    eventually(quiet, "the spare kernels", seconds=600)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/load", description=__doc__)
    parser.add_argument("--learners", type=whole_number(1), default=30, metavar="N")
    parser.add_argument("--spare-kernels", type=whole_number(0), default=2, metavar="N")
    options = parser.parse_args()
    count, spares, moves = options.learners, options.spare_kernels, len(assignment().moves)
    print(f"{count} learners, {spares} spare kernels, {assignment().path}, {moves} moves each", flush=True)
    with serving("--host", "127.0.0.1", "--max-learners", count, "--spare-kernels", spares) as server:
        pupils = [Pupil(server.url, server.link) for _ in range(count)]
        wait_until_quiet(server, spares)
        before = server.megabytes()
        page_cost = all_at_once(server, pupils, Pupil.open_lesson)
        all_at_once(server, pupils, Pupil.choose_exercise)
        move_cost = all_at_once(server, pupils, Pupil.solve) / moves
        after, kernels = server.megabytes(), len(server.kernels())
        alone = server.process.memory_full_info().uss / 1e6
    print("errors: 0")
    print("text and pictures:", spread([pupil.until_text for pupil in pupils]))
    print("boards live:      ", spread([pupil.until_live for pupil in pupils]))
    print("a move:           ", spread([seconds for pupil in pupils for seconds in pupil.until_answer]))
    print(f"processor: {page_cost:.1f} s for a page, {1000 * move_cost:.0f} ms for a move")
    print(f"memory: {before:.0f} MB before, {after:.0f} MB with {kernels} kernels", end=": ")
    print(f"{alone:.0f} MB for the server and {(after - alone) / kernels:.0f} MB for each kernel")


if __name__ == "__main__":
    main()
