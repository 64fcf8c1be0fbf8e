"""The static site: the same notebooks and scenes, with no server."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat

from rulebook_engine import InputError
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.screens import styles
from rulebook_widgets.site import page
from rulebook_widgets.site.notebooks import all_notebooks
from rulebook_widgets.site.standalone import Standalone, relinked
from rulebook_widgets.site.words import say

# Marks a folder as ours to write over.
_STAMP = ".rulebook-tutor-export"


def export(folder: Path) -> list[Path]:
    """Write every page, and give their paths. A folder that holds anything else is refused."""
    try:
        if folder.exists() and any(folder.iterdir()) and not (folder / _STAMP).exists():
            raise InputError(say("export-not-empty", folder=str(folder)))
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _STAMP).touch()
        written = []
        for name, text in _files():
            (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
            written.append(path)
    except OSError as error:
        raise InputError(say("export-unwritable", folder=str(folder), reason=error.strerror or "")) from None
    return [path for path in written if path.suffix == ".html"]


def _files() -> Iterator[tuple[str, str]]:
    standalone = Standalone()
    for path, text in all_notebooks(notebooks_folder()).items():
        notebook = nbformat.reads(text, as_version=4)  # type: ignore[no-untyped-call]
        outputs = {index: standalone.html(panel.activity, path) for index, panel in _run(notebook)}
        yield path.removesuffix(".ipynb") + ".html", relinked(page.standalone(notebook, path, outputs))
    yield from standalone.scripts.items()
    yield "site.css", page.styles() + (page.STATIC / "standalone.css").read_text(encoding="utf-8")
    scripts = (styles.STATIC / "morph.js", page.STATIC / "standalone.js")
    yield "site.js", "\n".join(path.read_text(encoding="utf-8") for path in scripts)


def _run(notebook: Any) -> Iterator[tuple[int, Panel]]:
    """Run our own notebook here, with no kernel, and give the panel that each cell shows."""
    names: dict[str, Any] = {}
    for index, cell in enumerate(notebook.cells):
        if cell.cell_type != "code":
            continue
        statements = ast.parse(cell.source).body
        last = statements.pop() if statements and isinstance(statements[-1], ast.Expr) else None
        exec(compile(ast.Module(statements, []), "<cell>", "exec"), names)
        if isinstance(last, ast.Expr):
            shown = eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
            if isinstance(shown, Panel):
                yield index, shown
                shown.close()
