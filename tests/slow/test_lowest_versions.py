"""The oldest version of each dependency that pyproject.toml admits. test_hub.py runs the hub on them too."""

import shutil

import pytest

from rulebook_engine.core.game import game_ids
from rulebook_widgets.lessons import notebooks_folder
from tests.support import jupyterlab
from tests.support.installing import own_home, run
from tests.support.one_exercise import Exercise, assignment
from tests.support.servers import serving

pytestmark = pytest.mark.slow


@pytest.fixture
def tutor(installed):
    return installed("lowest") / "rulebook-tutor"


def test_serve_teaches_an_exercise_to_an_invited_visitor(tutor, tmp_path, visitor):
    with serving(
        "--host", "127.0.0.1", "--spare-kernels", 0, program=tutor, env=own_home(tmp_path)
    ) as server:
        visit = visitor(server)
        visit.follow(server.link)
        Exercise(visit.open(assignment().path)).finish()
        visit.page.goto("about:blank")
        assert "Traceback" not in server.log()


def test_lab_paints_a_lesson(tutor, tmp_path, visitor):
    with serving(
        "--notebooks", tmp_path / "copy", command="lab", program=tutor, env=own_home(tmp_path)
    ) as lab:
        visit = jupyterlab.arrive(visitor, lab)
        visit.page.goto(f"{lab.url}lab/tree/{assignment().path}?{lab.link.partition('?')[2]}")
        jupyterlab.run_all(visit.page, assignment().path)
        Exercise(visit.page).finish()
        visit.page.on("dialog", lambda unsaved: unsaved.accept())
        visit.page.goto("about:blank")
        assert jupyterlab.our_problems(visit) == []


def test_the_other_commands_run(tutor, tmp_path):
    for game in game_ids():
        assert "%" in run(tutor, "simulate", game, "--games", 2, cwd=tmp_path)
    lesson = tmp_path / "notebooks" / assignment().path
    lesson.parent.mkdir(parents=True)
    shutil.copy(notebooks_folder() / assignment().path, lesson)
    run(tutor, "export", "--notebooks", "notebooks", "site", cwd=tmp_path)
    assert "<svg" in (tmp_path / "site" / assignment().path).with_suffix(".html").read_text(encoding="utf-8")
