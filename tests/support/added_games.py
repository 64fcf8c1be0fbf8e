"""Installing Nim, and a game that has nothing but rules, into a folder of their own."""

import shutil
import subprocess
import sys
from pathlib import Path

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
