"""What a notebook's path says about its page."""

from __future__ import annotations

import posixpath
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.pages import added_notebooks

DASHBOARD = "index.ipynb"
# The dashboard in this language lies beside the languages' folders; the others' lie inside their own.
_FIRST_LANGUAGE = LANGUAGES[0]


def notebook_paths(folder: Path) -> list[str]:
    """Every notebook below `folder`, as the path in its URL."""
    paths = (path.relative_to(folder).as_posix() for path in folder.rglob("*.ipynb"))
    return sorted(path for path in paths if not is_hidden(path))


def all_notebooks(folder: Path) -> dict[str, str]:
    """The text of each notebook below `folder`, and of the pages of other packages' games, by path."""
    files = {path: (folder / path).read_text(encoding="utf-8-sig") for path in notebook_paths(folder)}
    return added_notebooks() | files


def is_hidden(path: str) -> bool:
    return any(part.startswith(".") for part in PurePosixPath(path).parts)


@dataclass(frozen=True)
class Address:
    """A page as `root/language/name`. On Binder `root` is `notebooks`; under `serve` it is empty."""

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
        """The dashboard that every visitor comes to first, whatever their language."""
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
