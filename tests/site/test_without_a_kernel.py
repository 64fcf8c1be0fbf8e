"""The notebooks as a viewer such as GitHub's shows them: stored outputs alone."""

import nbformat
import pytest
from nbconvert import HTMLExporter

from rulebook_engine.core.game import game_ids
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.lessons import lessons, notebooks_folder
from rulebook_widgets.screens.html import PLACEHOLDER_KEY
from rulebook_widgets.site.notebooks import notebook_paths


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_shows_its_boards_as_pictures(game, language):
    viewer = HTMLExporter(template_name="basic")
    assert lessons(game, language)
    for lesson in lessons(game, language):
        notebook = nbformat.read(notebooks_folder() / language / game / f"{lesson.name}.ipynb", 4)
        boards = [
            cell
            for cell in notebook.cells
            if cell.source.startswith(("tutor.example(", "tutor.sandbox(", "tutor.exercises("))
        ]
        assert boards, lesson.name
        page, _ = viewer.from_notebook_node(nbformat.v4.new_notebook(cells=boards))
        assert page.count("data:image/svg+xml") == len(boards), lesson.name
        assert "widget-view" not in page


def test_every_stored_panel_has_the_preview_that_jupyterlab_shows_untrusted():
    # nbval doesn't compare previews, so it wouldn't miss one.
    without = {
        path
        for path in notebook_paths(notebooks_folder())
        for cell in nbformat.read(notebooks_folder() / path, 4).cells
        for output in cell.get("outputs", ())
        if PLACEHOLDER_KEY in output.get("metadata", {})
        and "Run All Cells" not in output.data.get("text/html", "")
    }
    assert not without, "Run scripts/record-notebooks"
