"""`Tutor` and `dashboard`, which notebooks call.

Activities are imported on use, so that a page loads only its own.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from rulebook_engine import InputError, Match
from rulebook_engine.core.arguments import argument, check_kind, language_argument, name_argument
from rulebook_engine.core.errors import in_file, one_of
from rulebook_engine.core.examples import manual_examples
from rulebook_engine.core.game import Edition, find_game
from rulebook_engine.core.scenario import open_pack, pack_argument
from rulebook_engine.teaching.puzzles.own_files import OWN
from rulebook_widgets.lesson_files import Name, example_named, exercises_named, lesson_key, tutorial_named
from rulebook_widgets.phrasebook import say

if TYPE_CHECKING:
    from rulebook_widgets.activities.activity import Activity
    from rulebook_widgets.panels.panel import Panel
    from rulebook_widgets.view import View

# How `serve --pack` reaches its kernels.
PACKS_VARIABLE = "RULEBOOK_TUTOR_PACKS"


class Tutor:
    """The pages of one game in one language. Each method gives a widget for a cell to show.

    `pack` is a pack file of your own cards, which all but the written examples and exercises use.

    >>> tutor = Tutor("kingsguard", language="ja")
    >>> tutor.example("wheel")
    <Panel kingsguard/example/wheel+0>
    """

    def __init__(
        self, game: str, language: str = "en", *, pack: str | Path | Edition[Any] | None = None
    ) -> None:
        self._game = find_game(name_argument("game", game))
        self._language = language_argument(language)
        check_kind("pack", pack, str | os.PathLike | Edition | None, "pack")
        self._pack = pack

    def __repr__(self) -> str:
        return f"Tutor({self._game.id!r}, language={self._language!r})"

    @cached_property
    def _edition(self) -> Edition[Any]:
        if edition := pack_argument(self._pack, self._game):
            return edition
        # The command has shown these packs' warnings already.
        paths = filter(None, os.environ.get(PACKS_VARIABLE, "").split(os.pathsep))
        served = (open_pack(path) for path in paths)
        return next((edition for edition in served if edition.game is self._game), self._game.standard)

    @property
    def _view(self) -> View[Any]:
        from rulebook_widgets.view import find_view

        return find_view(self._game)

    def _need(self, page: str) -> None:
        from rulebook_widgets.pages import has_part_for

        if not has_part_for(self._game, page):
            raise InputError(say("page-lacks-part", game=self._game.title, page=say(f"page-{page}")))

    def tutorial(self, name: Name = "first-game") -> Panel:
        """A game whose moves the learner makes, one instruction at a time: ours by id, or yours by file.

        >>> Tutor("sinister").tutorial("first-game")
        <Panel sinister/tutorial/first-game>
        """
        from rulebook_widgets.activities.learning.tutorial import GuidedGame
        from rulebook_widgets.activities.learning.tutorial_step import check_reachable

        tutorial = tutorial_named(self._game, *_names("name", name))
        if tutorial.id.startswith(OWN):
            with in_file(os.fspath(name)):
                check_reachable(self._view, tutorial)
        return _panel(GuidedGame(self._view, tutorial, self._language))

    def host(self) -> Panel:
        """The host's script: the setup, the goal and a first round, for a screen that a whole table reads.

        >>> Tutor("sinister").host()
        <Panel sinister/host>
        """
        from rulebook_widgets.activities.host import Host

        self._need("ten-minutes")
        return _panel(Host(self._view, self._language))

    def example(self, *ids: Name, more: Name | Sequence[Name] = ()) -> Panel:
        """Worked examples on one board: ours by id, yours by file, or with neither all of the manual's.

        Those in `more` are optional: they can be chosen, but Next doesn't lead to them.

        >>> Tutor("sinister").example("move", "explore")
        <Panel sinister/example/move+1>
        """
        from rulebook_widgets.activities.example import Examples

        if not ids:
            self._need("examples")
        examples = [example_named(self._game, name) for name in _names("ids", *ids)] or manual_examples(
            self._game
        )
        names = _names("more", *(more if isinstance(more, list | tuple) else [cast("Name", more)]))
        optional = [example_named(self._game, name) for name in names]
        return _panel(Examples(self._view, examples, self._language, self._edition, optional))

    def manual(self, path: str | os.PathLike[str] | None = None) -> Panel:
        """The manual's figures in its order. With a path, each stands in its place in that copy of the text.

        >>> "[move]" in Tutor("sinister").manual().transcript()
        True
        """
        from rulebook_widgets.activities.manual.page import Manual
        from rulebook_widgets.activities.manual.surroundings import Surroundings
        from rulebook_widgets.manual_file import read_copy

        self._need("examples")
        check_kind("path", path, str | os.PathLike | None, "path")
        around = None if path is None else Surroundings.of_copy(self._game, read_copy(path))
        return _panel(Manual(self._view, self._edition, self._language, around))

    def exercises(self, lesson: Name, *more: Name) -> Panel:
        """Exercises with hints and stars: those of a lesson such as "04-moving", or files of your own.

        >>> Tutor("sinister").exercises("04-moving")
        <Panel sinister/exercises/04-moving>
        """
        from rulebook_widgets.activities.learning.lesson import Exercises

        exercises = exercises_named(self._game, names := _names("lesson", lesson, *more))
        key = lesson_key(self._game, names, [exercise.id for exercise in exercises])
        return _panel(Exercises(self._view, key, self._language, exercises, self._edition))

    def practice(self, seed: int | None = None) -> Panel:
        """Drills without end on the learner's weakest rules. A seed makes them repeatable.

        >>> Tutor("kingsguard").practice(seed=1)
        <Panel kingsguard/practice>
        """
        from rulebook_widgets.activities.learning.practice import Drills

        self._need("practice")
        return _panel(Drills(self._view, self._language, _seed(seed), self._edition))

    def exam(self, seed: int | None = None, *, quick: bool = False) -> Panel:
        """The full exam, which ends with the rules to reread. A seed makes it repeatable.

        With `quick`, the panel opens on the game's five-minute exam, if it has one.

        >>> Tutor("kingsguard").exam(seed=1)
        <Panel kingsguard/exam>
        """
        from rulebook_engine.teaching.course import find_course
        from rulebook_widgets.activities.learning.exam import ExamPaper
        from rulebook_widgets.activities.learning.quick_exam import QuickExamPaper

        self._need("exam")
        paper = QuickExamPaper if quick and find_course(self._view.game).essentials else ExamPaper
        return _panel(paper(self._view, self._language, _seed(seed), self._edition))

    def sandbox(self, start: Name | Match[Any]) -> Panel:
        """A board to play on freely, from the opening position of an example or from your own match.

        With a match it is a `Board`.

        >>> Tutor("sinister").sandbox("move")
        <Panel sinister/sandbox/move>
        >>> Tutor("sinister").sandbox(new_game("sinister")).moves
        []
        """
        from rulebook_widgets.activities.sandbox import Sandbox
        from rulebook_widgets.panels.board import Board

        if isinstance(start, Match):
            return Board(start, self._language)
        check_kind("start", start, str | os.PathLike, "start")
        example = example_named(self._game, start)
        scenario = example.scenario
        match = Match(scenario.edition, scenario.start)
        return _panel(Sandbox(self._view, match, self._language, scenario.show.frame, example.id))

    def reference(self) -> Panel:
        """Every rule, searchable, each with its source and a live example.

        >>> Tutor("sinister").reference()
        <Panel sinister/reference>
        """
        from rulebook_widgets.activities.reference import Reference

        self._need("reference")
        return _panel(Reference(self._view, self._language, self._edition))

    def gallery(self, *sections: str) -> Panel:
        """The pack's tiles and cards, or those of some sections.

        >>> "Dragon" in Tutor("kingsguard").gallery("monsters").transcript()
        True
        """
        from rulebook_widgets.activities.box.gallery import Gallery

        exhibits = self._view.gallery(self._edition.rules, self._language)
        known = {exhibit.section for exhibit in exhibits}
        chosen = tuple(one_of(name_argument("sections", section), known, "sections") for section in sections)
        return _panel(Gallery(self._view, self._edition, chosen, self._language))

    def box(self) -> Panel:
        """Edit every component to match your own box, save or load it as a pack, and switch rulings.

        >>> Tutor("kingsguard").box()
        <Panel kingsguard/box>
        """
        from rulebook_widgets.activities.box.page import Box

        return _panel(Box(self._view, self._edition, self._language))

    def play(self) -> Panel:
        """A whole game, with bots and a coach.

        >>> Tutor("sinister").play()
        <Panel sinister/play>
        """
        from rulebook_widgets.activities.game.play import Play

        return _panel(Play(self._view, self._edition, self._language))

    def referee(self) -> Panel:
        """Set up any position and ask what happens.

        >>> Tutor("kingsguard").referee()
        <Panel kingsguard/referee>
        """
        from rulebook_widgets.activities.referee.page import Referee

        self._need("referee")
        return _panel(Referee(self._view, self._edition, self._language))


def dashboard(language: str = "en") -> Panel:
    """Every game's lessons and pages, with the learner's progress. Its links suit `index.ipynb`.

    >>> "King's Guard" in dashboard().transcript()
    True
    """
    from rulebook_widgets.activities.learning.dashboard import Dashboard

    return _panel(Dashboard.of(language_argument(language)))


def _names(parameter: str, *names: Name) -> tuple[Name, ...]:
    for name in names:
        check_kind(parameter, name, str | os.PathLike, "name")
    return names


def _seed(seed: object) -> int | None:
    return None if seed is None else argument("seed", seed, int)


def _panel(activity: Activity) -> Panel:
    from rulebook_widgets.panels.panel import Panel

    return Panel(activity)
