"""What a game declares so that its components can be edited on the page. `__all__` is what a game needs.

A component is edited as its table in clean spelling. Its form is made of a screen's own controls, whose
functions give the whole new table. A bare message in a form is a line of guidance.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Table
from rulebook_widgets.board.scene import Scene
from rulebook_widgets.board.shapes import Bounds
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Label, Look, Menu, PictureButton, TextField
from rulebook_widgets.screens.screen import Part, Section
from rulebook_widgets.screens.tree import Picture, tag

__all__ = ["BoxEditor", "Sheet", "form_button", "form_row", "number_chips", "tappable", "text_field"]

# With the menu, as many as fit across a phone.
_NUMBER_BUTTONS = 6


def number_chips(
    name: str,
    label: Message,
    value: object,
    numbers: range,
    change: Callable[[Any], Table],
    others: Sequence[tuple[Message, Any]] = (),
) -> Section:
    """A choice of number: buttons for the lowest few, and a menu for the rest. `others` are no numbers."""

    def chip(shown: Label, its: object) -> PictureButton:
        spoken = say("box-number", label=label, value=shown)
        return PictureButton(
            spoken, partial(change, its), _look(its == value), name=f"{name} {its}", face=shown
        )

    split = _NUMBER_BUTTONS - len(others)
    few, rest = numbers[:split], list(numbers[split:])
    chips: list[Part] = [*(chip(*other) for other in others), *(chip(str(each), each) for each in few)]
    if isinstance(value, int) and value not in numbers:
        rest.append(value)
    if rest:
        options: list[tuple[Label, object]] = [] if value in rest else [("…", value)]
        options += [(str(each), each) for each in rest]
        menu = Menu(name, say("box-other-number", label=label), options, value, change)
        chips.append(Section("rt-more" + " rt-chosen" * (value in rest), [menu]))
    return Section("rt-number", [tag("div", label, "rt-label"), Section("rt-chips", chips)])


def text_field(
    name: str, label: Message, text: str, longest: int, change: Callable[[str], Table], *, live: bool = True
) -> TextField:
    """A line of text. One that is not `live` counts only when Enter or a button is pressed."""
    # A browser drops line ends from the field, which would pass for typing.
    shown = " ".join(text.splitlines())
    return TextField(name, label, shown, lambda typed: change(typed[:longest]), live=live)


def form_button(
    name: str,
    label: Message,
    then: Callable[[], Table] | str,
    is_on: bool = False,
    face: Scene | Label | None = None,
    area: Bounds | None = None,
) -> PictureButton:
    """A button that gives a new table, or takes up the tool that `then` names.

    `face` is shown in place of the label. On a `tappable` picture it lies over `area`, in the scene's units.
    """
    shown = label if face is None else face
    return PictureButton(
        label,
        (lambda: then) if isinstance(then, str) else then,
        _look(is_on),
        repeats=bool(area),
        name=name,
        face=Picture(shown) if isinstance(shown, Scene) else tag("span", shown),
        area=(area.left, area.top, area.right - area.left, area.bottom - area.top) if area else None,
    )


def tappable(scene: Scene, buttons: Sequence[PictureButton]) -> Section:
    """A picture of the component, with buttons lying over it."""

    def placed(button: PictureButton) -> PictureButton:
        assert button.area, "A button on a picture needs an area."
        left, top, width, height = button.area
        across, down = scene.width, scene.height
        return replace(button, area=(left / across, top / down, width / across, height / down))

    return Section("rt-pad", [Picture(scene), *map(placed, buttons)])


def form_row(parts: Sequence[Part]) -> Section:
    """Controls side by side, as far as they fit."""
    return Section("rt-form-row", parts)


def _look(is_on: bool) -> Look:
    return "chosen" if is_on else "plain"


@dataclass(frozen=True)
class Sheet:
    """One component as it is being edited. `edition` has the others, and `tool` is "" at first."""

    edition: Edition[Any]
    section: str
    id: str
    table: Table
    tool: str
    language: str

    def setting(self, key: str) -> Callable[[Any], Table]:
        """A function that gives the table with another value for that key."""
        return lambda value: self.table | {key: value}

    def setting_entry(self, key: str, index: int) -> Callable[[Any], Table]:
        """A function like `setting`'s, for one entry of a list.

        The index after its last adds an entry, and None removes one.
        """
        old = self.table[key]
        return lambda value: (
            self.table | {key: [*old[:index], *[value] * (value is not None), *old[index + 1 :]]}
        )


class BoxEditor(ABC):
    """A game's forms for its components. Every component has a `name`, which the page edits by itself."""

    # Each section that can be edited, with its heading.
    sections: Mapping[str, Message]

    @abstractmethod
    def form(self, sheet: Sheet) -> Sequence[Part]: ...

    @abstractmethod
    def blank(self, edition: Edition[Any], section: str) -> Table | None:
        """A new component, if that section can have more."""

    @abstractmethod
    def label(self, section: str, key: str) -> Message:
        """What a key is called."""

    def new_id(self, section: str, unique: str) -> str:
        return unique

    def copied(self, section: str, name: str, table: Table) -> Table | None:
        """A copy of the component, if there can be one."""
        return table

    def consequences(
        self, edition: Edition[Any], section: str, name: str, table: Table | None
    ) -> Mapping[tuple[str, str], Table | None]:
        """The edits that must go with giving a component this table, or with None removing it.

        `InputError` says why it can't be done.
        """
        return {}

    def reworded(self, edition: Edition[Any], problem: Message) -> Message:
        """A fault or warning about the components, with the page's names in place of a file's ids."""
        return problem

    def removal(
        self, edition: Edition[Any], section: str, name: str
    ) -> Mapping[tuple[str, str], Table | None]:
        """What removing a component does, by section and id: it goes, and others may go or change with it.

        It is empty for one that the game can't do without.
        """
        return {(section, name): None}
