"""Small notebooks for tests of the site that need no game."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

COUNTER = """
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.screens.tree import tag
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.screen import Screen, buttons

class Counter(Activity):
    has_board, count = False, 0

    def draw(self):
        add = Action("Add", lambda: setattr(self, "count", self.count + 1), repeats=True)
        fail = Action("Fail", lambda: 1 / 0)
        return Screen(above=[tag("p", str(self.count), "count"), buttons([add, fail])])

Panel(Counter("counter", "en"))
"""


def notebook(prose, *code):
    return new_notebook(cells=[new_markdown_cell(prose), *map(new_code_cell, code)])


def write_club_lesson(folder):
    """`en/club/lesson.ipynb`, which uses the files beside it, prints, fails, and has notebook-only cells."""
    content = notebook(
        "# Club night\n\n![Our crest](crest.svg)",
        "from pathlib import Path\nimport greeting\nprint(Path('motto.txt').read_text(), greeting.WORD)",
        "from rulebook_engine import new_game\nfrom rulebook_widgets import Tutor\n"
        "tutor = Tutor('kingsguard')\nnew_game('kingsguard', seed=1)",
        "print('before the fault')\nraise ValueError('a slip')",
        "6 * 7",
    )
    only = {"metadata": {"tags": ["notebook-only"]}}
    content.cells += [
        new_markdown_cell("For tinkerers", **only),
        new_code_cell("Path('ran').touch()\nprint('For tinkerers')", **only),
        new_markdown_cell("The end"),
    ]
    (club := folder / "en/club").mkdir(parents=True)
    nbformat.write(content, club / "lesson.ipynb")
    (club / "motto.txt").write_text("<b>Guard</b> the king")
    (club / "greeting.py").write_text("WORD = 'tonight'")
    (club / "crest.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>')
    return club


def write_site(folder):
    """Two dashboards with no code, a page with two buttons, and a page whose cell fails."""
    pages = {
        "index.ipynb": notebook(
            "# Welcome\n\n[Counter](en/game/counter.ipynb) [Broken](en/game/broken.ipynb)"
        ),
        "ja/index.ipynb": notebook("# ようこそ"),
        "en/game/counter.ipynb": notebook("# Counter", COUNTER),
        "en/game/broken.ipynb": notebook("# Broken", "raise ValueError('the cause')"),
    }
    for path, content in pages.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(content, folder / path)
    return folder
