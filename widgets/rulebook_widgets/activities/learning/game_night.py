"""The dashboard's card on who is ready: a learner hands over their result, and an organiser compares many."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import PurePath
from typing import Any

import attrs

from rulebook_engine import InputError
from rulebook_engine.core.files import decoding
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.teaching.practice.exam import passes
from rulebook_engine.teaching.practice.readiness import (
    Result,
    WeakRule,
    weakest_rules,
    with_result,
    write_result,
)
from rulebook_engine.teaching.progress.record_file import read_progress
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_engine.teaching.puzzles.puzzle import MOST_STARS
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, FileDrop, Label, Menu, TextField
from rulebook_widgets.screens.pieces import live, notice, rule_link
from rulebook_widgets.screens.screen import Fold, Part, Section, buttons, menus
from rulebook_widgets.screens.tree import Content, Node, group, spaced, tag

_MOST_RESULTS = 100
_MOST_RULES = 5
_MOST_NAMED = 6
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f\\/:*?"<>|]|^\.')


@attrs.frozen
class GroupResults:
    """The results that an organiser has gathered."""

    results: tuple[Result, ...] = ()
    # The game that the organiser chose, if they have chosen.
    game: str = ""


class GameNight:
    """The card on who is ready. Others' results stay in the bookmark, and change nobody's progress."""

    def __init__(
        self, dashboard: Activity, saved: SavedProgress, games: Sequence[Game[Any]], folder: str
    ) -> None:
        self._dashboard = dashboard
        self._saved = saved
        self._games = {game.id: game for game in games}
        self._folder = folder
        self.group = GroupResults()
        self._chosen: Result | None = None
        self._typed_name = ""
        self._notes: list[Message] = []

    def draw(self) -> Fold:
        name = TextField("result-name", say("result-name"), self._typed_name, self._type_name)
        handing_over = [
            Action(say("result-share"), partial(self._hand_over, shares=True)),
            Action(say("result-save"), partial(self._hand_over, shares=False)),
        ]
        clear = [Action(say("group-clear"), self._clear, is_final=True)] * bool(self.group.results)
        return Fold(
            "rt-drawer rt-game-night",
            [
                self._aside(say("result-how")),
                *([] if self._saved.learner.name.value else [name]),
                buttons(handing_over),
                self._aside(say("group-how")),
                buttons([FileDrop(say("group-add"), self._add_files), *clear]),
                live(group(notice(note, "rt-warning") for note in self._notes)),
                *self._comparison(),
            ],
            "game-night",
            tag("h2", say("group-heading")),
            is_in_use=bool(self.group.results or self._notes),
        )

    def _aside(self, message: Message) -> Node:
        return tag("p", message, "rt-aside")

    def _type_name(self, name: str) -> None:
        self._typed_name = name

    def _hand_over(self, *, shares: bool) -> None:
        saved = self._saved
        if not saved.learner.name.value:
            if not self._typed_name.strip():
                raise InputError(say("result-needs-name"))
            saved.save(saved.progress.renaming(self._typed_name, saved.now.at))
            self._typed_name = ""
        # Share sheets take .txt files, and refuse .json ones.
        file = f"{_NOT_IN_FILE_NAMES.sub('_', saved.learner.name.value)}-rulebook-tutor.txt"
        self._dashboard.download(file, write_result(saved.learner), shares=shares)

    def _add_files(self, files: Sequence[tuple[str, bytes | None]]) -> None:
        """Add the results in these files. One that can't be read is named, and keeps no other out."""
        self._notes = []
        for name, content in files:
            try:
                self._add_file(name, content)
            except InputError as error:
                self._notes.append(say("group-file-left-out", file=name, problem=error.message))

    def _add_file(self, name: str, content: bytes | None) -> None:
        if content is None:
            raise InputError(say("group-file-unread"))
        with decoding(content) as (text, warnings):
            progress = read_progress(text)
        learners = [each for each in progress.everyone.values() if not each.is_unused]
        if not learners:
            raise InputError(say("group-file-blank"))
        if len(learners) > _MOST_RESULTS:
            raise InputError(say("group-too-many", most=_MOST_RESULTS))
        results: Sequence[Result] = self.group.results
        notes = [say("group-file-note", file=name, note=warning) for warning in warnings]
        for learner in learners:
            result = Result.of(learner, self._games.values(), self._saved.now.day, PurePath(name).stem)
            labels = {each.label for each in (result, *filter(result.is_same_learner, results))}
            results = with_result(results, result)
            kept = results[-1].label
            notes += [say("group-same-learner", other=each, name=kept) for each in sorted(labels - {kept})]
        if len(results) > _MOST_RESULTS:
            raise InputError(say("group-too-many", most=_MOST_RESULTS))
        self.group = attrs.evolve(
            self.group, results=tuple(sorted(results, key=lambda each: (each.label.casefold(), each.name)))
        )
        self._notes += notes

    def _choose_game(self, game: str) -> None:
        self.group = attrs.evolve(self.group, game=game)

    def _clear(self) -> None:
        self.group, self._notes = GroupResults(), []

    def _drop(self, result: Result) -> None:
        self.group = attrs.evolve(
            self.group, results=tuple(each for each in self.group.results if each is not result)
        )
        self._notes = [say("group-dropped", name=result.label)]

    def _comparison(self) -> list[Part]:
        if not (results := self.group.results):
            return []
        most_studied = max(self._games, key=lambda game: sum(game in each.games for each in results))
        game = self._games.get(self.group.game) or self._games[most_studied]
        titles = [(each.title, each.id) for each in self._games.values()]
        ready = say(
            "group-ready", ready=sum(each.standing(game).is_ready for each in results), count=len(results)
        )
        return [
            menus([Menu("group-game", say("group-game"), titles, game.id, self._choose_game)]),
            live(tag("strong", ready)),
            self._table(game),
            self._dropping(),
            self._to_explain(game),
        ]

    def _dropping(self) -> Section:
        """A menu and a button that remove a row. Arrow keys change a closed menu at each press."""
        rows = dict(zip(self._names(), self.group.results, strict=True))
        chosen = next((name for name, result in rows.items() if result is self._chosen), "")
        options: list[tuple[Label, str]] = [("", ""), *((name, name) for name in rows)]
        menu = Menu("group-row", say("group-row"), options, chosen, partial(self._choose, rows))
        drop = [Action(say("group-drop"), partial(self._drop, rows[chosen]), is_final=True)] if chosen else []
        return Section("rt-menus", [menu, *drop])

    def _choose(self, rows: dict[str, Result], name: str) -> None:
        self._chosen = rows.get(name)

    def _names(self) -> list[str]:
        """Each row's name. People who share one are numbered."""
        names: list[str] = []
        for label in (each.label for each in self.group.results):
            numbered = (f"{label} ({number})" if number > 1 else label for number in count(1))
            names.append(next(name for name in numbered if name not in names))
        return names

    def _table(self, game: Game[Any]) -> Node:
        most, rows = MOST_STARS * len(all_exercises(game)), []
        for name, result in zip(self._names(), self.group.results, strict=True):
            standing = result.standing(game)
            verdict: list[Content] = []
            for kind, exam in (("quick", standing.quick_exam), ("full", standing.exam)):
                if exam:
                    day = datetime.fromtimestamp(exam.at / 1000, self._dashboard.now().tzinfo).date()
                    key = "group-exam-passed" if passes(exam.right, exam.asked) else "group-exam-failed"
                    which = tag("div", spaced([say(f"group-exam-{kind}"), str(day)]), "rt-aside")
                    verdict += [say(key, right=exam.right, asked=exam.asked), which]
            cells = [tag("td", f"★ {standing.stars}/{most}"), tag("td", verdict or say("group-no-exam"))]
            rows.append(tag("tr", [tag("th", name), *cells], "rt-ready" * standing.is_ready))
        headings = (say("learner-name"), say("group-stars"), say("group-exam"))
        head = tag("thead", tag("tr", (tag("th", each) for each in headings)))
        return tag("table", head + tag("tbody", rows), "rt-group")

    def _to_explain(self, game: Game[Any]) -> Node:
        weakest = weakest_rules(game, self.group.results)[:_MOST_RULES]
        rules = tag("ol", (self._weak_rule(game, each) for each in weakest), "rt-weak-rules")
        heading = tag("h3", say("group-explain"))
        return tag("div", [heading, rules if weakest else self._aside(say("group-nothing-to-explain"))])

    def _weak_rule(self, game: Game[Any], weak: WeakRule) -> Node:
        names, told = self._names(), []
        for key, people in (("group-missed", weak.missed_by), ("group-new", weak.new_to)):
            if len(people) > _MOST_NAMED:
                told.append(say(f"{key}-many", count=len(people)))
            elif people:
                told.append(say(key, names=[names[self.group.results.index(each)] for each in people]))
        title = rule_link(game, weak.rule, f"{self._folder}{game.id}/")
        who = tag("div", spaced(told), "rt-aside")
        return tag("li", [title, " ", game.notes[weak.rule].text, who])
