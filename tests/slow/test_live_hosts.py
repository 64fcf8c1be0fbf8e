"""The live export on real hosts: it starts, works offline, and gives way to a new export or to none."""

import base64
import hashlib
import json
import os
import re
import shutil

import pytest
from playwright.sync_api import Error

from rulebook_widgets.site.export.live.offline import with_service_worker
from rulebook_widgets.site.pages.page import STATIC
from tests.support import web_hosts
from tests.support.live_export import SUB_FOLDER
from tests.support.live_pages import LESSON, add_learner
from tests.support.servers import FileHost
from tests.support.visit import blank_canvases, expect, unfold
from tests.support.web_hosts import FIXTURES, FOLDER

pytestmark = pytest.mark.slow

RETURN_TO_THE_TAB = "document.dispatchEvent(new Event('visibilitychange'))"
KEPT_FILES = """async () => {
    const counts = (await caches.keys()).map(async (name) => (await (await caches.open(name)).keys()).length);
    return Promise.all(counts);
}"""


@pytest.fixture
def site(live_export, tmp_path):
    """The export with only the pages that these tests open, so that it is quickly saved."""

    def other_pages(_folder, names):
        return [
            name for name in names if name.endswith(".html") and not name.startswith(("index", "01", "04"))
        ]

    copy = shutil.copytree(live_export / SUB_FOLDER, tmp_path / "top" / FOLDER, ignore=other_pages)
    publish_again(copy, added={"_pictures/map.svg": b"<svg/>"})
    return copy


def publish_again(site, title="", added=None):
    """As a second export would, with that before each page's title."""
    files = added or {}
    for file in filter(lambda path: path.is_file(), site.rglob("*")):
        name = file.relative_to(site).as_posix()
        if not name.startswith((".", "plain/", "service-worker.js")):
            files[name] = file.read_bytes()
        if name in files and name.endswith(".html"):
            unmarked = re.sub(rb'<meta id="page-export".*\n', b"", files[name])
            files[name] = unmarked.replace(b"<title>", f"<title>{title}".encode(), 1)
    for name, content in with_service_worker(files).items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_bytes(content)


def saved_notice(page):
    return page.get_by_text("works offline")


def update(page):
    """How a look for a new export ends."""
    return page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (installing && !["activated", "redundant"].includes(installing.state)) {
                await new Promise((resolve) => installing.addEventListener("statechange", resolve));
            }
            return installing?.state;
        }"""
    )


@pytest.mark.parametrize("hosting", [web_hosts.nginx, web_hosts.serve, web_hosts.meddling])
def test_it_starts_follows_links_and_comes_back_offline(visitor, site, tmp_path, hosting):
    with hosting(site.parent, tmp_path) as host:
        visit, workers = visitor(host), []
        visit.page.on("worker", lambda worker: workers.append(worker))
        page = visit.page
        page.goto(host.address_of("index.ipynb"))
        page.wait_for_function("document.documentElement.dataset.live")
        # Before the page has put its address right, the browser looks ahead for its files.
        assert all("404" in problem and f"/{FOLDER}/" not in problem for problem in visit.take_problems())
        expect(saved_notice(page)).to_be_visible()
        page.locator(".page-language").click()
        expect(page.locator("html")).to_have_attribute("lang", "ja")
        unfold(visit.wait_until_live(), "learn").locator('.rt-lessons a[href*="01-"]').first.click()
        visit.wait_until_live()
        assert len(workers) == 1
    visit.follow(host.address_of(LESSON))
    visit.until(lambda: not blank_canvases(page), "the boards")
    expect(saved_notice(page)).to_be_visible()
    for address in ("", "index.html", "ja", "ja/", "en/sinister/01-goal"):
        assert page.goto(host.url + address, wait_until="commit").ok
    page.goto("about:blank")
    visit.take_problems()


def test_the_static_site_keeps_its_links_where_a_folder_loses_its_slash(visitor, site, tmp_path):
    with web_hosts.serve(site.parent, tmp_path) as host:
        visit = visitor(host)
        visit.page.goto(f"{host.url}plain/ja/index.html")
        unfold(visit.page, "learn").locator('.rt-lessons a[href*="01-"]').first.click()
        visit.page.get_by_role("button", name="次へ").first.click()
        expect(visit.page.locator(".rt-counter").first).to_contain_text("2")
        visit.take_problems()


def publish_as_the_release_did(site):
    """Its service worker, over a page that stores something."""
    page = (
        b"<script>localStorage.kept = 'stars'; navigator.serviceWorker.register('service-worker.js')</script>"
    )
    digests = {"index.html": "sha256-" + base64.b64encode(hashlib.sha256(page).digest()).decode()}
    head = f'const VERSION = "release";\nconst FILES = {json.dumps(digests)};\n'
    site.mkdir()
    (site / "index.html").write_bytes(page)
    (site / "service-worker.js").write_text(head + (FIXTURES / "release-service-worker.js").read_text())


@pytest.mark.parametrize("export", [".", "plain"], ids=["live", "static"])
def test_a_learner_whom_the_release_locked_out_gets_in_again(visitor, site, tmp_path, export):
    new = site.rename(tmp_path / "new") / export
    if export == "plain":
        shutil.copy(STATIC / "no-service-worker.js", new / "service-worker.js")
    publish_as_the_release_did(site)
    with web_hosts.serve(site.parent, tmp_path) as host:
        visit = visitor(host)
        page = visit.page
        page.goto(host.url)
        page.wait_for_function("navigator.serviceWorker.controller")
        with pytest.raises(Error, match="ERR_FAILED"):
            page.goto(host.url)
        # With new times, since `serve` takes a file with the same time for the same file.
        shutil.copytree(new, site, dirs_exist_ok=True, copy_function=shutil.copy)

        def gets_in():
            try:
                return page.goto(host.url)
            except Error:
                return page.wait_for_timeout(3000)

        visit.until(gets_in, "the new export")
        expect(page.locator(".page-home")).to_be_visible()
        assert page.evaluate("localStorage.kept") == "stars"
        assert not any("release" in name for name in page.evaluate("caches.keys()"))
        page.goto("about:blank")
        visit.take_problems()


def test_an_open_tab_refills_its_cache_and_takes_a_whole_new_export_or_its_removal(visitor, site):
    with FileHost(site.parent, FOLDER) as host:
        visit = visitor(host)
        page = visit.open("index.ipynb")
        expect(saved_notice(page)).to_be_visible()
        add_learner(page, "Alice")
        [whole] = page.evaluate(KEPT_FILES)

        page.evaluate("async () => caches.delete((await caches.keys())[0])")
        lesson = (site / LESSON).with_suffix(".html")
        away = lesson.rename(site.parent / "away")
        page.evaluate(RETURN_TO_THE_TAB)
        visit.until(lambda: page.evaluate(KEPT_FILES) == [whole - 1], "all that the host has")
        expect(saved_notice(page)).to_be_hidden()
        away.rename(lesson)
        page.evaluate(RETURN_TO_THE_TAB)
        expect(saved_notice(page)).to_be_visible()

        # An upload that stops half way: the list is new, but one page is cut short.
        page.evaluate("caches.open('rulebook-tutor /another/folder/ 1')")
        publish_again(site, "Second ")
        content = lesson.read_bytes()
        lesson.write_bytes(content[:-1000])
        assert update(page) == "redundant"
        assert "Second" not in page.evaluate("async () => (await fetch('index.html')).text()")
        # The rest comes within the second, so this host says that the browser's copy is still good.
        cut_at = lesson.stat().st_mtime
        lesson.write_bytes(content)
        os.utime(lesson, (cut_at, cut_at))
        page.evaluate(RETURN_TO_THE_TAB)
        visit.until(
            lambda: len(page.evaluate(KEPT_FILES)) == 2, "the new export alone, and the other folder's"
        )
        assert "Second" not in page.title(), "A learner at work is left in peace"
        page.locator(".page-home").click()
        expect(page).to_have_title(re.compile("^Second "))
        expect(page.locator('.page-live [data-control="learner"]')).to_contain_text("Alice")

        # One that stays broken doesn't hold the learner for ever. An untouched page moves on by itself.
        publish_again(site, "Third ")
        lesson.unlink()
        assert update(page) == "redundant"
        page.evaluate(
            """async () => {
                const newest = await caches.open((await caches.keys()).at(-1));
                await newest.put(".first-refusal", new Response(1));
            }"""
        )
        page.evaluate(RETURN_TO_THE_TAB)
        expect(page).to_have_title(re.compile("^Third "))
        expect(saved_notice(page)).to_be_hidden()

        shutil.rmtree(site)
        page.evaluate(RETURN_TO_THE_TAB)
        expect(page.get_by_text("File not found")).to_be_visible()
        assert page.evaluate("caches.keys()") == ["rulebook-tutor /another/folder/ 1"]
        assert "Alice" in page.evaluate("JSON.stringify(localStorage)")
        visit.take_problems()
