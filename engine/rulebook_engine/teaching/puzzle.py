"""What every exercise and drill has: a scenario, the rules that it teaches, and what it rests on."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from rulebook_engine.core.events import Mark, P
from rulebook_engine.core.examples import steps_of
from rulebook_engine.core.messages import Message
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.scenario import Scenario
from rulebook_engine.teaching.course import Course, Given, Misconception

MOST_STARS = 3


@dataclass(frozen=True, eq=False, kw_only=True)
class Puzzle(Generic[P]):
    course: Course[P]
    scenario: Scenario[P]
    rules: tuple[str, ...]
    intro: Message | None = None
    # Rules whose ruling it rests on though no event says so, and those whose ruling doesn't matter here.
    assumes: tuple[str, ...] = ()
    regardless: tuple[str, ...] = ()

    @cached_property
    def truth(self) -> Replay[P]:
        """The file's moves in the true game."""
        scenario = self.scenario
        return Replay.of(scenario.rules, scenario.start, (scripted.move for scripted in scenario.moves))

    @property
    def tested(self) -> tuple[str, ...]:
        """The rules that solving it shows to be known, the main one first."""
        return self.rules

    def depends_on(self) -> list[str]:
        """The rules whose other reading, among those that a table can switch to, would change the result."""
        return []

    @cached_property
    def rulings(self) -> tuple[str, ...]:
        """The rules of which it needs the part that we inferred."""
        notes = self.course.game.notes
        cited = [
            step.rule
            for step in steps_of(self.truth)
            if step.rule and (step.inferred or notes[step.rule].source == "inferred")
        ]
        taught = [rule for rule in self.rules if notes[rule].source == "inferred"]
        relevant = [rule for rule in cited if rule not in self.regardless]
        return tuple(dict.fromkeys([*self.assumes, *taught, *relevant, *self.depends_on()]))

    @cached_property
    def givens(self) -> list[Given]:
        """All that must be shown with the question, since the learner couldn't know it from the manual."""
        notes = [self.course.game.notes[rule] for rule in self.rulings]
        givens = [*self.course.givens(self.truth)]
        givens += [Given("inferred", note.ruling or note.text, note.id) for note in notes]
        return list({given.message.text(): given for given in givens}.values())


@dataclass(frozen=True)
class Contrast(Generic[P]):
    """A mistake that a misconception explains: the same moves as the learner expected them, and in fact."""

    misconception: Misconception
    expected: Replay[P]
    actual: Replay[P]
    expected_marks: tuple[Mark, ...] = ()
    actual_marks: tuple[Mark, ...] = ()

    @property
    def has_two_boards(self) -> bool:
        """A question about what is still to come, such as the turns left, ends on one board either way."""
        return self.expected.position != self.actual.position or self.expected_marks != self.actual_marks


@dataclass(frozen=True)
class Hint:
    """One of three steps: the rule, the place, then the move or answer."""

    message: Message
    rule: str | None = None
    marks: tuple[Mark, ...] = ()
    # When the goal is out of reach: how many moves to take back.
    undo: int = 0
