"""What a learner can press, choose or type, each with the function that it runs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, TypeAlias

from rulebook_engine.core.messages import Message, Subject
from rulebook_widgets.screens.tree import Content

Label: TypeAlias = Message | str
Look = Literal["plain", "primary", "quiet", "chosen"]


def spelled(label: Subject) -> str:
    """A name for a label that is the same in every language, as `take-back 2`."""
    if isinstance(label, Message):
        return " ".join([label.key, *map(spelled, label.subjects.values())])
    return str(label) if isinstance(label, str | int) else ",".join(map(spelled, label))


@dataclass(frozen=True)
class Action:
    """A button, known by its label. `key` is its shortcut. A `quiet` one has little to do now.

    One that `repeats`, such as Next, counts every press, however far the screen lags behind.
    One that `is_final`, such as an answer or a deletion, takes no press in its first moment on the screen.
    """

    label: Label
    run: Callable[[], object]
    look: Look = "plain"
    key: str = ""
    repeats: bool = False
    is_final: bool = False

    @property
    def id(self) -> str:
        return spelled(self.label)


@dataclass(frozen=True, kw_only=True)
class PictureButton(Action):
    """A button that shows `face` in place of its label, and is known by its `name`.

    One with an `area` lies over its section: left, top, width and height, as shares of the section's size.
    """

    name: str
    face: Content
    area: tuple[float, float, float, float] | None = None

    @property
    def id(self) -> str:
        return self.name


@dataclass(frozen=True)
class Upload:
    """A button that asks for a file."""

    label: Message
    load: Callable[[bytes], None]

    @property
    def id(self) -> str:
        return spelled(self.label)


@dataclass(frozen=True)
class FileDrop:
    """A button that asks for several files. They can also be dropped on the card that it is in.

    `load` hears each one's name and content, which is None for a folder or a file over the limit.
    """

    label: Message
    load: Callable[[Sequence[tuple[str, bytes | None]]], None]

    @property
    def id(self) -> str:
        return spelled(self.label)


@dataclass(frozen=True)
class Field:
    """A labelled choice among options, as a game declares it."""

    id: str
    label: Label
    options: Sequence[tuple[Label, Any]]
    value: Any


@dataclass(frozen=True)
class Menu(Field):
    """A field on a screen. `choose` hears the value of the option that was chosen."""

    choose: Callable[[Any], object]

    @classmethod
    def of(cls, field: Field, change: Callable[[str, Any], None]) -> Menu:
        """The menu for one of a game's fields. `change` hears its id and its new value."""
        return cls(field.id, field.label, field.options, field.value, partial(change, field.id))

    def named_options(self) -> dict[str, tuple[Label, Any]]:
        """Each option under a name that doesn't depend on the order of the list."""
        return {
            str(value) if isinstance(value, str | int) else spelled(label): (label, value)
            for label, value in self.options
        }


@dataclass(frozen=True)
class TextField:
    """A line to type in.

    `change` hears the text before any other control runs; in a `live` field, at each pause in typing.
    `prepare` runs when the field gets the focus, so that slow work is done while the learner types.
    """

    id: str
    label: Label
    text: str
    change: Callable[[str], object]
    enter: Callable[[], None] | None = None
    live: bool = False
    prepare: Callable[[], None] | None = None


@dataclass(frozen=True)
class Slider:
    """A slider for a whole number from 0 to `most`."""

    id: str
    label: Label
    value: int
    most: int
    slide: Callable[[int], None]


Control: TypeAlias = Action | Upload | FileDrop | Menu | TextField | Slider
