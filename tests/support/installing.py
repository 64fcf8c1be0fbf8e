"""Running installers, and other programs that a test needs."""

import os
import shutil
import subprocess

import pytest

from tests.support.servers import ROOT

PINS = ROOT / "requirements" / "run.txt"
# Nothing of the checkout may leak into an installation.
CLEAN = {"PYTHONPATH": "", "PYTHONNOUSERSITE": "1"}


def run(*command, cwd=None, env=None):
    """The command's output, after checking that it succeeded."""
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env={**os.environ, **CLEAN, **(env or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stdout


def lacking(what):
    """Skip the test, except in CI, where it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}")


def program(name):
    return shutil.which(name) or lacking(f"{name} on PATH")


def copy_of_repository(folder):
    """The files that git knows or would add, as they are now."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def own_home(folder):
    """Variables that keep Jupyter's files and the tutor's out of the tester's home."""
    names = ("XDG_DATA_HOME", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    return {**CLEAN, "HOME": str(folder), **{name: str(folder / name.lower()) for name in names}}
