"""What becomes of learners and of kernels when things go wrong."""

import random
import re
import signal

import nbformat
import psutil
import pytest
from playwright.sync_api import expect

from rulebook_engine.core.game import game_ids
from tests.support.one_exercise import Exercise, assignment
from tests.support.sample_notebooks import notebook, write_site
from tests.support.servers import PATIENCE_SECONDS, eventually, free_port, has_ended, serving
from tests.support.visit import Visit, launch
from tests.support.wire import WireLearner

pytestmark = pytest.mark.slow

COUNTER = "en/game/counter.ipynb"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("site"))


def test_a_shared_server_is_lost_and_restarted_and_the_exercise_resumes(visitor):
    options = ["--host", "127.0.0.1", "--port", free_port(), "--base-url", "/tutor/", "--spare-kernels", 0]
    with serving(*options, "--token", "first") as first:
        visit, asked = visitor(first), []
        visit.context.on("request", lambda sent: asked.append(sent.url))
        page = visit.follow(f"{first.url}voila/render/{assignment().path}?token=first")
        page.evaluate("history.replaceState(null, '', location.pathname)")
        exercise = Exercise(page).choose()
        exercise.play(assignment().moves[:1])
        expect(exercise.counter).to_contain_text("Moves: 1 ")
        first.process.kill()
    notice, resume = page.locator("#page-notice"), page.get_by_role("button", name="Carry on where I was")
    expect(notice).to_contain_text("can't be reached", use_inner_text=True)
    with page.expect_event("requestfailed"):
        resume.click()
    expect(exercise.counter).to_be_visible()

    for token in ("first", "second"):
        with serving(*options, "--token", token) as visit.server:
            with page.expect_navigation(wait_until="commit"):
                resume.click()
            if token == "second":
                page.get_by_label("Token").fill(token)
                with page.expect_navigation(wait_until="commit"):
                    page.get_by_role("button", name="Enter").click()
            assert page.url == f"{first.url}voila/render/{assignment().path}"
            visit.take_problems()
            visit.wait_until_live()
            expect(exercise.counter).to_contain_text("Moves: 1 ")
            expect(notice).to_be_hidden()
    page.goto("about:blank")
    visit.take_problems()  # Chromium reports the sockets that broke.
    # A proxy would pass on nothing outside the base URL.
    assert [url for url in asked if not url.startswith((first.url, "blob:"))] == []


def test_a_dropped_connection_is_announced_and_mends_itself(site, visitor):
    with serving("--notebooks", site, "--spare-kernels", 0, "--cull-after", 3600) as server:
        visit = visitor(server)
        page = visit.open(COUNTER)
        page.get_by_role("button", name="Add").click()
        expect(page.locator(".count")).to_have_text("1")
        visit.context.set_offline(True)
        expect(page.locator("#page-notice")).to_contain_text("can't be reached", use_inner_text=True)
        visit.context.set_offline(False)
        expect(page.locator("#page-notice")).to_be_hidden()
        page.get_by_role("button", name="Add").click()
        expect(page.locator(".count")).to_have_text("2")
        page.goto("about:blank")
        visit.take_problems()  # Chromium reports the requests that failed.


def test_errors_are_shown_briefly_and_logged_and_the_page_goes_on(site, visitor):
    with serving("--notebooks", site) as server:
        visit = visitor(server)
        page = visit.open(COUNTER)
        page.get_by_role("button", name="Fail").click()
        expect(page.locator(".rt-fault")).to_contain_text("Something went wrong")
        server.wait_for("ZeroDivisionError")
        page.get_by_role("button", name="Add").click()
        expect(page.locator(".count")).to_have_text("1")

        page.goto(f"{server.url}voila/render/en/game/broken.ipynb")
        expect(page.locator(".rt-fault")).to_contain_text("could not be shown")
        assert "the cause" not in page.locator("main").inner_text().replace("has the cause", "")
        server.wait_for("ValueError")
        page.goto("about:blank")


def test_after_six_pages_and_a_killed_browser_only_the_spare_is_left(site, browser):
    with serving("--notebooks", site, "--spare-kernels", 1, "--cull-after", 15) as server:
        doomed = launch(browser.browser_type)
        processes = doomed.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        visit, used = Visit(doomed, server), set()
        for load in range(6):
            if load % 3 == 2:
                visit.page = visit.context.new_page()
            visit.open(COUNTER)
            used.add(visit.kernel_id)
        assert len(used) == 6
        eventually(lambda: len(used & server.kernels().keys()) == 3, "one kernel for each open tab")
        psutil.Process(next(each["id"] for each in processes if each["type"] == "browser")).kill()
        eventually(lambda: not used & server.kernels().keys(), "the crashed browser's kernels to go")
        assert len(server.kernels()) <= 1


def test_a_page_left_while_it_loads_leaves_no_kernel(site):
    with serving("--notebooks", site, "--spare-kernels", 0, "--cull-after", 3600) as server:
        page = WireLearner(server.url).get(f"voila/render/{COUNTER}", stream=True)
        eventually(server.kernels, "the kernel to start")
        page.close()
        eventually(lambda: not server.kernels(), "the kernel to end")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "terminate"])
def test_stopping_the_server_leaves_no_process(site, how):
    with serving("--notebooks", site) as server:
        WireLearner(server.url).open(COUNTER)
        # The newest spare is still starting, which is the hard case.
        eventually(lambda: len(server.kernels()) >= 2, "a spare")
        kernels = server.process.children(recursive=True)
        server.process.send_signal(how)
        assert server.process.wait(PATIENCE_SECONDS) == 0
        assert [kernel for kernel in kernels if not has_ended(kernel)] == []
        assert "Traceback" not in server.log()


@pytest.mark.parametrize("game", game_ids())
def test_widgets_and_memory_stay_flat_over_five_hundred_moves(game, tmp_path):
    code = f"Tutor({game!r}).sandbox(new_game({game!r}, seed=1))"
    imports = "from rulebook_engine import new_game\nfrom rulebook_widgets import Tutor"
    nbformat.write(notebook("# Game", imports, code), tmp_path / "game.ipynb")
    with serving("--notebooks", tmp_path, "--include", "game.ipynb", "--spare-kernels", 0) as server:
        learner, chance = WireLearner(server.url), random.Random(1)
        learner.open("game.ipynb")
        learner.show_boards()
        [panel] = learner.panels
        learner.press(panel, "move-entry")
        kernel = server.kernels()[learner.kernel_id]
        readings = []
        for moves in (100, 400):
            for _ in range(moves):
                make_any_move(learner, panel, chance)
            readings.append((learner.count_widgets(), kernel.memory_info().rss / 1e6))
    (early_widgets, early_memory), (late_widgets, late_memory) = readings
    print(f"{game}: (widgets, MB) after 100 and 500 moves: {readings}")
    assert late_widgets == early_widgets
    assert late_memory <= early_memory * 1.2


def make_any_move(learner, panel, chance):
    def legal():
        return re.findall(r'<option value="([^"]+)"', learner.html(panel))

    if not legal():
        learner.press(panel, "restart")
    learner.type_move(panel, chance.choice(legal()))
    assert "rt-fault" not in learner.html(panel)
    assert "rt-refused" not in learner.html(panel)
