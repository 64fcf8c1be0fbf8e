"""Finding out whether another package's game is fit to share a page or a command with the rest.

Whatever lists every game takes them from `sound_games`, so that one game's fault stops no other.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.errors import about_file
from rulebook_engine.core.examples import example_ids, find_example
from rulebook_engine.core.game import OUR_GAMES, Game, find_game, game_ids
from rulebook_engine.core.messages import LANGUAGES, Message
from rulebook_engine.core.parts import explained
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.puzzles.exercises import exercise_ids, find_exercise
from rulebook_widgets.lessons import Lesson, game_notebooks
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.tree import Picture
from rulebook_widgets.view import find_view


class Findings:
    """What is wrong with a game. Each problem is told once, for the place where it was first met."""

    def __init__(self) -> None:
        self.faults: list[Message] = []
        self.warnings: list[Message] = []
        self._told: set[str] = set()

    @contextmanager
    def trying(self, where: str = "") -> Iterator[None]:
        """Note any error in the block as a fault, and go on."""
        try:
            yield
        except (Exception, SystemExit) as error:
            self.fault("" if isinstance(error, InputError) and error.file else where, explained(error))

    def fault(self, where: str, problem: Message) -> None:
        self._note(self.faults, where, problem)

    def warn(self, where: str, problem: Message) -> None:
        self._note(self.warnings, where, problem)

    def _note(self, notes: list[Message], where: str, problem: Message) -> None:
        if (text := problem.text()) not in self._told:
            self._told.add(text)
            notes.append(about_file(where, problem) if where else problem)


def listing_faults(game_id: str) -> list[Message]:
    """What is wrong with the parts of a game that the dashboard and a site's list of pages use."""
    findings = Findings()
    with findings.trying():
        # Ours are tested before each release, and a page needn't wait while they are loaded.
        return [] if game_id in OUR_GAMES else _listing_faults(find_game(game_id))
    return findings.faults


def sound_games(ids: Iterable[str] | None = None) -> list[Game[Any]]:
    """Those of these games, or of all, that can be listed."""
    return [find_game(each) for each in (game_ids() if ids is None else ids) if not listing_faults(each)]


def left_out(game_id: str) -> Message:
    """The notice that stands for a faulty game. It gives no details, since any visitor may read it."""
    return say("game-left-out", game=game_id)


@cache
def _listing_faults(game: Game[Any]) -> list[Message]:
    findings = Findings()
    finders: tuple[Callable[[Game[Any]], object], ...] = (find_strategy, find_course, find_view)
    for find in finders:
        with findings.trying():
            if getattr(find(game), "game", game) is not game:
                raise InputError(say("game-part-misplaced"), find.__name__.removeprefix("find_"))
    for folder, ids, read in (
        ("examples", example_ids, find_example),
        ("exercises", exercise_ids, find_exercise),
    ):
        with findings.trying(folder):
            for name in ids(game):
                with findings.trying(f"{folder}/{name}.toml"):
                    read(game, name)
    if game.manual:
        # A site looks for copies of every game's manual among the files that it publishes.
        from rulebook_engine.manual.outline import outline

        with findings.trying("manual"):
            outline(game)
    for language in LANGUAGES:
        with findings.trying():
            for message in _listed_messages(game):
                with findings.trying():
                    message.text(language)
        with findings.trying("notebooks"):
            for file in game_notebooks(game, language).values():
                _read_notebook(file, findings)
        if not findings.faults:
            with findings.trying("view"):
                rules = game.standard.rules
                Picture(find_view(game).picture(rules, rules.start({}, 0), language)).svg(language)
    return findings.faults


def _read_notebook(file: Any, findings: Findings) -> None:
    try:
        Lesson.read(file)
    except (ValueError, LookupError, TypeError, AttributeError):
        findings.fault("", say("game-not-a-notebook", file=str(file)))


def _listed_messages(game: Game[Any]) -> Iterator[Message]:
    """The game's name, and whatever may answer a question that is typed on the dashboard."""
    from rulebook_engine.asking.questions import faqs

    yield from (game.title, game.blurb)
    for note in game.notes.values():
        yield from filter(None, (note.section, note.title, note.text, note.ruling, note.reason))
    for faq in faqs(game).values():
        yield from (faq.question, faq.answer, faq.reason)
