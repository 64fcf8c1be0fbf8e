"""The lessons, as their notebooks give them."""

from __future__ import annotations

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_PACKAGED = _PACKAGE / "notebooks"
_CITATION = re.compile(r"\]\(reference\.ipynb#([\w.]+)\)")


def is_checkout() -> bool:
    return not _PACKAGED.is_dir()


def notebooks_folder() -> Path:
    """The checkout's notebooks, or the copy inside an installed package."""
    return _PACKAGE.parent.parent / "notebooks" if is_checkout() else _PACKAGED


@dataclass(frozen=True)
class Lesson:
    """`name` is the file's stem, `citations` counts the links to each rule, and `code` is its code cells."""

    name: str
    title: str
    citations: Counter[str]
    code: tuple[str, ...]

    @classmethod
    def read(cls, path: Path) -> Lesson:
        notebook = json.loads(path.read_text(encoding="utf-8"))

        def cells(kind: str) -> tuple[str, ...]:
            return tuple("".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == kind)

        citations = Counter(rule for prose in cells("markdown") for rule in _CITATION.findall(prose))
        return cls(path.stem, notebook["metadata"].get("title", path.stem), citations, cells("code"))


@cache
def lessons(game_id: str, language: str) -> tuple[Lesson, ...]:
    """A game's numbered notebooks, in order."""
    return tuple(
        map(Lesson.read, sorted((notebooks_folder() / language / game_id).glob("[0-9][0-9]-*.ipynb")))
    )
