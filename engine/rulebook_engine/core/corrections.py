"""Which of the components that a scenario rests on are different in an owner's box."""

from typing import Any

from rulebook_engine.core.game import Edition
from rulebook_engine.core.provenance import values
from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import Table
from rulebook_engine.core.scenario import Scenario

# These make no difference to a component that is already in play.
_NOT_PLAYED = ("name", "text", "count", "card")


def is_corrected(box: Edition[Any], section: str, name: str) -> bool:
    """Whether the box's owner has added this component, removed it, or changed how it plays."""
    return _face(box, section, name) != _face(box.game.standard, section, name)


def corrected_in(scenario: Scenario[Any], box: Edition[Any]) -> list[tuple[str, str]]:
    """The section and id of each component of the scenario that the owner has corrected.

    A formation that would stand only with the owner's box counts too.
    """
    played = Replay.of(scenario.rules, scenario.start, (scripted.move for scripted in scenario.moves))
    positions = [played.start, *(outcome.position for outcome in played.outcomes)]
    in_play = (
        address
        for position in positions
        for rules in (scenario.rules, box.rules)
        for address in rules.components_in_play(position)
    )
    return [
        address
        for address in dict.fromkeys(in_play)
        if is_corrected(box, *address) and _face(box, *address) != _face(scenario.edition, *address)
    ]


def _face(edition: Edition[Any], section: str, name: str) -> Table | None:
    if (table := edition.components[section].get(name)) is None:
        return None
    return {
        key: each
        for key, each in values(edition.game, section, name, table).items()
        if key not in _NOT_PLAYED
    }
