"""All that an activity shows at one moment, and all that it asks the browser to keep."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from rulebook_engine.core.events import Mark
from rulebook_engine.core.messages import LANGUAGES, Message
from rulebook_engine.core.rules import Rules
from rulebook_widgets.board.scene import Hotspot, Scene
from rulebook_widgets.board.shapes import Bounds
from rulebook_widgets.screens.controls import Action, Control, FileDrop, Menu, Upload
from rulebook_widgets.screens.tree import NOTHING, Content, Node, Picture, spaced, tag
from rulebook_widgets.screens.tree_html import tree_html

_MILLISECONDS_A_LETTER = {"en": 32, "ja": 75}


@dataclass(frozen=True)
class Section:
    """Parts that are laid out together. `style` names their CSS classes."""

    style: str
    parts: Sequence[Part]


@dataclass(frozen=True)
class Fold(Section):
    """A section that shows only its summary until it is opened. `name` is its id on the page.

    It opens by itself when it comes into use, as it does when a reload brings its contents back.
    """

    name: str
    summary: Content
    is_in_use: bool = False


@dataclass(frozen=True)
class Lasting(Section):
    """A large section with no controls, which a browser is sent once. Later screens only name it.

    It remembers its name, so cache it.
    """

    parts: Sequence[Content]

    @cached_property
    def _digests(self) -> dict[str, str]:
        return {}

    def digest(self, language: str) -> str:
        """Its name, which changes with its content."""
        if language not in self._digests:
            html = tree_html(tag("div", self.parts, self.style), language)
            self._digests[language] = sha256(html.encode()).hexdigest()[:10]
        return self._digests[language]


@dataclass(frozen=True)
class StageSpot(Section):
    """Where the stage goes, on a screen that has it within a section of `below`."""

    style: str = ""
    parts: Sequence[Part] = ()


Part: TypeAlias = Content | Control | Section


def buttons(actions: Iterable[Action | Upload | FileDrop], style: str = "") -> Section:
    return Section(f"rt-buttons {style}".strip(), tuple(actions))


def menus(fields: Iterable[Menu], style: str = "") -> Section:
    return Section(f"rt-menus {style}".strip(), tuple(fields))


class Illustrator(Protocol):
    """The part of a game's `View` that shows a position."""

    def picture(
        self, rules: Any, position: Any, language: str, frame: Sequence[str], marks: Sequence[Mark]
    ) -> Scene: ...

    def describe(self, rules: Any, position: Any) -> Sequence[Message]: ...

    def glance(self, rules: Any, position: Any, language: str) -> Content: ...

    def status(self, rules: Any, position: Any, language: str) -> Content: ...


@dataclass(frozen=True)
class Diagram:
    """A position on the board. `on_place` hears a click, and `on_drag` where a drag began and ended."""

    view: Illustrator
    rules: Rules[Any]
    position: Any
    marks: Sequence[Mark] = ()
    frame: Sequence[str] = ()
    # What lies beside the board would give an answer away.
    hides_status: bool = False
    on_place: Callable[[str], None] | None = None
    on_drag: Callable[[str, str], None] | None = None
    hides_coordinates: bool = False

    @cached_property
    def _scenes(self) -> dict[str, Scene]:
        return {}

    def scene(self, language: str) -> Scene:
        if language not in self._scenes:
            scene = self.view.picture(self.rules, self.position, language, self.frame, self.marks)
            self._scenes[language] = replace(scene, coordinates=()) if self.hides_coordinates else scene
        return self._scenes[language]

    @property
    def places(self) -> Mapping[str, Hotspot]:
        """The board's places by name. They are the same in every language, so any scene will do."""
        return self.scene(next(iter(self._scenes), LANGUAGES[0])).places

    @cached_property
    def description(self) -> Sequence[Message]:
        """The position in sentences."""
        return self.view.describe(self.rules, self.position)

    def grips(self, language: str) -> list[list[float]]:
        """Where a drag can begin: each piece's left, top, right and bottom, as shares of the board."""
        offered = {place for mark in self.marks if mark.kind == "open" for place in mark.places}
        has_chosen = any(mark.kind == "chosen" for mark in self.marks)
        scene = self.scene(language)
        return [
            [round(edge / side, 3) for edge, side in zip(area, (scene.width, scene.height) * 2, strict=True)]
            for spot in (scene.spots if self.on_drag else ())
            if spot.draggable and (has_chosen or spot.name in offered)
            for area in [Bounds.around(spot.outline)]
        ]

    def picture(self, language: str) -> Picture:
        return Picture(self.scene(language), spaced(self.description))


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
    # The texts under just these keys.
    exact: Sequence[str] = ()

    def covers(self, key: str) -> bool:
        """Whether the text under this key is wanted."""
        return key in self.exact or key.startswith(tuple(self.prefixes))


class Download(NamedTuple):
    """A file for the browser to save."""

    name: str
    text: str
    # It goes to the device's share sheet, where there is one.
    shares: bool = False


class Autoplay(NamedTuple):
    """An action that the browser presses after `least` milliseconds and the time to read a caption."""

    action: str
    least: int
    caption: Message | None = None

    def milliseconds(self, language: str) -> int:
        letters = len(self.caption.text(language)) if self.caption else 0
        return self.least + letters * _MILLISECONDS_A_LETTER[language]


class Problem(NamedTuple):
    """What went wrong. It is shown beside the control that was used, if that is still there."""

    message: Message
    control: str = ""
    # A warning is about a file that opened all the same, and a fault is ours.
    kind: Literal["problem", "warning", "fault"] = "problem"


@dataclass(frozen=True)
class Screen:
    """All that an activity shows at one moment, in no language yet.

    From top to bottom: `above`, the stage, `beside`, the game's status, `extras` and `below`.

    The stage is kept in view as a whole: `heading`, `diagram`, `caption`, `tray`, `actions` and `tools`.
    The `style` `rt-full` is for an activity that has a page to itself, and takes the whole window.

    `subject` says what is being worked on, such as one game or one learner's question, and `moment` where it
    stands, such as the position. A press made on an earlier screen counts only if neither has changed since.
    """

    above: Sequence[Part] = ()
    heading: Node = field(default_factory=lambda: NOTHING)
    diagram: Diagram | None = None
    caption: Node = field(default_factory=lambda: NOTHING)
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
    # Of an example: which one this is and which of its steps, for the static site to turn to.
    step: tuple[int, int] | None = None

    # `Activity.handle` fills in the rest.
    number: int = 0
    # JSON that this tab keeps, from which the activity carries on after a reload.
    bookmark: str | None = None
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

    @cached_property
    def sections(self) -> list[Section]:
        """The sections of `below`, at any depth."""
        return list(_sections(self.below))


def _sections(parts: Iterable[Part]) -> Iterator[Section]:
    for part in parts:
        if isinstance(part, Section):
            yield part
            yield from _sections(part.parts)


def _controls(parts: Iterable[Part]) -> Iterator[Control]:
    for part in parts:
        if isinstance(part, Section):
            yield from _controls(part.parts)
        elif isinstance(part, Control):
            yield part
