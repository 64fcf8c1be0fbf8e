"""Finding the examples and exercises that a cell names: the game's own, or files beside the notebook."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from rulebook_engine.core.errors import one_of
from rulebook_engine.core.examples import Example, example_ids, find_example
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.schema import structure
from rulebook_engine.teaching.puzzles.exercises import Exercise, exercises_by_lesson
from rulebook_engine.teaching.puzzles.own_files import (
    OWN,
    lessons_in,
    load_example,
    load_exercise,
    load_tutorial,
    toml_files,
)
from rulebook_engine.teaching.tutorials import Tutorial, find_tutorial, tutorial_ids

# How `--notebooks` reaches the kernels.
NOTEBOOKS_VARIABLE = "RULEBOOK_TUTOR_NOTEBOOKS"
# How many folders below the dashboard a lesson may lie.
DEEPEST_LESSON = 3

Name: TypeAlias = str | PathLike[str]


def example_named(game: Game[Any], name: Name) -> Example[Any]:
    path = _as_file(name)
    return load_example(game, path) if path else find_example(game, _id_among(example_ids(game), name))


def tutorial_named(game: Game[Any], name: Name) -> Tutorial[Any]:
    path = _as_file(name)
    return load_tutorial(game, path) if path else find_tutorial(game, _id_among(tutorial_ids(game), name))


def _id_among(ids: Sequence[str], name: Name) -> str:
    """The id that a name spells. If there is none, the error may suggest a file beside the notebook."""
    if (spelled := structure(name, str)) not in ids:
        one_of(spelled, [*ids, *(path.name for path in toml_files(Path()))])
    return spelled


def exercise_sources(game: Game[Any], names: Sequence[Name], folder: Path) -> list[Exercise[Any] | Path]:
    """The exercises and files that a cell's names stand for.

    A lesson's name stands for the game's exercises of that lesson, and then for those in the folder.
    """
    sources: list[Exercise[Any] | Path] = []
    for name in names:
        if path := _as_file(name):
            sources.append(folder / path)
            continue
        ours, theirs, lesson = exercises_by_lesson(game), lessons_in(folder, game), structure(name, str)
        one_of(lesson, [*ours, *theirs, *(path.name for path in toml_files(folder))])
        sources += [*ours.get(lesson, ()), *theirs.get(lesson, ())]
    return sources


def exercises_named(game: Game[Any], names: Sequence[Name]) -> list[Exercise[Any]]:
    sources = exercise_sources(game, names, Path())
    return [load_exercise(game, source) if isinstance(source, Path) else source for source in sources]


def lesson_key(game: Game[Any], names: Sequence[Name], ids: Sequence[str]) -> str:
    """The key under which a learner's bookmark among these exercises is stored."""
    if len(names) == 1 and not _as_file(names[0]):
        lesson = structure(names[0], str)
        if lesson in exercises_by_lesson(game):
            return lesson
    return OWN + sha256(" ".join(ids).encode()).hexdigest()[:8]


@contextmanager
def serving_from(folder: Path) -> Iterator[None]:
    """Inside the block, cells that run in this process treat that folder as their site's root."""
    before = os.environ.get(NOTEBOOKS_VARIABLE, "")
    os.environ[NOTEBOOKS_VARIABLE] = str(folder)
    try:
        yield
    finally:
        os.environ[NOTEBOOKS_VARIABLE] = before


def site_folder() -> Path | None:
    """The folder of the dashboard that the running notebook belongs to."""
    try:
        here, served = Path.cwd(), os.environ.get(NOTEBOOKS_VARIABLE)
    except FileNotFoundError:
        return None  # The kernel has outlived its folder.
    above = (here, *here.parents)[: DEEPEST_LESSON + 1]
    if served and Path(served) in above:
        return Path(served)
    return next(
        (each for each in above if each.name not in LANGUAGES and (each / "index.ipynb").is_file()), None
    )


def way_to_pages(game_id: str, language: str) -> str:
    """The prefix that makes a link to one of the game's pages work from the running notebook."""
    if (site := site_folder()) is None or (pages := site / language / game_id) == Path.cwd():
        return ""
    return f"{Path(os.path.relpath(pages)).as_posix()}/"


def _as_file(name: object) -> Path | None:
    if isinstance(name, PathLike) or (isinstance(name, str) and name.strip().lower().endswith(".toml")):
        return Path(os.fsdecode(name).strip()).expanduser()
    return None
