"""What every exercise and drill has: a scenario, the rules that it teaches, and what it rests on."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic

from rulebook_engine.core.events import Mark, P
from rulebook_engine.core.examples import steps_of
from rulebook_engine.core.messages import Message
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Variant
from rulebook_engine.core.scenario import Scenario
from rulebook_engine.teaching.course import Course, Given, Misreading
from rulebook_engine.teaching.phrasebook import say

MOST_STARS = 3


@dataclass(frozen=True, eq=False, kw_only=True)
class Puzzle(ABC, Generic[P]):
    course: Course[P]
    scenario: Scenario[P]
    rules: tuple[str, ...]
    intro: Message | None = None
    # Rules whose ruling it rests on though no event says so, and those whose ruling doesn't matter here.
    assumes: tuple[str, ...] = ()
    regardless: tuple[str, ...] = ()
    # By rule, its own sentence for the part of a ruling that it rests on.
    sentences: Mapping[str, Message] = field(default_factory=dict)

    @cached_property
    def truth(self) -> Replay[P]:
        """The replay of the file's moves by the true rules."""
        scenario = self.scenario
        return Replay.of(scenario.rules, scenario.start, (scripted.move for scripted in scenario.moves))

    @property
    def tested(self) -> tuple[str, ...]:
        """The rules that solving it shows to be known, the main one first."""
        return self.rules

    @abstractmethod
    def changes_under(self, variant: Variant) -> bool:
        """Whether it comes out otherwise with one rule read another way."""

    def depends_on(self) -> list[str]:
        """The rules for which switching to another fair reading would change the result."""
        return [ruling.rule for ruling in self.course.game.rulings if self.changes_under(ruling)]

    @cached_property
    def rulings(self) -> tuple[str, ...]:
        """The rules whose inferred part the puzzle needs."""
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
        """What could change the result, and the learner couldn't know from the manual."""
        offered = list(self.course.givens(self.truth))
        givens = [given for given in offered if given.without is None or self.changes_under(given.without)]
        # The course may give a long ruling in parts, of which only some bear on this.
        in_parts = {given.rule for given in offered if given.without}.difference(self.assumes)
        givens += [
            Given("inferred", self._ruling(rule), rule) for rule in self.rulings if rule not in in_parts
        ]
        return list({given.message.text(): given for given in givens}.values())

    def _ruling(self, rule: str) -> Message:
        """The sentence that tells a rule's ruling by itself.

        A ruling is written to follow its rule, so alone it needs a sentence of its own, or a subject.
        """
        game = self.course.game
        if rule in self.sentences:
            return self.sentences[rule]
        if game.say.has(f"assumes-{rule}"):
            return game.say(f"assumes-{rule}")
        note = game.notes[rule]
        return say("titled-ruling", title=note.title, ruling=note.ruling or note.text)


@dataclass(frozen=True)
class Contrast(Generic[P]):
    """A mistake set against the truth: every misreading that fits it, and what the moves really do.

    The learner may hold any of them, or none.
    """

    misreadings: Sequence[Misreading[P]]
    actual: Replay[P]
    expected_marks: tuple[Mark, ...] = ()
    actual_marks: tuple[Mark, ...] = ()

    def has_own_board(self, misreading: Misreading[P]) -> bool:
        """Whether the misreading ends on another board than the truth.

        A question about what is still to come, such as the turns left, ends on one board either way.
        """
        is_elsewhere = misreading.expected.position != self.actual.position
        return is_elsewhere or self.expected_marks != self.actual_marks


@dataclass(frozen=True)
class Hint:
    """One hint. They come in order: the rule, then the place if there is one, then the move or answer."""

    message: Message
    rule: str | None = None
    marks: tuple[Mark, ...] = ()
    # When the goal is out of reach: how many moves to take back.
    undo: int = 0
    gives_away: bool = False
