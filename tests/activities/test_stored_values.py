"""Bookmarks and settings are read against their declared types, and what can't be read is left alone."""

import json
from pathlib import Path

import pytest

from rulebook_engine import Match
from rulebook_engine.core.examples import find_example
from rulebook_engine.core.game import find_game
from rulebook_engine.teaching.progress.record import Progress
from rulebook_widgets.activities.box.page import Box
from rulebook_widgets.activities.example import Examples
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.activities.inputs import Report
from rulebook_widgets.activities.learning.exam import ExamPaper
from rulebook_widgets.activities.learning.lesson import Exercises
from rulebook_widgets.activities.learning.practice import Drills
from rulebook_widgets.activities.referee.page import Referee
from rulebook_widgets.activities.reference import Reference
from rulebook_widgets.activities.sandbox import Sandbox
from rulebook_widgets.phrasebook import say
from rulebook_widgets.view import find_view
from tests.support.device import Device, dashboard, page

RELEASE = json.loads((Path(__file__).parent.parent / "fixtures" / "bookmarks-2.json").read_text("utf-8"))
EXAMPLE = find_example(find_game("kingsguard"), "example-2")
EXAMPLES, PLAY = page(Examples, "kingsguard", [EXAMPLE]), page(Play, "kingsguard")
NEWER, DAMAGED = '{"format": 9, "value": "mentor"}', '{"format": 1, "val'


def sandbox():
    match = Match(EXAMPLE.scenario.edition, EXAMPLE.scenario.start)
    return Sandbox(find_view(match.edition.game), match, "en", name=EXAMPLE.id)


PAGES = {
    "kingsguard/example/example-2+0": EXAMPLES,
    "kingsguard/sandbox/example-2": sandbox,
    "kingsguard/reference": page(Reference, "kingsguard"),
    "sinister/exercises/01-goal": page(Exercises, "sinister", "01-goal"),
    "dashboard": dashboard,
    "kingsguard/play": PLAY,
    "kingsguard/referee": page(Referee, "kingsguard"),
    "kingsguard/box": page(Box, "kingsguard"),
    "kingsguard/exam": page(ExamPaper, "kingsguard"),
    "kingsguard/practice": page(Drills, "kingsguard"),
}


def includes(whole, part):
    if isinstance(part, dict):
        return all(key in whole and includes(whole[key], part[key]) for key in part)
    return whole == part


@pytest.mark.parametrize("key", RELEASE["sessionStorage"])
def test_all_that_the_second_release_bookmarked_is_restored(key):
    tab = Device(RELEASE["localStorage"]).open(PAGES[key], RELEASE["sessionStorage"])
    assert includes(json.loads(tab.session[key]), json.loads(RELEASE["sessionStorage"][key]))
    assert not tab.problems


@pytest.mark.parametrize("key", PAGES)
def test_a_bookmark_of_another_type_is_ignored(key, caplog):
    for version in (1, 2):
        caplog.clear()
        tab = Device().open(PAGES[key], {key: json.dumps({"format": version, "place": [[{}], None, 3]})})
        assert "no longer fits" in caplog.text
        assert not tab.problems


def test_a_typo_in_a_restore_is_shown_as_a_fault_and_not_taken_for_old_data():
    activity = EXAMPLES()
    activity.restore = lambda bookmark: bookmark.stpe
    report = Report(activity.storage.wanted, {}, [], bookmark='{"format": 2, "place": [0, 1]}')
    assert [problem.kind for problem in activity.handle(report).problems] == ["fault"]


def test_a_newer_bookmark_stays_until_the_learner_does_something():
    key, newer = "kingsguard/example/example-2+0", '{"format": 3, "place": "?"}'
    tab = Device().open(EXAMPLES, {key: newer})
    assert tab.session[key] == newer
    tab.press("Next")
    assert "Step 2 of" in tab.reload().text


NEWER_FILE = 'format = 99\ngame = "kingsguard"'
NEWER_PROGRESS = '{"kind": "rulebook-tutor-progress", "format": 99}'
# Each kind of stored value: its key, a page that uses it, and a text from a later release.
KINDS = [
    *((f"{name}:kingsguard", "play", NEWER) for name in ("coach", "setup")),
    *((f"{name}:kingsguard", "referee", NEWER) for name in ("referee", "maker")),
    ("games:kingsguard:2026#0", "play", NEWER_FILE),
    *((key, "practice", NEWER_PROGRESS) for key in ("progress:0", f"learner:{Progress().learner_id}:0")),
    *(
        (f"box:kingsguard{name}", "play", NEWER)
        for name in ("", ":order", ":pack", ":playable", ":part:monsters:ogre", ":ruling:no-collapse")
    ),
    ("box:kingsguard:pack", "box", json.dumps({"format": 1, "value": NEWER_FILE})),
]


@pytest.mark.parametrize("why", ["newer", "damaged"])
@pytest.mark.parametrize(("key", "name", "newer"), KINDS)
def test_every_kind_of_unreadable_value_is_told_alike_and_never_written_over(key, name, newer, why):
    text = newer if why == "newer" else DAMAGED
    device = Device({key: text, "games:kingsguard:latest": "2026#0"})
    tab = device.open(PAGES[f"kingsguard/{name}"])
    told = [each for each in ("newer", "damaged") if say(f"stored-value-{each}").text() in tab.text]
    assert (told, tab.problems) == ([why], "")
    if name == "play":
        tab.press("Start the game")
    elif name == "referee":
        tab.click("2:0")
    tab.press("Download what can't be read", "Discard what can't be read")
    assert (device.storage[key], text in tab.downloads[-1]) == (text, True)
    tab.press("Yes, discard")
    assert (device.storage.get(key) == text, "left as it is" in tab.text) == (False, False)


@pytest.mark.parametrize(
    ("text", "told"), [(NEWER, "newer"), (DAMAGED, "damaged"), ('{"format": 1, "value": 7}', "damaged")]
)
def test_an_unreadable_setting_is_told_and_kept_until_it_is_discarded(text, told):
    device = Device({"coach:kingsguard": text})
    tab = device.open(PLAY)
    assert told in tab.text
    tab.use("coach", list(tab.screen.controls["coach"].named_options())[-1])
    assert (tab.chosen("The coach"), device.storage["coach:kingsguard"]) == ("quiet", text)
    tab.press("Discard what can't be read", "Yes, discard")
    assert (tab.reload().chosen("The coach"), told in tab.text) == ("quiet", False)


def test_the_referees_last_position_is_kept_if_its_file_is_from_a_later_release():
    stored = json.loads(RELEASE["localStorage"]["referee:kingsguard"])
    stored["value"]["file"]["format"] = 99
    device = Device({"referee:kingsguard": json.dumps(stored)})
    tab = device.open(PAGES["kingsguard/referee"])
    tab.click("2:0")
    assert "from a newer" in tab.text
    assert json.loads(device.storage["referee:kingsguard"]) == stored


def test_an_edit_does_not_replace_a_newer_one():
    device = Device({"box:kingsguard:part:monsters:ogre": NEWER})
    tab = device.open(PAGES["kingsguard/box"])
    for control in ("box-section monsters", "box-open ogre", "life 6"):
        tab.use(control)
    assert "was not made" in tab.problems
    assert device.storage == {"box:kingsguard:part:monsters:ogre": NEWER}
    tab.press("Discard what can't be read", "Yes, discard")
    tab.use("life 6")
    assert tab.reload().activity.box.contents.tables["monsters"]["ogre"]["life"] == 6
