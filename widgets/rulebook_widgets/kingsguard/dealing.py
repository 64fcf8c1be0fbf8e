"""The choices before a new game."""

from rulebook_engine.core.rules import Table
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard.describe import deployment_name
from rulebook_widgets.kingsguard.words import say
from rulebook_widgets.view import Field


def setup_fields(rules: KingsGuardRules, chosen: Table) -> list[Field]:
    names = list(rules.pack.deployments)
    if not names:
        return []
    current = chosen["deployment"] if chosen.get("deployment") in names else names[0]
    options = [(deployment_name(name), name) for name in names]
    return [Field("deployment", say("field-deployment"), options, current)]
