"""Replaces each module that the tutor uses by its bytecode. Compiling would be most of a page's start.

It also sets apart what a first page can do without: each game, later pages, the search, and unused modules.
It runs in Pyodide under Node, since only the Python that will load the bytecode can write it.
"""

import json
import pkgutil
import py_compile
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from rulebook_engine import ask
from rulebook_engine.core.game import OUR_GAMES
from rulebook_widgets.game_faults import sound_games
from rulebook_widgets.site.export.live.browser_kernel import BrowserKernel
from rulebook_widgets.site.export.live.on_demand import INDEX

_BUILT = Path("/built")
_SCRATCH = Path("/tmp/module.py")
# These parts of the standard library need a terminal or a socket, which a page has not got.
_LEFT_OUT = ("_pyrepl/", "pdb.py", "wsgiref/", "xmlrpc/", "ftplib.py", "imaplib.py", "smtplib.py")
# What neither the dashboard, a first game nor a lesson imports.
_OF_LATER_PAGES = tuple(
    f"rulebook_widgets/activities/{start}"
    for start in (
        *("game/", "referee/", "manual/", "host.", "reference.", "box/page.", "box/form."),
        *("learning/exam.", "learning/exam_task.", "learning/quick_exam.", "learning/practice."),
    )
)


def _files_in_use() -> set[str]:
    BrowserKernel(lambda text, buffers: None)
    import_module("rulebook_on_demand")
    for package in map(import_module, ("rulebook_engine", "rulebook_widgets")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    for game in sound_games():
        ask(game.id, "This loads the stemmer and the catalogues.")
    return {getattr(module, "__file__", None) or "" for module in sys.modules.values()}


def _entries(archive: str, folder: str, in_use: Collection[str]) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as source:
        for name in source.namelist():
            if name.startswith(_LEFT_OUT) or name.endswith("/"):
                continue
            if name.endswith(".py") and f"{folder}/{name}" in in_use:
                yield f"{name}c", _bytecode(source.read(name), name)
            else:
                yield name, source.read(name)


def _part_of(name: str) -> str | None:
    """The part that a file is fetched with, or None if every page gets it."""
    package, game, folder, *_ = *name.split("/"), "", ""
    if package in ("rulebook_engine", "rulebook_widgets") and game in OUR_GAMES:
        # Every panel has both games' styles.
        return None if folder == "static" else game
    if package == "snowballstemmer":
        return "search"
    if name.startswith(_OF_LATER_PAGES) and name.endswith(".pyc"):
        return "pages"
    # What is still source is what the tutor doesn't import.
    return "rest" if name.endswith(".py") or package == "mistune" or name.endswith("/formulae.pyc") else None


def _module_of(name: str) -> str:
    return name.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _bytecode(source: bytes, name: str) -> bytes:
    _SCRATCH.write_bytes(source)
    unchecked, compiled = py_compile.PycInvalidationMode.UNCHECKED_HASH, _SCRATCH.with_suffix(".pyc")
    # The libraries do without their docstrings, to shorten the download.
    optimize = 0 if name.startswith("rulebook_") else 2
    py_compile.compile(str(_SCRATCH), str(compiled), name, True, optimize, unchecked)
    return compiled.read_bytes()


def precompile(packages: str, site_packages: str) -> None:
    """Write `standard.zip`, `packages.zip` and each `part-NAME.zip` in `/built`, uncompressed.

    `packages` is unpacked in `site_packages`.
    """
    in_use = _files_in_use()
    standard = next(path for path in sys.path if path.endswith(".zip"))
    archives: dict[str, dict[str, bytes]] = defaultdict(dict)
    modules = defaultdict(list)
    for first, archive, folder in (("standard", standard, standard), ("packages", packages, site_packages)):
        for name, content in _entries(archive, folder, in_use):
            part = _part_of(name)
            archives[f"part-{part}" if part else first][name] = content
            if part and name.endswith((".py", ".pyc")):
                modules[part].append(_module_of(name))
    archives["packages"][INDEX] = json.dumps(modules).encode()
    _BUILT.mkdir()
    for archive, files in archives.items():
        with ZipFile(_BUILT / f"{archive}.zip", "w") as written:
            for name, content in files.items():
                written.writestr(ZipInfo(name), content)
