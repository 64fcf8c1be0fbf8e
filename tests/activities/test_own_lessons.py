"""A teacher's own files and notebooks: shown, scored, listed and checked."""

import json
import re
import warnings
from pathlib import Path

import pytest

from rulebook_engine import InputError, InputWarning
from rulebook_engine.core.game import find_game
from rulebook_engine.teaching.puzzles.exercises import exercises_by_lesson
from rulebook_widgets import Tutor
from rulebook_widgets import dashboard as dashboard_panel
from rulebook_widgets.cli import main
from rulebook_widgets.lesson_files import NOTEBOOKS_VARIABLE
from tests.support.device import Device

BATTLE = """format = 2
game = "kingsguard"
moves = ["attack 1:1 1:0"]
[position]
cards = { "1:1" = "fighter", "1:0" = "kobold", "5:0" = "golem" }
"""
TASK = BATTLE + '[exercise]\nkind = "do"\nrules = ["attack.damage"]\ngoal = ["cards lacks kobold"]\n'
EXERCISE = (
    TASK
    + """[words.en]
title = "One blow"
text = "Defeat the Kobold."
why = "It stands next to the Fighter."
[words.ja]
title = "一撃"
text = "コボルドを倒しましょう。"
"""
)
EXAMPLE = BATTLE + '[words.en]\ntitle = "A blow"\ntext = "Look."\nmove-1 = "Now."\nend = "So."\n'
PREDICTION = """format = 2
game = "sinister"
moves = [{ do = "end", refused = true }]
[exercise]
kind = "predict"
ask = "allowed"
rules = ["turn.order"]
[words.ja]
title = "早すぎる"
text = "ストーリーカードはまだ引いていません。"
"""


@pytest.fixture
def club(tmp_path, monkeypatch):
    """Writes a file in the club's folder, which is being served and is the working folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(NOTEBOOKS_VARIABLE, str(tmp_path))

    def write(name, content):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    return write


def notebook(title, *calls, game="kingsguard"):
    sources = [f'%config Completer.use_jedi = False\ntutor = Tutor("{game}")', *calls]
    cells = [{"cell_type": "markdown", "source": f"# {title}"}]
    return json.dumps(
        {"cells": cells + [{"cell_type": "code", "source": s} for s in sources], "metadata": {}}
    )


def shown(panel, device=None):
    panel.close()
    return (device or Device()).open(lambda: panel.activity)


def solve(device, *names):
    tab = shown(Tutor("kingsguard").exercises(*names), device)
    tab.make_moves("attack 1:1 1:0")
    return tab


def rows(device, language="en"):
    """Each lesson's address on the dashboard, with its title and stars."""
    html = shown(dashboard_panel(language), device).html
    found = re.findall(r'<li[^>]*><a href="([^"]*)"><span>(.*?)</span>(?:<span.*?>. (.*?)</span>)?', html)
    return {address: (title, stars) for address, title, stars in found}


def test_an_exercise_is_shown_in_each_language_and_borrows_what_one_lacks(club):
    club("blow.toml", EXERCISE)
    assert "Defeat the Kobold." in shown(Tutor("kingsguard").exercises("blow.toml")).text
    tab = shown(Tutor("kingsguard", "ja").exercises(Path("blow.toml")))
    assert ("一撃" in tab.text, "One blow" in tab.text) == (True, False)
    tab.make_moves("attack 1:1 1:0")
    assert ("★★★" in tab.text, "It stands next to the Fighter." in tab.text) == (True, True)


def test_a_question_in_japanese_alone_can_be_answered_on_an_english_page(club):
    club("early.toml", PREDICTION)
    tab = shown(Tutor("sinister").exercises("early.toml"))
    assert "ストーリーカードはまだ引いていません。" in tab.text
    tab.press("No")
    assert [stars.count for stars in tab.activity.saved.learner.exercises.values()] == [3]


def test_an_example_is_told_in_its_words_and_never_passes_for_the_manuals(club):
    club("blow.toml", EXAMPLE + '[show]\norigin = "manual"')
    lines = Tutor("kingsguard").example("blow.toml").transcript().splitlines()
    assert lines[0] == "A blow (a teacher's example)"
    assert [word for line in lines for word in ("Look.", "Now.", "So.") if word in line] == [
        "Look.",
        "Now.",
        "So.",
    ]
    assert shown(Tutor("kingsguard").sandbox("blow.toml")).position["cards"]["1:0"] == "kobold"


def test_a_file_without_words_is_still_shown(club):
    club("Bare one.toml", TASK)
    text = shown(Tutor("kingsguard").exercises("Bare one.toml")).text
    assert ("Bare one" in text, "Reach this goal: cards lacks kobold" in text) == (True, True)


def test_the_docs_sample_is_a_question_whose_answer_is_no(club):
    page = (Path(__file__).parents[2] / "docs/teaching.md").read_text("utf-8")
    club("diagonal.toml", re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    tab = shown(Tutor("kingsguard").exercises("diagonal.toml"))
    tab.press("No")
    assert ("★★★" in tab.text, "reaches only the four cells" in tab.text) == (True, True)


def test_a_file_can_word_the_ruling_that_it_assumes(club):
    assuming = EXERCISE.replace("[words.en]", 'assumes = ["reach.archer"]\n[words.en]')
    club("blow.toml", assuming + 'assumes-reach-archer = "矢は味方を越えます。"')
    assert "矢は味方を越えます。" in shown(Tutor("kingsguard", "ja").exercises("blow.toml")).text


def test_words_stay_text(club):
    words = "<b onclick='x'>{ $a } &amp; href=\\\"box.ipynb"
    club("blow.toml", re.sub(r'(title|text|why) = ".*"', lambda found: f'{found[1]} = "{words}"', EXERCISE))
    club("night.ipynb", notebook(words, 'tutor.exercises("blow.toml")'))
    tab = solve(device := Device(), "blow.toml")
    assert tab.text.count(words.replace("\\", "")) == 3
    assert "<b " not in tab.html + shown(dashboard_panel(), device).html


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_saved_on_windows_is_the_same_exercise(club, encoding):
    club("blow.toml", EXERCISE)
    solve(device := Device(), "blow.toml")
    club("windows/Blow.TOML", EXERCISE.replace("\n", "\r\n").replace("fighter", "Fighter").encode(encoding))
    tab = shown(Tutor("kingsguard", "ja").exercises("windows/Blow.TOML"), device)
    assert ("コボルドを倒しましょう。" in tab.text, "★★★" in tab.labels[0]) == (True, True)


def test_stars_go_to_neither_our_namesake_nor_another_problem_and_outlast_rewording(club):
    lesson, (ours, *_) = next(iter(exercises_by_lesson(find_game("kingsguard")).items()))
    club(f"{ours.id}.toml", EXERCISE)
    club(f"other/{ours.id}.toml", EXERCISE.replace("5:0", "6:0"))
    solve(device := Device(), f"{ours.id}.toml")
    club(f"{ours.id}.toml", EXERCISE.replace("One blow", "A single blow"))
    tab = shown(Tutor("kingsguard").exercises(f"{ours.id}.toml", f"other/{ours.id}.toml", lesson), device)
    assert [label.count("★") for label in tab.labels[:3]] == [3, 0, 0]


def test_files_that_name_a_lesson_are_its_exercises_in_their_order(club):
    for name, order in (("a", 2), ("b", 1)):
        placed = EXERCISE.replace('kind = "do"', f'kind = "do"\nlesson = "Night"\norder = {order}')
        club(f"{name}.toml", placed.replace("One blow", name))
    club("pyproject.toml", "[project")
    with warnings.catch_warnings(action="error", category=InputWarning):
        exercises = Tutor("kingsguard").exercises("night").activity.exercises
    assert [str(exercise.title) for exercise in exercises.values()] == ["b", "a"]
    club("c.toml", "[exercise]\nlesson = night")
    with pytest.warns(InputWarning, match="c.toml"):
        Tutor("kingsguard").exercises("night")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (EXAMPLE, "no [exercise] table"),
        (PREDICTION, "Sinister Institute"),
        (EXERCISE.replace("lacks kobold", "lacks golem"), "don't reach this goal"),
        (EXERCISE.replace("why", "whi"), "words.en: “whi” is not known here. Did you mean “why”?"),
        (EXERCISE.replace("words.ja", "words.jp"), "Did you mean “ja”?"),
        (EXERCISE.replace("words.en", "words"), "words.title: Words go under their language"),
        (EXERCISE.replace('"One blow"', "1"), "words.en.title"),
        (EXERCISE.replace("One blow", "x" * 2001), "words.en.title"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_shown_is_named_with_the_cause(club, text, told):
    club("blow.toml", text)
    with pytest.raises(InputError, match=f"^blow.toml: .*{re.escape(told)}"):
        Tutor("kingsguard").exercises("blow.toml")


@pytest.mark.parametrize("method", ["example", "exercises", "sandbox"])
def test_a_name_without_its_ending_is_led_to_the_file(club, method):
    club("club-night-1.toml", EXERCISE)
    with pytest.raises(InputError, match=r"Did you mean “club-night-1\.toml”"):
        getattr(Tutor("kingsguard"), method)("club-night-1")


def test_the_dashboard_lists_a_lesson_with_its_stars_and_leads_back_to_it(club):
    club("blow.toml", EXERCISE)
    club("more/second.toml", EXERCISE)
    club("night #1.ipynb", notebook("Club night", 'tutor.exercises("blow.toml", Path("more/second.toml"))'))
    club("look.ipynb", notebook("Only &#108;ooking", 'tutor.exercises("lost.toml")', "def broken("))
    club("scratch.ipynb", notebook("Scratch", game="chess"))
    club("torn.ipynb", "{")
    club(".ipynb_checkpoints/old.ipynb", notebook("Old"))
    solve(device := Device(), "blow.toml", "more/second.toml")
    own = {address: row for address, row in rows(device).items() if not address.startswith("en/")}
    assert own == {"night%20%231.ipynb": ("Club night", "3/6"), "look.ipynb": ("Only looking", "")}
    assert rows(device, "ja")["../night%20%231.ipynb"] == ("Club night", "3/6")
    assert 'href="night%20%231.ipynb">Continue' in shown(dashboard_panel(), device).html


def test_a_lesson_in_both_languages_is_listed_once_in_each(club):
    club("blow.toml", EXERCISE)
    club("en/night.ipynb", notebook("Night", 'tutor.exercises("../blow.toml")'))
    club("ja/night.ipynb", notebook("夜", 'tutor.exercises("../blow.toml")'))
    solve(device := Device(), "blow.toml")
    for language, wanted in (
        ("en", {"en/night.ipynb": ("Night", "3/3")}),
        ("ja", {"night.ipynb": ("夜", "3/3")}),
    ):
        assert {
            address: row for address, row in rows(device, language).items() if "night" in address
        } == wanted


def test_an_exercise_added_to_our_lesson_counts_in_that_lessons_row(club):
    ours = len(exercises_by_lesson(find_game("kingsguard"))["02-reach"])
    before = rows(Device())
    club("en/kingsguard/blow.toml", EXERCISE.replace('kind = "do"', 'kind = "do"\nlesson = "02-reach"'))
    club("en/kingsguard/02-reach.ipynb", notebook("Reach", 'tutor.exercises("02-reach")'))
    assert rows(Device()) == before | {"en/kingsguard/02-reach.ipynb": ("Reach", f"0/{3 * ours + 3}")}


@pytest.mark.parametrize(
    ("folder", "way"), [(".", "en/kingsguard/"), ("ja/club", "../../en/kingsguard/"), ("en/kingsguard", "")]
)
def test_a_rule_links_to_the_reference_from_wherever_the_notebook_lies(club, monkeypatch, folder, way):
    club(f"{folder}/blow.toml", EXERCISE)
    monkeypatch.chdir(folder)
    panel = Tutor("kingsguard").exercises("blow.toml")
    Device().open(lambda: panel.activity).press("Hint")
    panel.refresh()
    assert f'href="{way}reference.ipynb#attack.damage"' in panel.screen["html"]


@pytest.mark.parametrize(
    ("text", "status", "told"),
    [
        (EXERCISE, 0, ""),
        (EXAMPLE, 0, ""),
        (TASK + 'lesson = "Night"\n[words.en]\ntitle = "a"\ntext = "b"', 0, ""),
        (EXERCISE.replace("[words.en]", 'lesson = "02-raech"\n[words.en]'), 0, "Did you mean “02-reach”?"),
        (TASK, 0, "words: These are missing, so stand-ins will be shown: title, text."),
        (EXAMPLE.replace("move-1", "move-2"), 2, "“move-2” is not known"),
        (EXAMPLE.replace("1:1 1:0", "1:1 5:0"), 2, "move 1"),
        (BATTLE.replace("moves", 'undone = ["done"]\nmoves'), 0, ""),
        (BATTLE.replace("moves", 'undone = ["done", "ready"]\nmoves'), 2, "undone[2]: It is refused"),
    ],
    ids=range(9),
)
def test_check_reads_the_words_the_lesson_and_the_undone_moves(club, capsys, text, status, told):
    club("night.ipynb", notebook("Night"))
    club("blow.toml", text)
    assert main(["check", "blow.toml", "--language", "en"]) == status
    printed = capsys.readouterr().err
    assert told in printed if told else printed == ""
