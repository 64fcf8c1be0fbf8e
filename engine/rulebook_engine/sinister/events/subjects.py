"""The marks and names that events have in common."""

from rulebook_engine.core.events import Mark, MarkKind
from rulebook_engine.core.messages import Message
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELL_NAMES, Cell, Line, Spot
from rulebook_engine.sinister.play import Play
from rulebook_engine.sinister.words import say


def mark(kind: MarkKind, *places: Cell | Spot | Line, text: str = "") -> Mark:
    return Mark(kind, tuple(CELL_NAMES[at] if isinstance(at, int) else str(at) for at in places), text)


def name(play: Play, who: int | None = None) -> Message:
    """A player's name; with no index, the active player's."""
    return names.seat(play.players[play.active if who is None else who].seat)


def everyone(play: Play, players: list[int]) -> Message:
    """Several names as one subject: "Blue, Red and Green"."""
    *others, last = (name(play, who) for who in players)
    return say("names-and", others=others, last=last) if others else last


def wounds(play: Play, victims: list[int]) -> tuple[Mark, ...]:
    return tuple(mark("bad", spot, text="-1") for spot in sorted({play.players[who].at for who in victims}))
