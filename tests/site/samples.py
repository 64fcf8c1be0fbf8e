"""Small notebooks for tests of the site that need no game."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

COUNTER = """
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.markup import tag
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


def write_site(folder):
    """Two dashboards with no code, a page with two buttons, and a page whose cell fails."""
    pages = {
        "index.ipynb": notebook("# Welcome"),
        "ja/index.ipynb": notebook("# ようこそ"),
        "en/game/counter.ipynb": notebook("# Counter", COUNTER),
        "en/game/broken.ipynb": notebook("# Broken", "raise ValueError('the cause')"),
    }
    for path, content in pages.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(content, folder / path)
    return folder
