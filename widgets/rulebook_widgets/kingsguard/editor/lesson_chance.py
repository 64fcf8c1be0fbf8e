"""Asking a lesson's author what is drawn and spun.

A learner plays the lesson with the tutor's own chance, so the answer becomes the start's random generator.
"""

from collections.abc import Sequence

from rulebook_engine import Match
from rulebook_engine.authoring import Move, Table, seeded
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.position import SIDES, Position
from rulebook_engine.kingsguard.rules.spawn import Spawn, spawn_count
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.rules.wheel import Wheel
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import Field, Inquiry, WhatIf

# Enough for a turn's three lines and its spin, which one seed in 420 gives.
_MOST_SEEDS = 5000
_CHANCES = (Spawn(), Wheel())


def inquiry(match: Match[Position], move: Move | None, told: Table) -> Inquiry | None:
    if move is None or move not in _CHANCES or match.rules.objections(match.position, move):
        return None
    fields = [_side(told)] if isinstance(move, Wheel) else _lines(match, told)
    if not fields:
        return None
    values = tuple(field.value for field in fields)
    if None in values:
        return Inquiry(say("lesson-ask-chance"), fields)
    wanted = Wheel(*values) if isinstance(move, Wheel) else Spawn(values)
    start = match.rules.write_position(match.start)
    # Failing that, the move itself says what came, as in a worked example.
    if (chance := _chance_for(match, move, wanted)) is not None:
        start["chance"], wanted = chance, move
    return Inquiry(say("lesson-ask-chance"), fields, WhatIf(say("lesson-chance-done"), start, [str(wanted)]))


def _side(told: Table) -> Field:
    sides = [(say(f"real-wheel-{side}"), side) for side in SIDES]
    side = told.get("side")
    return Field(
        "side", say("lesson-wheel"), [(say("lesson-choose"), None), *sides], side if side in SIDES else None
    )


def _lines(match: Match[Position], told: Table) -> list[Field]:
    pack, fields = match.rules.pack, list[Field]()
    for number, kind in enumerate(match.position.deck[: spawn_count(State(match.rules, match.position))]):
        free = [it for it in range(1, pack.board.lines + 1) if all(it != each.value for each in fields)]
        options = [(say("lesson-choose"), None), *((say("real-line", line=line), line) for line in free)]
        line = told.get(name := f"line {number}")
        label = say("real-ask-line", name=names.card(pack, kind))
        fields.append(Field(name, label, options, line if line in free else None))
    return fields


def _chance_for(match: Match[Position], move: Move, wanted: Move) -> int | None:
    """A generator with which every earlier draw and spin comes out as it did, and this one as wanted."""
    advance = match.rules.advance
    draws: Sequence[tuple[Position, Move, Position]] = [
        *((it.before, it.move, advance(it.before, it.move)) for it in match.played if it.move in _CHANCES),
        (match.position, move, advance(match.position, wanted)),
    ]

    def fits(chance: int) -> bool:
        for before, made, after in draws:
            reached = advance(before._replace(chance=chance), made)
            if reached != after._replace(chance=(chance := reached.chance)):
                return False
        return True

    return next(filter(fits, map(seeded, range(_MOST_SEEDS))), None)
