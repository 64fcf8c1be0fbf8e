"""A game with real cards keeps the screen awake."""

import pytest

from tests.support.visit import PHONE, expect

pytestmark = pytest.mark.slow

# A browser with no screen has no real lock. Like one, this is refused to a hidden page and lost on hiding.
WAKE_LOCK = """
const locks = [];
let isHidden = false;
Object.defineProperty(document, "hidden", { get: () => isHidden });
window.locksHeld = () => locks.filter((lock) => !lock.released).length;
window.hide = (hidden) => {
  if ((isHidden = hidden)) for (const lock of locks) lock.released = true;
  document.dispatchEvent(new Event("visibilitychange"));
};
navigator.wakeLock.request = async () => {
  await new Promise((later) => setTimeout(later, 30));
  if (isHidden) throw new DOMException("", "NotAllowedError");
  locks.push({ released: false, async release() { this.released = true; } });
  return locks.at(-1);
};
"""


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.tap()


def begin(visitor, script):
    visit = visitor(**PHONE)
    visit.context.add_init_script(script)
    page = visit.open("en/kingsguard/play.ipynb")
    press(page, "I have the cards", "Skip all")
    expect(page.get_by_role("button", name="My cards differ")).to_be_visible()
    return page


def test_the_lock_is_taken_retaken_when_the_tab_returns_and_released_afterwards(visitor):
    page = begin(visitor, WAKE_LOCK)
    page.wait_for_function("locksHeld() === 1")
    assert page.evaluate("hide(true), locksHeld()") == 0
    page.evaluate("hide(false)")
    page.wait_for_function("locksHeld() === 1")
    press(page, "New game")
    page.wait_for_function("locksHeld() === 0")


def test_a_browser_without_wake_locks_plays_all_the_same(visitor):
    begin(visitor, "delete Navigator.prototype.wakeLock")
