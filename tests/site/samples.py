"""Small notebooks for tests of the site that need no game."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

COUNTER = """
from ipywidgets import Button
from rulebook_widgets.panels.panel import Panel

panel = Panel("en", "counter")
count = panel.html("count", value="0")
button = panel.make(Button, "rt-button", description="Add")
button.on_click(lambda _: setattr(count, "value", str(int(count.value) + 1)))
faulty = panel.make(Button, "rt-button", description="Fail")
faulty.on_click(panel.guard(lambda _: 1 / 0))
panel.arrange(count, button, faulty)
panel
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
