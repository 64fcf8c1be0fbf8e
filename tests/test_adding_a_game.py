"""Other packages' games: Nim, installed from examples/nim, and a game that has nothing but rules."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from random import Random

import nbformat
import pytest
from markupsafe import Markup

from rulebook_engine import InputError, Match, authoring, new_game
from rulebook_engine.core.game import find_game, game_ids
from rulebook_engine.core.scenario import read_pack, read_scenario
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.practice import drills
from rulebook_engine.teaching.practice.exam import Exam
from rulebook_engine.teaching.puzzles.stored_answers import fingerprint
from rulebook_engine.teaching.tutorials import find_tutorial
from rulebook_widgets import Tutor, view
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.activities.learning.tutorial import GuidedGame
from rulebook_widgets.cli import main
from rulebook_widgets.displaying import match_svg
from rulebook_widgets.game_faults import sound_games
from rulebook_widgets.offered import offering
from rulebook_widgets.pages import added_notebooks
from rulebook_widgets.screens.tree_html import Links, tree_html
from rulebook_widgets.site.export.running import running
from rulebook_widgets.site.notebooks import code_cells
from rulebook_widgets.site.pages.results import ACTIVITY
from tests.support.added_games import ROOT, declare, importable, install_into
from tests.support.device import Device, dashboard, page


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return install_into(tmp_path_factory.mktemp("site"))


@pytest.fixture
def install():
    with ExitStack() as installations:
        yield lambda folder: installations.enter_context(importable(folder))


@pytest.fixture
def installed(site, install):
    install(site)


@pytest.fixture
def run(installed, capsys, tmp_path, monkeypatch):
    def command(line, text=""):
        (tmp_path / "file.toml").write_text(f"format = 2\n{text}")
        status = main([*line.split(), "--language", "en"])
        return status, "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    return command


def test_a_game_is_there_only_once_it_is_installed(site, install):
    assert game_ids() == ("sinister", "kingsguard")
    install(site)
    assert game_ids() == ("sinister", "kingsguard", "countdown", "nim")


PAGE = (ROOT / "docs/adding-a-game.md").read_text("utf-8")


def test_the_page_shows_all_of_nim_as_it_is():
    shown = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))
    nim = ROOT / "examples/nim"
    files = [nim / "pyproject.toml", *(nim / "rulebook_nim").rglob("*")]
    written = [file for file in files if file.suffix in (".py", ".toml", ".ftl")]
    assert shown == {file.relative_to(nim).as_posix(): file.read_text("utf-8") for file in written}


def test_the_page_and_nim_name_only_what_the_public_modules_export():
    public = {"rulebook_engine.authoring": authoring.__all__, "rulebook_widgets.view": view.__all__}
    exported = {name for names in public.values() for name in names}
    prose = re.sub(r"```.*?```", "", PAGE, flags=re.DOTALL)
    classes = set(
        re.findall(r"[`\[ ]([A-Z][a-z]+[A-Za-z]*)(?=[`.(])", " ".join(re.findall(r"`[^`]*`", prose)))
    )
    assert {"Replay", "Scene"} <= classes <= exported | {"Tutor", "NamedTuple"}
    assert set(re.findall(r"rulebook_(?:engine|widgets)\.[\w.]*\w", PAGE)) == set(public)
    for module, names in re.findall(r"^from (rulebook_[ew]\S+) import (\([^)]*\)|.*)", PAGE, re.MULTILINE):
        assert set(re.findall(r"\w+", names)) <= set(public[module])


@pytest.mark.slow
@pytest.mark.parametrize(("game", "pages"), [("nim", 14), ("countdown", 2)])
def test_check_draws_each_page_in_each_language_and_finds_nothing_wrong(run, game, pages):
    assert run(f"check {game}") == (0, f"{game}: no fault found, in {pages} pages.\n")


def test_in_nims_first_game_the_rival_replies_by_itself(installed):
    tab = Device().open(page(GuidedGame, "nim", find_tutorial(find_game("nim"), "first-game")))
    tab.click("2:3", "2:2", "1:1")
    assert "You win!" in tab.text


def test_one_misconception_makes_an_exam_of_five_different_questions(installed):
    exam = Exam(find_course(find_game("nim")), Random(1))
    while exam.question:
        exam.answer(exam.question.answer)
    assert len({fingerprint(drill) for drill, _ in exam.answered}) == exam.length == 5


@pytest.mark.parametrize(
    "link",
    [
        Markup('<a href="reference.ipynb#a.b">rule</a>'),
        Markup("<A class='x' HREF='reference.ipynb#a.b'>rule</A>"),
        view.tag("a", "rule", href="reference.ipynb#a.b"),
        view.Link("reference.ipynb#a.b", "rule"),
    ],
)
def test_a_games_own_link_follows_an_export(link):
    assert "../nim/reference.html#a.b" in tree_html(link, "en", Links("../nim/", ".html"))


def test_nims_planner_knows_what_the_theory_does(run):
    """The first player wins just when the heaps' sizes don't cancel out bit by bit: 3 ^ 4 ^ 5 is 2."""
    status, said = run("simulate nim --games 20 --jobs 2 --json")
    assert (status, json.loads(said)["endings"]) == (0, {"end.win": 20})


def test_nims_ruling_turns_the_ending_round(installed):
    last = 'format = 2\ngame = "nim"\nmoves = ["take 1 1"]\nposition.heaps = [1]\n'
    other_way = read_pack('format = 2\ngame = "nim"\nrulings = ["last-loses"]')
    matches = [Match.resume(read_scenario(last, pack)) for pack in (None, other_way)]
    assert [match.rules.ending(match.position) for match in matches] == ["end.win", "end.lose"]


def test_coverage_finds_a_games_own_lesson_and_bears_with_a_game_that_has_none(run):
    status, said = run("coverage")
    assert status == 0
    assert "take.heap         exercises: 1; lessons: 01" in said
    assert "countdown\n  It declares no rulebook" in said


def test_a_game_with_rules_alone_is_simulated_by_the_random_bot(run):
    status, said = run("simulate countdown --games 40 --jobs 1")
    assert (status, "by the random bot" in said, "[end.trap]" in said) == (0, True, True)
    assert run("simulate countdown --bot planner")[1].endswith("Try one of: random.\n")
    assert "“players” is not known" in run("simulate countdown --players 3")[1]


def test_a_game_with_rules_alone_is_replayed_and_checked(run):
    file = 'game = "countdown"\nposition.left = 3\n'
    file += 'moves = [{ do = "step 3", refused = "step.size" }, "Step ２"]\n'
    status, said = run("replay file.toml", file + "expect.left = 1")
    assert (status, "1 left. [step.size]" in said) == (0, True)
    status, said = run("replay file.toml", file + "expect.left = 2")
    assert (status, "left should be 2, but it is 1" in said) == (1, True)
    assert run("check file.toml", file)[0] == 0


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('moves = ["stop 1"]', "Did you mean “step”"),
        ('moves = ["step"]', "Write it like “step BY”"),
        ('moves = ["step 1 2"]', "Write it like “step BY”"),
        ('moves = ["step one"]', "“one” is not a whole number"),
        ("position.lft = 3", "position: “lft” is not known here. Did you mean “left”"),
        ('expect.left = "few"', "expect.left: “few” is not a whole number"),
        ("components.cards.ace = {}", "“cards” is not known here"),
    ],
)
def test_the_default_readers_say_what_is_wrong(run, text, said):
    status, told = run("check file.toml", f'game = "countdown"\n{text}')
    assert (status, said in told) == (2, True)


@pytest.mark.parametrize(
    ("language", "start", "lost"), [("en", "Start", "The game is lost"), ("ja", "ゲームを始める", "敗北です")]
)
def test_a_game_with_no_view_is_played_by_its_buttons(installed, language, start, lost):
    tab = Device().open(page(Play, "countdown", language=language))
    tab.press(start)
    tab.press("step 2")
    assert "left: 5" in tab.reload().text
    tab.press("step 1")
    assert lost in tab.text


def test_the_dashboard_bears_with_small_games(installed):
    text = Device().open(dashboard).text
    assert all(said in text for said in ("King's Guard", "countdown", "Taking counters"))


def test_the_dashboards_doors_promise_only_what_the_games_on_offer_have(installed):
    promises = ("A host's script", "an aid to print", "practice, an exam")
    for game, kept in (("nim", promises[2:]), ("countdown", ()), ("kingsguard", promises)):
        with offering([game]):
            text = Device().open(dashboard).text
        assert tuple(each for each in promises if each in text) == kept


@pytest.mark.parametrize(
    ("ask", "tries", "told"),
    [
        ("left 1", False, "played: Take 1 from heap 2, Take 4 from heap 1."),
        ("left 1", True, "tried: Take 1 from heap 2, Take 4 from heap 1."),
        ("allowed", False, "played: Take 1 from heap 2."),
    ],
)
def test_a_drill_with_no_intro_tells_the_moves_that_its_question_is_about(installed, ask, tries, told):
    draft = authoring.Draft({"heaps": [5, 5]}, ["take 2 1", "take 1 4"], ask, tries=tries)
    course = find_course(find_game("nim"))
    assert drills._drill(course, course.game.standard, draft, None).intro.text().endswith(told)


def test_a_small_games_board_keeps_the_marks_of_the_last_move(installed, monkeypatch):
    monkeypatch.setattr("rulebook_nim.rules.Mark", lambda _, places: authoring.Mark("good", places))
    tab = Device().open(page(Play, "nim"))
    tab.use("setup-start")
    tab.click("1:2")  # The winning move, to which the coach can't object.
    assert authoring.Mark("good", ("1:2", "1:3")) in tab.screen.diagram.marks


def test_a_game_with_no_picture_shows_its_position_in_words(installed):
    assert ">left: 7</text>" in match_svg(new_game("countdown"))


def test_a_game_with_english_alone_speaks_it_to_everyone(installed):
    assert find_game("nim").languages == ("en",)
    assert new_game("nim").play("take 1 4").message.text("ja") == "Heap 1 has only 3."


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("import missing_library", "No module named 'missing_library'"),
        ("GAME = 3", "must name a Game whose id is the same"),
        ("from rulebook_engine.authoring import *\nGAME = Game('broken', rules=Rules)", "abstract method"),
    ],
)
def test_a_game_that_does_not_load_says_why_and_stops_no_other(install, tmp_path, source, said):
    (tmp_path / f"{tmp_path.name}.py").write_text(source)
    declare(tmp_path, broken=f"{tmp_path.name}:GAME")
    install(tmp_path)
    with pytest.raises(InputError, match=said):
        new_game("broken")
    assert [game.id for game in sound_games()] == ["sinister", "kingsguard"]


def test_the_engine_runs_from_a_zip_file_with_no_package_metadata(tmp_path):
    archive = shutil.make_archive(tmp_path / "engine", "zip", ROOT / "engine")
    program = f"""
import sys
sys.path.insert(0, {archive!r})
from rulebook_engine import new_game
from rulebook_engine.teaching.puzzles.exercises import all_exercises
match = new_game("kingsguard")
assert ".zip" in sys.modules["rulebook_engine"].__file__
assert "importlib.metadata" not in sys.modules
assert all_exercises(match.edition.game)[0].puzzle.intro.text("ja")
print(match.play("resign"))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stderr, "[end.resign]" in done.stdout) == ("", True)


@pytest.mark.parametrize(
    ("game", "pages"),
    [
        ("countdown", {"play"}),
        ("nim", {"first-game", "01-taking", "practice", "exam", "play", "box", "reference"}),
    ],
)
def test_a_page_appears_when_its_part_exists_and_the_dashboard_links_to_just_those(installed, game, pages):
    assert set(re.findall(rf'href="en/{game}/([\w-]+)\.ipynb', Device().open(dashboard).html)) == pages
    notebooks = {path: text for path, text in added_notebooks().items() if f"/{game}/" in path}
    assert set(notebooks) == {
        f"{language}/{game}/{name}.ipynb" for language in ("en", "ja") for name in pages
    }
    with running() as shell:
        for text in notebooks.values():
            cells = code_cells(nbformat.reads(text, 4)).values()
            outputs = [output for cell in cells for output in shell.outputs_of(cell.source)]
            assert {kind for output in outputs for kind in output["data"]} == {ACTIVITY}


@pytest.mark.parametrize("method", ["example", "practice", "exam", "referee", "reference"])
def test_a_page_whose_part_is_missing_says_so(installed, method):
    with pytest.raises(InputError, match="countdown doesn't have the part"):
        getattr(Tutor("countdown"), method)()
