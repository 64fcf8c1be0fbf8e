"""Sinister Academy's lessons in a real browser."""

import pytest
from playwright.sync_api import expect

from rulebook_engine.core.examples import find_example
from rulebook_widgets.sinister import VIEW
from tests.browser.visit import DESKTOP, PHONE


def point_at(panel, place):
    """Where a place of the example on moving lies on the panel's canvas."""
    scenario = find_example(VIEW.game, "move").scenario
    scene = VIEW.picture(scenario.rules, scenario.start, "en", scenario.show.frame)
    (x, y), box = scene.places[place].centre, panel.locator(".rt-board").bounding_box()
    return {"x": x / scene.width * box["width"], "y": y / scene.height * box["height"]}


def pixels(panel):
    return panel.locator(".rt-board canvas").evaluate("canvas => canvas.toDataURL()")


def test_an_example_steps_forward_and_back(visit):
    example = visit.open("en/sinister/03-sorcerer.ipynb").locator(".page-live .rt-panel").first
    expect(example.locator(".rt-board")).to_have_attribute("data-ready", "true")
    opening = pixels(example)
    for _ in range(2):
        example.get_by_role("button", name="Next").click()
    expect(example.locator(".rt-caption")).to_contain_text("a5")
    visit.until(lambda: pixels(example) != opening, "the sorcerer to move")
    example.get_by_role("button", name="Back").click()
    expect(example.locator(".rt-caption")).to_contain_text("Step 2 of")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
def test_clicks_are_refused_with_a_rule_or_move_the_pawn_and_a_double_click_ends_one_turn(visitor, device):
    visit = visitor(**device)
    sandbox = visit.open("en/sinister/04-moving.ipynb").locator(".page-live .rt-panel").nth(1)
    board, words = sandbox.locator(".rt-board"), sandbox.locator(".rt-in-words")
    expect(board).to_have_attribute("data-ready", "true")
    press = board.tap if device is PHONE else board.click

    press(position=point_at(sandbox, "d2.2"))
    expect(sandbox.locator(".rt-refused a")).to_have_attribute("href", "reference.ipynb#move.adjacent")
    expect(words).to_contain_text("Blue is in d2.1")

    press(position=point_at(sandbox, "e2.1"))
    expect(words).to_contain_text("Blue is in e2.1")
    press(position=point_at(sandbox, "a2.1"))
    expect(words).to_contain_text("Blue is in a2.1, with 4 health")

    sandbox.get_by_role("button", name="End turn").dblclick()
    expect(words).to_contain_text("It is Red's turn, and the story card is still to be drawn")
    # One undo goes back to Blue only if the second click did nothing.
    sandbox.get_by_role("button", name="Undo").click()
    expect(words).to_contain_text("It is Blue's turn, with 2 actions left")
    assert not visit.scrolls_sideways()
