"""The static site: the same notebooks and scenes, with no server."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import nbformat

from rulebook_engine import InputError
from rulebook_engine.core.messages import Message
from rulebook_widgets.lesson_files import serving_from
from rulebook_widgets.screens import styles
from rulebook_widgets.site import page
from rulebook_widgets.site.notebooks import (
    PICTURES,
    all_notebooks,
    beside,
    code_cells,
    file_within,
    languages_of,
    page_name,
    source_folders,
    working_folder,
)
from rulebook_widgets.site.results import relinked
from rulebook_widgets.site.running import running
from rulebook_widgets.site.standalone import Standalone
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
    failures: list[Message] = []
    with writing_to(folder):
        notebooks, target = notebooks.resolve(), claim(folder)
        files = {name: text.encode() for name, text in _texts(notebooks, failures)}
        return Exported(write(files | pictures(notebooks), target), failures)


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(say("export-unwritable", folder=str(folder), reason=error.strerror or "")) from None


def claim(folder: Path) -> Path:
    """Make the folder, or check that it is ours to write over."""
    target = folder.resolve()
    if target.exists() and any(target.iterdir()) and not (target / _STAMP).exists():
        raise InputError(say("export-not-empty", folder=str(folder)))
    target.mkdir(parents=True, exist_ok=True)
    (target / _STAMP).touch()
    return target


def source_files(folder: Path, suffixes: Collection[str]) -> dict[str, Path]:
    """The files of these kinds, by their path below the folder. An export that lies there is left out."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in suffixes)
    own = (path for path in found if not any((parent / _STAMP).exists() for parent in path.parents))
    names = (path.relative_to(folder).as_posix() for path in own)
    return {name: file for name in names if (file := file_within(folder, name))}


def write(files: Mapping[str, bytes], target: Path) -> list[Path]:
    """Write them all, and list the pages."""
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)
    return [target / name for name in files if name.endswith(".html")]


def site_notebooks(root: Path, failures: list[Message]) -> dict[str, nbformat.NotebookNode]:
    """By path. Those that can't be read are added to `failures`."""
    texts: dict[str, str] = {}
    for source in reversed(source_folders(root)):
        texts |= all_notebooks(source)
    notebooks = {}
    for path, text in texts.items():
        try:
            notebooks[path] = nbformat.reads(text, as_version=4)  # type: ignore[no-untyped-call]
        except (ValueError, AttributeError, nbformat.ValidationError):
            failures.append(say("export-not-a-notebook", notebook=path))
    return notebooks


def pictures(root: Path) -> dict[str, bytes]:
    found = (source_files(folder, PICTURES) for folder in reversed(source_folders(root)))
    return {name: file.read_bytes() for files in found for name, file in files.items()}


def _texts(root: Path, failures: list[Message]) -> Iterator[tuple[str, str]]:
    standalone, notebooks = Standalone(), site_notebooks(root, failures)
    with running() as shell, serving_from(root):
        for path, notebook in notebooks.items():
            shell.reset(new_session=False)  # type: ignore[no-untyped-call]
            with beside(working_folder(root, path)):
                ran = {index: shell.outputs_of(cell.source) for index, cell in code_cells(notebook).items()}
                outputs = {index: standalone.html(each, path) for index, each in ran.items() if each}
            failures += [
                say("export-cell-error", notebook=path, cell=index + 1, error=_told(output["error"]))
                for index, each in ran.items()
                for output in each
                if "error" in output
            ]
            html = page.standalone(notebook, path, outputs, languages_of(path, notebooks))
            yield page_name(path), relinked(html)
    yield from standalone.scripts.items()
    yield "site.css", page.styles() + (page.STATIC / "standalone.css").read_text(encoding="utf-8")
    scripts = (styles.STATIC / "morph.js", page.STATIC / "standalone.js")
    yield "site.js", "\n".join(path.read_text(encoding="utf-8") for path in scripts)


def _told(error: BaseException) -> Message | str:
    return error.message if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
