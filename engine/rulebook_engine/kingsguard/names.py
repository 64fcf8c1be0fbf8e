"""What things are called, as messages."""

from rulebook_engine.core.messages import Message
from rulebook_engine.kingsguard.grid import Cell, spell
from rulebook_engine.kingsguard.words import say


def card(kind: str) -> Message:
    return say.name("card", kind)


def card_at(kind: str, cell: Cell) -> Message:
    """A card as a sentence names it: "Fighter at 2:1"."""
    return say("placed-card", name=card(kind), cell=spell(cell))


def form(form_id: str) -> Message:
    return say.name("form", form_id)
