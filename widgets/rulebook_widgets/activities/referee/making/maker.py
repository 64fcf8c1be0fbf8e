"""The form on which a teacher chooses a goal for the moves that they played, words it, and downloads it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias, get_args

import attrs

from rulebook_engine import Match
from rulebook_engine.core.messages import Message
from rulebook_engine.core.scenario import Scenario, Staging
from rulebook_engine.core.schema import structure
from rulebook_engine.teaching.puzzles.exercises import ExerciseTable
from rulebook_engine.teaching.puzzles.own_files import own_example, own_exercise
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.example import Examples
from rulebook_widgets.activities.learning.lesson import Exercises
from rulebook_widgets.activities.referee.bookmarks import Kind, MakerBookmark
from rulebook_widgets.activities.referee.making.draft import LessonDraft
from rulebook_widgets.activities.referee.making.notebook import showing, starter_notebook
from rulebook_widgets.activities.referee.making.typed_words import TypedWords
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Menu
from rulebook_widgets.screens.pieces import live, notice
from rulebook_widgets.screens.screen import Diagram, Part, Screen, buttons, menus
from rulebook_widgets.screens.tree import NOTHING, Node, group, tag
from rulebook_widgets.view import View


@attrs.frozen
class Closed:
    """No lesson is being made."""


@attrs.frozen
class Recording:
    """The referee is shown for the lesson's moves to be played. Changing one keeps the goal."""

    kind: Kind = "exercise"
    goal: tuple[str, ...] = ()


@attrs.frozen
class Filling:
    """The form is shown."""

    draft: LessonDraft


@attrs.frozen
class Previewing:
    """The draft is shown as a learner would meet it."""

    draft: LessonDraft
    preview: Activity


Mode: TypeAlias = Closed | Recording | Filling | Previewing


class Maker:
    """The part of the referee that makes an exercise or example of the moves that were tried."""

    def __init__(self, activity: Activity, view: View[Any]) -> None:
        self._mode: Mode = Closed()
        self._activity, self._view, self._language = activity, view, activity.language
        self._words = TypedWords(activity, view.game.id)
        self._told = NOTHING

    def begin(self) -> None:
        """Start a new lesson, with nothing of the last."""
        self._words.restore({})
        self._enter(Recording())

    def close(self) -> None:
        self._enter(Closed())

    def entrance(self, match: Match[Any]) -> Part:
        """The way on from the match, if its moves are being played for a lesson."""
        if not isinstance(mode := self._mode, Recording):
            return NOTHING
        if not match.cursor:
            return self._aside(say("maker-play-first"))
        return buttons([Action(say("maker-open"), partial(self._open, match, mode.kind, mode.goal, ""))])

    def open_file(self, match: Match[Any], scenario: Scenario[Any]) -> None:
        """Take up a file's words and goal again. `match` has its moves."""
        table = None if scenario.exercise is None else structure(scenario.exercise, ExerciseTable)
        self._words.take_from(scenario.words)
        if table:
            draft = self._open(match, "exercise", list(table.goal), table.rules[0])
        else:
            draft = self._open(match, "example", [], "")
        has_more = scenario.expect or scenario.show != Staging() or len(scenario.moves) != match.cursor
        if has_more or (table and (table.lesson or table.kind != "do" or {*table.goal} != {*draft.goal})):
            self._activity.warn([say("maker-file-has-more")])

    def bookmark(self) -> MakerBookmark | None:
        if isinstance(self._mode, Closed):
            return None
        if isinstance(self._mode, Recording):
            return MakerBookmark(self._mode.kind, self._mode.goal, "", self._words.texts, is_open=False)
        draft = self._mode.draft
        return MakerBookmark(draft.kind, tuple(draft.goal), draft.rule, self._words.texts)

    def restore(self, match: Match[Any], bookmark: MakerBookmark) -> None:
        self._words.restore(bookmark.words)
        if bookmark.is_open:
            self._open(match, bookmark.kind, bookmark.goal, bookmark.rule)
        else:
            self._enter(Recording(bookmark.kind, bookmark.goal))

    def draw(self) -> Screen | None:
        """Its screen, unless it is closed."""
        match self._mode:
            case Filling(draft):
                return self._form(draft)
            case Previewing(draft, preview):
                return self._previewing(draft, preview)
            case Closed() | Recording():
                return None

    def _enter(self, mode: Mode) -> None:
        self._mode = mode

    def _previewing(self, draft: LessonDraft, preview: Activity) -> Screen:
        screen = preview.draw()
        back = buttons([Action(say("maker-back-to-form"), partial(self._enter, Filling(draft)))])
        beside = [back, self._aside(say("maker-preview")), *screen.beside]
        return replace(screen, above=[], beside=beside, below=[], subject=(preview, screen.subject))

    def _form(self, draft: LessonDraft) -> Screen:
        played = draft.played
        kinds = [
            Action(
                say(f"maker-{kind}"),
                partial(draft.make_into, kind),
                "chosen" if kind == draft.kind else "plain",
            )
            for kind in get_args(Kind)
        ]
        finish = [
            Action(say("maker-download"), partial(self._download, draft), "primary"),
            Action(say("maker-notebook"), partial(self._download_notebook, draft)),
            Action(say("maker-try"), partial(self._try, draft)),
        ]
        moves = tag("ol", (tag("li", played.rules.name_move(move)) for move in played.moves))
        return Screen(
            heading=tag("strong", say("maker-open")),
            diagram=Diagram(self._view, played.rules, played.position, hides_status=True),
            caption=tag("div", say("maker-moves")) + moves,
            actions=[
                Action(say("maker-back"), partial(self._enter, Recording(draft.kind, tuple(draft.goal))))
            ],
            beside=[
                buttons(kinds, "rt-tabs"),
                *(self._goal_parts(draft) if draft.kind == "exercise" else ()),
                tag("h3", say("maker-words")),
                self._aside(say("maker-languages")),
                *self._words.parts(draft.labels),
                buttons(finish),
                live(self._told),
            ],
            style="rt-maker",
            subject=draft,
        )

    def _aside(self, words: Message) -> Node:
        return tag("p", words, "rt-aside")

    def _goal_parts(self, draft: LessonDraft) -> list[Part]:
        goals = [
            Action(each.label, partial(draft.toggle, each), "chosen" if each in draft.chosen else "plain")
            for each in draft.offered
        ]
        heading = tag("h3", say("maker-goal"))
        parts: list[Part] = [heading, buttons(goals, "rt-goals"), live(self._verdict(draft))]
        if not isinstance(draft.problem, Message):
            options = [(self._view.game.notes[rule].title, rule) for rule in draft.problem.rules]
            parts.append(menus([Menu("rule", say("maker-rule"), options, draft.rule, draft.teach)]))
        return parts

    def _verdict(self, draft: LessonDraft) -> Node:
        problem, played = draft.problem, draft.played
        if isinstance(problem, Message):
            return notice(problem, "rt-problem" if draft.chosen else "")
        notes = [say("maker-hidden")] if problem.rests_on_hidden else []
        if problem.solution != played.moves:
            notes.append(say("maker-shorter", moves=list(map(played.rules.name_move, problem.solution))))
        par = say("maker-par", par=len(problem.solution), budget=problem.budget)
        warnings = (notice(note, "rt-warning") for note in notes)
        return notice(par, "rt-good") + group(warnings)

    def _open(self, match: Match[Any], kind: Kind, goal: Collection[str], rule: str) -> LessonDraft:
        draft = LessonDraft(match, self._words, kind, goal, rule)
        self._enter(Filling(draft))
        self._told = NOTHING
        return draft

    def _shown(self, draft: LessonDraft) -> Activity:
        """Its file, read as a notebook would read it. What that stores never reaches the browser."""
        file, game = draft.file(), self._view.game
        if draft.kind == "example":
            return Examples(self._view, [own_example(game, draft.name(), file)], self._language)
        exercise = own_exercise(game, draft.name(), file)
        return Exercises(self._view, exercise.id, self._language, [exercise])

    def _try(self, draft: LessonDraft) -> None:
        self._enter(Previewing(draft, self._shown(draft)))

    def _download(self, draft: LessonDraft) -> None:
        self._told = NOTHING
        # Only what can be shown is downloaded.
        self._shown(draft)
        self._activity.download(name := f"{draft.name()}.toml", draft.file())
        how = say("maker-downloaded", file=name)
        self._told = notice(how + tag("pre", showing(draft.kind, name)), "rt-good")

    def _download_notebook(self, draft: LessonDraft) -> None:
        code = showing(draft.kind, f"{draft.name()}.toml")
        notebook = starter_notebook(self._view.game.id, self._language, draft.title(), code)
        self._activity.download(f"{draft.name()}.ipynb", notebook)
