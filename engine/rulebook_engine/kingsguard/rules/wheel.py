"""The wheel (④), which decides who attacks first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, below, one_of, reporting
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import SIDES, Side
from rulebook_engine.kingsguard.rules.state import State


@dataclass(frozen=True)
class Wheel(Move):
    """Spin the wheel, on which the sides are equally likely. `side` is what was spun in a real game."""

    side: Side | None = None

    verb = "wheel"
    sample = "wheel army"

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        return map(cls.shared, SIDES) if state.real_cards else (cls.shared(),)

    def objections(self, state: State) -> Iterator[Refusal]:
        if state.real_cards and not self.side:
            yield Refusal("wheel.first", say("refusal-real-wheel"))

    def left_to_chance(self) -> Move:
        return Wheel()

    def play(self, state: State) -> None:
        state.phase = state.first = self.side or _spin(state)
        _report_spin(state)

    def name(self, pack: Pack) -> Message:
        return say(f"move-wheel-{self.side}" if self.side else "move-wheel")

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(SIDES[SIDES.index(one_of(cls.words(text)[0], SIDES))] if text else None)


def _spin(state: State) -> Side:
    index, state.chance = below(state.chance, len(SIDES))
    return SIDES[index]


@reporting
def _report_spin(state: State) -> None:
    state.report("wheel.first", say(f"event-wheel-{state.first}"))
