"""What things are called, as messages."""

from collections.abc import Collection

from rulebook_engine.authoring import Message, Pointer, pointer
from rulebook_engine.kingsguard.grid import Cell, from_the_left, places, spell
from rulebook_engine.kingsguard.pack import Component, Pack
from rulebook_engine.kingsguard.phrasebook import say

_DIRECTIONS = {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}


def card(pack: Pack, kind: str) -> Message:
    return _component("card", kind, pack.units.get(kind) or pack.monsters.get(kind))


def unit_at(pack: Pack, kind: str, cell: Cell, letter: str) -> Pointer:
    """A unit's name, by the letter on its card, "Fighter B", or with no letter, "the Wizard"."""
    which = "letter" if letter else "only"
    return pointer(say("placed-card", name=card(pack, kind), which=which, detail=letter, line=0), spell(cell))


def monster_at(pack: Pack, kind: str, cell: Cell, of_its_kind: Collection[Cell]) -> Pointer:
    """The shortest name that tells a monster from its kind: "the Kobold", "the top Kobold on line 3"."""
    queue = from_the_left(other for other in of_its_kind if other[0] == cell[0])
    number = queue.index(cell) + 1
    if len(queue) == 1:
        which = "only" if len(of_its_kind) == 1 else "line"
    else:
        which = {1: "bottom", len(queue): "top"}.get(number, "queued")
    name = say("placed-card", name=card(pack, kind), which=which, detail=number, line=cell[0])
    return pointer(name, spell(cell))


def marked(*cells: Cell) -> Pointer:
    """A pointer to cells that have no name of their own: "the marked cell"."""
    return pointer(say("marked-cells", count=len(cells)), *places(*cells))


def formation_at(name: Message, members: Collection[Cell]) -> Pointer:
    return pointer(say("placed-formation", form=name), *places(*members))


def way(source: Cell, target: Cell) -> Message:
    """Where a slide goes: "up", or for one that is no single step, "to the marked cell"."""
    direction = _DIRECTIONS.get((target[0] - source[0], target[1] - source[1]))
    return say("way", direction=direction) if direction else say("way-to", cell=marked(target))


def form(form_id: str, own_name: str) -> Message:
    return own(own_name) or say.name("form", form_id)


def deployment(pack: Pack, deployment_id: str) -> Message:
    return _component("deployment", deployment_id, pack.deployments.get(deployment_id))


def own(name: str) -> Message | None:
    """An owner's name for a component, if they gave one."""
    return say("own-name", name=name) if name.strip() else None


def _component(kind: str, component_id: str, component: Component | None) -> Message:
    return own(component.name if component else "") or say.name(kind, component_id)
