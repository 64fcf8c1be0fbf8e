"""The mutable state that a move is played on, and the three decorators that rules are written with.

A rule is a plain function that takes the state first. It reads the state, assigns to it, and reports.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar, TypeVarTuple, cast

from rulebook_engine.core.events import Event, Mark, P
from rulebook_engine.core.messages import Message

T = TypeVar("T")
Given = TypeVarTuple("Given")

# For each replaced rule, the function that stands in for it.
Replacements: TypeAlias = dict[Callable[..., Any], Callable[..., Any]]


class GameOver(Exception):
    """Raised by a rule that ends the game, so that nothing further is resolved."""


class RulesInForce(Protocol):
    """What a state needs of its `Rules`."""

    pack: Any
    replacements: Replacements
    memory: defaultdict[object, dict[Any, Any]]

    def __hash__(self) -> int: ...


class BaseState(Generic[P]):
    """A working copy of a position, with the same fields, which the rules may assign.

    It lasts for one move. The position that it was made from stays as it is, in `before`.
    """

    def __init__(self, rules: RulesInForce, position: P, log: list[Event[P]] | None = None) -> None:
        self.rules = rules
        self.pack = rules.pack
        self.before = position
        self.log = log
        self.load(position)

    def load(self, position: Any) -> None:
        """Copy the position's fields in. A game may override this and `position`, for types and speed."""
        vars(self).update(position._asdict())

    def position(self) -> P:
        """The position as it now stands."""
        before: Any = self.before
        return cast(P, before._make(getattr(self, field) for field in before._fields))

    def rewound(self) -> Self:
        """A fresh state for the position before the move, to compare with."""
        return type(self)(self.rules, self.before)

    def report(self, rule: str, message: Message, *marks: Mark, inferred: bool = False) -> None:
        """Tell what has just happened, and by which rule. `inferred` marks what a ruling decided."""
        if self.log is not None:
            self.log.append(Event(rule, message, self.position(), marks, inferred))


def reporting(report: Callable[[*Given], None]) -> Callable[[*Given], None]:
    """Mark a function that only reports events. It is skipped when no log is kept, as in a search."""

    @wraps(report)
    def if_logged(*given: Any) -> None:
        if given[0].log is not None:
            report(*given)

    return cast("Callable[[*Given], None]", if_logged)


class Replaceable(Protocol[*Given, T]):
    """A rule that a ruling or a misconception may replace. Calling it calls whichever is in force."""

    def __call__(self, *given: *Given) -> T: ...

    def ours(self, *given: *Given) -> T:
        """The rule as we wrote it, for a replacement to build on."""

    def in_force(self, state: Any) -> Callable[[*Given], T]:
        """The function that a call would go to, for a loop that is too hot to look it up each time."""

    def replaced_by(self, other: Callable[[*Given], T]) -> Replacements:
        """A replacement of this rule, to give to a `Variant`. Join several with `|`."""


def replaceable(rule: Callable[[*Given], T]) -> Replaceable[*Given, T]:
    """Mark a rule that some ruling or misconception replaces."""

    @wraps(rule)
    def call(*given: Any) -> Any:
        return given[0].rules.replacements.get(call, rule)(*given)

    vars(call).update(
        ours=rule,
        in_force=lambda state: state.rules.replacements.get(call, rule),
        replaced_by=lambda other: {call: other},
    )
    return cast("Replaceable[*Given, T]", call)


def remembered(work_out: Callable[[*Given], T]) -> Callable[[*Given], T]:
    """Cache a function's result for each set of rules and each set of further arguments.

    It may look at the pack and call replaceable rules, but its answer must not depend on the position.
    """

    @wraps(work_out)
    def recall(state: Any, *given: Any) -> Any:
        known = state.rules.memory[work_out]
        try:
            return known[given]
        except KeyError:
            answer = known[given] = cast(Any, work_out)(state, *given)
            return answer

    return cast("Callable[[*Given], T]", recall)
