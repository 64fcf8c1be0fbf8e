"""The choices before a new game."""

from rulebook_engine.authoring import Table
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import Field


def setup_fields(rules: KingsGuardRules, chosen: Table) -> list[Field]:
    ids = list(rules.pack.deployments)
    if not ids:
        return []
    current = chosen["deployment"] if chosen.get("deployment") in ids else ids[0]
    options = [(names.deployment(rules.pack, name), name) for name in ids]
    return [Field("deployment", say("field-deployment"), options, current)]
