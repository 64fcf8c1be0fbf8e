"""The panels hand over any game's rules; this package needs its own."""

from rulebook_engine.core.rules import Rules
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.ruleset import SinisterRules


def own_rules(rules: Rules[Position]) -> SinisterRules:
    assert isinstance(rules, SinisterRules)
    return rules
