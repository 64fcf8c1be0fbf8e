"""What only the live export does: start with no server, keep its runtime, work offline, and update whole."""

import json
import re
import shutil

import pytest

from rulebook_widgets.site.live.export import service_worker
from tests.browser.servers import FileHost
from tests.browser.visit import PHONE, blank_canvases, expect
from tests.core.pinned import DIGESTS
from tests.slow.live import PINNED, SUB_FOLDER

LESSON = "en/sinister/04-moving.ipynb"


@pytest.fixture(scope="module")
def host(live_export):
    with FileHost(live_export, SUB_FOLDER) as running:
        yield running


def press(page, name):
    page.locator(".page-live").get_by_role("button", name=name).first.click()


def add_learner(page, name):
    page.locator('.page-live [data-control="name"]').fill(name)
    page.locator('.page-live [data-control="learner-add"]').click()
    expect(page.locator(".page-live .rt-good")).to_contain_text(name)


def caches_of(page):
    return page.evaluate("caches.keys()")


def test_text_shows_at_once_and_an_early_press_is_answered(visitor, host):
    visit, held = visitor(host, **PHONE), []
    visit.context.route("**/packages.bin", lambda route: held.append(route))
    page = visit.page
    page.goto(host.address_of(LESSON))
    expect(page.locator(".page-still svg").first).to_be_in_viewport()
    expect(page.get_by_role("progressbar", name="Loading the boards")).to_be_in_viewport()
    page.locator(".page-still .rt-board").first.tap()
    expect(page.get_by_text("that press did nothing")).to_be_in_viewport()
    page.locator(".page-language").tap()
    expect(page.get_by_role("progressbar", name="盤面を読み込んでいます")).to_be_in_viewport()
    visit.until(lambda: held, "the request")[0].continue_()
    visit.wait_until_live()
    expect(page.locator("#page-loading")).to_be_hidden()


def test_a_page_that_cannot_start_says_so_and_leads_to_its_plain_twin(visitor, host, live_export):
    visit = visitor(host)
    visit.context.route("**/*.wasm", lambda route: route.fulfill(status=404))
    for address in (
        host.address_of(LESSON),
        (live_export / SUB_FOLDER / LESSON).with_suffix(".html").as_uri(),
    ):
        visit.page.goto(address)
        expect(visit.page.get_by_role("alert")).to_contain_text("could not be started")
        visit.page.get_by_role("link", name="without the live boards").click()
        visit.page.get_by_role("button", name="Next").first.click()
        expect(visit.page.get_by_text("Step 2 of").first).to_be_visible()
    assert visit.take_problems()


def test_links_and_back_keep_one_runtime_and_the_place(visitor, host):
    visit, workers = visitor(host), []
    visit.page.on("worker", lambda worker: workers.append(worker))
    page = visit.open(LESSON)
    press(page, "Next")
    page.locator(".page-language").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    visit.wait_until_live()
    page.go_back()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    visit.wait_until_live()
    expect(page.get_by_text("Step 2 of").first).to_be_visible()
    visit.until(lambda: not blank_canvases(page), "the boards")
    assert len(workers) == 1


def test_a_teachers_lesson_is_on_the_dashboard_and_earns_stars(visitor, host):
    visit = visitor(host)
    page = visit.open("night.ipynb")
    page.locator(".page-live").get_by_role("button", name="No", exact=True).click()
    expect(page.locator(".page-live .rt-stars")).to_have_text("★★★")
    expect(page.locator(".page-live .rt-rule").first).to_have_attribute(
        "href", re.compile(r"^en/kingsguard/reference\.")
    )
    page = visit.open("index.ipynb")
    expect(page.locator(".page-live .rt-lessons a", has_text="night")).to_contain_text("3/3")


def test_a_teachers_notebook_has_its_files_its_widgets_and_the_pack(visitor, host):
    visit = visitor(host)
    page = visit.open("club.ipynb")
    expect(page.get_by_text("ようこそ <b>club</b>")).to_be_visible()
    expect(page.locator(".page-live > div > svg")).to_be_visible()
    expect(page.locator(".page-live").last).to_contain_text("77")
    for left in ("['ready']", "[]"):
        page.locator(".noUi-handle").press("ArrowLeft")
        expect(page.get_by_text(f"Played: {left}")).to_be_visible()

    page.goto(host.address_of("heavy.ipynb"))
    expect(page.get_by_text("Still running")).to_be_visible()
    assert "could not be shown" in " ".join(visit.take_problems())
    page.goto("about:blank")


def test_the_engine_plays_the_same_games_as_it_does_natively(visitor, host):
    native = dict(line.split() for line in DIGESTS.read_text().splitlines())
    page = visitor(host).open("pinned.ipynb")
    assert page.locator(".page-printed").all_inner_texts() == [native[name] for name in PINNED]


def test_progress_moves_between_it_and_serve(visitor, host, tmp_path):
    pages = [visitor(host).open("index.ipynb"), visitor().open("index.ipynb")]
    for name, (source, target) in {"Alice": pages, "花子": pages[::-1]}.items():
        add_learner(source, name)
        with source.expect_download() as download:
            press(source, "Export progress")
        download.value.save_as(file := tmp_path / "progress.json")
        with target.expect_file_chooser() as chooser:
            press(target, "Import progress")
        chooser.value.set_files(file)
        press(target, "Add this progress")
        expect(target.locator('.page-live [data-control="learner"]')).to_contain_text(name)


def test_it_can_be_installed_and_speaks_the_browsers_language(visitor, host):
    visit = visitor(host, locale="ja")
    visit.page.goto(host.url, wait_until="commit")
    visit.page.wait_for_url("**/ja/index.html")
    page = visit.wait_until_live()
    problems = visit.context.new_cdp_session(page).send("Page.getInstallabilityErrors")[
        "installabilityErrors"
    ]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    licences = page.request.get(page.locator(".page-about a").evaluate("link => link.href")).text()
    for name in ("Pyodide", "Python Software Foundation", "@jupyter-widgets/base ", "ipycanvas ", "babel "):
        assert name in licences


def publish_again(site, old, new):
    """As a second export would: one page changes, and the service worker lists what is there now."""
    page = site / "index.html"
    page.write_text(page.read_text("utf-8").replace(old, new), "utf-8")
    names = json.loads(
        re.search(r"FILES = (\{.*?\});", (site / "service-worker.js").read_text(), re.DOTALL)[1]
    )
    (site / "service-worker.js").write_bytes(
        service_worker({name: (site / name).read_bytes() for name in names})
    )


def test_it_works_offline_and_is_replaced_whole_beside_another_export(visitor, live_export, tmp_path):
    for name in ("one", "two"):
        shutil.copytree(live_export / SUB_FOLDER, tmp_path / name, ignore=shutil.ignore_patterns("plain"))
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing && !["activated", "redundant"].includes(installing.state)) {
            await new Promise((resolve) => (installing.onstatechange = resolve));
        }
        return installing?.state;
    }"""
    with FileHost(tmp_path, "one") as host:
        visit = visitor(host)
        for folder in ("../two/", ""):
            page = visit.open(f"{folder}index.ipynb")
            expect(page.get_by_text("works offline")).to_be_visible()
        add_learner(page, "Alice")
        before = caches_of(page)
        assert len(before) == 2

        # An upload that stops half way: the list is new, but one file is not the one that it names.
        publish_again(tmp_path / "one", "<title>", "<title>Second ")
        lesson = (tmp_path / "one" / LESSON).with_suffix(".html")
        whole = lesson.read_bytes()
        lesson.write_bytes(whole[:1000])
        assert page.evaluate(update) == "redundant"
        assert caches_of(page) == before
        visit.take_problems()

        lesson.write_bytes(whole)
        assert page.evaluate(update) == "activated"
        [replaced] = set(before) - set(caches_of(page))
        assert "/one/" in replaced
        assert len(caches_of(page)) == 2
        host.stop()

        page = visit.follow(host.url)
        assert page.title().startswith("Second ")
        expect(page.locator('.page-live [data-control="learner"]')).to_contain_text("Alice")
        page = visit.open("../two/ja/kingsguard/play.ipynb")
        page.locator(".page-live .rt-primary").first.click()
        visit.until(lambda: page.locator("canvas").is_visible() and not blank_canvases(page), "a game")
