"""The layout holds in every window: the audit of all activities, and what needs a real pointer and server."""

import pytest

from rulebook_widgets import Tutor, dashboard
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.html import screen_html
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import tag
from tests.support import layout_audit
from tests.support.added_games import importable, install_into
from tests.support.layout_walks import Walk, nim_walks, walks
from tests.support.visit import PHONE, expect

pytestmark = pytest.mark.slow

SHORT_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", ["sinister", "kingsguard"])
def test_every_activity_passes_the_audit_in_every_window(browser, game, language):
    with layout_audit.open_page(browser, walks(game, language)) as page:
        assert layout_audit.faults(page) == []


def test_a_small_games_pages_pass_the_audit_in_every_window(browser, tmp_path):
    with importable(install_into(tmp_path)):
        recorded = nim_walks()
    with layout_audit.open_page(browser, recorded) as page:
        assert layout_audit.faults(page) == []


def test_the_audit_finds_each_kind_of_fault(browser):
    spoilers = {
        "small": ".rt-slider input { width: 0 !important; }",
        "strip": ".rt-side { max-height: 64px; overflow-y: auto; }",
        "broken": ".rt-caption { width: 30px; }",
        "spill": ".rt-caption { white-space: nowrap; }",
        "sideways": ".rt-log { width: 500px; }",
        "clipped": ".rt-menus > .rt-field { max-width: 64px !important; }",
        "moved": ".rt-tray:not(:empty) ~ .rt-dock { padding-left: 100px !important; }",
        "unseen": ".rt-actions { position: relative; top: 2000px; }",
    }
    with layout_audit.open_page(browser, {"game": walks("sinister", "en")["game"]}) as page:
        for kind, spoiler in spoilers.items():
            style = page.add_style_tag(content=spoiler)
            assert [it for it in layout_audit.faults(page, [(360, 640)]) if f": {kind}: " in it], kind
            style.evaluate("style => style.remove()")


@pytest.mark.parametrize("game", ["sinister", "kingsguard"])
def test_a_board_a_short_instruction_and_a_few_buttons_fit_the_smallest_phone_unscrolled(browser, game):
    walk = Walk(f"en/{game}/play.ipynb", Tutor(game).play(), with_pictures=False)
    screen = Screen(
        diagram=walk.tab.screen.diagram,
        caption=tag("div", "Touch the marked space now. " * 5, "rt-prompt"),
        actions=[Action(say(name), print) for name in ("back", "next", "play")],
        tools=[Action(say(name), print) for name in ("hint", "undo")],
        style="rt-full rt-under-header",
    )
    walk.steps[0]["html"] = screen_html(screen, "en")
    with layout_audit.open_page(browser, {"short": walk.recorded()}) as page:
        assert layout_audit.faults(page, [(360, 640)]) == []
        assert page.evaluate("scrollY") == 0
        expect(page.locator(".rt-stage")).to_be_in_viewport(ratio=1)
        assert page.locator(".rt-board").bounding_box()["width"] >= 300


@pytest.mark.parametrize(("language", "path"), [("en", "index.ipynb"), ("ja", "ja/index.ipynb")])
def test_a_newcomers_dashboard_is_short_with_each_games_button_on_the_first_screen(browser, language, path):
    walk = Walk(path, dashboard(language), with_pictures=False)
    with layout_audit.open_page(browser, {"new": walk.recorded()}) as page:
        assert layout_audit.faults(page, [(360, 640)]) == []
        assert page.evaluate("document.documentElement.scrollHeight") <= 1500
        expect(page.locator(".rt-primary")).to_have_count(2)
        for button in page.locator(".rt-primary").all():
            expect(button).to_be_in_viewport(ratio=1)
        walk.steps[0]["html"] = walk.steps[0]["html"].replace("<details", "<details open")
        page.evaluate("walk => { walks.new = walk; }", walk.recorded())
        assert layout_audit.faults(page) == []


def control(page, name):
    return page.locator(".page-live .rt-panel").last.locator(f'[data-control^="{name}"]').first


def start_game(visit, game):
    page = visit.open(f"en/{game}/play.ipynb")
    control(page, "setup-start").click()
    expect(page.locator(".rt-game")).to_be_visible()
    return page


@pytest.mark.parametrize("window", [(360, 640), (1024, 700)])
def test_the_history_slider_follows_a_drag_and_stays_under_the_pointer(visitor, window):
    page = start_game(visitor(viewport=dict(zip(("width", "height"), window, strict=True))), "kingsguard")
    entries, slider = page.locator(".rt-log-entry"), control(page, "history")
    for made in range(1, 5):
        control(page, "coach-suggest").press("Enter")
        control(page, "coach-accept").press("Enter")
        expect(entries).to_have_count(made)
    slider.scroll_into_view_if_needed()
    track = slider.bounding_box()
    middle = track["y"] + track["height"] / 2
    page.mouse.move(track["x"] + track["width"] - 8, middle)
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] / 2, middle, steps=5)
    page.mouse.up()
    expect(entries).to_have_count(2)
    assert slider.bounding_box() == pytest.approx(track, abs=1)


def test_a_form_opens_at_its_top_and_its_values_stay_under_the_finger(visitor):
    page = visitor(**SHORT_PHONE).open("en/kingsguard/box.ipynb")
    control(page, "box-open").tap()
    head, first = page.locator(".rt-head"), page.locator(".rt-form > :first-child")
    expect(first).to_be_in_viewport(ratio=1)
    assert first.bounding_box()["y"] >= head.bounding_box()["y"] + head.bounding_box()["height"]
    for value in (control(page, "life 5"), control(page, "attack 4")):
        spot = value.bounding_box()
        value.tap()
        expect(value).to_have_attribute("aria-pressed", "true")
        assert value.bounding_box() == pytest.approx(spot, abs=1)


def test_on_a_phone_a_bots_turn_plays_out_by_itself_above_buttons_that_stay(visitor):
    page = visitor(**SHORT_PHONE).open("en/sinister/play.ipynb")
    for seat in ("blue", "red"):
        control(page, f"seat:{seat}").select_option("planner")
    control(page, "setup-start").click()
    control(page, "bot-play").click()
    expect(page.locator(".rt-caption progress")).to_be_visible()
    board, skip = page.locator(".rt-board").bounding_box(), control(page, "playback-skip").bounding_box()
    expect(page.locator(".rt-caption .rt-counter")).to_contain_text("Step 3 ")
    assert control(page, "playback-skip").bounding_box() == pytest.approx(skip, abs=1)
    assert page.locator(".rt-board").bounding_box()["width"] == board["width"]


def test_a_finger_drags_a_card_and_scrolls_the_page_from_the_rest_of_the_board(visitor):
    page = start_game(visitor(**SHORT_PHONE), "kingsguard")
    devtools, board = page.context.new_cdp_session(page), page.locator(".rt-board")

    def swipe(start, end):
        box, scrolled = board.bounding_box(), page.evaluate("scrollY")
        for step in range(11):
            across, down = (a + (b - a) * step / 10 for a, b in zip(start, end, strict=True))
            point = {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}
            kind = "touchMove" if step else "touchStart"
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return page.evaluate("scrollY") - scrolled

    assert swipe((0.39, 0.77), (0.11, 0.49)) == 0
    expect(page.locator(".rt-log-entry")).to_contain_text("Swap Fighter A and Knight B")
    assert swipe((0.7, 0.35), (0.7, 0.05)) > 30
    expect(page.locator(".rt-log-entry")).to_have_count(1)


def test_on_a_phone_an_error_comes_into_view_beside_its_button(visitor):
    page = visitor(**SHORT_PHONE).open("en/sinister/referee.ipynb")
    control(page, "box-toggle").click()
    with page.expect_file_chooser() as chooser:
        control(page, "pack-load").click()
    chooser.value.set_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": b"life ="})
    expect(page.locator(".rt-problem")).to_be_in_viewport(ratio=1)
    expect(control(page, "pack-load")).to_be_in_viewport()


def test_a_button_that_comes_up_where_a_finger_last_tapped_does_not_look_chosen(visitor):
    page = visitor(**SHORT_PHONE).open("en/sinister/03-sorcerer.ipynb")
    control(page, "more-practice").tap()
    control(page, "draw-story").tap()
    choices = page.locator(".page-live .rt-panel").last.locator(".rt-actions button")
    expect(choices).to_have_count(2)
    choices.first.hover()  # A phone keeps the last tap as its pointer.
    colours = choices.evaluate_all("all => all.map((each) => getComputedStyle(each).backgroundColor)")
    assert colours[0] == colours[1]
