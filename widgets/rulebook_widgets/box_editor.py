"""What a game declares so that its components can be edited on the page. `__all__` is what a game needs.

A component is edited as its table in clean spelling. Each entry of its form gives the whole new table.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Table
from rulebook_widgets.board.scene import Scene
from rulebook_widgets.board.shapes import Bounds

__all__ = ["BoxEditor", "Entry", "Number", "Pad", "Pick", "Row", "Sheet", "Tap", "Words"]


@dataclass(frozen=True)
class Number:
    """The lowest few numbers are buttons, and the rest a menu. `others` are choices that are no number."""

    id: str
    label: Message
    value: object
    numbers: range
    change: Callable[[Any], Table]
    others: Sequence[tuple[Message, Any]] = ()


@dataclass(frozen=True)
class Pick:
    """A menu."""

    id: str
    label: Message
    options: Sequence[tuple[Message | str, Any]]
    value: object
    change: Callable[[Any], Table]


@dataclass(frozen=True)
class Words:
    """A line of text. One that is not `live` counts only when Enter or a button is pressed."""

    id: str
    label: Message
    text: str
    longest: int
    change: Callable[[str], Table]
    live: bool = True


@dataclass(frozen=True)
class Tap:
    """A button that gives a new table, or takes up the tool that `then` names.

    `face` is shown in place of the label. On a `Pad` it lies over `area`, in the scene's units.
    """

    id: str
    label: Message
    then: Callable[[], Table] | str
    is_on: bool = False
    face: Scene | Message | str | None = None
    area: Bounds | None = None


@dataclass(frozen=True)
class Pad:
    """A picture of the component that is edited by tapping it."""

    scene: Scene
    taps: Sequence[Tap]


@dataclass(frozen=True)
class Row:
    """Entries side by side, as far as they fit."""

    entries: Sequence[Entry]


# A message is a line of guidance.
Entry: TypeAlias = Number | Pick | Words | Tap | Pad | Row | Message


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
        """What gives the table with another value for that key."""
        return lambda value: self.table | {key: value}

    def setting_entry(self, key: str, index: int) -> Callable[[Any], Table]:
        """The same for one entry of a list. The index after its last adds an entry, and None removes one."""
        old = self.table[key]
        return lambda value: (
            self.table | {key: [*old[:index], *[value] * (value is not None), *old[index + 1 :]]}
        )


class BoxEditor(ABC):
    """Every component has a `name`, which the page edits by itself."""

    # Each section that can be edited, with its heading.
    sections: Mapping[str, Message]

    @abstractmethod
    def form(self, sheet: Sheet) -> Sequence[Entry]: ...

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

    def removal(
        self, edition: Edition[Any], section: str, name: str
    ) -> Mapping[tuple[str, str], Table | None]:
        """What removing a component does, by section and id: it goes, and others may go or change with it.

        It is empty for one that the game can't do without.
        """
        return {(section, name): None}
