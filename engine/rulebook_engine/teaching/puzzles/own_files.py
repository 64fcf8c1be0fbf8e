"""A teacher's own examples and exercises: files that carry their words, and lie outside any package."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any
from warnings import warn

from rulebook_engine.core.errors import InputError, InputWarning, in_file, inside, one_of
from rulebook_engine.core.events import P
from rulebook_engine.core.examples import Example
from rulebook_engine.core.files import decode, read_bytes, read_toml
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import plain
from rulebook_engine.core.replay import replay
from rulebook_engine.core.rules import Table
from rulebook_engine.core.scenario import Scenario, read_scenario
from rulebook_engine.core.schema import structure, tidy
from rulebook_engine.teaching.phrasebook import say
from rulebook_engine.teaching.puzzles.exercise_check import check_playable
from rulebook_engine.teaching.puzzles.exercises import OWN as OWN
from rulebook_engine.teaching.puzzles.exercises import Exercise, ExerciseTable
from rulebook_engine.teaching.tutorials import Tutorial, checked_tutorial

_LONGEST_NAME = 40
# The keys that say which problem a file sets.
_PROBLEM = ("position", "setup", "seed", "moves")


def name_for(title: str) -> str:
    """The title as a name that is safe for a file and in an address. It may be empty."""
    return re.sub(r"\W+", "-", tidy(title))[:_LONGEST_NAME].strip("-")


def own_example(game: Game[P], name: str, content: bytes | str) -> Example[P]:
    """Read a teacher's example. `name` is the file's, without its ending."""
    scenario = _read(game, content)
    if mismatches := replay(scenario).mismatches:
        raise InputError(mismatches[0])
    defaults = {stop.id: plain(stop.id) for stop in scenario.show.tour}
    defaults |= {"title": plain(name), "text": say("own-opening")}
    worded = replace(scenario, words=defaults | scenario.words)
    return Example(_own_id(name, read_toml(content)), worded, is_own=True)


def own_exercise(game: Game[P], name: str, content: bytes | str) -> Exercise[P]:
    """Read a teacher's exercise.

    `name` is the file's, without its ending. Text that the file lacks is made up from the rest.
    """
    scenario, file = _read(game, content), read_toml(content)
    if scenario.exercise is None:
        raise InputError(say("own-no-exercise"))
    check_playable(scenario)
    table = structure(scenario.exercise, ExerciseTable)
    defaults = {"title": plain(name), "text": _bare_task(scenario, table), "why": plain("")}
    return Exercise(game, _own_id(name, file), table, file, defaults | scenario.words)


def load_example(game: Game[P], path: Path) -> Example[P]:
    with in_file(path):
        return own_example(game, path.stem, read_bytes(path))


def load_exercise(game: Game[P], path: Path) -> Exercise[P]:
    with in_file(path):
        return own_exercise(game, path.stem, read_bytes(path))


def load_tutorial(game: Game[P], path: Path) -> Tutorial[P]:
    with in_file(path):
        content = read_bytes(path)
        tutorial = checked_tutorial(path.stem, _read(game, content))
    parts = ["title", *(step.id + ending for step in tutorial.steps for ending in ("", "-hint"))]
    words = {part: tutorial.words(part) for part in parts if tutorial.words.has(part)}
    return Tutorial(_own_id(path.stem, read_toml(content)), replace(tutorial.scenario, words=words))


def id_of_file(game: Game[Any], path: Path) -> str:
    """The id that loading an exercise file would give it. This is quicker, since nothing is played."""
    file = read_toml(read_bytes(path))
    one_of(structure(file.get("game"), str), [game.id])
    return _own_id(path.stem, file)


def lessons_in(folder: Path, game: Game[Any]) -> dict[str, list[Path]]:
    """The folder's exercise files by the `lesson` that they name, each lesson's in their `order`."""
    lessons: dict[str, list[Path]] = {}
    for lesson, _, path in sorted(_locations(folder, game)):
        lessons.setdefault(lesson, []).append(path)
    return lessons


def toml_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.[Tt][Oo][Mm][Ll]"))


def _locations(folder: Path, game: Game[Any]) -> Iterator[tuple[str, int, Path]]:
    for path in toml_files(folder):
        text = ""
        try:
            with in_file(path):
                file = read_toml(text := decode(read_bytes(path)).text)
                if "exercise" in file and structure(file.get("game"), str) == game.id:
                    with inside("exercise"):
                        table = structure(file["exercise"], ExerciseTable)
                    yield from [(table.lesson, table.order, path)] if table.lesson else []
        except InputError as error:
            # Any other file may lie there too, and a broken exercise may belong to another lesson.
            if "[exercise]" in tidy(text):
                warn(str(error), InputWarning, stacklevel=2)


def _read(game: Game[P], content: bytes | str) -> Scenario[P]:
    scenario = read_scenario(content)
    scenario.edition.of_game(game)
    return scenario


def _own_id(name: str, file: Table) -> str:
    """The id that stars are stored under.

    Rewording the exercise keeps it, but a different problem with the same file name gets another.
    """
    problem = tidy(
        json.dumps([file.get(key) for key in _PROBLEM], sort_keys=True, ensure_ascii=False, default=str)
    )
    return f"{OWN}{name_for(name)}~{sha256(problem.encode()).hexdigest()[:8]}"


def _bare_task(scenario: Scenario[Any], table: ExerciseTable) -> Message:
    if table.kind == "do":
        expected = [
            f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in scenario.expect.items()
        ]
        return say("own-bare-goal", conditions=[*table.goal, *expected])
    moves = [scenario.rules.name_move(scripted.move) for scripted in scenario.moves]
    return say("own-bare-moves", moves=moves) if moves and table.kind == "predict" else say("own-opening")
