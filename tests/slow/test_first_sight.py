"""A recorded lesson that nobody has run or trusted, as Binder opens it."""

import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from rulebook_widgets.lessons import notebooks_folder
from tests.support import jupyterlab
from tests.support.installing import own_home
from tests.support.servers import ROOT, serving

pytestmark = pytest.mark.slow

# It has boards and a gallery.
LESSON = "en/kingsguard/04-forms.ipynb"
DOUBLE_DAMAGE = """
from rulebook_engine.kingsguard.rules import damage
damage.added_damage = lambda state, taken, strength: taken + 2 * strength"""
OUTPUT = ".jp-OutputArea-output"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    file = tmp_path_factory.mktemp("recorded") / LESSON
    file.parent.mkdir(parents=True)
    shutil.copy(notebooks_folder() / LESSON, file)
    subprocess.run([Path(sys.executable).with_name("rulebook-tutor"), "record", file], check=True)
    return file


def test_jupyterlab_shows_pictures_and_how_to_bring_them_to_life(recorded, tmp_path, visitor):
    boards = jupyterlab.count_boards(recorded)
    with serving("--notebooks", recorded.parents[2], command="lab", env=own_home(tmp_path)) as lab:
        visit = jupyterlab.arrive(visitor, lab)
        page = visit.page
        page.goto(f"{lab.url}lab/tree/{LESSON}?{lab.link.partition('?')[2]}")
        page.locator('[data-icon$="not-trusted"]').wait_for()
        previews = page.locator(OUTPUT, has_text="Run All Cells")
        expect(previews).to_have_count(boards + 1)
        # The gallery has the manual's ten formations.
        pictures = previews.locator("img")
        expect(pictures).to_have_count(boards + 10)
        assert all(picture.evaluate("image => image.naturalWidth") > 50 for picture in pictures.all())
        assert page.locator(f"{OUTPUT} pre", has_text="Step 1 of").count() == 0

        jupyterlab.run_all(page, LESSON)
        jupyterlab.expect_painted_boards(page, boards)
        expect(previews).to_have_count(0)
        page.goto("about:blank")
        assert jupyterlab.our_problems(visit) == []


def test_nbval_passes_it_until_a_rule_changes(recorded, tmp_path):
    shutil.copy(ROOT / "conftest.py", tmp_path)
    shutil.copy(recorded, tmp_path / "same.ipynb")
    lesson = nbformat.read(recorded, 4)
    first = next(cell for cell in lesson.cells if cell.cell_type == "code")
    first.source += DOUBLE_DAMAGE
    nbformat.write(lesson, tmp_path / "changed.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-rf"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    assert ("FAILED changed.ipynb" in report, "FAILED same.ipynb" in report) == (True, False), report
    assert "mismatch 'text/plain'" in report
