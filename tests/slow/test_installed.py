"""The package, installed far from the checkout in a folder with a space and Japanese in its name."""

import shutil
import sys
import venv
from importlib.metadata import version

import pytest

from rulebook_engine.core.game import find_game, game_ids
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import notebook_paths
from tests.support.installing import PINS, copy_of_repository, own_home, run
from tests.support.one_exercise import Exercise, assignment
from tests.support.servers import serving
from tests.support.teachers_page import TeachersPage
from tests.support.wire import WireLearner

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def away(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed") / "遊び 場"
    venv.create(folder / "環境", with_pip=True)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module", params=["wheel", "git"])
def tutor(request, away, tmp_path_factory):
    source = copy_of_repository(tmp_path_factory.mktemp("source"))
    if request.param == "wheel":
        # By default it builds the sdist, and the wheel from that.
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", away, source)
        [package] = away.glob("*.whl")
    else:
        run("git", "init", cwd=source)
        run("git", "add", ".", cwd=source)
        run(
            "git",
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@localhost",
            "commit",
            "-m",
            "Test",
            cwd=source,
        )
        package = f"git+{source.as_uri()}"
    programs = away / "環境" / ("Scripts" if sys.platform == "win32" else "bin")
    run(programs / "python", "-m", "pip", "install", "--constraint", PINS, package)
    shutil.rmtree(source)
    yield programs / "rulebook-tutor"
    run(programs / "python", "-m", "pip", "uninstall", "--yes", "rulebook-tutor")


def test_help_and_version(tutor, away):
    assert run(tutor, "--version", cwd=away).strip() == f"rulebook-tutor {version('rulebook-tutor')}"
    listed = run(tutor, "--help", cwd=away).split()
    assert {"serve", "lab", "replay", "coverage", "simulate", "check", "export"} <= set(listed)


@pytest.mark.parametrize("game", game_ids())
def test_replay_has_its_pack_and_catalogues(tutor, away, game):
    shutil.copy(min(find_game(game).examples.glob("*.toml")), away / "例 1.toml")
    told = run(tutor, "replay", "例 1.toml", "--language", "ja", cwd=away, env={"PYTHONUTF8": "1"})
    assert find_game(game).title.text("ja") in told


def test_serve_teaches_an_exercise(tutor, away, visitor):
    with serving(program=tutor, cwd=away, env=own_home(away)) as server:
        visit = visitor(server)
        visit.follow(server.url)
        Exercise(visit.open(assignment().path)).finish()
        visit.open(f"ja/{game_ids()[-1]}/play.ipynb")
        visit.page.goto("about:blank")


def test_lab_works_on_a_copy_and_keeps_edits(tutor, away, tmp_path):
    start = {"command": "lab", "program": tutor, "cwd": away, "env": own_home(tmp_path / "私の 家")}
    with serving(**start):
        [copy] = [record.parent for record in tmp_path.rglob(".rulebook-tutor.json")]
    assert notebook_paths(copy) == notebook_paths(notebooks_folder())
    file = copy / assignment().path
    edited = file.read_text(encoding="utf-8").replace('"# ', '"# My own ', 1)
    file.write_text(edited, encoding="utf-8")
    with serving(**start) as server:
        learner = WireLearner(server.url, server.link)
        assert learner.get("lab").ok
        assert "# My own " in learner.get(f"api/contents/{assignment().path}").text
    assert file.read_text(encoding="utf-8") == edited


@pytest.mark.parametrize("tutor", ["wheel"], indirect=True)
def test_the_teachers_page_leads_from_nothing_to_a_published_lesson(tutor, away, visitor):
    folder = away / "先生"
    folder.mkdir()
    TeachersPage(tutor, folder, own_home(folder / ".home"), visitor).follow()
