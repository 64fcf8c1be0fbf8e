"""What the first release left in a browser opens whole. The fixture is what that release wrote."""

import json
from pathlib import Path

import pytest

from rulebook_engine import Match
from rulebook_engine.core.examples import find_example
from rulebook_engine.core.game import find_game
from rulebook_widgets.activities.box.page import Box
from rulebook_widgets.activities.example import Examples
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.activities.learning.exam import ExamPaper
from rulebook_widgets.activities.learning.lesson import Exercises
from rulebook_widgets.activities.referee.page import Referee
from rulebook_widgets.activities.sandbox import Sandbox
from rulebook_widgets.view import find_view
from tests.support.device import Device, dashboard, page

STORED = json.loads((Path(__file__).parent.parent / "fixtures" / "browser-1.json").read_text("utf-8"))
LOCAL = {key.removeprefix("rulebook-tutor:"): text for key, text in STORED["localStorage"].items()}
SESSION = {key.removeprefix("rulebook-tutor:place:"): text for key, text in STORED["sessionStorage"].items()}
EXAMPLE = find_example(find_game("kingsguard"), "example-2")


def reopened(make, device=None):
    return (device or Device(LOCAL)).open(make, SESSION)


@pytest.mark.parametrize("game", STORED["positions"])
def test_a_saved_game_stands_where_it_did_with_the_coachs_level_and_goes_on(game):
    tab = reopened(page(Play, game))
    assert (tab.position, tab.chosen("The coach")) == (STORED["positions"][game], "warn")
    tab.press("Undo")
    tab.reload().press("Redo")
    assert tab.position == STORED["positions"][game]
    assert len(tab.activity.saves.newest(2)) == 1


def test_a_kingsguard_game_says_that_its_monsters_count_only_arrows_and_a_new_one_does_not():
    tab = reopened(page(Play, "kingsguard"))
    tab.press("Undo")
    assert "counts only arrows" in tab.reload().text
    assert "crowd-arrows-only" not in tab.activity.box.edition.rulings


def test_the_box_has_its_pack_and_its_ruling():
    edition = reopened(page(Box, "kingsguard")).activity.box.edition
    assert (edition.components["monsters"]["dragon"]["life"], edition.rulings) == (9, ("archers-blocked",))


def test_progress_has_its_learners_stars_and_reviews():
    saved = reopened(dashboard).activity.saved
    assert [each.name.value for each in saved.progress.everyone.values()] == ["Alice", "Bob"]
    assert saved.learner.stars("sinister", "first-tiles") == 3
    day = max(review.date for reviews in saved.learner.reviews.values() for review in reviews)
    assert {saved.learner.memory(*key.split("/"), day).mastery for key in saved.learner.reviews} == {
        "learning"
    }


def test_an_example_a_sandbox_an_exercise_and_the_referee_are_in_their_places():
    def sandbox():
        match = Match(EXAMPLE.scenario.edition, EXAMPLE.scenario.start)
        return Sandbox(find_view(match.edition.game), match, "en", name=EXAMPLE.id)

    assert "Step 3 of" in reopened(page(Examples, "kingsguard", [EXAMPLE])).text
    assert reopened(sandbox).position["damage"] == {"2:1": 2}
    assert "Moves: 1 of" in reopened(page(Exercises, "sinister", "01-goal")).text
    assert reopened(page(Referee, "kingsguard")).position["cards"] == {"2:0": "kobold"}


def test_a_half_done_exam_starts_again_since_its_seed_now_gives_other_questions():
    tab = reopened(page(ExamPaper, "sinister"))
    assert "this exam has to start again" in tab.text
    assert "Question 1 of 12" in tab.text
    assert tab.activity.exam.answered == []
    assert tab.activity.saved.learner == reopened(dashboard).activity.saved.learner
