"""The static site: the same notebooks and scenes, with no server."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import nbformat

from rulebook_engine import InputError
from rulebook_engine.core.messages import LANGUAGES, Message
from rulebook_widgets.lesson_files import serving_from
from rulebook_widgets.screens import styles
from rulebook_widgets.site import page
from rulebook_widgets.site.notebooks import (
    PICTURES,
    Address,
    all_notebooks,
    code_cells,
    file_within,
    source_folders,
    working_folder,
)
from rulebook_widgets.site.running import running
from rulebook_widgets.site.standalone import Standalone, relinked
from rulebook_widgets.site.words import say

# Marks a folder as ours to write over.
_STAMP = ".rulebook-tutor-export"


@dataclass
class Exported:
    """`failures` names each unreadable notebook and each failed cell. A failed cell keeps its page."""

    pages: list[Path] = field(default_factory=list)
    failures: list[Message] = field(default_factory=list)


def export(notebooks: Path, folder: Path) -> Exported:
    """Write a page for each notebook. A folder that holds anything but an earlier export is refused."""
    exported, notebooks, target = Exported(), notebooks.resolve(), folder.resolve()
    try:
        if target.exists() and any(target.iterdir()) and not (target / _STAMP).exists():
            raise InputError(say("export-not-empty", folder=str(folder)))
        target.mkdir(parents=True, exist_ok=True)
        (target / _STAMP).touch()
        files = {name: text.encode() for name, text in _texts(notebooks, exported.failures)}
        for source in reversed(source_folders(notebooks)):
            files |= _pictures(source, target)
        for name, content in files.items():
            (path := target / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            exported.pages += [path] if path.suffix == ".html" else []
    except OSError as error:
        raise InputError(say("export-unwritable", folder=str(folder), reason=error.strerror or "")) from None
    return exported


def _texts(notebooks: Path, failures: list[Message]) -> Iterator[tuple[str, str]]:
    standalone = Standalone()
    texts: dict[str, str] = {}
    for source in reversed(source_folders(notebooks)):
        texts |= all_notebooks(source)
    with running() as shell, serving_from(notebooks):
        for path, text in texts.items():
            try:
                notebook = nbformat.reads(text, as_version=4)  # type: ignore[no-untyped-call]
            except (ValueError, AttributeError, nbformat.ValidationError):
                failures.append(say("export-not-a-notebook", notebook=path))
                continue
            with shell.beside(working_folder(notebooks, path)):
                ran = {index: shell.outputs_of(cell.source) for index, cell in code_cells(notebook).items()}
                outputs = {index: standalone.html(each, path) for index, each in ran.items() if each}
            failures += [
                say("export-cell-error", notebook=path, cell=index + 1, error=_told(output["error"]))
                for index, each in ran.items()
                for output in each
                if "error" in output
            ]
            twins = [each for each in LANGUAGES if Address.of(path).in_language(each).path in texts]
            html = page.standalone(notebook, path, outputs, twins)
            yield path.removesuffix(".ipynb") + ".html", relinked(html)
    yield from standalone.scripts.items()
    yield "site.css", page.styles() + (page.STATIC / "standalone.css").read_text(encoding="utf-8")
    scripts = (styles.STATIC / "morph.js", page.STATIC / "standalone.js")
    yield "site.js", "\n".join(path.read_text(encoding="utf-8") for path in scripts)


def _told(error: BaseException) -> Message | str:
    return error.message if isinstance(error, InputError) else f"{type(error).__name__}: {error}"


def _pictures(notebooks: Path, target: Path) -> dict[str, bytes]:
    found = (path for path in notebooks.rglob("*") if path.suffix.lower() in PICTURES)
    names = (path.relative_to(notebooks).as_posix() for path in found if not path.is_relative_to(target))
    return {name: file.read_bytes() for name in names if (file := file_within(notebooks, name))}
