"""Installing Nim, and a game that has nothing but rules, into a folder of their own."""

import shutil
import subprocess
import sys
from contextlib import contextmanager
from importlib import invalidate_caches
from pathlib import Path

from rulebook_engine.core import game as games
from rulebook_widgets.lessons import lessons

ROOT = Path(__file__).parent.parent.parent


def declare(folder, **entry_points):
    """What installing a package with these entry points would leave."""
    record = folder / f"{'_'.join(entry_points)}-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Name: {'_'.join(entry_points)}\nVersion: 1\n")
    lines = [f"{name} = {target}" for name, target in entry_points.items()]
    (record / "entry_points.txt").write_text("\n".join(["[rulebook_tutor.games]", *lines]))


def install_into(folder):
    options = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--target", folder]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, ROOT / "examples/nim"], check=True)
    shutil.copy(ROOT / "tests/fixtures/countdown.py", folder)
    declare(folder, countdown="countdown:GAME")
    return folder


@contextmanager
def importable(folder):
    """Inside the block, the games in that folder are installed. Afterwards their modules are forgotten."""

    def forget():
        for remembering in (games._installed, games.find_game, lessons):
            remembering.cache_clear()
        invalidate_caches()

    sys.path.insert(0, str(folder))
    forget()
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        forget()
        for name, module in list(sys.modules.items()):
            if (vars(module).get("__file__") or "").startswith(str(folder)):
                del sys.modules[name]
