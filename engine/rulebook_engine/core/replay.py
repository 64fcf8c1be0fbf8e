"""Playing a list of moves from a position, and comparing the result with what a scenario expects."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic

from rulebook_engine.core.arguments import check_kind
from rulebook_engine.core.events import Event, P, Refusal
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import say
from rulebook_engine.core.pointing import located
from rulebook_engine.core.rules import Move, Outcome, Rules, Table, Variant
from rulebook_engine.core.scenario import Scenario, ScriptedMove


@dataclass
class Replay(Generic[P]):
    """The result of trying a list of moves: what came of each, and the position where play ended.

    A refused move changes nothing. `mismatches` are what went otherwise than a scenario's file says.
    """

    rules: Rules[P] = field(repr=False)
    start: P
    position: P
    results: list[tuple[Move, Outcome[P] | Refusal]] = field(default_factory=list)
    mismatches: list[Message] = field(default_factory=list)

    @classmethod
    def of(cls, rules: Rules[P], start: P, moves: Iterable[Move]) -> Replay[P]:
        played = cls(rules, start, start)
        for move in moves:
            played._try(move)
        return played

    def _try(self, move: Move) -> Sequence[Refusal]:
        if objections := self.rules.objections(self.position, move):
            self.results.append((move, objections[0]))
        else:
            before, self.position = self.position, self.rules.advance(self.position, move)
            self.results.append((move, Outcome(self.rules, before, move, self.position)))
        return objections

    def under(self, variant: Variant) -> Replay[P]:
        """The same moves, with one rule read another way."""
        return Replay.of(variant.of(self.rules), self.start, self.moves)

    @property
    def ok(self) -> bool:
        return not self.mismatches

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for move, _ in self.results)

    @cached_property
    def narrated(self) -> list[Message]:
        """Each move in words, with its pieces named as they stood when it was tried."""
        position, told = self.start, []
        for move, result in self.results:
            told.append(self.rules.narrate_move(position, move))
            position = result.position if isinstance(result, Outcome) else position
        return told

    @property
    def outcomes(self) -> list[Outcome[P]]:
        return [result for _, result in self.results if isinstance(result, Outcome)]

    @property
    def refusals(self) -> list[Refusal]:
        return [result for _, result in self.results if isinstance(result, Refusal)]

    @cached_property
    def events(self) -> list[Event[P]]:
        return [event for outcome in self.outcomes for event in outcome.events]

    @cached_property
    def state(self) -> Table:
        """The final position, as a scenario file has it."""
        return self.rules.write_position(self.position)


def replay(scenario: Scenario[P], rules: Rules[P] | None = None) -> Replay[P]:
    """Play the scenario, by its own rules or by a variant of them. An unexpected refusal ends it.

    The result has `ok`, `mismatches`, `events`, `refusals` and the final `state`.

    >>> from pathlib import Path
    >>> _ = Path("hasty.toml").write_text('format = 2\\ngame = "sinister"\\nmoves = ["end"]')
    >>> played = replay(load_scenario("hasty.toml"))
    >>> played.ok, played.refusals[0].rule
    (False, 'turn.order')
    """
    check_kind("scenario", scenario, Scenario, "scenario")
    rules = rules or scenario.rules
    check_kind("rules", rules, type(scenario.rules), "rules")
    played = Replay(rules, scenario.start, scenario.start)
    for number, scripted in enumerate(scenario.moves, 1):
        objections = played._try(scripted.move)
        surprises = _surprises(scripted, objections)
        if scripted.expect:
            surprises += rules.mismatches(played.position, scripted.expect)
        played.mismatches += [
            say("problem-in-move", number=number, move=str(scripted.move), problem=surprise)
            for surprise in surprises
        ]
        if objections and not scripted.refused:
            return played
    played.mismatches += rules.mismatches(played.position, scenario.expect)
    return played


def _surprises(scripted: ScriptedMove, objections: Sequence[Refusal]) -> list[Message]:
    if not objections:
        return [say("was-allowed")] if scripted.refused else []
    cited = objections[0]
    if not scripted.refused:
        return [say("was-refused", rule=cited.rule, reason=located(cited.message))]
    if isinstance(scripted.refused, str) and all(refusal.rule != scripted.refused for refusal in objections):
        return [say("refused-otherwise", rule=cited.rule, expected=scripted.refused)]
    return []
