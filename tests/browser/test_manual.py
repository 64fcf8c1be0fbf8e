"""The page of a manual's figures in a browser, which alone keeps and places a reader's copy."""

import json

import pytest

from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.manual.outline import figures, outline
from rulebook_engine.manual.placing import CopyLine, illustrate
from rulebook_widgets.activities.manual.surroundings import placing_data
from rulebook_widgets.screens.styles import STATIC
from tests.support.manual_copies import SPOILERS, mock_copy, web_page
from tests.support.visit import PHONE, expect

pytestmark = pytest.mark.slow

KEY = "rulebook-tutor:manual:kingsguard"
MARKUP = "<img src=x> **Tanuki** { $x } https://example.invalid/"
COPY = f"{MARKUP}\n{mock_copy(find_game('kingsguard'))}"


def placed_by_the_engine(game, text):
    places, headings, line = [], [], 0
    for part in illustrate(game, text).parts:
        if not isinstance(part, CopyLine):
            places.append([list(figures(game)).index(part.id), line])
            continue
        headings += [[line, outline(game).index(part.heading)]] if part.heading else []
        line += 1
    return [sorted(places), sorted(headings)]


def placed_by_the_browser(page, game, text):
    place = """json => {
        const [text, outline] = JSON.parse(json);
        const { figureLines, headings } = placeFigures(linesOfCopy(text), outline);
        return [[...figureLines], [...headings]];
    }"""
    found = page.evaluate(place, json.dumps([text, placing_data(game)]))
    return [sorted(each) for each in found]


def test_the_browser_places_figures_and_headings_as_the_engine_does(browser):
    with browser.new_page() as page:
        page.add_script_tag(path=STATIC / "manual-placing.js")
        for game in map(find_game, OUR_GAMES):
            copy = mock_copy(game)
            holed = "\n".join(line for number, line in enumerate(copy.split("\n")) if number % 9 < 4)
            one_line = copy.replace("\n", " ")
            for text in (copy, holed, one_line, copy * 2, *(spoil(copy) for spoil in SPOILERS.values())):
                expected = placed_by_the_engine(game, text)
                assert all(expected)
                assert placed_by_the_browser(page, game, text) == expected


def press(page, name):
    page.locator(".rt-copy details").evaluate("fold => fold.open = true")
    page.locator(f'[data-copy="{name}"]').click()


def give_file(page, content, name="a.txt"):
    page.locator(".rt-copy input").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def test_a_copy_stays_text_in_the_browser_and_no_slip_loses_it(visitor):
    visit, sent, received = visitor(**PHONE), [], []
    visit.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(str(frame))))
    visit.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame)))
    )
    released = '{"format": 2, "place": [10, 1]}'
    visit.page.add_init_script(
        f"sessionStorage['rulebook-tutor:place:kingsguard/example/card+13'] = '{released}'"
    )
    page = visit.open("en/kingsguard/examples.ipynb")
    expect(page.locator(".rt-lead:has(#figure-enemy-attack) + .rt-open .rt-counter")).to_contain_text(
        "Step 2 of"
    )
    expect(page.locator(".rt-open .rt-board")).to_be_in_viewport()
    told, first = page.locator(".rt-copy .rt-live"), page.locator(".rt-copy-text").first
    page.locator(".rt-copy summary").click()
    page.locator(".rt-copy textarea").fill(COPY)
    page.locator('[data-control^="figure-step"]').first.click()
    expect(page.locator(".rt-open .rt-counter")).to_contain_text("Step 1 of")
    press(page, "use")
    expect(first).to_contain_text(MARKUP)
    expect(page.locator(".rt-copy-text :not(p, h2, h3)")).to_have_count(0)

    for content, why in [
        (b"", "no text"),
        (b"Milk", "doesn't look like"),
        (bytes(64), "can't be read as text"),
    ]:
        give_file(page, content)
        expect(told).to_contain_text(why)
    visit.reload()
    expect(first).to_contain_text(MARKUP)
    give_file(page, COPY.replace("Tanuki", "Kitsune").encode("cp932"))
    expect(first).to_contain_text("Kitsune")
    give_file(page, web_page(COPY).encode(), "a.html")
    expect(first).to_contain_text(MARKUP)
    expect(first).not_to_contain_text("unseen")
    give_file(page, COPY.replace("Tanuki", "Kitsune").encode())
    expect(first).to_contain_text("Kitsune")
    press(page, "forget")
    expect(first).to_be_empty()
    assert page.evaluate("key => localStorage[key]", KEY) is None
    press(page, "bring-back")
    page.locator('[data-control="next"]').click()
    expect(page.locator(".rt-open .rt-counter")).to_contain_text("Step 2 of")
    expect(first).to_contain_text("Kitsune")

    kept = page.evaluate("key => localStorage[key]", KEY)
    assert json.loads(kept) == {"format": 1, "text": COPY.replace("Tanuki", "Kitsune")}
    page.evaluate(
        "() => { for (let n = 1 << 22; n; n >>= 1) try { localStorage[n] = 'x'.repeat(n) } catch {} }"
    )
    give_file(page, (COPY + "." * 500).encode())
    expect(told).to_contain_text("storage is full")
    expect(first).to_contain_text("Tanuki")
    assert page.evaluate("key => localStorage[key]", KEY) == kept

    page.evaluate("key => localStorage[key] = '{\"format\": 2}'", KEY)
    give_file(page, COPY.encode())
    expect(told).to_contain_text("newer Rulebook Tutor")
    assert page.evaluate("key => localStorage[key]", KEY) == '{"format": 2}'
    assert [frame for frame in sent if "figure-step" in frame]
    assert not [frame for frame in sent if "Tanuki" in frame or "Kitsune" in frame]
    # The pictures came with the page.
    assert not [frame for frame in received if "rt-still-board\\" in frame]


def test_a_figure_follows_a_change_of_box_made_in_another_tab(visit):
    page = visit.open("en/kingsguard/examples.ipynb")
    figure = page.locator(".rt-lead:has(#figure-form-lancer-file) + .rt-figure")
    expect(figure).to_contain_text("Life 5")
    visit.page = visit.context.new_page()
    box = visit.open("en/kingsguard/box.ipynb")
    for name in ("box-section forms", "box-open lancer-file", "life 4"):
        box.locator(f'[data-control="{name}"]').click()
    expect(figure).to_contain_text("Life 4")
