"""King's Guard's lessons, in a real browser."""

import re

import pytest

from rulebook_engine.core.examples import find_example
from rulebook_engine.kingsguard import GAME
from rulebook_widgets.kingsguard.view import VIEW
from tests.support.visit import PHONE, expect, printed_sheets


class Sandbox:
    """A lesson's first board, which plays on from an example."""

    def __init__(self, page, example):
        scenario = find_example(GAME, example).scenario
        self.scene = VIEW.scene(scenario.rules, scenario.start, "en", scenario.show.frame, ())
        self.page = page
        self.panel = page.locator(".page-live .rt-panel:has(canvas)").first
        self.canvas = self.panel.locator("canvas")
        self.caption = self.panel.locator(".rt-caption")
        self.words = self.panel.locator(".rt-in-words")

    def point(self, place):
        self.canvas.scroll_into_view_if_needed()
        area, (x, y) = self.canvas.bounding_box(), self.scene.places[place].centre
        return area["x"] + area["width"] * x / self.scene.width, area["y"] + area[
            "height"
        ] * y / self.scene.height

    def click(self, *places):
        for place in places:
            self.page.mouse.click(*self.point(place))

    def tap(self, *places):
        for place in places:
            self.page.touchscreen.tap(*self.point(place))

    def drag(self, start, end):
        self.page.mouse.move(*self.point(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(end), steps=4)
        self.page.mouse.up()

    def colour(self, place):
        x, y = self.scene.places[place].centre
        return self.canvas.evaluate(
            "(c, [x, y]) => c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data.join()",
            [x / self.scene.width, y / self.scene.height],
        )


@pytest.mark.slow
def test_a_monster_steps_through_its_reasoning(visit):
    panel = visit.open("en/kingsguard/08-monster-attack.ipynb").locator(".page-live .rt-panel").nth(1)
    rules, pictures = [], set()
    for step in range(2, 11):
        panel.get_by_role("button", name="Next", exact=True).click()
        expect(panel.locator(".rt-counter")).to_contain_text(f"Step {step} of")
        rules += [link.get_attribute("href").partition("#")[2] for link in panel.locator(".rt-rule").all()]
        pictures.add(panel.locator("canvas").evaluate("c => c.toDataURL()"))
    assert list(dict.fromkeys(rules)) == [
        "enemy.order",
        "enemy.arrows",
        "enemy.crowd",
        "form.life",
        "enemy.damage",
    ]
    assert len(pictures) > 5


@pytest.mark.slow
def test_a_drag_and_two_clicks_each_slide_a_card_but_not_out_of_the_box(visit):
    board = Sandbox(visit.open("en/kingsguard/09-advancing.ipynb"), "slide")
    sights, knight = board.colour("2:1"), board.colour("2:2")
    board.drag("2:2", "2:1")
    expect(board.words).to_contain_text("2:1: Knight")
    visit.until(lambda: board.colour("2:1") != sights and board.colour("2:2") != knight, "the card to move")
    board.click("3:2", "2:2")
    expect(board.words).to_contain_text("2:2: Archer")
    board.drag("2:1", "2:0")
    expect(board.caption.locator(".rt-refused .rt-rule")).to_have_attribute("href", re.compile("#slide.box$"))


def test_on_a_phone_a_forbidden_tap_cites_its_rule_and_a_formation_strikes(visitor):
    visit = visitor(**PHONE, locale="ja")
    board = Sandbox(visit.open("ja/kingsguard/07-your-attack.ipynb"), "example-3a")
    board.tap("3:2", "2:1")
    expect(board.caption.locator(".rt-refused .rt-rule")).to_have_attribute(
        "href", re.compile("#reach.melee$")
    )
    board.tap("3:2", "2:2", "2:1")
    expect(board.words).to_contain_text("ライフ4のうち残り1")
    assert not visit.scrolls_sideways()


@pytest.mark.slow
def test_a_chosen_formation_that_is_dragged_onto_a_monster_attacks_as_one(visit):
    board = Sandbox(visit.open("en/kingsguard/07-your-attack.ipynb"), "example-3a")
    board.click("3:2", "2:2")
    board.drag("2:2", "2:1")
    # Together they deal 3, where one alone deals 2.
    expect(board.words).to_contain_text("1 of 4")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_player_aid_prints_on_one_page(visit, language):
    page = visit.open(f"{language}/kingsguard/aid.ipynb")
    expect(page.locator(".rt-exhibit:visible")).to_have_count(10)
    assert printed_sheets(page) == 1
