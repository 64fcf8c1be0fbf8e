"""Connects the controls of a game's form to the owner's box."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Table
from rulebook_widgets.screens.controls import Action, Menu, TextField
from rulebook_widgets.screens.screen import Part, Section
from rulebook_widgets.screens.tree import tag


@dataclass(frozen=True)
class FormWiring:
    """Where the results of a form's controls go.

    `save` hears each new table, `save_typed` those that come from a text field, with its id, and `take_up`
    each tool. Every press sends what is in each text field, so after an undo a late one would type the old
    text again. The fields' ids therefore hold `undos`.
    """

    save: Callable[[Table], None]
    save_typed: Callable[[str, Table], None]
    take_up: Callable[[str], None]
    undos: int

    def connected(self, part: Part) -> Part:
        match part:
            case Message():
                return tag("div", part, "rt-aside")
            case Section():
                return replace(part, parts=list(map(self.connected, part.parts)))
            case Action(run=run):
                return replace(part, run=lambda: self._take(run()))
            case Menu():
                return replace(part, choose=partial(self._choose, part))
            case TextField(id=name, change=change, live=is_live):
                # What is entered whole, with Enter, is a step of its own.
                typed_in = name if is_live else ""
                return replace(
                    part, id=f"{name} {self.undos}", change=lambda text: self._take(change(text), typed_in)
                )
        return part

    def _choose(self, menu: Menu, value: object) -> None:
        if value != menu.value:
            self._take(menu.choose(value))

    def _take(self, result: Any, typed_in: str = "") -> None:
        if isinstance(result, str):
            self.take_up(result)
        elif typed_in:
            self.save_typed(typed_in, result)
        else:
            self.save(result)
