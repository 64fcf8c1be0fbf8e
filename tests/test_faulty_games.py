"""One game's fault stops no other, and `check GAME` says what it is. Each case is Nim with one mistake."""

import json
import shutil
from contextlib import contextmanager

import pytest

from rulebook_engine.core.game import find_game
from rulebook_widgets.cli import main
from rulebook_widgets.cli.game_check.play import check_play
from rulebook_widgets.game_faults import Findings
from rulebook_widgets.pages import added_notebooks
from tests.support.added_games import ROOT, declare, importable
from tests.support.device import Device, dashboard

CATALOGUE, LESSON = "locales/en/nim.ftl", "notebooks/en/nim/01-taking.ipynb"
# The file, what is replaced in it and by what, and what `check` must then say.
UNLISTABLE = {
    "import": ("rules.py", "from dataclasses", "from dataclases", "No module named 'dataclases'"),
    "exit": ("rules.py", "say = ", "raise SystemExit(3)\nsay = ", "SystemExit: 3 (rules.py, line"),
    "entry point": ("__init__.py", "GAME =", "NIM =", "has no attribute 'GAME'"),
    "view's class": ("__init__.py", "view:VIEW", "view:NimView", "Write “VIEW = NimView(GAME)”"),
    "view's game": ("view.py", "NimView(GAME)", "NimView(NimRules)", "view: It was made with something"),
    "scene": ("view.py", "heap - 0.25", "heap / 0", "division by zero (view.py, line"),
    "course": ("course.py", "COURSE =", "CURSE =", "course: “rulebook_nim.course:COURSE” can't be"),
    "manual": ("__init__.py", "    say=say,", '    say=say, manual=_HERE / "lost.toml",', "lost.toml"),
    "strategy": ("bots.py", "NimStrategy()", "3", "where NAME is a Strategy"),
    "title": (CATALOGUE, "title = Nim", "title = { Nim", "en/nim.ftl, line 1"),
    "rule's text": (CATALOGUE, "You win if", "{ $who } win if", "rule-end-win"),
    "example": ("examples/copying.toml", "take 1 1", "tkae 1 1", "examples/copying.toml: "),
    "exercise": ("exercises/even-up.toml", "format = 2", "format =", "even-up.toml: "),
    "moves": ("rules.py", "(Take,)", "(Take)", "A tuple of one needs its comma, as in “moves"),
    "dataclass": ("rules.py", "@dataclass(frozen=True)", "", "above the class Take"),
    "lesson": (LESSON, '"cells"', "cells", "01-taking.ipynb can't be read as a notebook"),
}
LISTABLE = {
    "message": (CATALOGUE, "event-take =", "event-taken =", "Message event-take (en) is in no .ftl file"),
    "objections": ("rules.py", "self.count > size", "self.count >= size", "but objections() refuses it"),
    "ending": ("rules.py", "if any(state.heaps)", "if True", "No move is legal, yet"),
    "list": ("rules.py", "= tuple(heaps)", "= heaps", "“heaps” holds a list"),
    "intent": ("view.py", "+ 1)),))", "+ 1))))", "Intent.moves should be a tuple, but is Take"),
    "click": ("view.py", 'split(":")', 'split(",")', "(view.py, line"),
    "expectation": ("examples/copying.toml", "[0, 0]", "[0, 1]", "heaps should be [0, 1]"),
    "tutorial": (CATALOGUE, "tutorial-first-game-won", "tutorial-won", "tutorials/first-game.toml: "),
    "drill": ("course.py", "state: 3", "state: 9", "the misconception gives the right answer"),
    "cell": (LESSON, 'example(\\"copying', 'example(\\"copyng', "01-taking.ipynb: “copyng” is not known"),
}
MISTAKES = UNLISTABLE | LISTABLE


@contextmanager
def nim_with(folder, file, old, new):
    package = shutil.copytree(
        ROOT / "examples/nim/rulebook_nim", folder / "rulebook_nim", ignore=shutil.ignore_patterns("*.pyc")
    )
    text = (package / file).read_text("utf-8")
    assert old in text
    (package / file).write_text(text.replace(old, new, 1), "utf-8")
    declare(folder, nim="rulebook_nim:GAME")
    with importable(folder):
        yield


@pytest.mark.parametrize(
    "mistake", [pytest.param(name, marks=[pytest.mark.slow] * (name in LISTABLE)) for name in MISTAKES]
)
def test_check_names_the_mistake(mistake, tmp_path, capsys):
    *change, said = MISTAKES[mistake]
    with nim_with(tmp_path, *change):
        assert main(["check", "nim", "--language", "en"]) == 2
    told = capsys.readouterr().err
    assert said in told
    assert "Traceback" not in told
    assert told.count("objections() refuses") <= 1


@pytest.mark.parametrize("mistake", ["exit", "view's class", "scene", "title", "exercise", "lesson"])
def test_the_dashboard_has_the_other_games_and_a_notice(mistake, tmp_path):
    with nim_with(tmp_path, *UNLISTABLE[mistake][:3]):
        tab = Device().open(dashboard)
        assert all(said in tab.text for said in ("King's Guard", "Sinister", "rulebook-tutor check nim"))
        assert "en/nim/" not in tab.html
        assert "rulebook-tutor check nim" in added_notebooks()["en/nim/play.ipynb"]


@pytest.mark.slow
def test_a_warning_does_not_fail_the_check(tmp_path, capsys):
    with nim_with(tmp_path, LESSON, "#take.heap", "#take.hep"):
        assert main(["check", "nim", "--language", "en"]) == 0
    assert "reference.ipynb#take.hep leads nowhere" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("rules.py", '"gone", taken', '"gone", taken[0]'), "Mark.places should be a tuple"),
        (("view.py", '"{heap}:{nth + 1}"', '"{heap}-{nth + 1}"'), "“open” mark is never seen"),
        (
            ("rules.py", "state.heaps, state.turn =", "state.heap, state.turn ="),
            "No random game came to an end",
        ),
        (("rules.py", 'else "end.lose"', 'else "end.lost"'), "“end.lost” is cited, but not listed"),
    ],
)
def test_a_slip_that_raises_nothing_is_warned_of_once(change, said, tmp_path):
    with nim_with(tmp_path, *change):
        check_play(find_game("nim"), findings := Findings())
        assert sum(said in warning.text() for warning in findings.warnings) == 1


def test_a_file_that_is_named_like_a_game_is_checked_as_a_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sinister").write_text('format = 2\ngame = "kingsguard"')
    assert main(["check", "sinister", "kingsgard", "--language", "en"]) == 2
    said, told = capsys.readouterr()
    assert ("a valid file for King's Guard" in said, "installed: sinister, kingsguard" in told) == (
        True,
        True,
    )


@pytest.mark.slow
def test_coverage_leaves_out_a_game_whose_cell_fails(tmp_path, capsys):
    with nim_with(tmp_path, *MISTAKES["cell"][:3]):
        assert main(["coverage", "--json", "--language", "en"]) == 0
    said, told = capsys.readouterr()
    assert {row["game"] for row in json.loads(said)["rules"]} == {"sinister", "kingsguard"}
    assert "rulebook-tutor check nim" in told


@pytest.mark.slow
def test_an_export_leaves_out_a_game_whose_cell_fails(tmp_path, capsys):
    site = tmp_path / "site"
    shutil.copy(ROOT / "tests/fixtures/countdown.py", tmp_path)
    declare(tmp_path, countdown="countdown:GAME")
    with nim_with(tmp_path, *MISTAKES["cell"][:3]):
        assert main(["export", str(site), "--game", "nim", "--game", "countdown", "--language", "en"]) == 0
        assert capsys.readouterr().err.count("rulebook-tutor check nim") == 1
    assert [folder.name for folder in (site / "en").iterdir() if folder.is_dir()] == ["countdown"]
    assert "en/nim/" not in (site / "index.html").read_text("utf-8")


@pytest.mark.slow
def test_an_export_starts_again_without_a_game_that_passes_its_check_but_fails_on_the_site(tmp_path, capsys):
    """So does a game that imports a library which browsers lack. Here a cell fails beside another game."""
    shutil.copy(ROOT / "tests/fixtures/countdown.py", tmp_path)
    declare(tmp_path, countdown="countdown:GAME")
    failing = "import os; 1 / (os.environ['RULEBOOK_TUTOR_GAMES'] == 'nim'); tutor = "
    site = tmp_path / "site"
    with nim_with(tmp_path, LESSON, "tutor = ", failing):
        assert main(["export", str(site), "--game", "nim", "--game", "countdown", "--language", "en"]) == 0
    told = capsys.readouterr().err
    assert "“nim” is left out" in told
    assert "en/nim/01-taking.ipynb, cell 2: ZeroDivisionError" in told
    assert [folder.name for folder in (site / "en").iterdir() if folder.is_dir()] == ["countdown"]
