"""Goals: conditions on a position, such as `players.blue.health >= 3`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from rulebook_engine.core.errors import InputError, one_of, quote
from rulebook_engine.core.events import P
from rulebook_engine.core.messages import Message
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Rules, Table
from rulebook_engine.core.schema import read_integer
from rulebook_engine.teaching.phrasebook import say

_LARGEST_BOUND = 1_000_000


def _amount(value: Any) -> int:
    return value if isinstance(value, int) else len(value or ())


def _contents(value: Any) -> Counter[str]:
    entries = [*value, *value.values()] if isinstance(value, dict) else value
    return Counter(map(str, entries if isinstance(entries, list) else ()))


_TESTS: dict[str, Callable[[Any, Sequence[str]], bool]] = {
    "=": lambda value, operands: str(value) in operands,
    "!=": lambda value, operands: str(value) not in operands,
    ">=": lambda value, operands: _amount(value) >= int(operands[0]),
    "<=": lambda value, operands: _amount(value) <= int(operands[0]),
    "has": lambda value, operands: Counter(operands) <= _contents(value),
    "lacks": lambda value, operands: not Counter(operands) & _contents(value),
}


def _look_up(value: Any, path: str) -> Any:
    """The value at a dotted path, whose keys may hold dots themselves; None if there is none."""
    if not isinstance(value, dict):
        return None
    if path in value:
        return value[path]
    key = next((key for key in value if path.startswith(f"{key}.")), None)
    return None if key is None else _look_up(value[key], path[len(key) + 1 :])


@dataclass(frozen=True)
class Condition:
    path: str
    test: str
    operands: tuple[str, ...]

    @classmethod
    def read(cls, text: str, samples: Sequence[Table]) -> Condition:
        """Parse a condition, whose path must lead somewhere in one of the sample positions."""
        if len(parts := text.split()) < 3:
            raise InputError(say("goal-unreadable", given=quote(text)))
        path, test, *operands = parts
        if one_of(test, _TESTS) in (">=", "<="):
            read_integer(" ".join(operands), 0, _LARGEST_BOUND)
        if all(_look_up(sample, path) is None for sample in samples):
            raise InputError(say("goal-no-such-key", given=quote(path)))
        return cls(path, test, tuple(operands))

    def holds(self, state: Table) -> bool:
        return _TESTS[self.test](_look_up(state, self.path), self.operands)


@dataclass(frozen=True)
class GoalOption:
    """Something that a teacher can choose as a goal: a sentence for the learner, and what it comes to."""

    label: Message
    conditions: tuple[str, ...]


def changed_keys(trial: Replay[Any]) -> Iterator[GoalOption]:
    """The default goals to offer a teacher: each value of the position that the moves changed."""
    start = trial.rules.write_position(trial.start)
    for key, value in trial.state.items():
        if isinstance(value, int | str) and value != start.get(key):
            yield GoalOption(say("own-bare-goal", conditions=f"{key} = {value}"), (f"{key} = {value}",))


@dataclass(frozen=True)
class Goal(Generic[P]):
    """What an exercise asks for: an `[expect]` table and further conditions, all of which must hold."""

    expect: Table
    conditions: tuple[Condition, ...]

    def reached(self, rules: Rules[P], position: P) -> bool:
        return not self.shortfall(rules, position)

    def shortfall(self, rules: Rules[P], position: P) -> int:
        """How many of the goal's parts don't hold."""
        missed = len(rules.mismatches(position, self.expect)) if self.expect else 0
        state = rules.write_position(position) if self.conditions else {}
        return missed + sum(not condition.holds(state) for condition in self.conditions)
