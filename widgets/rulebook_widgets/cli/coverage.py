"""List each rule's lessons, exercises and misconceptions, run the manuals' examples, and time each page."""

import argparse
import ast
import json
import sys
from collections.abc import Iterator
from typing import Any

from rulebook_engine import replay
from rulebook_engine.core.examples import manual_examples
from rulebook_engine.core.game import OUR_GAMES, Game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.rules import Table
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.puzzles.exercises import Exercise, all_exercises
from rulebook_widgets.cli.faulty_games import tell_faulty_games, tell_left_out
from rulebook_widgets.cli.options import add_language, line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.game_faults import sound_games
from rulebook_widgets.lessons import Lesson, game_notebooks, lessons


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exit status: 0, or 1 if an example or an exercise doesn't replay as its file says."
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    tell_faulty_games((), options.language)
    games, failing = [], []
    report: dict[str, list[Table]] = {"rules": [], "examples": [], "pages": []}
    for game in sound_games():
        try:
            its_failing = [found for found in all_exercises(game) if not replay(found.puzzle.scenario).ok]
            rows = [*_rules(game, its_failing)], [*_examples(game)], [*_pages(game)]
        except Exception:
            if game.id in OUR_GAMES:
                raise
            tell_left_out(game.id, options.language)
            continue
        games.append(game)
        failing += its_failing
        for part, more in zip(report.values(), rows, strict=True):
            part += more
    if options.json:
        print(json.dumps(report))
    else:
        for game in games:
            print("\n".join(_text(game, report, options.language)))
    for exercise in failing:
        print(line(say("coverage-failing", exercise=exercise.id), options.language), file=sys.stderr)
    return int(bool(failing) or not all(example["ok"] for example in report["examples"]))


def _lessons_by_path(game: Game[Any]) -> dict[str, Lesson]:
    return {
        f"notebooks/{language}/{game.id}/{lesson.name}.ipynb": lesson
        for language in LANGUAGES
        for lesson in lessons(game.id, language)
    }


def _calls(lesson: Lesson, method: str) -> Iterator[list[object]]:
    """The literal arguments of each call of a method in the lesson's cells."""
    for node in (node for cell in lesson.code for node in ast.walk(ast.parse(cell))):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == method:
            given = (*node.args, *(keyword.value for keyword in node.keywords))
            yield [part.value for each in given for part in ast.walk(each) if isinstance(part, ast.Constant)]


def _rules(game: Game[Any], failing: list[Exercise[Any]]) -> Iterator[Table]:
    pages = _lessons_by_path(game)
    shown = {name for lesson in pages.values() for names in _calls(lesson, "exercises") for name in names}
    exercises = [
        found for found in all_exercises(game) if found.table.lesson in shown and found not in failing
    ]
    for rule in game.notes:
        yield {
            "game": game.id,
            "id": rule,
            "lessons": [path for path, lesson in pages.items() if rule in lesson.citations],
            "exercises": [exercise.id for exercise in exercises if rule in exercise.table.rules],
            "misconceptions": [held.id for held in find_course(game).misconceptions if held.rule == rule],
        }


def _examples(game: Game[Any]) -> Iterator[Table]:
    calls = {path: list(_calls(lesson, "example")) for path, lesson in _lessons_by_path(game).items()}
    for example in manual_examples(game):
        yield {
            "game": game.id,
            "id": example.id,
            "ok": replay(example.scenario).ok,
            "lessons": [
                path for path, found in calls.items() if any(example.id in ids or not ids for ids in found)
            ],
        }


def _pages(game: Game[Any]) -> Iterator[Table]:
    # It loads the widgets, which the other commands shouldn't wait for.
    from rulebook_widgets.site.pages.pace import page_effort

    for name, notebook in sorted(game_notebooks(game, LANGUAGES[0]).items()):
        effort = page_effort(page := Lesson.read(notebook))
        counts = {"words": effort.words, "presses": effort.presses, "questions": effort.questions}
        yield {"game": game.id, "page": name, "core": page.core, **counts, "minutes": effort.minutes}


def _pages_text(game: Game[Any], pages: list[Table], language: str) -> Iterator[str]:
    yield line(say("coverage-pages", game=game.title), language)
    for row in pages:
        counts = {key: str(row[key]) for key in ("minutes", "words", "presses", "questions")}
        figures = say("coverage-page", **counts)
        told = say("coverage-core-page", figures=figures) if row["core"] else figures
        yield f"  {row['page']:<18}{line(told, language)}"
    core = sum(row["minutes"] for row in pages if row["core"])
    yield f"  {line(say('coverage-core', minutes=f'{core:.1f}'), language)}"


def _text(game: Game[Any], report: dict[str, list[Table]], language: str) -> Iterator[str]:
    def numbers(paths: list[str]) -> list[str] | str:
        return sorted({path.rpartition("/")[2].partition("-")[0] for path in paths}) or "-"

    yield line(game.title, language)
    if not game.notes:
        yield f"  {line(say('coverage-no-rulebook'), language)}"
    for row in report["rules"]:
        if row["game"] == game.id:
            counts = say(
                "coverage-rule",
                lessons=numbers(row["lessons"]),
                exercises=len(row["exercises"]),
                misconceptions=row["misconceptions"] or "-",
            )
            yield f"  {row['id']:<18}{line(counts, language)}"
    if examples := [row for row in report["examples"] if row["game"] == game.id]:
        yield line(say("coverage-examples", game=game.title), language)
    for row in examples:
        result = say("coverage-ok" if row["ok"] else "coverage-not-ok", lessons=numbers(row["lessons"]))
        yield f"  {row['id']:<18}{line(result, language)}"
    if pages := [row for row in report["pages"] if row["game"] == game.id]:
        yield from _pages_text(game, pages, language)
