"""Replaces each module that the tutor uses by its bytecode. Compiling would be most of a page's start.

It runs in Pyodide under Node, since only the Python that will load the bytecode can write it.
"""

import pkgutil
import py_compile
import sys
from collections.abc import Collection
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

from rulebook_engine import ask
from rulebook_engine.core.game import all_games
from rulebook_widgets.site.export.live.browser_kernel import BrowserKernel

_SCRATCH = Path("/tmp/module.py")
# These parts of the standard library need a terminal or a socket, which a page has not got.
_LEFT_OUT = ("_pyrepl/", "pdb.py", "wsgiref/", "xmlrpc/", "ftplib.py", "imaplib.py", "smtplib.py")


def _files_in_use() -> set[str]:
    BrowserKernel(lambda text, buffers: None)
    for package in map(import_module, ("rulebook_engine", "rulebook_widgets")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    for game in all_games():
        ask(game.id, "This loads the stemmer and the catalogues.")
    return {getattr(module, "__file__", None) or "" for module in sys.modules.values()}


def _rewrite(archive: str, folder: str, in_use: Collection[str], target: str) -> None:
    with ZipFile(archive) as source, ZipFile(target, "w") as written:
        for entry in source.infolist():
            if entry.filename.startswith(_LEFT_OUT):
                continue
            content, entry.compress_type = source.read(entry), 0
            if entry.filename.endswith(".py") and f"{folder}/{entry.filename}" in in_use:
                content = _bytecode(content, entry.filename)
                entry.filename += "c"
            written.writestr(entry, content)


def _bytecode(source: bytes, name: str) -> bytes:
    _SCRATCH.write_bytes(source)
    unchecked, compiled = py_compile.PycInvalidationMode.UNCHECKED_HASH, _SCRATCH.with_suffix(".pyc")
    # The libraries do without their docstrings, to shorten the download.
    optimize = 0 if name.startswith("rulebook_") else 2
    py_compile.compile(str(_SCRATCH), str(compiled), name, True, optimize, unchecked)
    return compiled.read_bytes()


def precompile(packages: str, site_packages: str) -> None:
    """Write `/standard.zip` and `/packages.zip`, uncompressed. `packages` is unpacked in `site_packages`."""
    in_use = _files_in_use()
    standard = next(path for path in sys.path if path.endswith(".zip"))
    _rewrite(standard, standard, in_use, "/standard.zip")
    _rewrite(packages, site_packages, in_use, "/packages.zip")
