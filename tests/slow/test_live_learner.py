"""The learner's browser tests once more, against the live export, and a walk through its lessons."""
# ruff: noqa: F403

import pytest

from rulebook_engine.core.game import game_ids
from rulebook_widgets.lessons import lessons
from tests.browser.servers import FileHost
from tests.browser.test_box import *
from tests.browser.test_game_night import *
from tests.browser.test_kingsguard import *
from tests.browser.test_learning import *
from tests.browser.test_play import *
from tests.browser.test_sinister import *
from tests.browser.visit import blank_canvases, expect
from tests.slow.live import SUB_FOLDER


@pytest.fixture(scope="module")
def server(live_export):
    with FileHost(live_export, SUB_FOLDER) as host:
        # Saving the site for use offline in each fresh profile would only slow these tests.
        host.context_options = {"service_workers": "block"}
        yield host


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
