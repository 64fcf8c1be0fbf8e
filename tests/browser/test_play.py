"""Whole games, the referee, packs and the reference, in a real browser."""

import pytest

from rulebook_engine import load_scenario
from tests.support.visit import PHONE, expect, unfold

FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def upload(page, button, content):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": content})


def follow_the_coach(page, first, last):
    for number in range(first, last + 1):
        press(page, "Suggest a move")
        press(page, "Play it")
        expect(page.locator(".rt-log-entry").first).to_contain_text(f"{number}. ")


def pixels(page):
    sample = "getImageData(0, 0, c.width, c.height).data.filter((_, index) => index % 53 == 0)"
    return page.locator(".rt-board canvas").evaluate(f"c => Array.from(c.getContext('2d').{sample})")


def test_a_game_survives_a_reload_a_download_and_a_bad_upload(visit):
    page = visit.open("en/sinister/play.ipynb")
    press(page, "Start the game")
    follow_the_coach(page, 1, 4)

    visit.reload()
    expect(page.locator(".rt-log-entry")).to_have_count(4)
    with page.expect_download() as download:
        press(page, "Download this game")
    assert len(load_scenario(download.value.path()).moves) == 4

    upload(page, "Open a game file", b"#" * 12_000_000)
    expect(page.locator(".rt-problem")).to_contain_text("8 MB")
    follow_the_coach(page, 5, 5)
    upload(page, "Open a game file", download.value.path().read_text("utf-8").encode("utf-16"))
    expect(page.locator(".rt-log-entry")).to_have_count(4)


@pytest.mark.slow
def test_repainting_only_what_changed_leaves_the_same_pixels_as_painting_it_all(visit):
    page = visit.open("en/kingsguard/play.ipynb")
    press(page, "Start the game")
    expect(page.locator(".rt-log")).to_be_visible()
    visit.reload()
    expect(page.locator(".rt-log")).to_be_visible()
    opening = pixels(page)
    follow_the_coach(page, 1, 6)
    assert pixels(page) != opening
    press(page, "Restart")
    assert len(set(opening)) > 50
    visit.until(
        lambda: sum(abs(a - b) > 40 for a, b in zip(opening, pixels(page), strict=True)) < 20,
        "the board to match its first painting",
    )


@pytest.mark.slow
def test_a_game_can_be_played_by_keyboard_with_focus_staying_in_the_panel(visit):
    page = visit.open("en/kingsguard/play.ipynb")
    page.locator(".rt-board").focus()
    page.keyboard.press("n")
    expect(page.locator(".rt-log")).to_be_visible()
    page.keyboard.press("m")
    page.get_by_label("Or type a move").press_sequentially("Ｒｅａｄｙ")
    page.keyboard.press("Enter")
    expect(page.locator(".rt-log-entry")).to_have_count(1)
    page.locator(".rt-board").focus()
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.closest('.rt-stage') !== null")
    page.keyboard.press("u")
    expect(page.locator(".rt-log-entry")).to_have_count(0)


@pytest.mark.slow
def test_full_storage_is_reported_and_the_game_goes_on(visit):
    visit.context.add_init_script(FULL_STORAGE)
    page = visit.open("en/kingsguard/play.ipynb")
    press(page, "Start the game")
    expect(page.locator(".rt-problem")).to_contain_text("storage is full")
    follow_the_coach(page, 1, 1)


@pytest.mark.slow
def test_the_referee_steps_through_a_battle_copied_by_clicking(visit):
    page = visit.open("en/kingsguard/referee.ipynb")
    board = page.locator(".rt-board")
    size = board.bounding_box()
    for tool, down in (("Kobold", 0.35), ("Fighter", 0.49)):
        press(page, tool)
        board.click(position={"x": size["width"] * 0.52, "y": size["height"] * down})
    press(page, "Whom does each monster hit?")
    expect(page.locator(".rt-answer")).to_contain_text("defeats the Fighter")
    expect(page.locator(".rt-steps a[href$='enemy.damage']").last).to_be_attached()
    press(page, "Watch step by step")
    for step in range(1, 4):
        expect(page.locator(".rt-counter")).to_contain_text(f"Step {step} of")
        press(page, "Next")


@pytest.mark.slow
def test_an_uploaded_pack_is_drawn_and_kept(visit):
    pack = """format = 1
    game = "kingsguard"
    components.monsters."<b>鬼</b>" = { life = 9, attack = 1, arrows = [] }"""
    page = visit.open("ja/kingsguard/box.ipynb")
    upload(page, "パックを読み込む", pack.encode("cp932"))
    expect(page.get_by_text("<b>鬼</b>：追加")).to_be_visible()
    visit.reload()
    press(page, "モンスター")
    expect(page.locator(".rt-contents strong", has_text="<b>鬼</b>")).to_be_visible()


@pytest.mark.slow
def test_a_cited_rule_opens_in_the_reference_on_a_live_board(visit):
    page = visit.open("en/sinister/reference.ipynb#move.wrap")
    expect(page.locator(".rt-heading h3").first).to_have_text("The map wraps round")
    page.get_by_label("Ask about a rule").fill("use.herb")
    expect(page.get_by_role("link", name="Show it on the board")).to_have_count(1)
    page.get_by_role("link", name="Show it on the board").click()
    expect(page.locator(".rt-heading h3").first).to_have_text("Herb")
    expect(page.locator(".rt-board")).to_be_in_viewport()


@pytest.mark.slow
def test_a_games_page_leads_to_its_question_box_ready_for_typing(visitor):
    visit = visitor(**PHONE)
    page = visit.open("en/kingsguard/play.ipynb")
    page.get_by_role("link", name="Ask about a rule").click()
    page.wait_for_url("**/kingsguard/reference.*#search")
    visit.wait_until_live()
    expect(page.get_by_label("Ask about a rule, in")).to_be_focused()
    page.keyboard.type("can my archer retreat")
    expect(page.get_by_text("A unit may slide back")).to_be_in_viewport()


@pytest.mark.slow
def test_a_question_on_a_phones_dashboard_leads_to_its_answer_on_a_board(visitor):
    visit = visitor(**PHONE)
    page = visit.open("index.ipynb")
    field = unfold(page, "look-up").get_by_label("Ask about a rule")
    field.evaluate("field => field.scrollIntoView({ block: 'end' })")
    field.fill("can I hand over an item?")
    expect(page.get_by_text("To pass on an item, drop it")).to_be_in_viewport()
    page.get_by_role("link", name="Show it on the board").first.click()
    page.wait_for_url("**/reference.*#faq-hand-over")
    visit.wait_until_live()
    expect(page.locator(".rt-heading")).to_contain_text("Can I hand over an item?")
    expect(page.locator(".rt-board")).to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ja"])
def test_all_seven_tools_share_a_row_on_the_narrowest_phone(visitor, language):
    page = visitor(**PHONE | {"viewport": {"width": 320, "height": 568}}).open(
        f"{language}/sinister/play.ipynb"
    )
    page.locator('[data-control="setup-start"]').click()
    tools = page.locator(".rt-dock > .rt-tools > button")
    page.locator(".rt-game .rt-actions > .rt-primary").click()
    page.locator('[data-control="watch"]').wait_for()
    # On a busy machine the story may have played out already.
    page.locator('[data-control="playback-skip"]').evaluate_all("buttons => buttons[0]?.click()")
    expect(tools).to_have_count(7)
    assert len({tool.bounding_box()["y"] for tool in tools.all()}) == 1
