"""The interface that a game's rules give to everything else."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, Self, TypeAlias

from rulebook_engine.core.events import Event, P, Refusal
from rulebook_engine.core.messages import Message

# A verb as files spell it, then whatever hashable arguments suit the game.
Move: TypeAlias = tuple[Any, ...]
# A TOML table, or the same as JSON.
Table: TypeAlias = dict[str, Any]

WINNING_RULE = "end.win"


@dataclass(frozen=True, eq=False)
class Rules(ABC, Generic[P]):
    """A pack and small named rules, each a field that `replacing` can swap.

    Positions are immutable and hashable. Methods that read a user's input raise `InputError`.
    """

    @abstractmethod
    def start(self, setup: Table, seed: int, log: list[Event[P]] | None = None) -> P:
        """A fresh game from a `[setup]` table."""

    @abstractmethod
    def legal(self, position: P) -> Sequence[Move]:
        """The open moves, each once; none after the end."""

    @abstractmethod
    def objections(self, position: P, move: Move) -> Sequence[Refusal]:
        """Every rule that forbids a well-formed move, the most helpful first."""

    @abstractmethod
    def advance(self, position: P, move: Move, log: list[Event[P]] | None = None) -> P:
        """The position after a move that has no objections. Events are made only for a `log`."""

    @abstractmethod
    def ending(self, position: P) -> str | None:
        """The id of the rule that ended the game, if it is over."""

    @abstractmethod
    def redeal(self, position: P, random: Random) -> P:
        """The position with all that players can't see dealt afresh, depending only on what they can."""

    @abstractmethod
    def read_move(self, text: str) -> Move:
        """Parse a move that `schema.tidy` has cleaned."""

    @abstractmethod
    def write_move(self, move: Move) -> str:
        """The move as a file spells it."""

    @abstractmethod
    def name_move(self, move: Move) -> Message:
        """The move in words, for a button or a list."""

    @abstractmethod
    def read_position(self, table: Table, seed: int) -> P:
        """Validate a `[position]` table; the seed settles what it leaves open."""

    @abstractmethod
    def write_position(self, position: P) -> Table:
        """Every key of the position, such that `read_position` gives it back."""

    @abstractmethod
    def read_expectation(self, table: Table) -> Table:
        """Validate an `[expect]` table and give it in clean spelling."""

    @abstractmethod
    def mismatches(self, position: P, expectation: Table) -> list[Message]:
        """How the position differs from what `read_expectation` gave."""

    def apply(self, position: P, move: Move) -> Outcome[P] | Refusal:
        if objections := self.objections(position, move):
            return objections[0]
        return Outcome(self, position, move, self.advance(position, move))

    def replacing(self, **named_rules: Any) -> Self:
        return replace(self, **named_rules)


@dataclass(frozen=True, repr=False)
class Outcome(Generic[P]):
    """A move that was played."""

    rules: Rules[P]
    before: P
    move: Move
    position: P

    @property
    def events(self) -> tuple[Event[P], ...]:
        # Never kept: each holds a board, and a long game's worth slows every garbage collection.
        log: list[Event[P]] = []
        self.rules.advance(self.before, self.move, log)
        return tuple(log)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.events))


@dataclass(frozen=True, eq=False)
class Variant:
    """The game with one rule read another way: a table's own ruling, or a learner's misconception."""

    id: str
    rule: str
    changes: Mapping[str, Any]

    def of(self, rules: Rules[P]) -> Rules[P]:
        return rules.replacing(**self.changes)
