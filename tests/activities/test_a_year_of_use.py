"""A page costs the same however much the browser holds, and games make way for stars."""

import json
from pathlib import Path

import pytest

from rulebook_engine.teaching.progress.record import Progress
from rulebook_engine.teaching.progress.record_file import read_progress
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.activities.learning import saved
from tests.support.course_content import two_lessons
from tests.support.device import QUOTA, Device, dashboard, page, size_of, stored_progress
from tests.support.solving import answer, opened, solved
from tests.support.year_of_use import many_games, many_learners

EXERCISE, _ = two_lessons()
play = page(Play, "kingsguard")


def games_in(device):
    return {key: text for key, text in device.storage.items() if key.startswith("games:") and "#" in key}


def listed(tab):
    return [label.partition("Begun ")[2][-5:] for label in tab.labels if "Begun" in label]


def test_opening_moving_and_listing_send_as_much_with_250_games_as_with_20():
    def costs(count):
        tab = Device(many_games(count)).open(play)
        yield tab.sent
        tab.press("Suggest a move", "Play it")
        yield tab.sent + tab.received
        tab.press("Saved games")
        yield tab.sent + tab.received + len(tab.html)

    for few, many in zip(costs(20), costs(250), strict=True):
        assert many < 1.05 * few


def test_a_page_and_a_star_send_and_parse_only_the_learner_at_work(monkeypatch):
    def costs(count):
        device, parsed = Device(many_learners(count)), []
        monkeypatch.setattr(saved, "read_progress", lambda text: parsed.append(text) or read_progress(text))
        tab = opened(EXERCISE, device)
        opening, before = (tab.sent, len("".join(parsed))), tab.sent + tab.received
        answer(tab, EXERCISE.puzzle, EXERCISE.puzzle.answer)
        assert stored_progress(device.storage).learner.stars(EXERCISE.game.id, EXERCISE.id) == 3
        return *opening, tab.sent + tab.received - before

    # Opening a page also takes everyone's name.
    for one, twenty, most in zip(costs(1), costs(20), (1.15, 1.15, 1.01), strict=True):
        assert twenty < most * one


def test_the_releases_one_record_is_split_with_nothing_lost_or_else_left_as_it_is():
    fixtures = Path(__file__).parent.parent / "teaching" / "fixtures"
    text = (fixtures / "progress-2.json").read_text("utf-8")
    whole, device = Progress().merge(read_progress(text)), Device({"progress:release": text})
    device.leave_room(0)
    tab = device.open(dashboard)
    assert device.storage == {"progress:release": text}
    device.leave_room(None)
    tab.report()
    assert "progress:release" not in device.storage
    assert stored_progress(device.storage) == whole
    assert read_progress(device.open(dashboard).download("Export progress")) == whole


def test_a_removed_learners_record_leaves_the_browser():
    tab = Device(many_learners(2)).open(dashboard)
    tab.press("Remove this learner", "Yes, remove")
    assert "Learner 01" not in "".join(tab.device.storage.values())
    assert tab.activity.saved.learner.all_stars > 0


def test_presses_made_while_a_game_is_being_fetched_count_in_their_order():
    tab = Device(many_games(15)).open(play)
    tab.is_lagging = True
    tab.press("Saved games", "Undo")
    tab.catch_up()
    assert (len(listed(tab)), tab.activity.open_game.match.cursor) == (10, 0)


def test_the_list_turns_its_pages_and_opens_the_oldest_game():
    tab = Device(many_games(13)).open(play)
    tab.press("Saved games")
    assert listed(tab) == [f"08:{minute:02}" for minute in range(11, 1, -1)]
    tab.press("Older games")
    assert (listed(tab), "Older games" in tab.labels) == (["08:01", "08:00"], False)
    tab.press([label for label in tab.labels if "Begun" in label][-1])
    assert "08:00:00" in tab.reload().activity.open_game.key


def test_new_games_stop_being_saved_after_a_warning_and_while_a_whole_class_still_fits():
    device = Device(many_games(2) | {"another site's": " " * 3_400_000})
    tab, warned = device.open(play), []
    while "storage is full" not in tab.problems:
        warned.append("filling up" in tab.text)
        device.storage["another site's"] += " " * 100_000
        tab.press("New game", "Start the game")
    assert (warned[0], warned[-3:]) == (False, [True] * 3)
    device.storage["another site's"] = device.storage["another site's"][:-100_000]
    assert QUOTA - size_of(device.storage) > size_of(many_learners(20))
    assert solved(EXERCISE, device).problems == ""


def test_moves_leave_room_for_a_star():
    tab = Device().open(play)
    tab.press("Start the game")
    tab.device.leave_room(50_000)
    tab.press("Suggest a move", "Play it")
    assert "storage is full" in tab.problems
    assert solved(EXERCISE, tab.device).problems == ""


def test_old_games_are_cleared_only_after_their_download_and_open_again_from_it():
    device = Device(many_games(9) | {"another site's": " " * 4_200_000})
    before, tab = games_in(device), device.open(play)
    tab.press("New game")
    assert "nearly full" in tab.caption
    tab.press("Back to my game")
    file = tab.download("Download old games")
    tab.press("Keep them here")
    assert games_in(device) == before
    tab.press("Download old games", "I have the file: clear 3 games")
    gone = {f"games:kingsguard:{save['key']}": save["text"] for save in json.loads(file)["games"]}
    assert (sorted(gone), gone | games_in(device)) == (sorted(before)[:3], before)
    del device.storage["another site's"]
    tab.reload().upload("Open a game file", b"\xef\xbb\xbf" + file.encode())
    assert listed(tab) == ["08:02", "08:01", "08:00"]
    tab.press(next(label for label in tab.labels if "Begun" in label))
    assert (tab.activity.open_game.match.cursor, len(games_in(device))) == (1, 7)


def test_a_game_played_on_after_the_download_is_not_cleared_and_the_warning_goes():
    device = Device(many_games(9))
    device.storage["another site's"] = " " * (3_501_000 - size_of(device.storage))
    tab, other = device.open(play), device.open(play)
    tab.press("Download old games")
    other.press("Saved games")
    other.press([label for label in other.labels if "Begun" in label][-1], "Undo")
    tab.press("I have the file")
    assert (len(games_in(device)), "filling up" in tab.text) == (7, False)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ('{"kind": "rulebook-tutor-progress"}', "no saved games"),
        ('{"kind": "rulebook-tutor-games", "format": 1, "games": [3]}', "no saved games"),
        ('{"kind": "rulebook-tutor-games", "format": 2}', "format"),
    ],
)
def test_another_json_file_is_refused(content, told):
    tab = Device().open(play)
    tab.upload("Open a game file", content)
    assert told in tab.problems
