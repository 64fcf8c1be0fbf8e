"""Rows of buttons and menus whose widgets are reused, so that their number stays flat and focus stays put."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from ipywidgets import Button, Dropdown, Widget

from rulebook_engine.core.messages import Message
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.view import Field


@dataclass(frozen=True)
class Action:
    """A button. `key` is its shortcut. A `quiet` one has little to do now, but can still be pressed.

    The second half of a double click is ignored unless the action `repeats`.
    """

    label: Message | str
    run: Callable[[], None]
    look: Literal["plain", "primary", "quiet", "chosen", "playing"] = "plain"
    key: str = ""
    repeats: bool = False


class Buttons:
    def __init__(self, panel: Panel, *classes: str) -> None:
        self.widget = panel.box("rt-buttons", *classes)
        self.actions: Sequence[Action] = ()
        self._panel = panel
        self._pool: list[Button] = []

    def show(self, actions: Sequence[Action], *others: Widget) -> None:
        """`others`, such as an upload button, follow in the same row."""
        self.actions = actions
        while len(self._pool) < len(actions):
            button = self._panel.make(Button)
            button.on_click(self._panel.guard(partial(self._press, len(self._pool))))
            self._pool.append(button)
        for button, action in zip(self._pool, actions, strict=False):
            classes = ["rt-button", f"rt-{action.look}", "rt-repeats" if action.repeats else "rt-once"]
            with button.hold_sync():
                button.description = self._panel.words(action.label)
                button._dom_classes = classes + [f"rt-key-{action.key}"] * bool(action.key)
        self.widget.children = (*self._pool[: len(actions)], *others)

    def _press(self, index: int, _: Button) -> None:
        if index < len(self.actions):
            self.actions[index].run()


class Menus:
    """`on_change` hears a field's id and its new value."""

    def __init__(self, panel: Panel, on_change: Callable[[str, Any], None], *classes: str) -> None:
        self.widget = panel.box("rt-menus", *classes)
        self.fields: Sequence[Field] = ()
        self._panel = panel
        self._on_change = panel.guard(on_change)
        self._pool: list[Dropdown] = []
        self._filling = False

    def show(self, fields: Sequence[Field]) -> None:
        self.fields = fields
        while len(self._pool) < len(fields):
            menu = self._panel.make(Dropdown, "rt-field")
            menu.observe(partial(self._choose, len(self._pool)), "index")
            self._pool.append(menu)
        self._filling = True
        try:
            for menu, field in zip(self._pool, fields, strict=False):
                self._fill(menu, field)
        finally:
            self._filling = False
        self.widget.children = self._pool[: len(fields)]

    def _fill(self, menu: Dropdown, field: Field) -> None:
        labels = tuple((self._panel.words(label), index) for index, (label, _) in enumerate(field.options))
        values = [value for _, value in field.options]
        menu.description = self._panel.words(field.label)
        if menu.options != labels:
            menu.options = labels
        menu.index = values.index(field.value) if field.value in values else None

    def _choose(self, position: int, change: dict[str, Any]) -> None:
        if not self._filling and change["new"] is not None and position < len(self.fields):
            field = self.fields[position]
            self._on_change(field.id, field.options[change["new"]][1])


def upload_button(panel: Panel, label: Message, on_file: Callable[[bytes], None]) -> Button:
    """Not a `FileUpload`, which would send a file of any size and so could cut the connection."""
    classes = ("rt-button", "rt-plain", f"rt-upload-{panel.receive_files(on_file)}")
    return panel.make(Button, *classes, description=panel.words(label))
