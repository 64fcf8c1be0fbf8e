"""Picking an item up (アイテムのピックアップ) and dropping one (アイテムをドロップ)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import Spot, mark, marks
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.items import is_shard, read_item
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.rules.ending import heal_sorcerer, wound_sorcerer
from rulebook_engine.sinister.rules.spaces import spots
from rulebook_engine.sinister.rules.state import State, minus, plus
from rulebook_engine.sinister.rules.turn import cannot_pay, pay


@dataclass(frozen=True)
class PickUp(Move):
    """Put one item from your own space into your backpack. A shard deals the sorcerer 1 damage."""

    item: str

    verb = "pickup"
    sample = "pickup herb"

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        reach = within_reach(state) if state.actions else ()
        here = [item for spot, item in state.items if spot in reach]
        return map(cls.shared, dict.fromkeys(here)) if here else ()

    def objections(self, state: State) -> Iterator[Refusal]:
        yield from cannot_pay(state)
        lying = [spot for spot, item in state.items if item == self.item]
        if set(lying).isdisjoint(within_reach(state)):
            near = [spot for spot in lying if spot.cell == state.player.at.cell]
            why = say(
                "refuse-pickup-wall" if near else "refuse-pickup", item=names.item(state.pack, self.item)
            )
            yield Refusal("pickup.space", why, marks("bad", *near))

    def play(self, state: State) -> None:
        pay(state)
        origin = lift(state, within_reach(state), self.item)
        _report_pickup(state, origin, self.item)
        if is_shard(self.item):
            shard_picked_up(state)

    def name(self, pack: Pack) -> Message:
        return say("do-pickup", item=names.item(pack, self.item))

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(read_item(text))


@replaceable
def within_reach(state: State) -> Sequence[Spot]:
    """Where the active player can pick items up."""
    return spots(state, state.player.at)


@replaceable
def shard_picked_up(state: State) -> None:
    wound_sorcerer(state, 1, "pickup.shard")


def lift(state: State, among: Sequence[Spot], item: str) -> Spot:
    """Move an item from one of these spaces into the active player's backpack, and say from which."""
    origin = next(spot for spot in among if (spot, item) in state.items)
    state.items = minus(state.items, (origin, item))
    state.change(state.active, backpack=plus(state.player.backpack, item))
    return origin


@dataclass(frozen=True)
class Drop(Move):
    """Put one item from your backpack into your space. A shard gives the sorcerer 1 health."""

    item: str

    verb = "drop"
    sample = "drop herb"

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        backpack = state.player.backpack
        return (
            map(cls.shared, dict.fromkeys(backpack)) if backpack and state.actions >= drop_cost(state) else ()
        )

    def objections(self, state: State) -> Iterator[Refusal]:
        yield from cannot_pay(state, drop_cost(state))
        if self.item not in state.player.backpack:
            yield Refusal("drop.space", say("refuse-not-carried", item=names.item(state.pack, self.item)))

    def play(self, state: State) -> None:
        pay(state, drop_cost(state))
        state.change(state.active, backpack=minus(state.player.backpack, self.item))
        state.items = plus(state.items, (state.player.at, self.item))
        _report_drop(state, self.item)
        if is_shard(self.item):
            shard_dropped(state)

    def name(self, pack: Pack) -> Message:
        return say("do-drop", item=names.item(pack, self.item))

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(read_item(text))


@replaceable
def drop_cost(state: State) -> int:
    return 1


@replaceable
def shard_dropped(state: State) -> None:
    heal_sorcerer(state, 1, "drop.shard")


@reporting
def _report_pickup(state: State, origin: Spot, item: str) -> None:
    key = "event-picked-up" if origin == state.player.at else "event-picked-up-joined"
    message = say(key, player=state.name(), item=names.item(state.pack, item))
    state.report("pickup.space", message, mark("focus", origin))


@reporting
def _report_drop(state: State, item: str) -> None:
    at = state.player.at
    message = say(
        "event-dropped",
        player=state.name(),
        item=names.item(state.pack, item),
        space=names.scene_of("spot", at),
    )
    state.report("drop.space", message, mark("focus", at))
