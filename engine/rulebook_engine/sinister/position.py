"""The position: the map, pieces and decks at one moment. Lists whose order means nothing are kept sorted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, overload

from rulebook_engine.authoring import Pointer, pointer
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELLS, HALLWAY_SPOT, Cell, Ends, Line, Spot, spell
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.phrasebook import say

SEATS = ("blue", "red", "green", "yellow")
FULL_HEALTH = 5
TOP_LEVEL = 3
ACTIONS_A_TURN = 4
BOOTS_MOVES = 4
MINION_SUPPLY = 8
RITUALS_DRAWN = 3
NORMAL_HEALTH = 30
# Where the sorcerer is until the setup places him.
OFF_THE_MAP: Cell = -1

# Only the boards of the setup's events are in the phase "setup".
Phase = Literal["setup", "story", "actions", "choice", "won", "lost"]
# The kind of card whose effects are being carried out.
Cause = Literal["", "story", "ritual", "class"]


class Deck(Sequence[str]):
    """A deck of card ids, top first.

    Drawing shares the rest instead of copying it, so a long game stays linear.
    """

    __slots__ = ("_cards", "_top")

    def __init__(self, cards: Iterable[str] = (), top: int = 0) -> None:
        self._cards = tuple(cards)
        self._top = top

    def draw(self) -> tuple[str, Deck]:
        """The top card and the rest."""
        return self._cards[self._top], Deck(self._cards, self._top + 1)

    def __len__(self) -> int:
        return len(self._cards) - self._top

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards[self._top :])

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        return self._cards[self._top :][index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and self[:] == other[:]

    def __hash__(self) -> int:
        return len(self)

    def __reduce__(self) -> tuple[type[Deck], tuple[tuple[str, ...], int]]:
        return Deck, (self._cards, self._top)

    def __repr__(self) -> str:
        return f"Deck({list(self)})"


class Tile(NamedTuple):
    """A tile as it lies. Until the setup lays it, its id is empty."""

    id: str = ""
    turn: int = 0
    face_up: bool = False
    portals: tuple[Ends, ...] = ()


class Player(NamedTuple):
    seat: str
    at: Spot = HALLWAY_SPOT
    health: int = FULL_HEALTH
    backpack: tuple[str, ...] = ()
    level: int = 1
    class_: str = ""
    ritual: str = ""


class Position(NamedTuple):
    """The whole game at one moment.

    Pawns and items keep their printed space, even when a portal has joined it to another.
    """

    phase: Phase = "setup"
    # An index into `players`.
    active: int = 0
    actions: int = ACTIONS_A_TURN
    boots: int = 0
    used: tuple[int, ...] = ()
    sorcerer: Cell = OFF_THE_MAP
    sorcerer_health: int = 0
    minions: tuple[Cell, ...] = ()
    tiles: tuple[Tile, ...] = (Tile(),) * len(CELLS)
    items: tuple[tuple[Spot, str], ...] = ()
    players: tuple[Player, ...] = ()
    story: Deck = Deck()
    # The card of this turn, and each card that the players have seen so far.
    story_card: str = ""
    story_seen: tuple[str, ...] = ()
    rituals: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()
    item_pile: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    # The effect that awaits an answer or is done by hand, then the rest of its card's effects.
    pending: tuple[Effect, ...] = ()
    cause: Cause = ""
    chance: int = 0

    @property
    def player(self) -> Player:
        """The active player."""
        return self.players[self.active]

    @property
    def portals(self) -> list[Line]:
        return [Line(cell, ends) for cell, tile in enumerate(self.tiles) for ends in tile.portals]

    def place_name(self, pack: Pack, at: Cell | Spot) -> Pointer:
        """A tile or space by the name printed on it, "the Dusty Library", or else "the marked tile"."""
        tile = self.tiles[at.cell if isinstance(at, Spot) else at]
        spaces = pack.tiles[tile.id].spaces if tile.face_up else ()
        if isinstance(at, Spot):
            spaces = spaces[at.space - 1 : at.space]
        for space in spaces:
            if space.place:
                key = "named-space" if len(spaces) == 1 else "named-tile"
                return pointer(say(key, place=names.place(space.place, pack)), spell(at))
        return names.marked(at)
