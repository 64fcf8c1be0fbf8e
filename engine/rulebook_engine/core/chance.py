"""Random numbers whose state is one integer in the position, so that every game can be replayed.

The algorithm is SplitMix64 and must never change: saved games depend on it.
"""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
# The state keeps to 63 bits, the most that a TOML integer holds.
LARGEST_STATE = (1 << 63) - 1


def seeded(seed: int) -> int:
    """The generator's first state for a seed."""
    return seed & LARGEST_STATE


def below(state: int, bound: int) -> tuple[int, int]:
    """A number from 0 to `bound - 1`, and the next state."""
    state = (state + 0x9E3779B97F4A7C15) & LARGEST_STATE
    mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
    return (mixed ^ (mixed >> 31)) % bound, state


def shuffled(state: int, things: Iterable[T]) -> tuple[tuple[T, ...], int]:
    """The things in a random order, and the next state."""
    order = list(things)
    for last in range(len(order) - 1, 0, -1):
        other, state = below(state, last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order), state
