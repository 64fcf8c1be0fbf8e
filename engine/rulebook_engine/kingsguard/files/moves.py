"""Moves, as files spell them and as the rules take them.

("swap", cell, cell)   ("ready",)   ("spawn", *lines)   ("wheel",) or ("wheel", side)
("attack", members, target), the members a sorted tuple of one cell or more
("done",)   ("enemy",)   ("advance",)   ("slide", source, target)   ("end",)   ("resign",)
"""

import re

from rulebook_engine.core.errors import InputError, one_of
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import Move
from rulebook_engine.kingsguard.grid import places, read_cell, read_line, spell
from rulebook_engine.kingsguard.position import SIDES
from rulebook_engine.kingsguard.words import say

_SAMPLES = {
    "swap": "swap 1:1 2:3",
    "ready": "ready",
    "spawn": "spawn 2 5 7",
    "wheel": "wheel army",
    "attack": "attack 2:2+3:2 2:1",
    "done": "done",
    "enemy": "enemy",
    "advance": "advance",
    "slide": "slide 2:2 2:1",
    "end": "end",
    "resign": "resign",
}
_SPACED_SIGN = re.compile(r" ?([:+]) ?")
# A Japanese keyboard gives the long vowel mark for a minus.
_SPACED_MINUS = re.compile(r":[-ー] ?")


def close_up(text: str) -> str:
    """Without stray spaces inside cells and formations."""
    return _SPACED_MINUS.sub(":-", _SPACED_SIGN.sub(r"\1", text))


def read_move(text: str, lines: int) -> Move:
    verb, *words = close_up(text).split() or [""]
    match one_of(verb, _SAMPLES), words:
        case "swap", [one, other]:
            return (verb, *sorted((read_cell(one, lines), read_cell(other, lines))))
        case "slide", [source, target]:
            return verb, read_cell(source, lines), read_cell(target, lines)
        case "attack", [members, target]:
            cells = sorted(read_cell(member, lines) for member in members.split("+"))
            return verb, tuple(cells), read_cell(target, lines)
        case "spawn", _:
            return (verb, *(read_line(word, lines) for word in words))
        case "wheel", [side]:
            return verb, one_of(side, SIDES)
        case _, [] if verb not in ("swap", "slide", "attack"):
            return (verb,)
    raise InputError(say("problem-move", verb=verb, sample=_SAMPLES[verb]))


def write_move(move: Move) -> str:
    match move:
        case "attack", members, target:
            return f"attack {'+'.join(places(*members))} {spell(target)}"
        case ("swap" | "slide") as verb, source, target:
            return f"{verb} {spell(source)} {spell(target)}"
    return " ".join(map(str, move))


def name_move(move: Move) -> Message:
    match move:
        case "attack", members, target:
            return say("move-attack", count=len(members), members=places(*members), target=spell(target))
        case ("swap" | "slide") as verb, source, target:
            return say(f"move-{verb}", source=spell(source), target=spell(target))
        case "spawn", *lines if lines:
            return say("move-spawn-on", count=len(lines), lines=lines)
    return say("-".join(("move", *move)))
