"""Playing a scenario and comparing what happens with what the file says."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from rulebook_engine.core.events import P, Refusal
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move, Outcome, Rules
from rulebook_engine.core.scenario import Scenario, ScriptedMove
from rulebook_engine.core.words import say


@dataclass(frozen=True)
class Replay(Generic[P]):
    """Each move that was tried with its result, where play ended, and what went otherwise than written."""

    results: list[tuple[Move, Outcome[P] | Refusal]]
    position: P
    mismatches: list[Message]

    @property
    def ok(self) -> bool:
        return not self.mismatches


def replay(scenario: Scenario[P], rules: Rules[P] | None = None) -> Replay[P]:
    """Play the scenario, by its own rules or by a variant of them."""
    rules = rules or scenario.rules
    position = scenario.start
    results: list[tuple[Move, Outcome[P] | Refusal]] = []
    mismatches: list[Message] = []
    for number, scripted in enumerate(scenario.moves, 1):
        move = scripted.move
        objections = rules.objections(position, move)
        if objections:
            results.append((move, objections[0]))
        else:
            before, position = position, rules.advance(position, move)
            results.append((move, Outcome(rules, before, move, position)))
        surprises = _surprises(scripted, objections)
        if scripted.expect:
            surprises += rules.mismatches(position, scripted.expect)
        mismatches += [
            say("problem-in-move", number=number, move=rules.write_move(move), problem=surprise)
            for surprise in surprises
        ]
        if objections and not scripted.refused:
            return Replay(results, position, mismatches)
    return Replay(results, position, mismatches + rules.mismatches(position, scenario.expect))


def _surprises(scripted: ScriptedMove, objections: Sequence[Refusal]) -> list[Message]:
    if not objections:
        return [say("was-allowed")] if scripted.refused else []
    cited = objections[0]
    if not scripted.refused:
        return [say("was-refused", rule=cited.rule, reason=cited.message)]
    if isinstance(scripted.refused, str) and all(refusal.rule != scripted.refused for refusal in objections):
        return [say("refused-otherwise", rule=cited.rule, expected=scripted.refused)]
    return []
