"""Hurried presses, lost replies and lost pixels, in a real browser."""

import tomllib

import pytest

from tests.support.bad_link import Link
from tests.support.quick_exams import opened, take
from tests.support.traffic import Traffic, fill_storage
from tests.support.visit import blank_canvases, expect
from tests.support.year_of_use import many_games

pytestmark = pytest.mark.slow

SAVED = "Object.entries(localStorage).filter(([key]) => /games:.*#/.test(key)).map(([, text]) => text)"


def control(page, name):
    return page.locator(f'.page-live [data-control="{name}"]')


def click_twice(page, target):
    """Two clicks that the browser doesn't take for a double one."""
    target.hover()
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()


def picture(page):
    return page.locator("canvas").evaluate("canvas => canvas.toDataURL()")


def game_of_three_moves(visit):
    page = visit.open("en/kingsguard/play.ipynb")
    control(page, "setup-start").click()
    for number in range(1, 4):
        control(page, "coach-suggest").click()
        control(page, "coach-accept").click()
        expect(page.locator(".rt-log-entry")).to_have_count(number)
    return page


def test_on_a_slow_link_every_undo_and_redo_counts_and_no_second_press_deletes(visit):
    link, page = Link(visit), game_of_three_moves(visit)
    link.delay_replies(300)
    click_twice(page, control(page, "undo"))
    expect(page.locator(".rt-log-entry")).to_have_count(1)
    control(page, "redo").click()
    expect(page.locator(".rt-log-entry")).to_have_count(2)
    click_twice(page, control(page, "redo"))
    expect(page.locator(".rt-log-entry")).to_have_count(3)
    click_twice(page, control(page, "game-delete"))
    expect(control(page, "game-keep")).to_be_visible()
    expect(page.locator(".rt-log-entry")).to_have_count(3)
    assert len(page.evaluate(SAVED)) == 1


def test_neither_a_double_click_nor_a_doubled_key_answers_the_next_question(visit):
    link, page = Link(visit), visit.open("en/sinister/exam.ipynb")
    control(page, "full-exam-open").click()
    expect(control(page, "quick-exam-open")).to_be_visible()
    counter = page.locator(".rt-report .rt-counter")
    number = 1
    for delay, twice in ((300, click_twice), (0, lambda page, target: target.dblclick(delay=120)), (0, None)):
        link.delay_replies(delay)
        if (check := control(page, "check-answer")).count():
            if control(page, "place-list").count():
                control(page, "place-list").click()
                expect(control(page, "place-list")).to_have_attribute("aria-pressed", "true")
            page.locator(".rt-actions button").nth(1).click()
            expect(check).to_contain_class("rt-primary")
        target = check if check.count() else page.locator(".rt-actions button").first
        expect(target).to_be_enabled()
        if twice:
            twice(page, target)
        else:
            target.press("Enter")
            page.keyboard.press("Enter")
        number += 1
        expect(counter).to_have_text(f"Question {number} of 12")
        page.wait_for_timeout(2 * delay + 200)
    expect(visit.reload().locator(".rt-report .rt-counter")).to_have_text("Question 4 of 12")


def test_a_lost_reply_is_told_and_then_mended_and_a_lost_canvas_is_painted_again(visit):
    link, page = Link(visit), game_of_three_moves(visit)
    page.emulate_media(reduced_motion="reduce")
    for moves, mend in ((2, link.reconnect), (1, lambda: link.lose_replies(False))):
        link.lose_replies()
        control(page, "undo").click()
        expect(page.locator(".rt-waiting")).to_contain_text("No answer")
        mend()
        expect(page.locator(".rt-log-entry")).to_have_count(moves)
        expect(page.locator(".rt-waiting")).to_be_empty()
        assert len(tomllib.loads(page.evaluate(SAVED)[0])["moves"]) == moves
    mended = picture(page)
    visit.reload()
    visit.until(lambda: picture(page) == mended, "the same board as after the lost replies")

    canvas = page.locator("canvas")
    canvas.evaluate("canvas => canvas.getContext('2d').reset()")
    assert blank_canvases(page) == 1
    canvas.dispatch_event("contextrestored")
    visit.until(lambda: picture(page) == mended, "the board to be painted again")


def test_with_250_games_a_page_sends_one_and_a_late_reply_has_nothing_sent_again(visit):
    stored, link = many_games(250), Link(visit)
    fill_storage(visit, stored)
    traffic, page = Traffic(visit.page), visit.open("en/kingsguard/play.ipynb")
    expect(page.locator(".rt-log-entry")).to_have_count(1)
    assert traffic.sent < 2 * max(map(len, stored.values())) + 20_000
    traffic.reset()
    link.delay_replies(2800)
    control(page, "undo").click()
    expect(page.locator(".rt-log-entry")).to_have_count(0)
    page.wait_for_timeout(2800)
    assert traffic.inputs.count("probe") > 0 == traffic.inputs.count("report")

    link.delay_replies(0)
    page.evaluate("localStorage.filler = ' '.repeat(4_600_000 - JSON.stringify(localStorage).length)")
    control(page, "game-new").click()
    control(page, "setup-start").click()
    expect(page.locator(".page-live")).to_contain_text("storage is full")
    assert len(page.evaluate(SAVED)) == 250
    with page.expect_download():
        control(page, "old-games-download").click()
    control(page, "old-games-clear 100").click()
    expect(page.locator(".page-live")).not_to_contain_text("storage is full")
    assert len(page.evaluate(SAVED)) == 151


def test_a_move_is_stored_at_once_though_its_words_wait_for_the_board_to_show(visit):
    page = game_of_three_moves(visit)
    page.emulate_media(reduced_motion="reduce")
    before = picture(page)
    # With the clock stopped, no frame ever comes.
    page.clock.install(time=0)
    page.clock.pause_at(60)
    control(page, "undo").click()
    visit.until(lambda: len(tomllib.loads(page.evaluate(SAVED)[0])["moves"]) == 2, "the undo to be stored")
    assert picture(page) != before
    assert page.locator(".rt-log-entry").count() == 3
    page.clock.resume()
    expect(page.locator(".rt-log-entry")).to_have_count(2)


def test_a_panel_works_though_anywidget_has_given_up_waiting_for_its_script(visit):
    visit.context.add_init_script(
        """const timeout = AbortSignal.timeout.bind(AbortSignal);
        AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 0 : ms);"""
    )
    page = visit.page
    with page.expect_event("pageerror", lambda error: "Failed to initialize model" in error.message):
        visit.open("en/kingsguard/examples.ipynb")
    page.locator('[data-control^="figure-step"]').first.click()
    control(page, "next").click()
    expect(page.locator(".rt-counter")).to_contain_text("Step 2 of")


def test_two_tabs_share_a_game_and_the_referee_keeps_its_position_in_another_language(visit):
    first = game_of_three_moves(visit)
    visit.page = visit.context.new_page()
    second = visit.open("ja/kingsguard/play.ipynb")
    control(second, "undo").click()
    expect(first.locator(".rt-log-entry")).to_have_count(2)

    page = visit.open("en/kingsguard/referee.ipynb")
    page.locator(".rt-board").click()
    expect(control(page, "undo")).to_contain_class("rt-plain")
    in_words = page.locator(".rt-in-words").text_content()
    page.get_by_role("link", name="日本語").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    visit.wait_until_live()
    page.get_by_role("link", name="English").click()
    expect(page.locator(".page-live .rt-in-words")).to_have_text(in_words)


def test_a_page_can_open_on_a_result_which_has_no_board(visit):
    device = take(opened("kingsguard", seed=None)).device
    page = visit.open("en/kingsguard/exam.ipynb")
    store = "texts => Object.entries(texts).forEach(([key, text]) => localStorage.setItem(key, text))"
    page.evaluate(store, {f"rulebook-tutor:{key}": text for key, text in device.storage.items()})
    control(visit.reload(), "quick-exam-last-result").click()
    expect(page.locator(".rt-verdict")).to_be_visible()
    expect(visit.reload().locator(".rt-verdict")).to_contain_text("You are ready to play.")
