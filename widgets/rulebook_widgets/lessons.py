"""Reading the list of lessons from their notebooks."""

from __future__ import annotations

import html
import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from rulebook_engine.core.game import Game, find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.schema import tidy

# A cell with this tag is for readers in JupyterLab. Pages neither run it nor show it.
NOTEBOOK_ONLY = "notebook-only"
_NOTEBOOK_ONLY = re.compile("notebook[-_ ]?only")
_PACKAGE = Path(__file__).resolve().parent
_PACKAGED = _PACKAGE / "notebooks"
_NUMBERED = re.compile(r"[0-9][0-9]-")
_HEADING = re.compile(r"^# +(.*\S)", re.MULTILINE)
# How a page says how long it takes. `scripts/quote-minutes` keeps the number true.
QUOTED_MINUTES = re.compile(r"\*About (?P<en>\d{1,3}) minutes?\.\*|\*約(?P<ja>\d{1,3})分\*")
_CITATION = re.compile(r"\]\(reference\.ipynb#([\w.]+)\)")


def is_checkout() -> bool:
    return not _PACKAGED.is_dir()


def notebooks_folder() -> Path:
    """The checkout's notebooks, or the copy inside an installed package."""
    return _PACKAGE.parent.parent / "notebooks" if is_checkout() else _PACKAGED


@dataclass(frozen=True)
class Lesson:
    """One of a game's lessons.

    `name` is the file's stem, `citations` counts the links to each rule, and `code` and `prose` are cells.
    A player needs a `core` lesson: one that is numbered, and whose metadata lacks `"optional": true`.
    """

    name: str
    title: str
    citations: Counter[str]
    code: tuple[str, ...]
    prose: tuple[str, ...] = ()
    core: bool = True

    @property
    def minutes(self) -> int:
        """The minutes that the page quotes, or 0."""
        found = QUOTED_MINUTES.search("\n".join(self.prose))
        return int(found["en"] or found["ja"]) if found else 0

    @classmethod
    def read(cls, path: Traversable) -> Lesson:
        name = path.name.removesuffix(".ipynb")
        notebook = json.loads(path.read_text(encoding="utf-8-sig"))

        shown = [cell for cell in notebook["cells"] if not is_notebook_only(cell)]

        def cells(kind: str) -> tuple[str, ...]:
            return tuple("".join(cell["source"]) for cell in shown if cell["cell_type"] == kind)

        citations = Counter(rule for prose in cells("markdown") for rule in _CITATION.findall(prose))
        headings = (found for prose in cells("markdown") for found in _HEADING.findall(prose))
        title = notebook["metadata"].get("title") or html.unescape(next(headings, name))
        core = bool(_NUMBERED.match(name)) and not notebook["metadata"].get("optional")
        return cls(name, str(title), citations, cells("code"), cells("markdown"), core)


def is_notebook_only(cell: dict[str, Any]) -> bool:
    """Whether a cell is tagged `notebook-only`, however the tag was typed, since a slip would publish it."""
    tags = cell.get("metadata", {}).get("tags") or ()
    return any(
        _NOTEBOOK_ONLY.fullmatch(tidy(str(tag))) for tag in ([tags] if isinstance(tags, str) else tags)
    )


@cache
def game_notebooks(game: Game[Any], language: str) -> dict[str, Traversable]:
    """A game's notebooks by name. Where it has none in that language, the English one stands in."""
    folders = [(game.notebooks or notebooks_folder()) / each / game.id for each in (LANGUAGES[0], language)]
    files = (file for folder in folders if folder.is_dir() for file in folder.iterdir())
    return {file.name.removesuffix(".ipynb"): file for file in files if file.name.endswith(".ipynb")}


@cache
def lessons(game_id: str, language: str) -> tuple[Lesson, ...]:
    """A game's numbered notebooks, in order."""
    notebooks = game_notebooks(find_game(game_id), language)
    return tuple(Lesson.read(notebooks[name]) for name in sorted(notebooks) if _NUMBERED.match(name))
