"""What the first game needs a real window for: the keyboard, and fitting the smallest phone."""

import pytest

from rulebook_widgets import Tutor
from rulebook_widgets.activities.inputs import Fragment
from rulebook_widgets.screens.html import screen_html
from tests.support import layout_audit
from tests.support.layout_walks import Walk
from tests.support.visit import expect

pytestmark = pytest.mark.slow

FOOT_OF_EACH = """screens => screens.map((html) => {
  const live = [...document.querySelectorAll(".page-live")].at(-1);
  live.innerHTML = html;
  return live.querySelector(".rt-stage, .rt-sheet").getBoundingClientRect().bottom + scrollY;
})"""


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", ["sinister", "kingsguard"])
def test_every_screen_fits_the_smallest_phone_even_after_a_mistake(browser, game, language):
    walk = Walk(f"{language}/{game}/first-game.ipynb", Tutor(game, language).tutorial(), with_pictures=False)
    tab, screens = walk.tab, {}
    for step in tab.activity.tutorial.steps:
        tab.send(Fragment(f"step-{step.id}"))
        screens[tab.caption or step.id] = str(tab.html)
        for name in [name for name, it in tab.screen.controls.items() if it.look != "primary"]:
            tab.send(Fragment(f"step-{step.id}"))
            tab.use(name)
            screens[tab.caption or step.id] = str(tab.html)
        tab.send(Fragment(f"step-{step.id}"))
        for place in list(tab.screen.diagram.places)[::9] if step.moves else ():
            tab.send(Fragment(f"step-{step.id}"))
            tab.click(place)
            screens[tab.caption] = str(tab.html)
    for number, (screen, _) in enumerate(tab.activity.script()):
        screens[number] = str(screen_html(screen, language, ""))
    with layout_audit.open_page(browser, {"first": walk.recorded()}) as page:
        assert layout_audit.faults(page, [(360, 640)]) == []
        feet = page.evaluate(FOOT_OF_EACH, list(screens.values()))
    assert {caption: foot for caption, foot in zip(screens, feet, strict=True) if foot > 641} == {}


def test_it_is_played_by_keyboard_and_survives_a_reload(visit):
    page = visit.open("en/sinister/first-game.ipynb")
    told = page.locator(".page-live .rt-instruction")
    page.locator('.page-live [data-control="next"]').focus()
    for following in ("Every turn starts", "The sorcerer walks", "Now Blue has 4 actions"):
        page.keyboard.press("Enter")
        expect(told).to_contain_text(following)
    expect(page.locator(".page-live .rt-board")).to_be_focused()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(told).to_contain_text("Explore it first")
    page.reload()
    expect(told).to_contain_text("Explore it first")
