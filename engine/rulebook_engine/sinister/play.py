"""The working copy of a position that the rules change during one move."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar

from rulebook_engine.core.events import Event, Mark
from rulebook_engine.core.messages import Message
from rulebook_engine.sinister.grid import Cell
from rulebook_engine.sinister.position import Player, Position, Tile

if TYPE_CHECKING:
    from rulebook_engine.sinister.ruleset import SinisterRules

T = TypeVar("T")
Details = ParamSpec("Details")
# What a rule that only looks may be given.
State: TypeAlias = "Position | Play"

_fields = attrgetter(*Position._fields)


class GameOver(Exception):
    """Stops a move the moment that the game ends."""


class Told(NamedTuple):
    """An event without its board."""

    rule: str
    message: Message
    marks: tuple[Mark, ...] = ()
    inferred: bool = False


class Play:
    """The fields of a `Position`, free to be assigned, with the rules in force and the log."""

    __slots__ = ("log", "rules", *Position._fields)

    def __init__(self, rules: SinisterRules, position: Position, log: list[Event[Position]] | None) -> None:
        self.rules = rules
        self.log = log
        (
            self.phase,
            self.active,
            self.actions,
            self.boots,
            self.used,
            self.sorcerer,
            self.sorcerer_health,
            self.minions,
            self.tiles,
            self.items,
            self.players,
            self.story,
            self.story_card,
            self.story_seen,
            self.rituals,
            self.drawn,
            self.item_pile,
            self.discards,
            self.pending,
            self.cause,
            self.chance,
        ) = position

    def position(self) -> Position:
        return tuple.__new__(Position, _fields(self))

    def tell(
        self, event: Callable[Concatenate[Play, Details], Told], *args: Details.args, **kwargs: Details.kwargs
    ) -> None:
        """Log an event with the board as it now stands. With no log, its words are never made."""
        if self.log is not None:
            rule, message, marks, inferred = event(self, *args, **kwargs)
            self.log.append(Event(rule, message, self.position(), marks, inferred))

    @property
    def player(self) -> Player:
        """The active player."""
        return self.players[self.active]

    def change(self, who: int, **changes: Any) -> None:
        """Change the fields of the player with that index."""
        players = list(self.players)
        # What `_replace` does, without its two calls.
        players[who] = tuple.__new__(Player, map(changes.pop, Player._fields, players[who]))
        assert not changes, changes
        self.players = tuple(players)

    def lay(self, cell: Cell, tile: Tile) -> None:
        tiles = list(self.tiles)
        tiles[cell] = tile
        self.tiles = tuple(tiles)

    def players_on(self, cell: Cell) -> list[int]:
        """The indexes of those on a tile, in seat order from the active player."""
        for player in self.players:
            if player.at.cell == cell:
                order = (*range(self.active, len(self.players)), *range(self.active))
                return [who for who in order if self.players[who].at.cell == cell]
        return []


def plus(things: tuple[T, ...], *more: T) -> tuple[T, ...]:
    """A sorted tuple with more in it."""
    together: list[Any] = [*things, *more]
    together.sort()
    return tuple(together)


def minus(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """The tuple without one copy of the thing."""
    index = things.index(thing)
    return things[:index] + things[index + 1 :]
