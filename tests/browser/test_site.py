"""The page around the boards."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.support.one_exercise import Exercise, assignment
from tests.support.sample_notebooks import write_club_lesson, write_site
from tests.support.servers import eventually, serving
from tests.support.visit import DESKTOP, PHONE, unfold

pytestmark = pytest.mark.slow


def test_the_dashboard_follows_the_browser_until_a_language_is_chosen(visitor, server):
    visit = visitor(locale="ja-JP")
    page = visit.follow(server.url)
    assert page.url == f"{server.url}voila/render/ja/index.ipynb"
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    page.get_by_role("link", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert visit.follow(server.url).url == f"{server.url}voila/render/index.ipynb"


def mean_colour(element):
    return ImageStat.Stat(Image.open(BytesIO(element.screenshot())).convert("RGB")).mean


@pytest.mark.parametrize("device", [DESKTOP, PHONE | {"color_scheme": "dark"}], ids=["desktop", "dark-phone"])
def test_the_live_board_takes_its_pictures_place_without_a_jump(visitor, server, device):
    visit = visitor(**device)
    page, held = visit.page, []
    page.route("**/voila.js", lambda route: held.append(route))
    page.goto(f"{server.url}voila/render/{assignment().path}", wait_until="domcontentloaded")
    still, live = (page.locator(f".rt-board > {kind}").first for kind in ("svg", "canvas"))
    colour, picture = mean_colour(still), still.bounding_box()
    onward = page.locator(".page-onward").bounding_box()
    visit.until(lambda: held, "the front end to be asked for").pop().continue_()
    visit.wait_until_live()
    assert page.locator(".page-still").count() == 0
    assert live.bounding_box() == pytest.approx(picture, abs=2)
    assert mean_colour(live) == pytest.approx(colour, abs=3)
    assert page.locator(".page-onward").bounding_box() == pytest.approx(onward, abs=8)
    assert not visit.scrolls_sideways()
    assert "rulebook_widgets" not in page.locator("body").inner_text()


def test_a_dead_kernel_is_announced_and_one_click_resumes_the_exercise(visit, server):
    page = visit.open(assignment().path)
    exercise, (first, *rest) = Exercise(page).choose(), assignment().moves
    exercise.play([first])
    expect(exercise.counter).to_contain_text("Moves: 1 ")
    expect(page.locator("#page-notice")).to_be_hidden()
    server.kernels()[visit.kernel_id].kill()
    expect(page.locator("#page-notice")).to_contain_text("have stopped", use_inner_text=True)
    with page.expect_navigation(wait_until="commit"):
        page.get_by_role("button", name="Carry on where I was").click()
    visit.take_problems()  # Chromium reports the sockets that broke.
    visit.wait_until_live()
    expect(exercise.counter).to_contain_text("Moves: 1 ")
    exercise.play(rest)
    exercise.expect_solved()


def test_a_link_whose_load_is_stopped_keeps_the_kernel_and_closing_the_tab_ends_it(visitor, tmp_path):
    with serving("--notebooks", write_site(tmp_path), "--spare-kernels", 0, "--cull-after", 3600) as server:
        visit = visitor(server)
        page = visit.open("en/game/counter.ipynb")
        page.route("**/index.ipynb", lambda route: route.abort("aborted"))
        with page.expect_event("requestfailed"):
            page.locator(".page-home").click(no_wait_after=True)
        # The page goes back to checking on its kernel, which is still there.
        assert page.wait_for_event("response", lambda answer: "no_track_activity" in answer.url).ok
        page.get_by_role("button", name="Add").click()
        expect(page.locator(".count")).to_have_text("1")
        page.close()
        eventually(lambda: not server.kernels(), "the kernel to end")


def test_a_notebook_gives_what_it_would_in_jupyterlab_less_its_notebook_only_cells(visitor, tmp_path):
    club = write_club_lesson(tmp_path)
    with serving("--notebooks", tmp_path, "--spare-kernels", 0) as server:
        visit = visitor(server)
        page = visit.page
        page.goto(f"{server.url}voila/render/en/club/lesson.ipynb")
        page.wait_for_selector("html[data-live]")
        printed, match, failed, number = page.locator(".page-slot").all()
        expect(printed).to_have_text("<b>Guard</b> the king tonight")
        expect(match.locator("img, svg").first).to_be_visible()
        expect(failed).to_contain_text(re.compile(r"before the fault.*could not be shown", re.DOTALL))
        expect(number).to_have_text("42")
        expect(page.get_by_alt_text("Our crest")).to_have_js_property("naturalWidth", 40)
        assert "For tinkerers" not in page.content()
        assert not (club / "ran").exists()
        page.goto("about:blank")


def test_lasting_storage_is_asked_for_and_only_safaris_learners_are_told_to_export(visit):
    page = visit.page
    page.add_init_script(
        """navigator.storage.persist = async () => void (window.asked = (window.asked ?? 0) + 1);
        if (localStorage.safari) Object.defineProperty(navigator, "vendor", { value: "Apple Computer" });"""
    )
    reminder = page.get_by_text("after a week without a visit")
    visit.open("index.ipynb")
    assert page.evaluate("window.asked") is None
    unfold(page, "progress")
    for name in ("Aoi", "Ben"):
        page.get_by_role("textbox", name="Name", exact=True).fill(name)
        page.get_by_role("button", name="Add a new learner").click()
        expect(page.locator(".page-at-work")).to_contain_text(name)
    assert page.evaluate("window.asked") == 1
    expect(reminder).to_have_count(0)
    page.evaluate("localStorage.safari = true")
    visit.reload()
    expect(reminder).to_be_visible()


def test_the_boards_come_alive_in_a_slow_browser(visit):
    # anywidget loads each widget's module from a blob. This makes every one miss its two-second deadline.
    visit.page.add_init_script(
        """const create = URL.createObjectURL;
        const delay = "await new Promise((done) => setTimeout(done, 3000)); window.delayed = true;";
        URL.createObjectURL = (blob) => create(new Blob([delay, blob], { type: blob.type }));"""
    )
    page = visit.open(assignment().path)
    assert page.evaluate("window.delayed")
    Exercise(page).finish()
