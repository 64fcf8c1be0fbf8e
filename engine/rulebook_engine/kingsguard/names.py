"""What things are called, as messages."""

from rulebook_engine.core.messages import Message
from rulebook_engine.kingsguard.grid import Cell, spell
from rulebook_engine.kingsguard.pack import Component, Pack
from rulebook_engine.kingsguard.words import say


def card(pack: Pack, kind: str) -> Message:
    return _component("card", kind, pack.units.get(kind) or pack.monsters.get(kind))


def card_at(pack: Pack, kind: str, cell: Cell) -> Message:
    """A card as a sentence names it: "Fighter at 2:1"."""
    return say("placed-card", name=card(pack, kind), cell=spell(cell))


def form(form_id: str, own_name: str) -> Message:
    return say("own-name", name=own_name) if own_name.strip() else say.name("form", form_id)


def deployment(pack: Pack, deployment_id: str) -> Message:
    return _component("deployment", deployment_id, pack.deployments.get(deployment_id))


def _component(kind: str, component_id: str, component: Component | None) -> Message:
    if component and component.name.strip():
        return say("own-name", name=component.name)
    return say.name(kind, component_id)
