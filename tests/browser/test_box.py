"""Correcting the box with a thumb. Taps are counted from the page as it opens; scrolling is free."""

import tomllib

import pytest

from tests.support.visit import PHONE, expect

pytestmark = pytest.mark.slow

SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 720}}
LEAST_TARGET = 40


class Thumb:
    def __init__(self, visit, path):
        self.visit, self.page, self.taps = visit, visit.open(path), 0

    def tap(self, *names):
        for name in names:
            self._use(name, 1, lambda control: control.tap())

    def choose(self, name, option):
        """One tap opens a menu, and one chooses."""
        self._use(name, 2, lambda control: control.select_option(label=option))

    def _use(self, name, taps, use):
        control = self.page.locator(f'[data-control="{name}"]')
        size = control.bounding_box()
        assert min(size["width"], size["height"]) >= LEAST_TARGET, (name, size)
        before = self._shown()
        use(control)
        self.taps += taps
        self.visit.until(lambda: self._shown() != before, f"the answer to {name}")
        assert not self.visit.scrolls_sideways()

    def _shown(self):
        return self.page.locator(".rt-panel svg, .rt-panel .rt-chosen").evaluate_all(
            "all => all.map((each) => each.dataset.control ?? each.innerHTML).join()"
        )

    def saved(self, section, name):
        """The component in the pack that is downloaded after a reload."""
        self.visit.reload()
        expect(self.page.locator(".rt-head")).to_be_visible()
        self.tap("box-back")
        with self.page.expect_download() as download:
            self.page.locator('[data-control="pack-download"]').tap()
        self.taps = 0
        return tomllib.loads(download.value.path().read_text("utf-8"))["components"][section][name]


def test_a_monsters_life_takes_4_taps_and_a_formation_10(visitor):
    thumb = Thumb(visitor(**SMALL_PHONE), "en/kingsguard/box.ipynb")
    thumb.tap("box-section monsters", "box-open dragon")
    thumb.choose("life", "9")
    expect(thumb.page.locator(".rt-head .rt-placeholder")).to_contain_text("9")
    expect(thumb.page.locator(".rt-head .rt-placeholder")).to_be_in_viewport()
    assert thumb.taps <= 4
    assert thumb.saved("monsters", "dragon")["life"] == 9

    # A member moves, both targets move, and the attack changes.
    thumb.tap("box-section forms", "box-open knight-left", "cell 1:1", "cell 0:1", "tool targets")
    thumb.tap("cell -1:-1", "cell 0:-1", "cell 0:-2", "cell 1:-1", "attack 5")
    assert thumb.taps <= 10
    form = thumb.saved("forms", "knight-left")
    assert (form["shape"], form["targets"], form["attack"]) == ([[0, 0], [0, 1]], [[0, -2], [1, -1]], 5)


def test_a_tile_takes_12_taps(visitor):
    thumb = Thumb(visitor(**SMALL_PHONE), "ja/sinister/box.ipynb")
    # From one open space: a wall across, a closed edge, a dotted line, an icon and a place.
    thumb.tap("box-open observatory", "corner NE", "edge W", "tool lines", "line 1-2")
    thumb.tap("tool icons", "icons 2", "tool place", "space 2")
    expect(thumb.page.locator(".rt-pad")).to_be_in_viewport(ratio=1)
    thumb.choose("place", "泡立つ実験室")
    assert thumb.taps <= 12
    tile = thumb.saved("tiles", "observatory")
    assert tile["dotted"] == [[1, 2]]
    assert tile["spaces"] == [
        {"edges": "N", "place": "moonlit-observatory", "icons": 1},
        {"edges": "ES", "place": "bubbling-laboratory", "icons": 1},
    ]
