"""Every lesson, under the real `serve`. The slow tests add the other pages."""

import pytest

from rulebook_engine.core.game import game_ids
from rulebook_widgets.lessons import lessons
from tests.browser.visit import blank_canvases, expect


@pytest.mark.repetition
@pytest.mark.parametrize("game", game_ids())
def test_the_next_links_lead_through_every_lesson_and_each_board_is_painted_before_any_click(visit, game):
    course = lessons(game, "en")
    page = visit.open(f"en/{game}/{course[0].name}.ipynb")
    for lesson in course:
        expect(page).to_have_title(lesson.title)
        visit.wait_until_live()
        expect(page.locator("canvas").first).to_be_in_viewport()
        visit.until(lambda: not blank_canvases(page), f"the boards of {lesson.name}")
        page.locator(".page-onward a").last.click()
