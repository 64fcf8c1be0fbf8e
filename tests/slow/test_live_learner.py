"""A browser test of each kind of page once more, against the live export, and a walk through its lessons."""
# ruff: noqa: F401

import pytest

from rulebook_engine.core.game import game_ids
from rulebook_widgets.lessons import lessons
from tests.browser.test_box import test_a_monsters_life_takes_4_taps_and_a_formation_10
from tests.browser.test_game_night import test_a_result_is_shared_or_saved_and_many_are_chosen_or_dropped
from tests.browser.test_kingsguard import test_a_drag_and_two_clicks_each_slide_a_card_but_not_out_of_the_box
from tests.browser.test_learning import (
    test_a_wrong_answer_hints_a_right_answer_a_reload_and_an_export_and_import,
)
from tests.browser.test_play import (
    test_a_game_survives_a_reload_a_download_and_a_bad_upload,
    test_a_question_on_a_phones_dashboard_leads_to_its_answer_on_a_board,
    test_an_uploaded_pack_is_drawn_and_kept,
    test_the_referee_steps_through_a_battle_copied_by_clicking,
)
from tests.support.live_export import SUB_FOLDER
from tests.support.servers import FileHost
from tests.support.visit import blank_canvases, expect

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(live_export):
    with FileHost(live_export, SUB_FOLDER) as host:
        # Saving the site for use offline in each fresh profile would only slow these tests.
        host.context_options = {"service_workers": "block"}
        yield host


# The export itself runs every page in the browser's Python, and test_every_page.py paints each one.
@pytest.mark.parametrize("game", game_ids())
def test_the_next_links_lead_through_the_lessons_and_each_board_is_painted_before_any_click(visit, game):
    course = [lesson for lesson in lessons(game, "en") if lesson.core][:4]
    page = visit.open(f"en/{game}/{course[0].name}.ipynb")
    for lesson in course:
        expect(page).to_have_title(lesson.title)
        visit.wait_until_live()
        expect(page.locator("canvas").first).to_be_in_viewport()
        visit.until(lambda: not blank_canvases(page), f"the boards of {lesson.name}")
        page.locator(".page-onward a").last.click()
