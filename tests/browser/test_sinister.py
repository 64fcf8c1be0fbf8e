"""Sinister Institute's lessons in a real browser."""

import time

import pytest
from playwright.sync_api import expect

from rulebook_engine import Match, load_scenario
from rulebook_engine.core.examples import find_example
from rulebook_widgets.sinister.view import VIEW
from tests.support.visit import DESKTOP, PHONE, printed_sheets

# Each kind of move can be made within three turns, while the sorcerer stays in the top rows.
BUSY_TABLE = """
format = 1
game = "sinister"
[position]
phase = "story"
story = ["secret-note", "footsteps", "quiet-hour", "cold-wind", "thick-fog", "long-shadow"]
rituals = ["lullaby", "offering", "binding"]
item_pile = ["herb", "herb"]
tiles.d3 = { tile = "greenhouse" }
tiles.e3 = { tile = "estuary" }
tiles.d4 = { tile = "library" }
tiles.e4 = { tile = "mire", face = "down" }
items = { "d4.1" = ["boots"], "d4.2" = ["pendant"], "d3.2" = ["shard:broken-mirror"] }
players.blue = { at = "d3.1", class = "portal-master", ritual = "true-reflection", backpack = ["pendant"] }
players.red = { at = "d4.1" }
"""
ITEM_AHEAD = BUSY_TABLE.replace('"story"', '"actions"').replace('"d4.1" = ["boots"]', '"e3.1" = ["herb"]')
# Each move, with the buttons that lead to it. A tuple is a place to tap, and its frame if not the close-up.
TAPS = [
    ("story", ["Draw the story card"]),
    ("take d4.1 boots", [("d4.1",)]),
    ("use pendant d3.1-2", ["Use an item", "Pendant", ("d3.1-2", "c2", "e4")]),
    ("pickup shard:broken-mirror", [("d3.2",)]),
    ("use boots", ["Use an item", "Boots"]),
    ("move e3.1", [("e3.1",)]),
    ("channel", ["Channel"]),
    ("end", ["End turn"]),
    ("story", ["Draw the story card"]),
    ("emergency rotate d4 2", ["Emergency plan", "Rotate a tile", ("d4.1",), "180°"]),
    ("end", ["End turn"]),
    ("story", ["Draw the story card"]),
    ("explore e4", [("e4",)]),
    ("ability 1", ["Class action", "Take a pendant"]),
    ("take d4.2 pendant", [("d4.2",)]),
    ("ritual", ["Ritual"]),
    ("take e4.1 herb", [("e4.1",)]),
    ("keep lullaby", ["Lullaby", "Offering, then"]),
    ("drop herb", ["Drop", "herb"]),
]


def point_in(panel, scene, place):
    (x, y), box = scene.places[place].centre, panel.locator(".rt-board").bounding_box()
    return {"x": x / scene.width * box["width"], "y": y / scene.height * box["height"]}


def point_at(panel, place):
    """Where a place of the example on moving lies on the panel's canvas."""
    scenario = find_example(VIEW.game, "move").scenario
    return point_in(panel, VIEW.picture(scenario.rules, scenario.start, "en", scenario.show.frame), place)


def pixels(panel):
    return panel.locator(".rt-board canvas").evaluate("canvas => canvas.toDataURL()")


def test_an_example_steps_forward_and_back(visit):
    example = visit.open("en/sinister/03-sorcerer.ipynb").locator(".page-live .rt-panel").nth(1)
    expect(example.locator(".rt-board")).to_have_attribute("data-ready", "true")
    opening = pixels(example)
    for _ in range(2):
        example.get_by_role("button", name="Next").click()
    expect(example.locator(".rt-caption")).to_contain_text("the left end of the next row")
    visit.until(lambda: pixels(example) != opening, "the sorcerer to move")
    example.get_by_role("button", name="Back").click()
    expect(example.locator(".rt-caption")).to_contain_text("Step 2 of")


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
def test_clicks_are_refused_with_a_rule_or_move_the_pawn_and_a_double_click_ends_one_turn(visitor, device):
    visit = visitor(**device)
    sandbox = visit.open("en/sinister/04-moving.ipynb").locator(".page-live .rt-panel").first
    board, words = sandbox.locator(".rt-board"), sandbox.locator(".rt-in-words")
    expect(board).to_have_attribute("data-ready", "true")
    press = board.tap if device is PHONE else board.click

    press(position=point_at(sandbox, "d2.2"))
    expect(sandbox.locator('.rt-refused a[href^="reference."][href$="#move.adjacent"]')).to_be_visible()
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


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
def test_a_double_click_on_the_board_spends_one_action(visitor, device):
    visit = visitor(**device)
    page = visit.open("en/sinister/play.ipynb")
    with page.expect_file_chooser() as chooser:
        page.locator('[data-control="game-upload"]').click()
    chooser.value.set_files({"name": "game.toml", "mimeType": "text/plain", "buffer": ITEM_AHEAD.encode()})
    panel, match = page.locator(".page-live .rt-panel"), Match.resume(ITEM_AHEAD)
    board, words = panel.locator(".rt-board"), panel.locator(".rt-in-words")
    expect(words).to_contain_text("with 4 actions left")
    board.scroll_into_view_if_needed()
    scene = VIEW.picture(match.rules, match.position, "en", VIEW.close_up(match.rules, match.position))
    if (zoom := page.locator('[data-control="zoom-in"]')).count():
        zoom.click()
        expect(page.locator('[data-control="zoom-out"]')).to_be_visible()
    area, point = board.bounding_box(), point_in(panel, scene, "e3.1")
    x, y = area["x"] + point["x"], area["y"] + point["y"]
    page.mouse.move(x, y)
    touch, now = page.context.new_cdp_session(page), time.time()
    # The second half comes once the pawn has moved, when it would pick the herb up.
    for count in (1, 2):
        if device is PHONE:
            # The taps are stamped 0.2 s apart, however long a busy machine takes between them.
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": now + 0.2 * count}
                touch.send("Input.dispatchTouchEvent", event)
        else:
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
        expect(words).to_contain_text("Blue is in e3.1")
    # Anything that was sent is answered before this is.
    page.locator('[data-control="move-entry"]').click()
    expect(page.locator(".rt-move-entry")).to_be_visible()
    assert "with 3 actions left" in words.text_content()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_player_aid_prints_on_one_page(visit, language):
    page = visit.open(f"{language}/sinister/aid.ipynb")
    expect(page.locator("table:visible")).to_have_count(1)
    assert printed_sheets(page) == 1


@pytest.mark.slow
def test_a_finger_can_make_every_kind_of_move(visitor, tmp_path):
    (file := tmp_path / "busy.toml").write_text(BUSY_TABLE, encoding="utf-8")
    scenario = load_scenario(file)
    expected = Match(scenario.edition, scenario.start)
    page = visitor(**PHONE).open("en/sinister/play.ipynb")
    page.get_by_label("The coach").select_option(index=2)  # A quiet one, who asks no questions.
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a game file").tap()
    chooser.value.set_files(file)

    caption = page.locator(".rt-caption")
    expect(caption).to_contain_text("Blue's turn starts")
    for number, (move, taps) in enumerate(TAPS, 1):
        for tap in taps:
            before = caption.text_content()
            if isinstance(tap, str):
                page.locator(".rt-actions").get_by_role("button", name=tap).tap()
            else:
                frame = tap[1:] or VIEW.close_up(expected.rules, expected.position)
                scene = VIEW.picture(expected.rules, expected.position, "en", frame)
                page.locator(".rt-board").tap(position=point_in(page, scene, tap[0]))
            expect(caption).not_to_have_text(before)
        expected.play(move)
        expect(page.locator(".rt-log-entry").first).to_contain_text(f"{number}. ")
        expect(page.get_by_role("button", name="Skip")).to_have_count(0)

    with page.expect_download() as download:
        page.get_by_role("button", name="Download this game").tap()
    played = load_scenario(download.value.path()).moves
    assert [expected.rules.write_move(each.move) for each in played] == [move for move, _ in TAPS]
