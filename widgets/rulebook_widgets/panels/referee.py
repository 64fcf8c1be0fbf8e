"""Settling a dispute: set up any position by clicking, then ask what happens."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import Widget

from rulebook_engine import InputError, Match
from rulebook_engine.core.game import Edition
from rulebook_engine.core.rules import Table
from rulebook_engine.core.schema import tidy
from rulebook_widgets.markup import notice, tag
from rulebook_widgets.panels.controls import Action, Buttons, Menus, upload_button
from rulebook_widgets.panels.own_box import OwnBox
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.playing import Playing
from rulebook_widgets.panels.saves import read_game_file
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.view import Field, Intent, Tool, View, WhatIf
from rulebook_widgets.words import say

# Up to this many tools lie side by side; more are sorted under their groups, and a long group is a menu.
_MOST_TOOL_BUTTONS = 16


class _Answering(Playing[Any]):
    """Play from the position that was set up, with the ways back to it."""

    ways_back: tuple[Action, ...] = ()

    def tools(self) -> list[Action]:
        return [*self.ways_back, *super().tools()]


class RefereePanel(Panel):
    def __init__(self, view: View[Any], base: Edition[Any], language: str) -> None:
        super().__init__(language, f"{view.game.id}/referee")
        self.view = view
        self.table = BoardTable(self, view)
        self.own_box = OwnBox(self, base, self._box_changed)
        # Each position that was set up with its edition, the present one last.
        self.drafts = [Match(base, base.rules.read_position(view.editor.beginnings(base.rules)[0][1], 0))]
        self.answering = _Answering(self.table, self.draft)
        self.answering.ways_back = (
            Action(say("referee-back"), self.show),
            Action(
                say("referee-from-here"),
                lambda: self._adopt(self.draft.edition, self.answering.match.position),
            ),
        )
        self.tool = ""
        self.fields = Menus(self, self.change)
        self.questions = Buttons(self)
        self._opened = ""
        self._groups = Buttons(self, "rt-tabs")
        self._tool_menu = Menus(self, lambda _, tool: self.take_up(tool))
        self._beginnings = Menus(self, self._begin_with)
        self._files = Buttons(self, "rt-tools")
        self._upload = upload_button(self, say("referee-upload"), self.load)
        self._palette = Buttons(self, "rt-palette")
        self.show()
        self.arrange(self.table.widget, self.own_box.storage.widget)

    @property
    def draft(self) -> Match[Any]:
        return self.drafts[-1]

    def transcript(self) -> str:
        return "\n".join(
            [*self.table.description(), *(self.words(each.label) for each in self.questions.actions)]
        )

    def picture(self) -> str:
        return self.table.picture()

    def restore(self, place: Any) -> None:
        self.load(place.encode())

    def show(self, problem: InputError | None = None) -> None:
        rules, position, editor = self.draft.rules, self.draft.position, self.view.editor
        tools = editor.tools(rules, position)
        tool = next((tool for tool in tools if tool.id == self.tool), tools[0])
        self.tool = tool.id
        caption = tag("div", self.words(say("referee-prompt", tool=tool.label)), "rt-prompt")
        if problem:
            caption += notice(self.words(say("referee-impossible", problem=problem.problem)), "rt-problem")
        asks = [
            Action(each.label, partial(self.ask, each), "plain" if index else "primary")
            for index, each in enumerate(editor.questions(rules, position))
        ]
        self.questions.show([*asks, Action(say("referee-try"), partial(self.answering.begin, self._fresh()))])
        self.table.show(
            rules,
            position,
            caption,
            frame=editor.frame(rules, position),
            extras=[*self._tool_widgets(list(tools), tool), self.questions.widget, *self._drawer()],
            on_place=self.place,
        )

    def take_up(self, tool: str) -> None:
        self.tool = tool
        self.show()

    def place(self, place: str) -> None:
        self._edit(lambda written: self.view.editor.use(self.draft.rules, written, self.tool, place))

    def change(self, field: str, value: Any) -> None:
        self._edit(lambda written: self.view.editor.change(self.draft.rules, written, field, value))

    def ask(self, question: WhatIf) -> None:
        edition, rules = self.draft.edition, self.draft.rules
        self.answering.match = Match(edition, rules.read_position(question.position, 0))
        self.answering.act(Intent(tuple(rules.read_move(tidy(move)) for move in question.moves)))
        if self.answering.last_steps():
            self.answering.watch()

    def undo(self) -> None:
        if len(self.drafts) > 1:
            self.drafts.pop()
        self.remember(self.draft.save())
        self.show()

    def load(self, content: bytes) -> None:
        match, _ = read_game_file(content, self.view.game, self.own_box.edition)
        self._adopt(match.edition, match.position)

    def _fresh(self) -> Match[Any]:
        return Match(self.draft.edition, self.draft.position)

    def _edit(self, edit: Callable[[Table], None]) -> None:
        written = self.draft.state()
        try:
            edit(written)
            position = self.draft.rules.read_position(written, 0)
        except InputError as problem:
            self.show(problem)
        else:
            self._adopt(self.draft.edition, position)

    def _adopt(self, edition: Edition[Any], position: object) -> None:
        self.drafts.append(Match(edition, position))
        self.show()
        self.remember(self.draft.save())

    def _begin_with(self, _: str, written: Table | None) -> None:
        if written is not None:
            self._adopt(self.own_box.edition, self.own_box.edition.rules.read_position(written, 0))

    def _box_changed(self) -> None:
        edition = self.own_box.edition
        try:
            position = edition.rules.read_position(self.draft.state(), 0)
        except InputError:  # The new pack lacks something that lies on the board.
            position = edition.rules.read_position(self.view.editor.beginnings(edition.rules)[0][1], 0)
        self.drafts.append(Match(edition, position))
        self.show()

    def _tool_widgets(self, tools: list[Tool], chosen: Tool) -> list[Widget]:
        widgets = []
        if len(tools) > _MOST_TOOL_BUTTONS:
            firsts = {self.words(tool.group): tool for tool in reversed(tools)}
            group = self.words(chosen.group)
            self._groups.show(
                [
                    Action(
                        name, partial(self.take_up, firsts[name].id), "chosen" if name == group else "plain"
                    )
                    for name in dict.fromkeys(self.words(tool.group) for tool in tools)
                ]
            )
            tools = [tool for tool in tools if self.words(tool.group) == group]
            widgets.append(self._groups.widget)
        if len(tools) > _MOST_TOOL_BUTTONS:
            self._tool_menu.show(
                [Field("tool", chosen.group, [(tool.label, tool.id) for tool in tools], chosen.id)]
            )
            return [*widgets, self._tool_menu.widget]
        self._palette.show(
            [
                Action(tool.label, partial(self.take_up, tool.id), "chosen" if tool is chosen else "plain")
                for tool in tools
            ]
        )
        return [*widgets, self._palette.widget]

    def _drawer(self) -> list[Widget]:
        """Undo, and the less used controls, of which one set is open at a time."""
        drawers = {"details": say("referee-details"), "start": say("referee-start"), "box": say("box-toggle")}
        self._files.show(
            [
                Action(
                    say("undo"), self.undo, "plain" if len(self.drafts) > 1 else "quiet", "u", repeats=True
                ),
                *(
                    Action(label, partial(self._open, name), "chosen" if name == self._opened else "plain")
                    for name, label in drawers.items()
                ),
                Action(say("referee-download"), self._download),
            ],
            self._upload,
        )
        return [self._files.widget, *self._opened_widgets()]

    def _opened_widgets(self) -> list[Widget]:
        editor = self.view.editor
        if self._opened == "details":
            self.fields.show(editor.fields(self.draft.rules, self.draft.position))
            return [self.fields.widget]
        if self._opened == "start":
            options = [(say("saved-choose"), None), *editor.beginnings(self.own_box.edition.rules)]
            self._beginnings.show([Field("start", say("referee-start"), options, None)])
            return [self._beginnings.widget]
        return self.own_box.widgets() if self._opened == "box" else []

    def _open(self, drawer: str) -> None:
        self._opened = "" if drawer == self._opened else drawer
        self.show()

    def _download(self) -> None:
        self.download(f"{self.view.game.id}-position.toml", self.draft.save())
