"""The panels know only the interface of every game; this package needs its own game's rules."""

from rulebook_engine.core.rules import Rules
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.ruleset import KingsGuardRules


def own_rules(rules: Rules[Position]) -> KingsGuardRules:
    assert isinstance(rules, KingsGuardRules)
    return rules
