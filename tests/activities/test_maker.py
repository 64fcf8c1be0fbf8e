"""Making exercises and examples in the referee, and taking them as a learner."""

import ast
import json
import tomllib

import pytest

from rulebook_engine import new_game
from rulebook_engine.core.replay import Replay
from rulebook_engine.teaching.puzzles.making import objectives
from rulebook_widgets import Tutor
from rulebook_widgets.activities.referee.page import Referee
from rulebook_widgets.cli import main
from rulebook_widgets.site.pages.prose import prose
from tests.support.course_content import EXERCISES
from tests.support.device import Device, page

# A Fighter deals 2, which a Kobold doesn't survive. The Golem only keeps the game going.
BATTLE = {"cards": {"1:1": "fighter", "2:1": "fighter", "1:0": "kobold", "2:0": "kobold", "6:0": "golem"}}
BOTH = ("attack 1:1 1:0", "attack 2:1 2:0")
HALLS = {
    "players": {"blue": {}, "red": {}},
    "tiles": {cell: {"tile": "whispering-hallway"} for cell in ("c2", "d2", "d3")},
    "items": {"d3.1": ["herb"]},
}


def making(game, position, *moves, device=None, language="en", **options):
    tab = (device or Device()).open(page(Referee, game, language=language))
    tab.upload("", new_game(game, position=position, **options).save())
    tab.use("maker-open")
    for move in moves:
        tab.make_moves(move)
        if move == "wheel":
            tab.use("side", "army")
            tab.press("Go on")
    tab.use("maker-open")
    return tab


@pytest.fixture
def learner(tmp_path, capsys):
    """Opens the tab's last download as a learner would, once `check` has nothing to say of it."""

    def open_download(tab, method="exercises", language="en"):
        (path := tmp_path / tab.downloads[-1].name).write_text(tab.downloads[-1].text, encoding="utf-8")
        assert (main(["check", str(path)]), capsys.readouterr().err) == (0, "")
        panel = getattr(Tutor(tab.activity.view.game.id, language), method)(path)
        panel.close()
        return Device().open(lambda: panel.activity)

    return open_download


def test_a_battle_becomes_an_exercise_with_hints_misconceptions_and_stars(learner):
    tab = making("kingsguard", BATTLE, *BOTH)
    tab.press("Defeat every Kobold")
    assert "The shortest solution is 2 moves. The learner may make up to 4" in tab.text
    tab.type("Title (English)", 'Two "quick" blows')
    tab.type("Explanation once it is solved (Japanese)", "斜めには届きません。")
    tab.press("Download the file")
    assert 'tutor.exercises("two-quick-blows.toml")' in tab.text
    taking = learner(tab)
    assert 'Two "quick" blows Do it Defeat every Kobold.' in taking.text
    taking.make_moves("attack 1:1 2:0")
    assert "rt-belief" in taking.html
    taking.press("Hint")
    assert "rt-hint" in taking.html
    taking = learner(tab, language="ja")
    assert "コボルドをすべて倒しましょう。" in taking.text
    taking.make_moves(*reversed(BOTH))
    assert ("★★★" in taking.text, "斜めには届きません。" in taking.text) == (True, True)


def test_the_solver_finds_the_way_that_the_teacher_missed(learner):
    tab = making("sinister", HALLS, "move c2.1", "move d2.1", "move d3.1", "pickup herb", language="ja")
    tab.press("青のバックパックにハーブが1個")
    assert ("最短2手" in tab.text, "もっと短い解答" in tab.text) == (True, True)
    tab.type("題名（日本語）", "ハーブを取りに")
    tab.press("ファイルを書き出す")
    assert tab.downloads[-1].name == "ハーブを取りに.toml"
    taking = learner(tab)
    taking.make_moves("move c2.1", "move d2.1", "move d3.1", "pickup herb")
    assert "★☆☆" in taking.text
    taking = learner(tab)
    taking.make_moves("move d3.1", "pickup herb")
    assert "★★★" in taking.text


def test_an_example_has_its_comments_between_the_rules_steps(learner):
    tab = making("kingsguard", BATTLE, *BOTH)
    tab.press("An example")
    for box, text in (("Title", "Blows"), ("Comment before move 2", "Now the other."), ("Closing", "Done.")):
        tab.type(box, text)
    tab.press("Download the file")
    told = [
        step.caption.text() if step.rule is None else ""
        for step in learner(tab, "example").activity.examples[0].steps()
    ]
    assert [text for text in told if text] == ["This is the starting position.", "Now the other.", "Done."]
    assert told[1] == told[-2] == ""


def test_the_file_keeps_the_teachers_own_cards(learner):
    giant = {"monsters": {"giant": {"life": 2, "attack": 9, "arrows": [[0, 1]], "name": "Big Bob"}}}
    position = {"cards": BATTLE["cards"] | {"1:0": "giant"}}
    tab = making("kingsguard", position, BOTH[0], components=giant)
    tab.type("Title", "Bob")
    tab.press("Defeat the Big Bob", "Download the file")
    (taking := learner(tab)).make_moves(BOTH[0])
    assert "★★★" in taking.text


@pytest.mark.parametrize(
    ("game", "position", "moves", "goal", "told"),
    [
        ("kingsguard", BATTLE, BOTH, None, "Choose what the learner must achieve"),
        ("sinister", HALLS, ["move d3.1"], "Leave Blue with at least 5", "holds before any move"),
    ],
)
def test_what_cannot_be_set_is_explained_and_not_downloaded(game, position, moves, goal, told):
    tab = making(game, position, *moves)
    tab.type("Title", "Mine")
    tab.press(*filter(None, [goal]), "Download the file")
    assert (told in tab.problems, tab.downloads) == (True, [])


def test_a_problem_too_wide_to_search_is_refused():
    tab = making("kingsguard", None, "swap 1:1 2:3", "ready")
    tab.press("Get your", "Play on to the step")
    assert "too many ways to play" in tab.text


def test_a_solution_that_rests_on_chance_is_pointed_out():
    position = BATTLE | {"phase": "wheel"}
    seeds = {}
    for seed in range(8):
        (match := new_game("kingsguard", position=position, seed=seed)).play("wheel")
        seeds[match.state()["first"]] = seed
    tab = making("kingsguard", position, "wheel", BOTH[0], seed=seeds["monsters"])
    tab.press("Defeat the Kobold on line 1")
    assert "depends on chance" in tab.text
    tab = making("kingsguard", position, "wheel army", BOTH[0], seed=seeds["monsters"])
    tab.press("Defeat the Kobold on line 1")
    assert "chosen by hand" in tab.text
    tab = making("kingsguard", BATTLE, BOTH[0])
    tab.press("Defeat the Kobold on line 1")
    assert ("shortest solution is 1 move" in tab.text, "depends on chance" in tab.text) == (True, False)


def test_a_file_needs_a_title():
    tab = making("kingsguard", BATTLE, *BOTH)
    tab.type("Title", " 　")
    tab.press("Defeat every Kobold", "Download the file")
    assert (tab.problems, tab.downloads) == ("Give it a title first.", [])


def test_trying_it_keeps_no_stars():
    tab = making("kingsguard", BATTLE, *BOTH, device=(device := Device()))
    tab.type("Title", "Mine")
    tab.press("Defeat every Kobold", "Try it as a learner")
    tab.make_moves(*BOTH)
    assert "★★★" in tab.text
    assert [key for key in device.storage if key.startswith("progress")] == []


def test_the_work_outlasts_a_reload_a_change_of_moves_a_slip_and_a_download():
    tab = making("kingsguard", BATTLE, *BOTH, device=(device := Device()))
    tab.type("Title", "Mine")
    tab.press("Defeat the Kobold on line 1", "Defeat the Kobold on line 2")
    tab.choose("The rule", tab.activity.view.game.notes["attack.once"].title.text())
    file = tab.download("Download the file")
    assert tomllib.loads(file)["exercise"]["rules"] == ["attack.once"]
    other = making("kingsguard", BATTLE, *BOTH, device=device)
    assert other.screen.controls["words en title"].text == ""
    other.press("Bring the last words back")
    assert other.screen.controls["words en title"].text == "Mine"
    other.type("Title", "Another", enter=True)
    assert tab.reload().download("Download the file") == file
    tab.press("Clear all the words", "Bring the last words back")
    assert tab.download("Download the file") == file
    tab.press("Change the moves", "Undo", "Make an exercise")
    shorter = tomllib.loads(tab.download("Download the file"))
    assert (shorter["moves"], shorter["words"]["en"]["title"]) == ([BOTH[0]], "Mine")
    elsewhere = Device().open(page(Referee, "kingsguard"))
    elsewhere.upload("", file)
    assert (elsewhere.problems, elsewhere.download("Download the file")) == ("", file)
    elsewhere.press("Change the moves", "Back to setting up")
    elsewhere.upload("", file.replace('kind = "do"', 'kind = "do"\nlesson = "night"'))
    assert "A new download will lack them" in elsewhere.problems


@pytest.mark.parametrize("reloads", [False, True])
def test_a_new_lesson_has_nothing_of_the_last(reloads):
    tab = making("kingsguard", BATTLE, *BOTH)
    blank = tab.text
    tab.type("Title", "Mine")
    tab.press("Defeat every Kobold", "Download the file", "An example")
    tab.press("Change the moves", "Back to setting up", "Make an exercise")
    tab.make_moves(*BOTH)
    (tab.reload() if reloads else tab).press("Make an exercise")
    assert tab.text == blank.replace("Clear all the words", "Bring the last words back")
    tab.press("Defeat every Kobold", "Download the file")
    assert tab.problems == "Give it a title first."


def test_a_player_meets_no_button_for_making_lessons():
    tab = Device().open(page(Referee, "sinister"))
    assert "Make an exercise" in tab.html.partition('id="authoring"')[2]
    tab.press("Blue draws this card")
    assert "exercise" not in tab.text
    tab.press("Play on")
    assert "exercise" not in tab.text


def test_a_title_stays_text_in_the_notebook_and_makes_a_safe_name():
    tab = making("kingsguard", BATTLE, *BOTH)
    tab.type("Title", title := '../<img src=x> *a* $b$ &amp; ")')
    heading, _, code = json.loads(tab.download("Download a notebook"))["cells"]
    assert tab.downloads[-1].name == "img-src-x-a-b-amp.ipynb"
    assert ast.parse(code["source"]).body[0].value.args[0].value == "img-src-x-a-b-amp.toml"
    assert prose(heading["source"]).striptags() == title


def test_each_solution_of_ours_is_offered_a_goal_in_both_languages_that_it_meets():
    for task in (exercise.puzzle for exercise in EXERCISES if exercise.table.kind == "do"):
        scenario = task.scenario
        played = Replay.of(scenario.rules, scenario.start, (outcome.move for outcome in task.truth.outcomes))
        offered = objectives(scenario.edition, played)
        assert offered == list(task.course.objectives(played)) != [], task.intro.key
        assert all(each.label.text("en") != each.label.text("ja") for each in offered)
