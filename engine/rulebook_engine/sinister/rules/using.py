"""Using an item (アイテムを使用する). What the talisman and the pendant do is in `aiming`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import mark
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.items import is_shard, read_item
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import BOOTS_MOVES
from rulebook_engine.sinister.rules.aiming import Aim, AimedMove, bad_aim, follow_aim
from rulebook_engine.sinister.rules.health import heal
from rulebook_engine.sinister.rules.state import State, minus
from rulebook_engine.sinister.rules.turn import cannot_pay, pay

HERB_HEALTH = 3


@dataclass(frozen=True)
class Use(AimedMove):
    """Discard one item from your backpack, never a shard, for its effect."""

    item: str
    aim: Aim = None

    verb = "use"
    sample = "use herb"

    @property
    def what(self) -> str:
        return self.item

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        backpack = state.player.backpack
        if not backpack or state.actions < use_cost(state):
            return ()
        moves: list[Move] = []
        for item in dict.fromkeys(backpack):
            if not is_shard(item):
                moves += cls.every_aim(state, item, item)
        return moves

    def objections(self, state: State) -> Iterator[Refusal]:
        yield from cannot_pay(state, use_cost(state))
        if is_shard(self.item):
            yield Refusal("use.item", say("refuse-use-shard"))
        elif self.item not in state.player.backpack:
            yield Refusal("use.item", say("refuse-not-carried", item=names.item(state.pack, self.item)))
        yield from bad_aim(state, self.aim)

    def play(self, state: State) -> None:
        pay(state, use_cost(state))
        discard(state, self.item)
        _report_use(state, self.item)
        have_effect(state, self.item, self.aim)

    def name(self, pack: Pack) -> Message:
        return self.with_aim_named(say("do-use", item=names.item(pack, self.item)))

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        # A shard's name may have spaces.
        item, _, aim = (text, "", "") if text.startswith("shard") else text.partition(" ")
        return cls(read_item(item)).with_aim_read(item, aim)


@replaceable
def use_cost(state: State) -> int:
    return 1


def discard(state: State, item: str) -> None:
    state.change(state.active, backpack=minus(state.player.backpack, item))
    state.discards += (item,)


def have_effect(state: State, item: str, aim: Aim) -> None:
    """Carry out an item's effect, however it was paid for."""
    if item == "boots":
        state.boots = BOOTS_MOVES
        message = say("event-boots-on", player=state.name(), moves=state.boots)
        state.report("use.boots", message, mark("good", state.player.at))
    elif item == "herb":
        heal(state, state.active, HERB_HEALTH, "use.herb")
    else:
        follow_aim(state, aim)


@reporting
def _report_use(state: State, item: str) -> None:
    message = say("event-used", player=state.name(), item=names.item(state.pack, item))
    state.report("use.item", message, mark("focus", state.player.at))
