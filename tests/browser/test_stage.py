"""The board, what just happened and the next thing to press are in view together."""

import pytest

from tests.support.one_exercise import Exercise, assignment
from tests.support.stage import SHORT_PHONE, control, faults, panel_of, play_on, press, start_game
from tests.support.visit import expect

pytestmark = pytest.mark.slow


def test_on_a_phone_a_bots_turn_plays_out_by_itself_and_everything_stays_in_view(visitor):
    page = start_game(visitor(**SHORT_PHONE), "sinister", "en")
    while not control(page, "bot-play").count() and "Blue" not in page.locator(".rt-caption").inner_text():
        assert play_on(page, 1)["faults"] == []
    expect(page.locator(".rt-caption progress")).to_be_visible()
    expect(page.locator(".rt-summary")).to_contain_text("Blue", timeout=90_000)
    assert faults(page) == []


def test_a_finger_drags_a_card_and_scrolls_the_page_from_the_rest_of_the_board(visitor):
    page = start_game(visitor(**SHORT_PHONE), "kingsguard", "en")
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
    expect(page.locator(".rt-log-entry")).to_contain_text("1:1 and 3:3")
    assert swipe((0.7, 0.35), (0.7, 0.05)) > 30
    expect(page.locator(".rt-log-entry")).to_have_count(1)


def test_on_a_phone_the_next_exercise_comes_into_view_with_its_task(visitor):
    page = visitor(**SHORT_PHONE).open(assignment().path)
    Exercise(page).finish()
    expect(panel_of(page).locator(".rt-verdict")).to_be_in_viewport(ratio=0.95)
    expect(control(page, "next-exercise")).to_be_in_viewport(ratio=1)
    assert press(page, "next-exercise") == []


@pytest.mark.parametrize(("game", "language"), [("sinister", "en"), ("kingsguard", "ja")])
def test_on_a_phone_the_referees_question_and_answer_are_in_view_and_so_is_an_error(visitor, game, language):
    page = visitor(**SHORT_PHONE).open(f"{language}/{game}/referee.ipynb")
    assert faults(page) == []
    assert press(page, panel_of(page).locator(".rt-actions .rt-primary").get_attribute("data-control")) == []
    press(page, "referee-back")
    press(page, "box-toggle")
    with page.expect_file_chooser() as chooser:
        control(page, "pack-load").click()
    chooser.value.set_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": b"life ="})
    expect(page.locator(".rt-problem")).to_be_in_viewport(ratio=1)
    expect(control(page, "pack-load")).to_be_in_viewport()


def test_a_button_that_comes_up_where_a_finger_last_tapped_does_not_look_chosen(visitor):
    page = visitor(**SHORT_PHONE).open("en/sinister/03-sorcerer.ipynb")
    control(page, "draw-story").tap()
    choices = panel_of(page).locator(".rt-actions button")
    expect(choices).to_have_count(2)
    choices.first.hover()  # A phone keeps the last tap as its pointer.
    colours = choices.evaluate_all("all => all.map((each) => getComputedStyle(each).backgroundColor)")
    assert colours[0] == colours[1]
