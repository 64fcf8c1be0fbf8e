"""What a game declares so that a position can be set up by hand on the referee's page."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from rulebook_engine.core.events import Mark, P
from rulebook_engine.core.examples import Step
from rulebook_engine.core.match import Match
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Components, Move, R, Table
from rulebook_widgets.screens.controls import Field


@dataclass(frozen=True)
class Tool:
    """Something that a click on the board does in the referee: place this, turn, remove."""

    id: str
    group: Message
    label: Message


@dataclass(frozen=True)
class WhatIf:
    """A "what happens if…?" for the referee: the position, put into the right phase, and the moves.

    `components` are cards that the question brings with it, such as one that the group has read out.
    With no moves, the players make them.
    One that `is_told` has all that its moves draw, so the referee asks for nothing more.
    """

    label: Message
    position: Table
    moves: Sequence[str]
    components: Components = field(default_factory=dict)
    is_told: bool = False


@dataclass(frozen=True)
class Inquiry:
    """What the referee asks before a move that would draw or reveal something.

    Once the `fields` are filled, `answer` has the match's start with those things in their places, and the
    move to make. Meanwhile the board has the position `shown`, if there is one.
    """

    prompt: Message
    fields: Sequence[Field] = ()
    answer: WhatIf | None = None
    shown: Table | None = None
    marks: Sequence[Mark] = ()


class Editor(ABC, Generic[P, R]):
    """The referee's tools for setting up a position by hand.

    Edits are made to a copy of the written position, which the referee then validates.
    """

    @abstractmethod
    def beginnings(self, rules: R) -> Sequence[tuple[Message, Table]]:
        """Positions to start from, the most useful first."""

    @abstractmethod
    def tools(self, rules: R, position: P) -> Sequence[Tool]: ...

    @abstractmethod
    def use(self, rules: R, written: Table, tool: str, place: str) -> None:
        """Apply a tool to a clicked place; `InputError` explains why it can't be."""

    @abstractmethod
    def fields(self, rules: R, position: P) -> Sequence[Field]:
        """Menus for what is not on the board: health, whose turn, the top card."""

    @abstractmethod
    def change(self, rules: R, written: Table, field: str, value: Any) -> None: ...

    @abstractmethod
    def questions(self, rules: R, position: P) -> Sequence[WhatIf]: ...

    def card_fields(self, rules: R, chosen: Table) -> Sequence[Field]:
        """Menus for what a real card says, given the values chosen so far by field id."""
        return ()

    def card_question(self, rules: R, position: P, card: Table) -> WhatIf | None:
        """What happens if the card with these values of `card_fields` is played."""
        return None

    def put_card_away(self, rules: R, written: Table) -> None:
        """Take out of a position what was added to try moves on it, such as that card."""
        return

    def placeholders(self, written: Table) -> Components:
        """The components that stand in this position for things that the referee was not told."""
        return {}

    def prepare(self, rules: R, written: Table, *, for_lesson: bool) -> None:
        """Make a position ready for moves. Those of a lesson will be played again, with no real cards."""
        return

    def inquiry(self, match: Match[P], move: Move | None, told: Table) -> Inquiry | None:
        """What must be told before this move, or with None before any. `told` has its fields' values.

        The answer is written into the match's start and the moves are played again, so that a trial stays
        an ordinary scenario.
        """
        return None

    def as_told(self, steps: list[Step[P]]) -> list[Step[P]]:
        """The steps, without any claim to know what the referee was not told."""
        return steps

    def reopen(self, rules: R, written: Table) -> None:
        """Change a finished position as little as will let play go on."""
        return

    def frame(self, rules: R, position: P) -> Sequence[str]:
        """Places that must be in view so that things can be put there."""
        return ()
