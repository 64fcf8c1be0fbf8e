"""Several people on one device, and progress from files and other tabs: nobody is merged unasked."""

import json

import pytest

from rulebook_engine.teaching.progress.record_file import read_progress
from rulebook_widgets.activities.learning.exam import ExamPaper
from rulebook_widgets.activities.learning.practice import Drills
from tests.support.course_content import GAMES, two_lessons
from tests.support.device import Device, dashboard, page
from tests.support.game_nights import name_learner
from tests.support.solving import answer, opened, solved, stars

ONE, OTHER = two_lessons()


def stars_by_name(device):
    everyone = read_progress(device.open(dashboard).download("Export progress")).everyone.values()
    return {one.name.value: [one.stars(each.game.id, each.id) for each in (ONE, OTHER)] for one in everyone}


def file_of(name):
    device = solved(ONE).device
    return (name_learner(device, "Rename", name) if name else device.open(dashboard)).download(
        "Export progress"
    )


def importing(file, name_here=""):
    device = solved(OTHER).device
    tab = name_learner(device, "Rename", name_here) if name_here else device.open(dashboard)
    tab.upload("Import progress", file)
    return tab


@pytest.mark.parametrize(
    ("in_file", "here", "new"),
    [("Alice", "", "Alice"), ("", "Alice", "Guest"), ("", "", "Guest 2"), ("Al", "Al", "Al 2")],
)
def test_an_import_asks_whose_it_is_and_by_default_makes_a_new_learner(in_file, here, new):
    tab = importing(file_of(in_file), here)
    assert "Whose progress is this?" in tab.text
    assert stars_by_name(tab.device) == {here: [0, 3]}
    tab.press("Add this progress")
    assert stars_by_name(tab.device) == {here: [0, 3], new: [3, 0]}
    assert f"Now learning: {new}" in tab.text


def test_an_import_joins_a_learner_here_when_told_to_and_they_keep_their_name():
    tab = importing(file_of("Alice"), "Ali")
    tab.choose("Alice in the file (3 stars)", "The same person as Ali")
    tab.press("Add this progress")
    assert stars_by_name(tab.device) == {"Ali": [3, 3]}


def test_a_name_that_is_taken_stops_the_import_until_another_is_given():
    tab = importing(file_of(""), "Alice")
    tab.type("The new learner's name", "alice")
    tab.press("Add this progress")
    assert "already" in tab.problems
    tab.type("The new learner's name", "Bob")
    tab.press("Add this progress")
    assert stars_by_name(tab.device) == {"Alice": [0, 3], "Bob": [3, 0]}


def test_a_name_of_any_length_is_imported_and_cut():
    tab = importing(file_of("Alice").replace("Alice", "x" * 3000))
    tab.press("Add this progress")
    assert stars_by_name(tab.device) == {"": [0, 3], "x" * 40: [3, 0]}


def test_a_failed_import_changes_nothing():
    tab = importing(json.dumps({"kind": "rulebook-tutor-progress", "format": 7}))
    assert "newer" in tab.problems
    assert stars_by_name(tab.device) == {"": [0, 3]}


def test_a_half_done_exam_stays_its_learners_when_another_takes_over():
    exam = page(ExamPaper, GAMES[0].id)
    tab = name_learner(Device(), "Rename", "Alice").go_to(exam)
    for _ in range(3):
        answer(tab, tab.activity.exam.question, tab.activity.exam.question.answer)
    tab.go_to(dashboard).type("Name", "Bob")
    tab.press("Add a new learner")
    assert "Now learning: Bob Question 1 of 12" in tab.go_to(exam).text
    assert not tab.activity.saved.learner.reviews
    tab.device.open(dashboard).choose("Who is learning", "Alice")
    assert "Now learning: Alice Question 4 of 12" in tab.text


def test_an_answer_made_on_one_learners_screen_is_not_credited_to_the_next():
    tab = opened(ONE)
    tab.is_lagging = True
    name_learner(tab.device, "Add a new learner", "Bob")
    answer(tab, ONE.puzzle, ONE.puzzle.answer)
    tab.catch_up()
    assert stars_by_name(tab.device)["Bob"] == [0, 0]


@pytest.mark.parametrize("has_left", [False, True])
def test_practice_keeps_its_tally_over_a_reload_and_starts_afresh_for_another_learner(has_left):
    tab = Device().open(page(Drills, GAMES[0].id, seed=1))
    answer(tab, tab.activity.current, tab.activity.current.answer)
    assert "Right so far: 1 of 1" in tab.reload().text
    tab.press("Next question")
    assert "Question 2" in tab.text
    if has_left:
        tab.close()
    name_learner(tab.device, "Add a new learner", "Bob")
    assert "Right so far" not in (tab.reload() if has_left else tab).text


def test_a_removed_learner_is_asked_about_and_no_open_tab_brings_them_back():
    home = name_learner(solved(ONE).device, "Add a new learner", "Bob")
    lesson = solved(OTHER, home.device)
    home.press("Remove this learner")
    assert "Bob" in stars_by_name(home.device)
    lesson.is_lagging = True
    lesson.press("1 ")
    home.press("Yes, remove Bob")
    lesson.catch_up()
    assert stars_by_name(home.device) == {"": [3, 0]}
    assert "Now learning" not in lesson.text


@pytest.mark.parametrize("button", ["Rename", "Add a new learner"])
def test_a_notice_of_who_is_learning_goes_when_another_tab_changes_that(button):
    first = name_learner(Device(), "Rename", "Alice")
    first.report()
    assert "rt-good" in first.html
    name_learner(first.device, button, "Bob")
    assert "rt-good" not in first.html


def test_removing_the_only_learner_leaves_a_new_guest():
    tab = solved(ONE).device.open(dashboard)
    tab.press("Remove this learner", "Yes, remove Guest")
    assert stars_by_name(solved(OTHER, tab.device).device) == {"": [0, 3]}


def test_two_tabs_that_never_heard_each_other_both_keep_their_work():
    one, other = (solved(exercise).device.storage for exercise in (ONE, OTHER))
    assert stars_by_name(Device(one | other)) == {"": [3, 3]}


def test_an_open_tab_saves_everything_again_after_storage_has_been_cleared():
    tab = solved(ONE)
    tab.device.storage.clear()
    tab.device.tell_tabs()
    tab.press("Next exercise")
    assert stars_by_name(tab.device) == {"": [3, 0]}


def test_new_progress_is_saved_beside_an_unreadable_record():
    device = solved(ONE, Device({"progress:old": "{"})).device
    assert (stars(device.open(dashboard), ONE), device.storage["progress:old"]) == (3, "{")


def test_a_learners_name_stays_text():
    tab = name_learner(solved(ONE).device, "Rename", "<b>Aki</b>")
    assert "Welcome back, &lt;b&gt;Aki&lt;/b&gt;." in tab.html
