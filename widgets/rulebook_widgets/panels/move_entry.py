"""Making a move without the board: choose it from a list in words, or type it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from ipywidgets import Text, Widget

from rulebook_engine.core.rules import Move, Rules
from rulebook_engine.core.schema import structure
from rulebook_widgets.panels.controls import Action, Buttons, Menus
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.view import Field
from rulebook_widgets.words import say


class MoveEntry:
    """Its widgets are made when it is first opened."""

    _rules: Rules[Any]

    def __init__(self, panel: Panel, on_move: Callable[[Move], None]) -> None:
        self.is_open = False
        self._panel = panel
        self._on_move = on_move

    def widgets(self, rules: Rules[Any], position: object) -> list[Widget]:
        if not self.is_open:
            return []
        self._rules = rules
        options = [(rules.name_move(move), rules.write_move(move)) for move in rules.legal(position)]
        self._menu.show([Field("move", say("move-list"), [(say("move-choose"), ""), *options], "")])
        return [self._box]

    @cached_property
    def _menu(self) -> Menus:
        # Arrow keys change a closed menu at each press, so choosing only fills in the text.
        return Menus(self._panel, lambda _, move: setattr(self._text, "value", move))

    @cached_property
    def _text(self) -> Text:
        text = self._panel.make(Text, "rt-field", description=self._panel.words(say("move-typed")))
        # Updates for each key are throttled, and the last could arrive after the Enter.
        text.continuous_update = False
        submit = self._panel.guard(self._submit)
        text.on_msg(lambda _, message, __: submit() if message.get("event") == "submit" else None)
        return text

    @cached_property
    def _box(self) -> Widget:
        button = Buttons(self._panel)
        button.show([Action(say("move-make"), self._submit)])
        return self._panel.box("rt-inset", children=(self._menu.widget, self._text, button.widget))

    def _submit(self) -> None:
        if typed := structure(self._text.value, str):
            move = self._rules.read_move(typed)
            self._text.value = ""
            self._on_move(move)
