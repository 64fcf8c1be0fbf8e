"""Running each page in Pyodide, under Node, to find the cells that would fail in a browser."""

from __future__ import annotations

import gzip
import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.core.messages import Message
from rulebook_widgets.site.export.live.packing import Files
from rulebook_widgets.site.export.live.runtime import SCRIPTS, fingerprint, installed_tools
from rulebook_widgets.site.export.static_site import SiteDraft
from rulebook_widgets.site.notebooks import code_cells, language_of
from rulebook_widgets.site.phrasebook import say

# By then the export has run every page itself, so one that Pyodide is still at may never end.
_PATIENCE_SECONDS = 180
_LETTERS_OF_A_FAILURE = 600


@contextmanager
def checked_meanwhile(draft: SiteDraft, runtime: Files, variables: Mapping[str, str]) -> Iterator[None]:
    """Check the pages under Node while the block runs. Afterwards `draft` has their failures."""
    archives = {name: content for name, content in runtime.items() if name.endswith(".bin")}
    pages = [_page(draft, path) for path in draft.notebooks]
    # A pass holds for as long as the page's cells, the runtime and the teacher's files are the same.
    passes = installed_tools() / "passed" / fingerprint(archives)
    pages = [page for page in pages if page["cells"] and not (passes / _name(page)).exists()]
    with _running(pages, archives, variables) as results:
        yield
        # A cell that seeks its files, or forgives a missing one, raises nothing in Pyodide but shows less.
        for path, index, file in draft.unpublished_reads():
            draft.fail(path, index, say("check-unpublished", file=file))
        passes.mkdir(parents=True, exist_ok=True)
        for page, errors in zip(pages, results(), strict=True):
            for cell, error in errors.items():
                draft.fail(page["path"], int(cell), _cause(**error))
            if not errors:
                (passes / _name(page)).touch()


def _page(draft: SiteDraft, path: str) -> dict[str, Any]:
    notebook = draft.notebooks[path]
    cells = {index: cell.source for index, cell in code_cells(notebook).items()}
    return {"path": path, "language": language_of(notebook, path), "cells": cells}


def _name(page: Mapping[str, Any]) -> str:
    return fingerprint({"page": json.dumps(page).encode()})


@contextmanager
def _running(
    pages: list[dict[str, Any]], archives: Files, variables: Mapping[str, str]
) -> Iterator[Callable[[], list[dict[str, Any]]]]:
    """Start Node on the pages, and give a function that waits for each page's errors, by cell."""
    if not pages:
        yield list
        return
    # Node finds the installed packages in a folder above.
    with tempfile.TemporaryDirectory(dir=installed_tools()) as scratch:
        folder = Path(scratch)
        for name, content in archives.items():
            (folder / name).with_suffix(".zip").write_bytes(gzip.decompress(content))
        (folder / "pages.json").write_text(json.dumps({"env": variables, "pages": pages}))
        (folder / "results").touch()
        command = [shutil.which("node") or "node", shutil.copy(SCRIPTS / "check.js", folder)]
        with (
            (folder / "log").open("wb") as log,
            subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log) as node,
        ):
            try:
                yield lambda: _results(node, folder, pages)
            finally:
                node.kill()


def _results(node: subprocess.Popen[bytes], folder: Path, pages: list[dict[str, Any]]) -> list[Any]:
    lines: list[str] = []
    while len(lines) < len(pages):
        done, has_ended = len(lines), True
        try:
            node.wait(_PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            has_ended = False
        lines = (folder / "results").read_text("utf-8").split("\n")[:-1]
        if len(lines) < len(pages) and (has_ended or len(lines) == done):
            told = " ".join((folder / "log").read_text("utf-8", "replace").split())[-_LETTERS_OF_A_FAILURE:]
            key = "check-crashed" if has_ended else "check-endless"
            raise InputError(say(key, notebook=pages[len(lines)]["path"], told=told))
    return [json.loads(line) for line in lines]


def _cause(error: str, module: str, widget: str, is_about_a_file: bool) -> Message:
    if widget:
        return say("check-no-widget", widget=widget)
    if module:
        return say("check-no-module", module=module)
    return say("check-no-file" if is_about_a_file else "check-failed", error=error)
