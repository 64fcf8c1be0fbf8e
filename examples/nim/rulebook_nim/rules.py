"""The rules of Nim. The learner sits as "you", so the game is won or lost from that side."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated, Literal, NamedTuple

from rulebook_engine.authoring import (
    BaseState,
    Between,
    Mark,
    Message,
    Move,
    Phrasebook,
    Refusal,
    Rules,
    Variant,
    replaceable,
)

say = Phrasebook(files(__package__) / "locales")

Seat = Literal["you", "rival"]
# The bounds are for users' files, from which positions and moves are read by these types.
Heaps = Annotated[tuple[Annotated[int, Between(0, 9)], ...], Between(1, 4)]


class Position(NamedTuple):
    heaps: Heaps = (3, 4, 5)
    turn: Seat = "you"


class State(BaseState[Position]):
    heaps: Heaps
    turn: Seat


@dataclass(frozen=True)
class Take(Move):
    """Take one or more counters from one heap. Heaps count from 1."""

    heap: Annotated[int, Between(1, 4)]
    count: Annotated[int, Between(0, 9)]

    verb = "take"

    @classmethod
    def legal(cls, state: State) -> Iterator[Move]:
        for heap, size in enumerate(state.heaps, 1):
            for count in range(1, min(size, most_in_a_turn(state)) + 1):
                yield cls(heap, count)

    def objections(self, state: State) -> Iterator[Refusal]:
        size = state.heaps[self.heap - 1] if self.heap <= len(state.heaps) else 0
        if self.count == 0:
            yield Refusal("take.heap", say("refuse-none"))
        elif self.count > size:
            yield Refusal("take.heap", say("refuse-too-many", heap=self.heap, size=size))
        elif self.count > (most := most_in_a_turn(state)):
            yield Refusal("take.heap", say("refuse-limit", most=most))

    def play(self, state: State) -> None:
        taker, heaps = say(f"seat-{state.turn}"), list(state.heaps)
        heaps[self.heap - 1] -= self.count
        state.heaps, state.turn = tuple(heaps), "rival" if state.turn == "you" else "you"
        taken = tuple(f"{self.heap}:{heaps[self.heap - 1] + nth + 1}" for nth in range(self.count))
        told = say("event-take", taker=taker, count=self.count, heap=self.heap)
        state.report("take.heap", told, Mark("gone", taken))
        if rule := ending(state):
            state.report(rule, say(f"event-{rule}"))

    def name(self, pack: object) -> Message:
        return say("do-take", count=self.count, heap=self.heap)


def ending(state: State) -> str | None:
    if any(state.heaps):
        return None
    you_took_it = state.turn == "rival"
    return "end.win" if you_took_it == last_counter_wins(state) else "end.lose"


@replaceable
def most_in_a_turn(state: State) -> int:
    return max(state.heaps)


@replaceable
def last_counter_wins(state: State) -> bool:
    return True


LAST_LOSES = Variant("last-loses", "end.win", last_counter_wins.replaced_by(lambda state: False))


class NimRules(Rules[Position]):
    position_type = Position
    state_type = State
    moves = (Take,)

    def ending(self, position: Position) -> str | None:
        return ending(State(self, position))
