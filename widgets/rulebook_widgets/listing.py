"""The lessons that the dashboard lists. A teacher's are found by reading their notebooks; no cell is run."""

from __future__ import annotations

import ast
import os
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any
from unicodedata import normalize

from rulebook_engine import InputError
from rulebook_engine.core.game import Game, game_ids
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.schema import tidy
from rulebook_engine.teaching.puzzles.exercises import exercises_by_lesson, required_ids
from rulebook_engine.teaching.puzzles.own_files import OWN, id_of_file, toml_files
from rulebook_widgets.lesson_files import (
    DEEPEST_LESSON,
    NOTEBOOKS_VARIABLE,
    exercise_sources,
    lesson_key,
    site_folder,
)
from rulebook_widgets.lessons import Lesson, lessons, notebooks_folder
from rulebook_widgets.offered import withheld_ids
from rulebook_widgets.pages import has_page

_MAGIC = re.compile(r"^[ \t]*[%!].*", re.MULTILINE)
_DRAFT = re.compile(r"(?<![a-z])(drafts?|untitled)(?![a-z])|下書き", re.IGNORECASE)


@dataclass(frozen=True)
class ListedLesson:
    """A lesson as the dashboard lists it.

    `path` starts at the notebooks' top folder. `keys` name it in a learner's record, as `GAME/LESSON`.
    It is done when its `required` exercises are solved; the others are more practice.
    """

    path: str
    title: str
    exercises: tuple[str, ...]
    keys: tuple[str, ...]
    required: tuple[str, ...]
    core: bool = True
    minutes: int = 0


def listed_lessons(game: Game[Any], language: str) -> tuple[list[ListedLesson], list[ListedLesson]]:
    """The game's lessons, with any exercises that a teacher has added to them, and then the teacher's own."""
    exercises, own = exercises_by_lesson(game), _own_lessons(game, language)
    course = []
    for lesson in lessons(game.id, language):
        path = f"{language}/{game.id}/{lesson.name}.ipynb"
        written, keys = exercises.get(lesson.name, ()), (f"{game.id}/{lesson.name}",)
        ids, required = tuple(each.id for each in written), required_ids(written)
        listed = ListedLesson(path, lesson.title, ids, keys, required, lesson.core, lesson.minutes)
        course.append(replace(own.pop(path, listed), core=lesson.core))
    return course, list(own.values())


def _own_lessons(game: Game[Any], language: str) -> dict[str, ListedLesson]:
    """A teacher's lessons for the game.

    Notebooks whose paths differ only in a language's folder are one lesson, in `language` if it can be.
    """
    served = os.environ.get(NOTEBOOKS_VARIABLE)
    if (root := Path(served) if served else site_folder()) is None:
        return {}
    paths, has_files = _notebooks(root)
    found: dict[tuple[str, ...], ListedLesson] = {}
    for path in sorted(paths, key=lambda path: (_language_of(path) == language, path)):
        is_ours = (notebooks_folder() / path).exists() or _is_page_of(game, path)
        # One of ours counts only if it has been given files, and only in the language that it is in.
        is_worth_reading = not is_ours or (has_files and _language_of(path) == language)
        lesson = _read(game, root, path) if is_worth_reading else None
        if lesson and (not is_ours or any(name.startswith(OWN) for name in lesson.exercises)):
            found[tuple(part for part in path.parts if part not in LANGUAGES)] = lesson
    return {found[name].path: found[name] for name in sorted(found, key=lambda parts: parts[::-1])}


def _language_of(path: PurePosixPath) -> str:
    return next((part for part in path.parts if part in LANGUAGES), LANGUAGES[0])


def _notebooks(root: Path) -> tuple[list[PurePosixPath], bool]:
    """The notebooks below the root, and whether any TOML file lies there too."""
    paths, has_files = [], False
    for folder, folders, names in os.walk(root):
        within = PurePosixPath(*Path(folder).relative_to(root).parts)
        folders[:] = [name for name in folders if name[0] != "." and len(within.parts) < DEEPEST_LESSON]
        paths += [within / name for name in names if name.endswith(".ipynb") and name[0] != "."]
        has_files = has_files or bool(toml_files(Path(folder)))
    return [path for path in paths if not is_draft(str(path))], has_files


def is_draft(path: str) -> bool:
    """Whether a notebook's name, or a folder's on its path, calls it a draft. A draft is no lesson."""
    return bool(_DRAFT.search(normalize("NFKC", path)))


def _is_page_of(game: Game[Any], path: PurePosixPath) -> bool:
    return any(path.parent.parts == (each, game.id) and has_page(game, path.stem, each) for each in LANGUAGES)


def _read(game: Game[Any], root: Path, path: PurePosixPath) -> ListedLesson | None:
    """A notebook as a lesson, or None if it isn't about this game or isn't a notebook.

    A cell's errors show on its own page.
    """
    try:
        lesson = Lesson.read(root / path)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    # A link may lead out of the folder, and then the notebook has no page.
    if not _is_offered_lesson_of(game, lesson) or not (root / path).resolve().is_relative_to(root.resolve()):
        return None
    exercises, keys, required = [], [], []
    for names in (texts for name, texts in _calls(lesson.code) if name == "exercises"):
        with suppress(InputError), warnings.catch_warnings(action="ignore"):
            sources = exercise_sources(game, names, (root / path).parent)
            ids = [id_of_file(game, each) if isinstance(each, Path) else each.id for each in sources]
            exercises += ids
            optional = {each.id for each in sources if not isinstance(each, Path) and each.is_optional}
            required += [name for name in ids if name not in optional] or ids
            keys.append(f"{game.id}/{lesson_key(game, names, ids)}")
    listed, needed = tuple(dict.fromkeys(exercises)), tuple(dict.fromkeys(required))
    return ListedLesson(str(path), lesson.title, listed, tuple(keys), needed, minutes=lesson.minutes)


def _is_offered_lesson_of(game: Game[Any], lesson: Lesson) -> bool:
    taught = games_taught(lesson.code)
    return game.id in taught and taught.isdisjoint(withheld_ids())


def games_taught(cells: Sequence[str]) -> set[str]:
    """The games that these cells give `Tutor`. A notebook that has one is a lesson."""
    named = {tidy(text) for name, texts in _calls(cells) if name == "Tutor" for text in texts}
    return named.intersection(game_ids())


def parsed(cell: str) -> ast.Module:
    """A cell's syntax tree, without IPython's magics. It is empty if the rest is not Python."""
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        return ast.parse(_MAGIC.sub("", cell))
    return ast.Module([], [])


def _calls(cells: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """The name of each function that is called, with the strings that are written as its arguments."""
    for cell in cells:
        calls = [node for node in ast.walk(parsed(cell)) if isinstance(node, ast.Call)]
        yield from ((ast.unparse(call.func).rpartition(".")[2], _strings(call)) for call in calls)


def _strings(call: ast.Call) -> list[str]:
    strings = []
    for argument in (*call.args, *(keyword.value for keyword in call.keywords)):
        match argument:
            case ast.Constant(value=str(text)) | ast.Call(args=[ast.Constant(value=str(text))]):
                strings.append(text)
    return strings
