"""Measuring whether the board, what just happened and the next thing to press are in view together."""

from tests.support.visit import DESKTOP, PHONE, expect

SHORT_PHONE = PHONE | {"viewport": {"width": 390, "height": 720}}
WINDOWS = {"desktop": DESKTOP, "phone": SHORT_PHONE}

_FAULTS = """(panel) => {
    const faults = [];
    for (const name of ["board", "heading", "caption", "tray", "actions"]) {
        const part = panel.querySelector(`.rt-stage .rt-${name}`);
        const { top, bottom, height } = part.getBoundingClientRect();
        const outside = Math.round(Math.max(-top, bottom - innerHeight));
        if (height && outside > 1) faults.push(`${name} is ${outside} px out of view`);
        const hidden = part.scrollHeight - part.clientHeight;
        if (name === "caption" && hidden > 4) faults.push(`${hidden} px cut from: ${part.innerText}`);
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.push("scrolls sideways");
    return faults;
}"""

# In the page, since a round trip through Playwright for each of a game's 300 presses would take minutes.
_PLAY_ON = f"""async (panel, most) => {{
    const [faults, widths] = [[], []];
    const order = ["playback-skip", "coach-accept", "bot-", "coach-suggest"];
    const next = () => order.map((name) => panel.querySelector(`[data-control^="${{name}}"]`)).find(Boolean);
    while (widths.length < most && next()) {{
        const before = panel.innerHTML;
        next().click();
        while (panel.innerHTML === before) await new Promise((wake) => setTimeout(wake, 10));
        faults.push(...({_FAULTS})(panel));
        widths.push(panel.querySelector(".rt-board").clientWidth);
    }}
    return {{ faults, widths }};
}}"""


def panel_of(page):
    return page.locator(".page-live .rt-panel:has(.rt-stage)").last


def control(page, name):
    return panel_of(page).locator(f'[data-control^="{name}"]').first


def faults(page):
    return panel_of(page).evaluate(_FAULTS)


def press(page, name):
    """Press a control, and give what is out of view once the answer is drawn."""
    before = panel_of(page).inner_text()
    control(page, name).click()
    expect(panel_of(page)).not_to_have_text(before, use_inner_text=True)
    return faults(page)


def start_game(visit, game, language):
    """In Sinister Institute a bot plays one of the two seats."""
    page = visit.open(f"{language}/{game}/play.ipynb")
    if game == "sinister":
        control(page, "seat:blue").select_option("planner")
    control(page, "setup-start").click()
    expect(page.locator(".rt-game")).to_be_visible()
    return page


def play_on(page, presses):
    """Follow the coach. Gives the `faults` that any screen had, and the board's `widths`."""
    return panel_of(page).evaluate(_PLAY_ON, presses)
