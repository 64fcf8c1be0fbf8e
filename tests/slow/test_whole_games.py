"""The stage stays in view through whole games, and nothing scrolls sideways on the narrowest phone."""

import pytest

from tests.support.stage import SHORT_PHONE, WINDOWS, control, play_on, press, start_game

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("window", "game", "language", "usual_width"),
    [("phone", "sinister", "en", 340), ("desktop", "kingsguard", "ja", 700)],
)
def test_the_stage_is_in_view_from_the_deal_to_the_review(visitor, window, game, language, usual_width):
    page = start_game(visitor(**WINDOWS[window]), game, language)
    played = play_on(page, 1000)
    assert played["faults"] == []
    assert sorted(played["widths"])[len(played["widths"]) // 4] >= usual_width
    assert control(page, "coach-suggest").count() == 0
    assert press(page, "review-") == []


@pytest.mark.parametrize(("game", "language"), [("sinister", "ja"), ("kingsguard", "en")])
def test_nothing_scrolls_sideways_at_320_pixels(visitor, game, language):
    visit = visitor(**SHORT_PHONE | {"viewport": {"width": 320, "height": 720}})
    assert "scrolls sideways" not in play_on(start_game(visit, game, language), 30)["faults"]
    for name in ("referee", "01-goal", "practice", "box"):
        visit.open(f"{language}/{game}/{name}.ipynb")
        assert not visit.scrolls_sideways(), name
