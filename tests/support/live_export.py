"""One live export for all the tests, with a teacher's notebooks and a pack."""

import fcntl
import shutil
import subprocess

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tests.support import ordinary_notebooks
from tests.support.servers import BIN, ROOT
from tests.support.teachers_page import blocks

SUB_FOLDER = "club/遊び 場"
FAILURES = "failures.txt"
PINNED = [f"{game}-{part}" for game in ("sinister", "kingsguard") for part in ("fresh", "planner", "drills")]
TEACHERS_CELLS = {
    "pinned": [
        "import pinned",
        *(f"print(pinned.digest(pinned.transcripts()['{name}'](1)))" for name in PINNED),
    ],
    "club": [
        "from rulebook_engine import new_game\nfrom rulebook_widgets import Board, Tutor",
        "print(open('greeting.txt', encoding='utf-8').read())",
        "match = new_game('kingsguard')\nmatch",
        "import ipywidgets\nboard, slider = Board(match), ipywidgets.IntSlider(max=2)\n"
        "for move in ('ready', 'spawn'):\n    match.play(move)\n"
        "ipywidgets.link((board, 'move'), (slider, 'value'))\n"
        "label = ipywidgets.Label()\n"
        "ipywidgets.dlink((board, 'moves'), (label, 'value'), lambda moves: f'Played: {moves}')\n"
        "ipywidgets.VBox([slider, label, board])",
        "Tutor('kingsguard').gallery('monsters')",
    ],
    "night": ["from rulebook_widgets import Tutor", "Tutor('kingsguard').exercises('diagonal.toml')"],
    # Each of these but the last works on this machine, and not in a browser.
    "heavy": [
        "import numpy",
        "print(len(open('class.csv').read()))",
        "from pathlib import Path\n[len(file.read_text()) for file in Path().glob('*.csv')]",
        "def on_press():\n    import PIL",
        "from rulebook_widgets import Tutor\nTutor('kingsguard').exercises('unused_toml'.replace('_', '.'))",
        "%time pass",
        "import ipywidgets, traitlets\nclass Map(ipywidgets.DOMWidget):\n"
        "    _model_name = traitlets.Unicode('MapModel').tag(sync=True)\n"
        "    _model_module = traitlets.Unicode('maps').tag(sync=True)\nchart = Map()",
        "print('Still running')",
    ],
}
_PACK = """format = 2
game = "kingsguard"
components.monsters.ogre = { life = 77, attack = 4, arrows = [[0, 1]], count = 3 }
"""


@pytest.fixture(scope="session")
def live_export(tmp_path_factory, worker_id):
    """The host's top folder. The export is at SUB_FOLDER of it, and pytest's workers share it."""
    base = tmp_path_factory.getbasetemp()
    top = (base if worker_id == "master" else base.parent) / "live-host"
    with top.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not top.exists():
            _export(tmp_path_factory).rename(top)
    return top


def _export(tmp_path_factory):
    own, top = tmp_path_factory.mktemp("own"), tmp_path_factory.mktemp("host")
    for name, sources in TEACHERS_CELLS.items():
        cells = [new_markdown_cell(f"# {name}"), *map(new_code_cell, sources)]
        nbformat.write(new_notebook(cells=cells), own / f"{name}.ipynb")
    ordinary_notebooks.write(own, ordinary_notebooks.IN_A_BROWSER)
    shutil.copy(ROOT / "tests/support/pinned.py", own)
    (own / "greeting.txt").write_text("ようこそ <b>club</b>", encoding="utf-8")
    (own / "diagonal.toml").write_text(blocks("toml")[0], encoding="utf-8")
    (own / "unused.toml").write_text(blocks("toml")[0] + "# PRIVATE", encoding="utf-8")
    (own / "alice.txt").write_text('{"kind": "rulebook-tutor-progress", "name": "PRIVATE"}')
    (own / "class.csv").write_text("PRIVATE")
    _add_private_parts(own / "night.ipynb")
    (pack := tmp_path_factory.mktemp("pack") / "box.toml").write_text(_PACK)
    options = ["--live", "--language", "en", "--notebooks", own, "--pack", pack]
    options += ["--include", "pinned.ipynb", "--include", own / "greeting.txt"]
    for name in ordinary_notebooks.IN_A_BROWSER:
        options += ["--include", f"{name}.ipynb"]
    command = [BIN / "rulebook-tutor", "export", top / SUB_FOLDER, *options]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900)
    # "heavy" fails. The site is written all the same, as there is no earlier one to keep.
    assert (done.returncode, (top / SUB_FOLDER).exists()) == (1, True), done.stderr
    (top / FAILURES).write_text(done.stderr, "utf-8")
    return top


def _add_private_parts(file):
    notebook = nbformat.read(file, 4)
    notebook.metadata["widgets"] = {"state": "PRIVATE"}
    notebook.cells[-1].outputs = [new_output("display_data", {"image/svg+xml": "<svg>PRIVATE</svg>"})]
    notebook.cells.append(new_code_cell("'PRIVATE'", metadata={"tags": ["notebook-only"]}))
    nbformat.write(notebook, file)
