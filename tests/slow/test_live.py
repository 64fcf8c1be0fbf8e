"""What only the live export does: start with no server or say why not, and keep its runtime and the spot."""

import re

import pytest

from tests.support.live_export import PINNED, SUB_FOLDER
from tests.support.live_pages import LESSON, add_learner
from tests.support.pinned import DIGESTS
from tests.support.servers import FileHost, eventually
from tests.support.visit import PHONE, Visit, blank_canvases, expect, launch, unfold

pytestmark = pytest.mark.slow

FOLLOW = (
    """(href) => document.body.appendChild(Object.assign(document.createElement("a"), { href })).click()"""
)
# What Safari 16.4 lacks, of all that the page's scripts and libraries name or might.
SAFARI_16 = """delete AbortSignal.any; delete Element.prototype.checkVisibility; delete Promise.withResolvers;
delete Object.groupBy; delete URL.canParse; delete URL.parse; delete window.requestIdleCallback;"""


@pytest.fixture(scope="module")
def host(live_export):
    with FileHost(live_export, SUB_FOLDER) as running:
        yield running


def press(page, name):
    page.locator(".page-live").get_by_role("button", name=name).first.click()


def test_text_shows_at_once_and_an_early_press_is_answered(visitor, host):
    visit, held = visitor(host, **PHONE), []
    visit.context.route("**/packages.bin", lambda route: held.append(route))
    page = visit.page
    page.goto(host.address_of(LESSON))
    expect(page.locator(".page-still svg").first).to_be_in_viewport()
    expect(page.get_by_role("progressbar", name="Loading the boards")).to_be_in_viewport()
    page.locator(".page-still:not([data-premade]) .rt-board").first.tap()
    expect(page.get_by_text("that press did nothing")).to_be_in_viewport()
    page.locator(".page-language").tap()
    expect(page.get_by_role("progressbar", name="盤面を読み込んでいます")).to_be_in_viewport()
    visit.until(lambda: held, "the request")[0].continue_()
    visit.wait_until_live()
    expect(page.locator("#page-loading")).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "answer", "cause"),
    [
        ("*.wasm", {"status": 404}, "didn't arrive"),
        ("*.wasm", {"body": "Not WebAssembly"}, "console has the cause"),
        ("packages.bin", {"body": "<p>A host's page for any missing file"}, "didn't arrive"),
        ("part-sinister.bin", {"body": "<p>A host's page for any missing file"}, "didn't arrive"),
        ("pyodide.asm.js", {"status": 404}, "didn't arrive"),
        ("anywidget.js", {"status": 404}, "didn't arrive"),
        ("worker.js", {"status": 404}, "didn't arrive"),
        ("page.js", {"status": 404}, "didn't arrive"),
        ("page.js", {"body": "syntax of the future", "content_type": "text/javascript"}, "too old"),
    ],
)
def test_a_page_that_cannot_start_says_why(visitor, host, file, answer, cause):
    visit = visitor(host)
    visit.context.route(f"**/{file}", lambda route: route.fulfill(**answer))
    visit.page.goto(host.address_of(LESSON))
    expect(visit.page.get_by_role("alert").get_by_text(cause)).to_be_visible()
    expect(visit.page.get_by_role("progressbar", name="Loading")).to_be_hidden()
    visit.page.goto("about:blank")
    assert visit.take_problems()


def test_a_page_opened_as_a_file_says_so_and_leads_to_its_plain_twin(visitor, host, live_export):
    visit = visitor(host)
    visit.page.goto((live_export / SUB_FOLDER / LESSON).with_suffix(".html").as_uri())
    expect(visit.page.get_by_role("alert").get_by_text("opened as a file")).to_be_visible()
    visit.page.get_by_role("link", name="without the live boards").click()
    visit.page.get_by_role("button", name="Next").first.click()
    expect(visit.page.get_by_text("Step 2 of").first).to_be_visible()
    assert visit.take_problems()


def test_a_start_that_is_stuck_says_so_and_may_yet_go_on_with_what_safari_16_has(visitor, host):
    visit, held = visitor(host, service_workers="block"), []
    page = visit.page
    page.add_init_script(SAFARI_16)
    page.clock.install()
    visit.context.route("**/packages.bin", lambda route: held.append(route))
    page.goto(host.address_of(LESSON))
    notice = page.get_by_text("nothing has happened")
    way_out = page.get_by_role("link", name="without the live boards")
    visit.until(lambda: held, "the request")
    # Any other file that is still arriving takes the notice away again.
    visit.until(
        lambda: page.clock.fast_forward(31_000) or (notice.is_visible() and way_out.is_visible()),
        "the notice",
    )
    held[0].continue_()
    visit.wait_until_live()
    expect(notice).to_be_hidden()
    press(page, "Next")
    expect(page.get_by_text("Step 2 of").first).to_be_visible()


def top_of(locator):
    return locator.evaluate("part => part.getBoundingClientRect().top")


def test_links_and_back_keep_one_runtime_and_the_very_spot(visitor, host):
    visit, workers, held = visitor(host, **PHONE, service_workers="block"), [], []
    visit.page.on("worker", lambda worker: workers.append(worker))
    page = visit.open(LESSON)
    press(page, "Next")
    exercise = page.locator(".page-live .rt-panel").last
    exercise.locator('[data-control*="hint"]').first.click()
    rule = exercise.locator("a.rt-rule").first
    rule.evaluate("link => link.scrollIntoView({ block: 'center' })")
    spot = top_of(rule)

    visit.context.route("**/reference.html*", lambda route: held.append(route), times=1)
    rule.tap()
    expect(page.get_by_role("progressbar", name="Opening the page")).to_be_in_viewport()
    visit.until(lambda: held, "the request")
    expect(exercise.locator("canvas")).to_be_visible()
    held[0].continue_()
    page.wait_for_url("**/reference.html#*")
    visit.wait_until_live()
    page.mouse.wheel(0, 900)
    visit.until(lambda: page.evaluate("scrollY") > 900, "the scrolling")
    onward = page.evaluate("scrollY")

    for _ in range(2):
        page.go_back()
        expect(page.get_by_text("Step 2 of").first).to_be_visible()
        visit.wait_until_live()
        assert top_of(rule) == pytest.approx(spot, abs=2)
        visit.until(lambda: not blank_canvases(page), "the boards")
        page.go_forward()
        expect(page.locator(".page-live .rt-entries").first).to_be_visible()
        visit.wait_until_live()
        assert page.evaluate("scrollY") == pytest.approx(onward, abs=2)

    page.evaluate(FOLLOW, "../../ja/sinister/04-moving.html")
    heading = visit.wait_until_live().locator(".page-prose h2").last
    name = heading.get_attribute("id")
    assert not name.isascii()
    page.go_back()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.evaluate(FOLLOW, f"../../ja/sinister/04-moving.html#{name}")
    visit.wait_until_live()
    expect(heading).to_be_in_viewport()
    assert len(workers) == 1


def test_a_page_from_the_back_forward_cache_has_its_boards(browser, host):
    with launch(browser.browser_type, ignore_default_args=["--disable-back-forward-cache"]) as caching:
        visit = Visit(caching, host, service_workers="block")
        page = visit.open(LESSON)
        page.evaluate("addEventListener('pageshow', ({ persisted }) => (window.isRestored = persisted))")
        page.evaluate(FOLLOW, "../../plain/index.html")
        page.wait_for_url("**/plain/index.html")
        page.go_back(wait_until="commit")
        # Playwright loses track of a restored page.
        tools = visit.context.new_cdp_session(page)
        state = """[window.isRestored, document.documentElement.dataset.live,
            Boolean(document.querySelector("canvas"))].join()"""
        eventually(
            lambda: (
                tools.send("Runtime.evaluate", {"expression": state})["result"].get("value")
                == "true,true,true"
            ),
            "the restored boards",
        )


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
    expect(page.locator(".page-live .page-html img")).to_be_visible()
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
        # As an iPhone named the files of earlier versions.
        download.value.save_as(file := tmp_path / "progress.json.txt")
        unfold(target, "progress")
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
    expect(page.get_by_text("ホーム画面に追加」")).to_be_visible()

    page.evaluate(FOLLOW, "../index.html")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert visit.reload().locator("html").get_attribute("lang") == "en"


def test_an_iphone_is_led_to_carry_its_stars_to_the_home_screen_by_pasting(visitor, host):
    safari, app = (visitor(host, **PHONE, permissions=["clipboard-read"]) for _ in range(2))
    safari.page.add_init_script("navigator.standalone = false")
    page = safari.open("index.ipynb")
    expect(page.get_by_text("starts there without your stars")).to_be_visible()
    add_learner(page, "花子")
    with page.expect_download() as download:
        press(page, "Export progress")
    page.get_by_text("No file?").tap()
    page.get_by_role("button", name="Copy the text").tap()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == download.value.path().read_text("utf-8")

    app.page.add_init_script("navigator.standalone = true")
    page = app.open("index.ipynb")
    advice = page.get_by_text("This app can't see them")
    expect(advice).to_be_in_viewport()
    unfold(page, "progress")
    with page.expect_file_chooser():
        press(page, "Import progress")
    page.get_by_text("No file?").tap()
    page.get_by_label("Paste").fill(copied)
    page.get_by_role("button", name="Use this text").tap()
    press(page, "Add this progress")
    expect(page.locator('.page-live [data-control="learner"]')).to_contain_text("花子")
    expect(advice).to_be_hidden()
