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
    return own(own_name) or say.name("form", form_id)


def deployment(pack: Pack, deployment_id: str) -> Message:
    return _component("deployment", deployment_id, pack.deployments.get(deployment_id))


def own(name: str) -> Message | None:
    """An owner's name for a component, if they gave one."""
    return say("own-name", name=name) if name.strip() else None


def _component(kind: str, component_id: str, component: Component | None) -> Message:
    return own(component.name if component else "") or say.name(kind, component_id)
