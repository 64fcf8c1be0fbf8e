"""Progress: merging, resetting, learners, and files as people save them."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook_engine import InputError
from rulebook_engine.core.errors import NewerFormatError
from rulebook_engine.teaching.progress.learner import AnswerSheet, Learner
from rulebook_engine.teaching.progress.memory import LAST_MOMENT, Now
from rulebook_engine.teaching.progress.record import MOST_LEARNERS, Progress
from rulebook_engine.teaching.progress.record_file import read_progress, write_progress

FIXTURE = (Path(__file__).parent / "fixtures" / "progress-1.json").read_text(encoding="utf-8")

moments = st.integers(1, 50)
names = st.sampled_from("ab")
deeds = st.one_of(
    st.tuples(st.just(Learner.earning), names, st.integers(1, 3), moments),
    st.tuples(st.just(Learner.resetting), st.lists(names), moments),
    st.tuples(
        st.just(Learner.reviewing),
        st.lists(names),
        st.sampled_from(["right", "wrong"]),
        st.builds(Now, moments, moments),
    ),
    st.tuples(st.just(Learner.helped), names, st.integers(0, 2), moments),
    st.tuples(st.just(Learner.at_exercise), names, names, moments),
)


@st.composite
def records(draw):
    learner = Learner()
    for deed, *arguments in draw(st.lists(deeds, max_size=6)):
        learner = deed(learner, "game", *arguments)
    progress = Progress().with_learner(learner)
    return (
        progress.adding("Aki", 7).removing(draw(st.sampled_from(["first", "learner-7", "nobody"])))
        if draw(st.booleans())
        else progress
    )


def with_stars(progress, exercise, stars, at):
    return progress.with_learner(progress.learner.earning("game", exercise, stars, at))


def stars_by_name(progress, *exercises):
    learners = progress.learners.values()
    return {one.name.value: [one.stars("game", exercise) for exercise in exercises] for one in learners}


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(records(), records(), records())
def test_tabs_agree_in_whatever_order_they_hear_each_other(one, two, three):
    assert one.merge(two) == two.merge(one)
    assert one.merge(two).merge(three) == one.merge(two.merge(three))
    assert one.merge(one) == one == read_progress(write_progress(one).encode())


def test_two_tabs_keep_both_their_stars_and_a_worse_try_takes_none_away():
    one, two = with_stars(Progress(), "a", 3, 10), with_stars(with_stars(Progress(), "b", 2, 11), "a", 1, 12)
    assert stars_by_name(one.merge(two), "a", "b") == {"": [3, 2]}


def test_a_reset_holds_against_an_older_tab_but_not_against_later_work():
    before = Learner().earning("game", "a", 3, 10).earning("game", "b", 3, 10)
    reset = before.resetting("game", ["a"], 20)
    assert [reset.merge(before).stars("game", name) for name in "ab"] == [0, 3]
    assert reset.merge(before.earning("game", "a", 2, 30)).stars("game", "a") == 2


def test_a_clock_set_back_loses_neither_a_reset_nor_new_stars():
    reset = Learner().earning("game", "a", 3, 1000).resetting("game", ["a"], 20)
    assert reset.stars("game", "a") == 0
    assert reset.earning("game", "a", 1, 30).stars("game", "a") == 1


def test_a_new_learner_starts_afresh_and_the_last_keeps_everything():
    shared = with_stars(Progress(), "a", 3, 10).adding("  Aki ", 20)
    assert shared.learner.name.value == "Aki"
    assert stars_by_name(shared, "a") == {"": [3], "Aki": [0]}
    for name, problem in (("AKI", "already"), (" ", "name first")):
        with pytest.raises(InputError, match=problem):
            shared.adding(name, 30)


def test_the_number_of_learners_is_limited():
    progress = Progress()
    for number in range(1, MOST_LEARNERS):
        progress = progress.adding(f"Learner {number}", 1)
    with pytest.raises(InputError, match="20 learners at most"):
        progress.adding("One more", 1)


def test_a_file_of_format_1_reads_and_keeps_ids_that_this_version_lacks():
    progress = read_progress(FIXTURE.encode())
    learner = progress.learner
    assert learner.name.value == "あき"
    assert (learner.stars("sinister", "retired-exercise"), learner.stars("third-game", "opening")) == (3, 0)
    assert learner.memory("sinister", "move.wrap", today=30_000).mastery == "shaky"
    assert learner.bookmark("sinister", "04-moving") == "retired-exercise"
    assert read_progress(write_progress(progress)) == progress


@pytest.mark.parametrize(
    "content",
    [
        FIXTURE.encode("utf-8-sig"),
        FIXTURE.encode("utf-16"),
        FIXTURE.encode("cp932"),
        FIXTURE.replace("\n", "\r\n").encode(),
        FIXTURE.replace('"format": 1', '"Format": "１"').replace("wrong", "WRONG").encode(),
        FIXTURE.replace("sinister/", "Sinister/")
        .replace("retired", "Retired")
        .replace("learner-", "LEARNER-")
        .encode(),
    ],
    ids=["bom", "utf-16", "shift-jis", "crlf", "quoted-number", "letter-case"],
)
def test_a_file_as_an_editor_saves_it_reads_the_same(content):
    assert read_progress(content) == read_progress(FIXTURE.encode())


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (FIXTURE[:200], "cut short or damaged"),
        ("", "empty"),
        (FIXTURE.replace("あき", "\\ud800"), "cut short or damaged"),
        ("[1, 2]", "not a progress file"),
        ('{"format": 1}', "not a progress file"),
        (FIXTURE.replace('"format": 1,', ""), "“format” is missing"),
        (FIXTURE.replace('"reviews"', '"reveiws"'), "Did you mean “reviews”"),
        (FIXTURE.replace('"right": 11', '"right": -1'), "exams.sinister.right: -1 is out of range"),
        (FIXTURE.replace('"right": 11', '"right": NaN'), "not a whole number"),
        ("[" * 100_000, "nests deeper"),
        (FIXTURE + " " * 2**23, "larger than the limit"),
    ],
    ids=range(11),
)
def test_a_damaged_file_is_refused_with_the_cause(text, problem):
    with pytest.raises(InputError, match=problem):
        read_progress(text.encode())


def test_a_newer_file_is_called_newer_whatever_keys_it_has():
    with pytest.raises(NewerFormatError, match="format 4"):
        read_progress(FIXTURE.replace('"format": 1', '"format": 4, "badges": []').encode())


def at_the_limits(value, moment, key=""):
    """A record with every number as large as its format allows."""
    if isinstance(value, dict):
        return {key: at_the_limits(each, moment, key) for key, each in value.items()}
    if isinstance(value, list):
        return [at_the_limits(each, moment, key) for each in value]
    most = dict.fromkeys(("at", "earned", "reset"), moment)
    most |= {"sitting": 10**9, "stability": 10**9, "difficulty": 10_000}
    return most.get(key, value)


@pytest.mark.parametrize("moment", [10**14, LAST_MOMENT])
@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(records(), st.lists(deeds, min_size=1, max_size=4))
def test_whatever_was_read_can_be_added_to_and_read_again(moment, record, done):
    sheet = AnswerSheet(1, 1, ())
    record = record.with_learner(record.learner.examined("game", 1, 2, 1).with_sheet("game", sheet))
    progress = read_progress(json.dumps(at_the_limits(json.loads(write_progress(record)), moment)))
    learner = progress.learner.examined("game", 2, 2, 1).with_sheet("game", sheet)
    for deed, *arguments in done:
        learner = deed(learner, "game", *arguments)
    progress = progress.with_learner(learner).renaming("Bo\ud83d", 1).adding("Cy", 1)
    assert read_progress(write_progress(progress).encode()) == progress


def test_a_record_at_the_last_moment_of_format_2_still_takes_a_lesson_and_stars():
    last = {"at": 10**14, "value": "x"}
    first = {"lesson": last, "exercises": {"game/a": {"reset": 10**14}}}
    file = {"kind": "rulebook-tutor-progress", "format": 2, "learners": {"first": first}}
    old = read_progress(json.dumps(file))
    new = old.with_learner(old.learner.in_lesson("game", "b", 5).earning("game", "a", 2, 5))
    learner = read_progress(write_progress(new)).merge(old).learner
    assert (learner.lesson.value, learner.stars("game", "a")) == ("game/b", 2)


def test_a_file_of_format_2_loses_nothing():
    text = (Path(__file__).parent / "fixtures" / "progress-2.json").read_text(encoding="utf-8")
    [was], [now] = (
        json.loads(each)["learners"].values() for each in (text, write_progress(read_progress(text)))
    )
    assert now["exams"]["kingsguard"].pop("reread") == []
    assert now == was | {"sheets": {}, "aliases": []}
