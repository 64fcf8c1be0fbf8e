"""Pyodide, the site's scripts and the compiled tutor. Node makes them, and the user's cache keeps them."""

from __future__ import annotations

import gzip
import hashlib
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from platformdirs import user_cache_path

import rulebook_widgets
from rulebook_engine import InputError
from rulebook_widgets.screens import styles
from rulebook_widgets.site.export.live import packing
from rulebook_widgets.site.export.live.packing import Files
from rulebook_widgets.site.pages.page import STATIC
from rulebook_widgets.site.phrasebook import say

SCRIPTS = Path(__file__).parent / "scripts"
_PANEL_SCRIPTS = ("board", "controls", "storage")
_PANEL_NAMES = b"""export { BOARD_KEYS, BrowserStorage, DRAG_PIXELS, Viewpoint, controlNamed,
delayUnreadPresses, fillFields, followCopy, keepingFocus, listenToControls, morph, parsed, shiftPage,
showStage, watchForDoubles };"""
_OLDEST_NODE = 20
_LETTERS_OF_A_FAILURE = 600


def fingerprint(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(packing.zipped(files)).hexdigest()[:12]


def compressed(archive: bytes) -> bytes:
    """The archive as one compressed stream for the browser to unpack.

    That is smaller than a zip's many, and needs nothing of the host.
    """
    return gzip.compress(archive, mtime=0)


def check_node() -> None:
    node = shutil.which("node")
    version = _run(Path.cwd(), "node", "--version") if node and shutil.which("npm") else "v0"
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise InputError(say("live-needs-node", oldest=_OLDEST_NODE))


def installed_tools() -> Path:
    """The folder that holds `node_modules`, at the pinned versions."""
    pins = {name: (SCRIPTS / name).read_bytes() for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        for name, content in pins.items():
            (folder / name).write_bytes(content)
        _run(folder, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")

    return _kept(f"tools/{fingerprint(pins)}", install)


def runtime() -> Files:
    sources = _files_in(SCRIPTS) | {"emblem.svg": (STATIC / "emblem.svg").read_bytes()}
    sources["panel-parts.js"] = _panel_parts()
    sources["sources.zip"] = packing.zipped(packing.packages())

    def build(folder: Path) -> None:
        # Node finds the installed packages in a folder above.
        with tempfile.TemporaryDirectory(dir=installed_tools()) as scratch:
            for name, content in sources.items():
                (Path(scratch) / name).write_bytes(content)
            _run(Path(scratch), "node", "build.js", str(folder))
        for archive in list(folder.glob("*.zip")):
            archive.with_suffix(".bin").write_bytes(compressed(archive.read_bytes()))
            archive.unlink()

    files = _files_in(_kept(f"built/{fingerprint(sources)}", build))
    files["licences.txt"] += packing.licences().encode()
    return files | packing.front_ends()


def _panel_parts() -> bytes:
    """What premade.js shares with a live panel, as a module. A panel joins the same scripts into one."""
    panels = Path(rulebook_widgets.__file__).parent / "panels" / "static"
    scripts = [*sorted(styles.STATIC.glob("*.js")), *(panels / f"{name}.js" for name in _PANEL_SCRIPTS)]
    return b"\n".join([*(script.read_bytes() for script in scripts), _PANEL_NAMES])


def _kept(name: str, make: Callable[[Path], None]) -> Path:
    """A folder of the cache. It is made whole or not at all, so an interrupted export spoils no later one."""
    folder = user_cache_path("rulebook-tutor") / "live" / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (unfinished := Path(scratch) / "unfinished").mkdir()
            make(unfinished)
            if not folder.is_dir():
                unfinished.rename(folder)
    return folder


def _files_in(folder: Path) -> Files:
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def _run(folder: Path, program: str, *arguments: str) -> str:
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        told = " ".join(done.stderr.split())[-_LETTERS_OF_A_FAILURE:]
        raise InputError(say("live-tool-failed", command=f"{program} {arguments[0]}", told=told))
    return done.stdout
