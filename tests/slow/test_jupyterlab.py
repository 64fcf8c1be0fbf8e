"""`rulebook-tutor lab`, in a real browser."""

import signal

import nbformat
import pytest
from playwright.sync_api import expect

from rulebook_widgets.lessons import notebooks_folder
from tests.support import jupyterlab
from tests.support.installing import own_home
from tests.support.one_exercise import Exercise, assignment
from tests.support.servers import PATIENCE_SECONDS, eventually, has_ended, serving

pytestmark = pytest.mark.slow

COUNT = "from ipywidgets.widgets.widget import _instances\nprint('widgets:', len(_instances))"
# As in a busy browser, ipywidgets' pause between two looks for a widget outlasts its patience.
OVERSLEEP = """const wait = setTimeout;
window.setTimeout = (job, time, ...more) =>
    wait(job, time === 100 && new Error().stack.includes("get_model") ? 5000 : time, ...more);"""


@pytest.fixture
def lab(tmp_path):
    with serving("--notebooks", tmp_path / "copy", command="lab", env=own_home(tmp_path)) as server:
        yield server


def expect_stored_pictures(page, count):
    expect(page.locator(".jp-OutputArea img:visible")).to_have_count(count)
    expect(page.locator(".jp-OutputArea-output:not(.rt-stored):visible", has_text="model")).to_have_count(0)


def test_a_lessons_boards_outlast_a_rerun_and_a_reload_and_its_pictures_its_kernel(lab, tmp_path, visitor):
    file = tmp_path / "copy" / assignment().path
    lesson = nbformat.read(file, as_version=4)
    lesson.cells.append(nbformat.v4.new_code_cell(COUNT))
    nbformat.write(lesson, file)
    boards = jupyterlab.count_boards(notebooks_folder() / assignment().path)
    size, pictures = file.stat().st_size, file.read_text(encoding="utf-8").count("<img ")
    assert pictures >= boards > 0
    visit = jupyterlab.arrive(visitor, lab)
    page = visit.page
    page.goto(f"{lab.url}lab/tree/{assignment().path}?{lab.link.partition('?')[2]}")
    code_cells = sum(cell.cell_type == "code" for cell in lesson.cells)
    last = page.locator(".jp-CodeCell").last
    counts = []
    for run in (1, 2):
        jupyterlab.run_all(page, assignment().path)
        expect(last.locator(".jp-InputPrompt")).to_have_text(f"[{run * code_cells}]:")
        jupyterlab.expect_painted_boards(page, boards)
        counts.append(last.locator(".jp-OutputArea-output").inner_text())
    assert counts[0].startswith("widgets: ")
    assert counts[1] == counts[0]

    exercise = Exercise(page).choose()
    exercise.play(assignment().moves[:1])
    jupyterlab.save(page)
    page.add_init_script(OVERSLEEP)
    page.reload()
    jupyterlab.expect_painted_boards(page, boards)
    exercise.play(assignment().moves[1:])
    exercise.expect_solved()
    expect(page.locator(".rt-stored")).to_have_count(0)

    assert "widgets" not in nbformat.read(file, as_version=4).metadata
    assert file.stat().st_size < 1.3 * size
    jupyterlab.choose(page, "Kernel", "Shut Down Kernel")
    page.locator(".jp-Toolbar-kernelName", has_text="No Kernel").wait_for()
    jupyterlab.save(page)
    page.reload()
    expect_stored_pictures(page, pictures)
    # JupyterLab gives up on the widgets once the new kernel has said that it has none.
    page.get_by_text("model not found").first.wait_for(state="attached")
    expect_stored_pictures(page, pictures)

    page.goto("about:blank")
    assert jupyterlab.our_problems(visit) == []
    kernels = lab.process.children(recursive=True)
    lab.process.send_signal(signal.SIGINT)
    lab.process.wait(PATIENCE_SECONDS)
    assert kernels
    # With no terminal, Jupyter leaves its kernels to notice that it has gone.
    eventually(lambda: all(map(has_ended, kernels)), "the kernels to end")
