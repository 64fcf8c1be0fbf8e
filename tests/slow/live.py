"""One live export for all the tests, with a teacher's notebooks and a pack."""

import fcntl
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.browser.servers import BIN, ROOT
from tests.slow.installing import run
from tests.slow.teachers_page import blocks

SUB_FOLDER = "club/遊び 場"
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
    "heavy": ["import numpy", "print('Still running')"],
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
    shutil.copy(ROOT / "tests/core/pinned.py", own)
    (own / "greeting.txt").write_text("ようこそ <b>club</b>", encoding="utf-8")
    (own / "diagonal.toml").write_text(blocks("toml")[0], encoding="utf-8")
    (own / "alice.json").write_text('{"name": "Alice Liddell"}')
    (pack := tmp_path_factory.mktemp("pack") / "box.toml").write_text(_PACK)
    run(BIN / "rulebook-tutor", "export", top / SUB_FOLDER, "--live", "--notebooks", own, "--pack", pack)
    return top
