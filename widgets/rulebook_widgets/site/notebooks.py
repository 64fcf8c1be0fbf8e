"""Which notebooks, cells and files are published, and what a notebook's path says about its page."""

from __future__ import annotations

import os
import posixpath
import re
import sys
from collections.abc import Container, Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.lessons import NOTEBOOK_ONLY as NOTEBOOK_ONLY
from rulebook_widgets.lessons import is_notebook_only, notebooks_folder
from rulebook_widgets.pages import added_notebooks

if TYPE_CHECKING:  # Importing nbformat takes seconds.
    from nbformat import NotebookNode

DASHBOARD = "index.ipynb"
# How `--include` reaches a server's pages and kernels: a full path on each line.
INCLUDED_VARIABLE = "RULEBOOK_TUTOR_INCLUDED"
# In a published notebook's metadata: the addresses in its prose that lead to pages that are left out.
UNLINKED = "rulebook_unlinked"
# The dashboard in this language lies beside the languages' folders; the others' lie inside their own.
_FIRST_LANGUAGE = LANGUAGES[0]
_TUTORS_LANGUAGE = re.compile(rf"""\bTutor\([^)]*["']({"|".join(LANGUAGES)})["']""")


def notebook_paths(folder: Path) -> list[str]:
    """Every notebook below `folder`, as the path in its URL."""
    paths = (path.relative_to(folder).as_posix() for path in folder.rglob("*.ipynb"))
    return sorted(path for path in paths if not is_hidden(path))


def all_notebooks(folder: Path) -> dict[str, str]:
    """The text of each notebook below `folder`, and of the pages of other packages' games, by path."""
    files = {path: (folder / path).read_text(encoding="utf-8-sig") for path in notebook_paths(folder)}
    return added_notebooks() | files


def included_paths() -> list[Path]:
    return [Path(line) for line in os.environ.get(INCLUDED_VARIABLE, "").split("\n") if line]


def source_folders(root: Path) -> tuple[Path, ...]:
    """Where a site's files are sought, in turn. A folder with no dashboard of its own is laid over ours."""
    return (root,) if (root / DASHBOARD).is_file() else (root, notebooks_folder())


def site_file(root: Path, path: str) -> Path | None:
    return next(filter(None, (file_within(folder, path) for folder in source_folders(root))), None)


def working_folder(root: Path, path: str) -> Path:
    """Where a page's cells run. One with no file runs outside the site, so that its links stay bare."""
    return file.parent if (file := site_file(root, path)) else Path(__file__).parent


def published_cells(notebook: NotebookNode) -> dict[int, NotebookNode]:
    """The Markdown and code cells that its page has, by their index in the notebook."""
    return {
        index: cell
        for index, cell in enumerate(notebook.cells)
        if cell.cell_type in ("markdown", "code") and not is_notebook_only(cell)
    }


def code_cells(notebook: NotebookNode) -> dict[int, NotebookNode]:
    return {index: cell for index, cell in published_cells(notebook).items() if cell.cell_type == "code"}


def language_of(notebook: NotebookNode, path: str) -> str:
    """A notebook's language: that of its folder, or outside those the one that it gives `Tutor`."""
    if set(PurePosixPath(path).parts).isdisjoint(LANGUAGES):
        named = (_TUTORS_LANGUAGE.search(cell.source) for cell in code_cells(notebook).values())
        return next((found[1] for found in named if found), _FIRST_LANGUAGE)
    return Address.of(path).language


@contextmanager
def beside(folder: Path) -> Iterator[None]:
    """Lets a notebook in that folder name its files and modules, and forgets those modules afterwards."""
    known = set(sys.modules)
    sys.path.append(str(folder))
    try:
        with chdir(folder):
            yield
    finally:
        sys.path.remove(str(folder))
        for name in sys.modules.keys() - known:
            if (folder / f"{name}.py").exists() or (folder / name.partition(".")[0]).is_dir():
                del sys.modules[name]


def page_name(path: str) -> str:
    """Where an export has that notebook's page."""
    return path.removesuffix(".ipynb") + ".html"


def languages_of(path: str, paths: Container[str]) -> list[str]:
    """The languages in which `paths` has that notebook."""
    return [each for each in LANGUAGES if Address.of(path).in_language(each).path in paths]


def file_within(folder: Path, path: str) -> Path | None:
    """The file at that URL path, unless it is hidden, or a link leads to one that is or out of the folder."""
    if is_hidden(path) or "\0" in path or PurePosixPath(path).is_absolute():
        return None
    try:
        if not (folder / path).is_file():
            return None
        file = (folder / path).resolve()
        return None if is_hidden(file.relative_to(folder.resolve()).as_posix()) else file
    except (OSError, ValueError, RuntimeError):
        return None


def is_hidden(path: str) -> bool:
    return any(part.startswith(".") for part in PurePosixPath(path).parts)


@dataclass(frozen=True)
class Address:
    """A page's path, split as `root/language/name`.

    On Binder `root` is `notebooks`; under `serve` it is empty.
    """

    root: PurePosixPath
    language: str
    name: str

    @classmethod
    def of(cls, path: str) -> Address:
        parts = PurePosixPath(path).parts
        for index in reversed(range(len(parts) - 1)):
            if parts[index] in LANGUAGES:
                return cls(PurePosixPath(*parts[:index]), parts[index], "/".join(parts[index + 1 :]))
        return cls(PurePosixPath(*parts[:-1]), _FIRST_LANGUAGE, parts[-1])

    @property
    def is_dashboard(self) -> bool:
        return self.name == DASHBOARD

    @property
    def is_entrance(self) -> bool:
        """Whether this is the dashboard that every visitor comes to first, whatever their language."""
        return self.is_dashboard and self.language == _FIRST_LANGUAGE

    @property
    def path(self) -> str:
        return str(self.root / ("" if self.is_entrance else self.language) / self.name)

    @property
    def dashboard(self) -> Address:
        return Address(self.root, self.language, DASHBOARD)

    def in_language(self, language: str) -> Address:
        return Address(self.root, language, self.name)

    def link_from(self, path: str) -> str:
        """A relative link, which holds under any base URL."""
        return posixpath.relpath(f"/{self.path}", posixpath.dirname(f"/{path}"))
