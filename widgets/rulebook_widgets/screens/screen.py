"""All that an activity shows at one moment, and all that it asks the browser to keep."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from markupsafe import Markup

from rulebook_engine.core.events import Mark
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Rules
from rulebook_widgets.board.scene import Scene
from rulebook_widgets.board.shapes import Bounds
from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.screens.controls import Action, Control, FileDrop, Menu, Upload
from rulebook_widgets.view import View


@dataclass(frozen=True)
class Section:
    """Parts that are laid out together. `style` names their CSS classes."""

    style: str
    parts: Sequence[Part]


Part: TypeAlias = Markup | Control | Section


def buttons(actions: Iterable[Action | Upload | FileDrop], style: str = "") -> Section:
    return Section(f"rt-buttons {style}".strip(), tuple(actions))


def menus(fields: Iterable[Menu], style: str = "") -> Section:
    return Section(f"rt-menus {style}".strip(), tuple(fields))


@dataclass(frozen=True)
class Diagram:
    """A position on the board. `on_place` hears a click, and `on_drag` where a drag began and ended."""

    view: View[Any]
    rules: Rules[Any]
    position: Any
    language: str
    marks: Sequence[Mark] = ()
    frame: Sequence[str] = ()
    # What lies beside the board would give an answer away.
    hides_status: bool = False
    on_place: Callable[[str], None] | None = None
    on_drag: Callable[[str, str], None] | None = None

    @cached_property
    def scene(self) -> Scene:
        return self.view.picture(self.rules, self.position, self.language, self.frame, self.marks)

    @cached_property
    def description(self) -> list[str]:
        """The position in sentences."""
        return [sentence.text(self.language) for sentence in self.view.describe(self.rules, self.position)]

    @cached_property
    def grips(self) -> list[list[float]]:
        """Where a drag can begin: each piece's left, top, right and bottom, as shares of the board."""
        offered = {place for mark in self.marks if mark.kind == "open" for place in mark.places}
        has_chosen = any(mark.kind == "chosen" for mark in self.marks)
        scene = self.scene
        return [
            [round(edge / side, 3) for edge, side in zip(area, (scene.width, scene.height) * 2, strict=True)]
            for spot in (scene.spots if self.on_drag else ())
            if spot.draggable and (has_chosen or spot.name in offered)
            for area in [Bounds.around(spot.outline)]
        ]

    def svg(self) -> Markup:
        return scene_svg(self.scene, " ".join(self.description))


class Write(NamedTuple):
    """Texts that the browser stores all together or not at all. None removes a key."""

    number: int
    texts: dict[str, str | None]
    # The browser is to report as soon as it has stored them.
    wants_receipt: bool = False
    # If they take more room than before, they are refused unless this many characters stay free.
    leaves_free: int = 0


class Wanted(NamedTuple):
    """The part of its storage that the browser is to report."""

    # Every text whose key starts with one of these.
    prefixes: Sequence[str]
    # For each of these prefixes, that many keys, the last in sorted order, without their texts.
    last_keys: dict[str, int]


class Download(NamedTuple):
    name: str
    text: str
    # It goes to the device's share sheet, where there is one.
    shares: bool = False


class Autoplay(NamedTuple):
    """The id of an action that the browser presses by itself after a pause."""

    action: str
    milliseconds: int


class Problem(NamedTuple):
    """What went wrong. It is shown beside the control that was used, if that is still there."""

    message: Message
    control: str = ""
    # A warning is about a file that opened all the same, and a fault is ours.
    kind: Literal["problem", "warning", "fault"] = "problem"


@dataclass(frozen=True)
class Screen:
    """From top to bottom: `above`, the stage, `beside`, the game's status, `extras` and `below`.

    The stage is kept in view as a whole: `heading`, `diagram`, `caption`, `tray`, `actions` and `tools`.
    The `style` `rt-full` is for an activity that has a page to itself, and takes the whole window.

    `subject` says what is being worked on, such as one game or one learner's question, and `moment` where it
    stands, such as the position. A press made on an earlier screen counts only if neither has changed since.
    """

    above: Sequence[Part] = ()
    heading: Markup = field(default_factory=Markup)
    diagram: Diagram | None = None
    caption: Markup = field(default_factory=Markup)
    tray: Sequence[Part] = ()
    actions: Sequence[Action] = ()
    tools: Sequence[Action] = ()
    beside: Sequence[Part] = ()
    extras: Sequence[Part] = ()
    below: Sequence[Part] = ()
    style: str = ""
    subject: Hashable = None
    moment: Hashable = None
    autoplay: Autoplay | None = None
    # JSON that this tab keeps, from which the activity finds its place again on a new page.
    place: Any = None

    # `Activity.handle` fills in the rest.
    number: int = 0
    problems: Sequence[Problem] = ()
    writes: Sequence[Write] = ()
    download: Download | None = None
    scrolls_into_view: bool = False

    @cached_property
    def controls(self) -> dict[str, Control]:
        """Every control by its id. Where two have the same, the second's ends in `#2`."""
        found: dict[str, Control] = {}
        stage = (*self.tray, *self.actions, *self.tools)
        for control in _controls((*self.above, *stage, *self.beside, *self.extras, *self.below)):
            name, twins = control.id, 1
            while name in found:
                twins += 1
                name = f"{control.id}#{twins}"
            found[name] = control
        return found


def _controls(parts: Iterable[Part]) -> Iterator[Control]:
    for part in parts:
        if isinstance(part, Section):
            yield from _controls(part.parts)
        elif not isinstance(part, Markup):
            yield part
