"""Other packages' games: Nim, installed from examples/nim, and a game that has nothing but rules."""

import json
import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from rulebook_engine import InputError, InputWarning, Match, new_game
from rulebook_engine.core import game as games
from rulebook_engine.core.game import all_games, find_game, game_ids
from rulebook_engine.core.scenario import read_pack, read_scenario
from rulebook_widgets import Tutor
from rulebook_widgets.activities.game.play import Play
from rulebook_widgets.cli import main
from rulebook_widgets.displaying import match_svg
from rulebook_widgets.pages import added_notebooks
from rulebook_widgets.site.export.running import running
from rulebook_widgets.site.notebooks import code_cells
from rulebook_widgets.site.pages.results import ACTIVITY
from tests.support.added_games import ROOT, declare, install_into
from tests.support.device import Device, dashboard, page


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return install_into(tmp_path_factory.mktemp("site"))


@pytest.fixture
def install(monkeypatch):
    def forget():
        games._installed.cache_clear()
        find_game.cache_clear()

    yield lambda folder: (monkeypatch.syspath_prepend(folder), forget())
    forget()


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


def test_the_docs_show_code_that_is_run():
    page = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    sources = [*(ROOT / "examples/nim").rglob("*.py"), ROOT / "tests/fixtures/countdown.py"]
    blocks = [block.partition("```")[0] for block in page.split("```python\n")[1:]]
    assert blocks
    assert [block for block in blocks if not any(block in path.read_text("utf-8") for path in sources)] == []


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
    assert all(
        said in text for said in ("King's Guard", "countdown", "Taking counters", "Start with lesson 1")
    )


def test_a_game_with_no_picture_shows_its_position_in_words(installed):
    assert ">heaps: 3, 4, 5</text>" in match_svg(new_game("nim"))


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
    with pytest.warns(InputWarning, match=said):
        assert [game.id for game in all_games()] == ["sinister", "kingsguard"]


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
    ("game", "pages"), [("countdown", {"play"}), ("nim", {"01-taking", "play", "box", "reference"})]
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
