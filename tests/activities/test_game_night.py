"""Handing over a result, and an organiser's table of many."""

import codecs
from datetime import timedelta
from pathlib import Path

import pytest

from rulebook_engine.core.game import find_game
from rulebook_engine.teaching.practice.readiness import write_result
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Now
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from tests.support.device import Device, dashboard
from tests.support.game_nights import GROUP, name_learner, organising, result, table
from tests.support.solving import opened, solved

FIXTURES = Path(__file__).parents[1] / "teaching" / "fixtures"
GAME = find_game("sinister")
ONE, OTHER = [each for each in all_exercises(GAME) if each.table.kind == "predict"][:2]
MOST = 3 * len(all_exercises(GAME))


def test_the_table_has_everyones_stars_and_last_exam():
    tab = organising(*GROUP)
    assert table(tab) == (
        f"Aki ★ 3/{MOST} ✓ Passed: 10 of 12 Full exam 2026-03-02 "
        f"Bo ★ 1/{MOST} Not yet: 9 of 12 Full exam 2026-03-02 "
        f"Cy ★ 0/{MOST} Not taken Di ★ 0/{MOST} Not taken"
    )
    assert "Passed the exam: 1 of 4." in tab.text


def test_the_rules_that_most_got_wrong_come_first():
    told = organising(*GROUP).text.partition("Rules to explain on the night")[2]
    places = [told.index(GAME.notes[rule].text.text()) for rule in ("faint.story", "move.wrap", "use.herb")]
    assert places == sorted(places)
    assert "Wrong the last time: Bo, Cy, Di." in told[places[0] : places[1]]
    assert "Wrong the last time: Aki, Bo. Not met yet: Cy, Di." in told[places[1] : places[2]]


def test_looking_changes_nothing_that_is_stored_and_outlasts_a_reload():
    home = solved(next(each for each in all_exercises(GAME) if each.table.kind == "predict")).device
    tab = home.open(dashboard)
    stored, progress = dict(home.storage), tab.activity.saved.progress
    shown = table(organising(*GROUP, tab=tab))
    assert table(tab.reload()) == shown
    assert "4人中1人" in tab.reload(language="ja").text
    tab.reload().press("Clear the table")
    assert "Aki" not in tab.text
    assert (home.storage, tab.activity.saved.progress) == (stored, progress)


def test_the_table_opens_on_the_game_that_most_have_studied():
    tab = organising(result("Aki", exam=12, game="kingsguard"))
    assert "Passed the exam: 1 of 1." in tab.text
    tab.choose("Game", "Sinister")
    assert "Passed the exam: 0 of 1." in tab.text


@pytest.mark.parametrize("order", [1, -1])
def test_a_later_result_replaces_an_earlier_one_but_not_a_namesakes(order):
    later = Now.of(Device().time + timedelta(days=1))
    files = [result("Aki", exam=5), result("Aki", exam=11, now=later), result("Aki", exam=7, named_at=2)]
    shown = table(organising(*files[::order]))
    assert shown == (
        f"Aki ★ 0/{MOST} ✓ Passed: 11 of 12 Full exam 2026-03-03 "
        f"Aki (2) ★ 0/{MOST} Not yet: 7 of 12 Full exam 2026-03-02"
    )


def test_a_bad_file_is_named_and_keeps_no_other_out():
    cut = ("cut.txt", GROUP[0][1][:40])
    blank = ("blank.txt", write_result(Learner()).encode())
    bad = [cut, blank, ("photo.png", b"\x89PNG\x00\x01"), ("film.mov", None), ("empty.txt", b"")]
    tab = organising(*bad, GROUP[1])
    assert all(f"“{name}” was left out." in tab.text for name, _ in bad)
    assert "Passed the exam: 1 of 1." in tab.text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_that_was_saved_in_another_encoding_gives_the_same_row(encoding):
    name, content = result("明子", stars=2, exam=12)
    saved = codecs.encode(content.decode().replace(",", ",\r\n"), encoding)
    assert table(organising((name, saved))) == table(organising((name, content)))


def test_a_whole_progress_file_of_the_first_release_gives_its_learners():
    content = (FIXTURES / "progress-1.json").read_bytes()
    tab = organising(("progress.json", content))
    assert "left out" not in tab.text
    assert "★" in table(tab)


def test_a_result_with_no_name_goes_by_its_files():
    assert table(organising(("from Ed.json", result("", stars=2)[1]))).startswith("from Ed ★ 2/")


@pytest.mark.parametrize(("button", "shares"), [("Share my result", True), ("Save my result", False)])
def test_a_result_is_named_after_its_learner_and_holds_nobody_else(button, shares):
    exercise = next(each for each in all_exercises(GAME) if each.table.kind == "predict")
    tab = solved(exercise).device.open(dashboard)
    tab.press(button)
    assert (tab.downloads, "Type your name first" in tab.problems) == ([], True)
    tab.type("Your name", "<b>A/ki")
    tab.press(button)
    [file] = tab.downloads
    assert (file.name, file.shares) == ("_b_A_ki-rulebook-tutor.txt", shares)
    organiser = organising((file.name, file.text.encode()))
    assert "&lt;b&gt;A/ki" in organiser.html
    assert "<b>A" not in organiser.html
    assert f"★ 3/{MOST}" in table(organiser)

    tab.type("Name", "Bo")
    tab.press("Add a new learner")
    assert "A/ki" not in tab.download(button)


def shared(device):
    return "result.txt", device.open(dashboard).download("Share my result").encode()


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("has_worked", [True, False])
def test_a_learner_has_one_row_after_a_rename_and_after_a_move_to_another_browser(order, has_worked):
    home = solved(ONE).device if has_worked else Device()
    name_learner(home, "Rename", "Al")
    files = [shared(home)]
    home.time += timedelta(hours=1)
    exported = name_learner(home, "Rename", "Alice").download("Export progress")
    files.append(shared(home))
    there = Device(time=home.time + timedelta(hours=1)).open(dashboard)
    there.upload("Import progress", exported)
    there.press("Add this progress")
    files.append(shared(solved(OTHER, there.device).device))
    stars = 6 if has_worked else 3
    assert table(organising(*files[::order])) == f"Alice ★ {stars}/{MOST} Not taken"


def test_files_of_format_2_from_one_learner_as_a_guest_and_under_two_names_make_one_row():
    names = ("progress-2-guest.json", "result-2.txt", "result-2-renamed.txt")
    tab = organising(*((name, (FIXTURES / name).read_bytes()) for name in names))
    assert table(tab).startswith("Akiko ★ 9/")
    assert table(tab).count("★") == 1


def test_a_guest_who_only_opened_a_lesson_gets_no_row():
    exported = name_learner(opened(ONE).device, "Add a new learner", "Bo").download("Export progress")
    assert table(organising(("all.json", exported.encode()))) == f"Bo ★ 0/{MOST} Not taken"


def test_a_name_longer_than_can_be_typed_is_cut_to_that_length():
    file, content = result("Aki")
    tab = organising((file, content.replace(b"Aki", b"Aki" * 9000)))
    assert table(tab) == f"{'Aki' * 13}A ★ 0/{MOST} Not taken"


def test_a_row_can_be_taken_off_and_stays_off():
    tab = organising(*GROUP)
    tab.choose("Take someone off", "Bo")
    assert "Bo ★" in table(tab)
    tab.press("Take off")
    assert "Passed the exam: 1 of 3." in tab.reload().text
    assert "Bo" not in tab.text.partition("Last exam")[2]
