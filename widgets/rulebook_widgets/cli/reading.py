"""Users' files, as the commands read them: errors name the file, and warnings go to standard error."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rulebook_engine import Match
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.errors import about_file, at, inside, one_of, unknown
from rulebook_engine.core.events import Mark
from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import LANGUAGES, Message
from rulebook_engine.core.replay import replay
from rulebook_engine.core.scenario import Scenario, open_pack
from rulebook_engine.core.schema import structure, tidy
from rulebook_engine.core.wording import Wording
from rulebook_engine.teaching.puzzles.exercise_check import check_exercise
from rulebook_engine.teaching.puzzles.exercises import ExerciseTable
from rulebook_engine.teaching.tutorials import checked_tutorial
from rulebook_widgets.activities.learning.tutorial_step import check_reachable
from rulebook_widgets.cli.options import line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.lessons import lessons
from rulebook_widgets.view import find_view


def tell_warnings(file: str, warnings: Iterable[Message], language: str) -> None:
    for warning in warnings:
        print(line(about_file(file, say("file-warning", warning=warning)), language), file=sys.stderr)


def pack_from(file: str, language: str) -> Edition[Any]:
    pack = open_pack(file)
    tell_warnings(file, pack.warnings, language)
    return pack


def chosen_pack(options: argparse.Namespace) -> Edition[Any] | None:
    """The pack of a command that takes one."""
    for file in options.pack[:-1]:
        tell_warnings(file, [say("pack-not-last")], options.language)
    return pack_from(options.pack[-1], options.language) if options.pack else None


def check_page_parts(scenario: Scenario[Any], file: str) -> list[Message]:
    """Raise `InputError` or give warnings about what only pages use, such as `undone` and `[exercise]`."""
    strategy = find_strategy(scenario.edition.game)
    with inside("bots"):
        for seat, bot in scenario.bots.items():
            one_of(seat, strategy.seats(scenario.start))
            one_of(bot, strategy.bot_names, seat)
    warnings = _unseen_places(scenario)
    if scenario.tutorial:
        check_reachable(find_view(scenario.edition.game), checked_tutorial(Path(file).stem, scenario))
        return warnings
    if scenario.exercise is not None:
        warnings += [*check_exercise(scenario), *_unknown_lesson(scenario, Path(file).parent)]
    if scenario.undone or scenario.words:
        Match.resume(scenario)
    return [*warnings, *_missing_words(scenario, Path(file).stem)]


def _unknown_lesson(scenario: Scenario[Any], folder: Path) -> list[Message]:
    """A warning if an exercise belongs neither to one of the game's lessons nor to a notebook beside it."""
    game, lesson = scenario.edition.game, structure(scenario.exercise, ExerciseTable).lesson
    known = [each.name for each in lessons(game.id, LANGUAGES[0])]
    known += [tidy(path.stem) for path in folder.glob("*.ipynb")]
    if not lesson or lesson in known:
        return []
    return [at(say("lesson-unknown", problem=unknown(lesson, known).problem), "exercise", "lesson")]


def _missing_words(scenario: Scenario[Any], name: str) -> list[Message]:
    is_exercise = scenario.exercise is not None
    words = Wording(
        scenario.edition.game.say, f"{'exercise' if is_exercise else 'example'}-{name}", scenario.words
    )
    needed = ["title", "text", *(() if is_exercise else (stop.id for stop in scenario.show.tour))]
    missing = [part for part in needed if not words.has(part)]
    # A file with no words at all may be a saved game, a test or a position to share.
    return (
        [at(say("words-missing", parts=missing), "words")]
        if missing and (is_exercise or scenario.words)
        else []
    )


def _unseen_places(scenario: Scenario[Any]) -> list[Message]:
    show = scenario.show
    named = [*show.frame, *(label.at for label in show.labels)]
    named += [place for stop in show.tour for mark in stop.marks for place in mark.places]
    if not named:
        return []
    view, rules = find_view(scenario.edition.game), scenario.rules
    # Some places appear in play, as the spaces of a face-down tile do, and some only when they are lettered.
    letters = [Mark("label", (label.at,), label.text) for label in show.labels]
    scenes = [
        view.scene(rules, position, "en", (), letters)
        for position in (scenario.start, replay(scenario).position)
    ]
    unseen = [place for place in dict.fromkeys(named) if all(place not in scene.places for scene in scenes)]
    return [at(say("places-unseen", places=unseen), "show")] if unseen else []
