"""What a game declares so that the play page can follow real cards.

The view's `offer` asks what was drawn, and the rules refuse to draw by themselves.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from rulebook_engine.core.events import P
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move, R, Table
from rulebook_widgets.box_editor import Sheet
from rulebook_widgets.screens.controls import Field
from rulebook_widgets.screens.screen import Part


@dataclass(frozen=True)
class RealCard:
    """A kind of card. `face` has the keys of its component that are printed on it, some perhaps guessed."""

    section: str
    id: str
    name: Message
    face: Table
    is_guess: bool = False


class RealCards(ABC, Generic[P, R]):
    """How a game is played with the player's own cards. A correction is a move that `is_correction`."""

    # How to ask for a guessed component of a section whose components are not cards.
    questions: Mapping[str, Message] = {}
    # The form for a card that the pack lacks, if there can be one.
    new_card: RealCard | None = None

    @abstractmethod
    def begin(self, rules: R, dealt: P, arrangement: Table | None) -> P:
        """The fresh game with no hidden order or seed, in the last game's `arrangement` if that fits."""

    @abstractmethod
    def are_in_use(self, position: P) -> bool:
        """Whether the position is of a game that `begin` began."""

    def arrangement(self, rules: R, position: P) -> Table | None:
        """How the pieces stand, for as long as the player is arranging them before play."""
        return None

    @abstractmethod
    def cards(self, rules: R, position: P) -> Iterable[RealCard]:
        """Every kind of card, as it is by this point of the game."""

    @abstractmethod
    def form(self, sheet: Sheet) -> Sequence[Part]:
        """The controls for a card's face, made as a `BoxEditor` makes them."""

    @abstractmethod
    def correction(self, card: RealCard) -> Move:
        """The move from which on the card has this face."""

    @abstractmethod
    def counts(self, rules: R, position: P) -> Iterable[Field]:
        """Menus for how many of each card are still to come."""

    def rests_on_count(self, move: Move) -> bool:
        """Whether a win by this move assumes our count of the deck, so that the player must confirm it."""
        return False

    @abstractmethod
    def recount(self, field: str, value: Any) -> Move:
        """The move that gives one of `counts` this value."""
