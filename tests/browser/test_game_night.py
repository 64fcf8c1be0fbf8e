"""Results go from learners' phones to an organiser's table, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.support.game_nights import GROUP
from tests.support.visit import PHONE, unfold

pytestmark = pytest.mark.slow

# Headless browsers have no share sheet.
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.shared = [file.name, await file.text()]; };"""
DROP = """(card, [name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  dataTransfer.items.add(new File([new Uint8Array(9 * 2 ** 20)], "film.mov"));
  card.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_result_is_shared_or_saved_and_many_are_chosen_or_dropped(visitor):
    page = visitor(**PHONE).open("index.ipynb")
    card = unfold(page, "game-night")
    card.get_by_label("Your name").fill("明子")
    with page.expect_download() as download:
        card.get_by_role("button", name="Share my result").tap()
    assert download.value.suggested_filename == "明子-rulebook-tutor.txt"
    page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    card.get_by_role("button", name="Share my result").click(delay=400)
    shared = page.wait_for_function("window.shared").json_value()

    with page.expect_file_chooser() as chooser:
        card.get_by_role("button", name="Add result files").click(delay=400)
    chooser.value.set_files([{"name": name, "mimeType": "text/plain", "buffer": it} for name, it in GROUP])
    expect(card).to_contain_text("Passed the exam: 1 of 4.")
    card.evaluate(DROP, shared)
    expect(card.locator("tbody th")).to_have_text(["Aki", "Bo", "Cy", "Di", "明子"])
    expect(card).to_contain_text("“film.mov” was left out.")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
