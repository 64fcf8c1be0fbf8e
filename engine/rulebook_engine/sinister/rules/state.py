"""The mutable copy of a position that a move is played on."""

from typing import Any, TypeVar

from rulebook_engine.authoring import BaseState, Message, Pointer
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import Cell, Spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Player, Position, Tile

T = TypeVar("T")


class State(BaseState[Position]):
    """The working copy of a position. Players are known by their index in `players`, as `who`."""

    pack: Pack

    def load(self, position: Position) -> None:
        (
            self.phase, self.active, self.actions, self.boots, self.used,
            self.sorcerer, self.sorcerer_health, self.minions, self.tiles, self.items, self.players,
            self.story, self.story_card, self.story_seen, self.rituals, self.drawn,
            self.item_pile, self.discards, self.pending, self.cause, self.chance,
        ) = position  # fmt: skip

    def position(self) -> Position:
        fields = (
            self.phase, self.active, self.actions, self.boots, self.used,
            self.sorcerer, self.sorcerer_health, self.minions, self.tiles, self.items, self.players,
            self.story, self.story_card, self.story_seen, self.rituals, self.drawn,
            self.item_pile, self.discards, self.pending, self.cause, self.chance,
        )  # fmt: skip
        # The same as `Position(*fields)`, in half the time.
        return tuple.__new__(Position, fields)

    @property
    def player(self) -> Player:
        """The active player."""
        return self.players[self.active]

    def name(self, who: int | None = None) -> Message:
        """A player's name; by default, the active player's."""
        return names.seat(self.players[self.active if who is None else who].seat)

    def names(self, players: list[int]) -> Message:
        """Several names as one subject: "Blue, Red and Green"."""
        *others, last = map(self.name, players)
        return say("names-and", others=others, last=last) if others else last

    def place_name(self, at: Cell | Spot) -> Pointer:
        return self.position().place_name(self.pack, at)

    def in_seat_order(self) -> list[int]:
        """Every player, from the active one."""
        return [*range(self.active, len(self.players)), *range(self.active)]

    def players_on(self, cell: Cell) -> list[int]:
        """The players on a tile, in seat order from the active player."""
        for player in self.players:  # Mostly there is nobody, which this finds out quickly.
            if player.at.cell == cell:
                return [who for who in self.in_seat_order() if self.players[who].at.cell == cell]
        return []

    def change(self, who: int, **changes: Any) -> None:
        """Change some fields of a player."""
        players = list(self.players)
        # What `_replace` does, without its two calls.
        players[who] = tuple.__new__(Player, map(changes.pop, Player._fields, players[who]))
        assert not changes, changes
        self.players = tuple(players)

    def lay(self, cell: Cell, tile: Tile) -> None:
        tiles = list(self.tiles)
        tiles[cell] = tile
        self.tiles = tuple(tiles)


def plus(things: tuple[T, ...], *more: T) -> tuple[T, ...]:
    """A sorted tuple with more in it."""
    together: list[Any] = [*things, *more]
    together.sort()
    return tuple(together)


def minus(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """The tuple without one copy of the thing."""
    index = things.index(thing)
    return things[:index] + things[index + 1 :]
