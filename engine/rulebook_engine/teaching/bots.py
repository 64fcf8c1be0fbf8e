"""How a game is played well: the interface behind the bots and the coach.

A game's `bots` module or package has a `STRATEGY`. Nothing here may depend on what players can't see:
the answers are the same for any `rules.redeal` of the position.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any, Generic, TypeAlias

from rulebook_engine.core.events import Mark, P
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move, Rules, Variant

BOT_NAMES = ("random", "greedy", "planner")

# Chooses among the legal moves of one game, and may remember its plan from move to move.
Bot: TypeAlias = Callable[[P, Sequence[Move]], Move]


@dataclass(frozen=True)
class Remark:
    """The coach's sentence, the rules behind it and the places that it is about."""

    message: Message
    rules: tuple[str, ...]
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Advice:
    move: Move
    why: Remark


class Strategy(ABC, Generic[P]):
    # What `simulate --without ID` takes out of the game, to measure what it is worth.
    handicaps: Sequence[Variant] = ()

    @abstractmethod
    def bot(self, name: str, rules: Rules[P], random: Random) -> Bot[P]:
        """One of `BOT_NAMES`, for one game."""

    def opening(self, name: str, rules: Rules[P], position: P, random: Random) -> P:
        """Where that bot begins a simulated game, if not from the fresh position."""
        return position

    @abstractmethod
    def advise(self, rules: Rules[P], position: P) -> Advice:
        """The planner's move in an unfinished game, with its goal."""

    @abstractmethod
    def warn(self, rules: Rules[P], position: P, move: Move) -> Remark | None:
        """Why a legal move is a blunder, if it is one."""

    @abstractmethod
    def outlook(self, rules: Rules[P], position: P) -> float:
        """A quick score of the position, from 0 (lost) to 1 (won)."""

    @abstractmethod
    def seats(self, position: P) -> Sequence[str]:
        """Who plays; each has the message `seat-ID`."""

    @abstractmethod
    def seat_to_move(self, position: P) -> str: ...

    def ends_turn(self, move: Move) -> bool:
        """Whether another turn follows this move, for counting a game's length."""
        return bool(move[0] == "end")

    def is_stalled(self, position: P) -> bool:
        """Whether a simulated game has gone on so long that it counts as lost."""
        return False


def find_strategy(game: Game[P]) -> Strategy[P]:
    strategy: Strategy[Any] = import_module(f"rulebook_engine.{game.id}.bots").STRATEGY
    return strategy
