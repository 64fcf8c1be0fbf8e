"""The package, installed far from the checkout in a folder with a space and Japanese in its name."""

import shutil
import sys
import tomllib
import venv
from zipfile import ZipFile

import pytest

from rulebook_engine.core.game import find_game, game_ids
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.notebooks import notebook_paths
from tests.support.installing import PINS, copy_of_repository, own_home, run
from tests.support.one_exercise import Exercise, assignment
from tests.support.servers import ROOT, serving
from tests.support.teachers_page import TeachersPage
from tests.support.wire import WireLearner

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def away(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed") / "遊び 場"
    venv.create(folder / "環境", with_pip=True)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def wheel(away, tmp_path_factory):
    source = copy_of_repository(tmp_path_factory.mktemp("source"))
    # By default it builds the sdist, and the wheel from that.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", away, source)
    shutil.rmtree(source)
    [built] = away.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def tutor(away, wheel):
    programs = away / "環境" / ("Scripts" if sys.platform == "win32" else "bin")
    run(programs / "python", "-m", "pip", "install", "--no-compile", "--constraint", PINS, wheel)
    return programs / "rulebook-tutor"


def test_installing_from_git_builds_the_same_files_as_the_wheel(wheel, tmp_path):
    source = copy_of_repository(tmp_path / "source")
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-m", "Test", cwd=source)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", f"git+{source.as_uri()}", cwd=tmp_path)

    def checksums(file):
        with ZipFile(file) as archive:
            # These two tell which version of the builder was used.
            kept = (each for each in archive.infolist() if not each.filename.endswith(("/WHEEL", "/RECORD")))
            return {each.filename: each.CRC for each in kept}

    assert checksums(tmp_path / wheel.name) == checksums(wheel)


def test_help_and_version(tutor, away):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert run(tutor, "--version", cwd=away).strip() == f"rulebook-tutor {version}"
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


def test_the_teachers_page_leads_from_nothing_to_a_published_lesson(tutor, away, visitor):
    folder = away / "先生"
    folder.mkdir()
    TeachersPage(tutor, folder, own_home(folder / ".home"), visitor).follow()
