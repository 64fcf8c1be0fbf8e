"""What a game gives the panels: position to picture, and click to move.

A game's package here has a `VIEW`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any, Generic, TypeAlias

from markupsafe import Markup

from rulebook_engine.core.events import Mark, P
from rulebook_engine.core.game import Game, Source
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move, Rules, Table
from rulebook_widgets.board.marks import draw_marks
from rulebook_widgets.board.scene import Scene, Sprite

# A move half made, in the view's own terms; empty when nothing is chosen.
Selection: TypeAlias = tuple[Hashable, ...]


@dataclass(frozen=True)
class Intent:
    """What a click or a button means: moves to try in order, or else a new selection.

    Give the move that the learner meant even if it is forbidden: the table answers with the rule.
    """

    moves: tuple[Move, ...] = ()
    selection: Selection = ()
    remark: Message | None = None
    # Where a selection leads, so that an exercise can hide a menu that it has no use for.
    leads_to: tuple[Move, ...] = ()


@dataclass(frozen=True)
class Choice:
    """A button. One whose move is forbidden looks quiet, and tells why when pressed."""

    label: Message
    intent: Intent
    primary: bool = False


@dataclass(frozen=True)
class Offer:
    """What can be done now. `frame` enlarges some places while the selection lasts."""

    prompt: Message | None
    choices: Sequence[Choice] = ()
    marks: Sequence[Mark] = ()
    frame: Sequence[str] = ()


@dataclass(frozen=True)
class Field:
    """A labelled menu."""

    id: str
    label: Message
    options: Sequence[tuple[Message | str, Any]]
    value: Any


@dataclass(frozen=True)
class Exhibit:
    """One tile or card in the gallery, with its text."""

    section: str
    heading: Message
    name: Message
    scene: Scene
    source: Source
    lines: Sequence[Message] = ()


@dataclass(frozen=True)
class Tool:
    """Something that a click on the board does in the referee: place this, turn, remove."""

    id: str
    group: Message
    label: Message


@dataclass(frozen=True)
class WhatIf:
    """A "what happens if…?" for the referee: the position, put into the right phase, and the moves."""

    label: Message
    position: Table
    moves: Sequence[str]


class Editor(ABC, Generic[P]):
    """Setting up a position by hand.

    Edits are made to a copy of the written position, which the referee then validates.
    """

    @abstractmethod
    def beginnings(self, rules: Rules[P]) -> Sequence[tuple[Message, Table]]:
        """Positions to start from, the most useful first."""

    @abstractmethod
    def tools(self, rules: Rules[P], position: P) -> Sequence[Tool]: ...

    @abstractmethod
    def use(self, rules: Rules[P], written: Table, tool: str, place: str) -> None:
        """Apply a tool to a clicked place; `InputError` explains why it can't be."""

    @abstractmethod
    def fields(self, rules: Rules[P], position: P) -> Sequence[Field]:
        """What is not on the board: health, whose turn, the top card."""

    @abstractmethod
    def change(self, rules: Rules[P], written: Table, field: str, value: Any) -> None: ...

    @abstractmethod
    def questions(self, rules: Rules[P], position: P) -> Sequence[WhatIf]: ...

    def frame(self, rules: Rules[P], position: P) -> Sequence[str]:
        """Places that must be in view so that things can be put there."""
        return ()


class View(ABC, Generic[P]):
    game: Game[P]
    editor: Editor[P]

    @abstractmethod
    def scene(
        self, rules: Rules[P], position: P, language: str, frame: Sequence[str], marks: Sequence[Mark]
    ) -> Scene:
        """The board, cropped to hold the places of `frame`, or whole if there are none.

        It must not show what players can't see. `marks` are drawn over it afterwards.
        """

    @abstractmethod
    def status(self, rules: Rules[P], position: P, language: str) -> Markup:
        """What lies beside the board: tracks, decks, cards in hand."""

    @abstractmethod
    def describe(self, rules: Rules[P], position: P) -> Sequence[Message]:
        """The position in sentences, enough to play by."""

    @abstractmethod
    def offer(self, rules: Rules[P], position: P, selection: Selection) -> Offer: ...

    @abstractmethod
    def click(self, rules: Rules[P], position: P, selection: Selection, place: str) -> Intent:
        """A drag is two clicks, starting from no selection."""

    @abstractmethod
    def setup_fields(self, rules: Rules[P], chosen: Table, seed: int) -> Sequence[Field]:
        """The choices before a new game, given the values chosen so far by field id."""

    @abstractmethod
    def gallery(self, rules: Rules[P], language: str) -> Sequence[Exhibit]:
        """Every component of the pack."""

    def deal(self, rules: Rules[P], chosen: Table, seed: int) -> P:
        """A new game from the values of `setup_fields`."""
        return rules.start(chosen, seed)

    def close_up(self, rules: Rules[P], position: P) -> Sequence[str]:
        """A frame around where the action is, if the whole board is too fine for a finger."""
        return ()

    def draw_marks(self, scene: Scene, marks: Sequence[Mark]) -> tuple[Sprite, ...]:
        return draw_marks(scene, marks)

    def picture(
        self,
        rules: Rules[P],
        position: P,
        language: str,
        frame: Sequence[str] = (),
        marks: Sequence[Mark] = (),
    ) -> Scene:
        scene = self.scene(rules, position, language, frame, marks)
        return replace(scene, pieces=scene.pieces + self.draw_marks(scene, marks))


def find_view(game: Game[P]) -> View[P]:
    view: View[Any] = import_module(f"rulebook_widgets.{game.id}").VIEW
    return view
