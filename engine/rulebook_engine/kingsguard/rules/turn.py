"""The order of a turn, the wheel (④), and the turn's and the game's end (⑨ ⑩)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebook_engine.core.chance import below
from rulebook_engine.core.events import Event, Mark, Refusal
from rulebook_engine.core.rules import Move
from rulebook_engine.kingsguard.grid import places
from rulebook_engine.kingsguard.pack import Battlefield
from rulebook_engine.kingsguard.position import SIDES, Log, Phase, Position, Side
from rulebook_engine.kingsguard.rules import damage
from rulebook_engine.kingsguard.words import say

if TYPE_CHECKING:
    from rulebook_engine.kingsguard.ruleset import KingsGuardRules


def as_the_wheel_says(position: Position, spun: Side) -> Side:
    return spun


def other_side_then_advance(position: Position) -> Phase:
    """The phase after the attack that is under way."""
    if position.phase != position.first:
        return "advance"
    return "monsters" if position.first == "army" else "army"


def no_monster_anywhere(position: Position) -> bool:
    """Asked whenever a monster has been removed."""
    return not (position.monsters or position.deck)


def begin(position: Position, turn: int, log: Log) -> Position:
    position = position._replace(phase="spawn" if position.deck else "wheel", turn=turn)
    if log is not None:
        log.append(Event("turn.order", say("event-turn", turn=turn), position))
        if not position.deck:
            log.append(Event("spawn.draw", say("event-deck-empty"), position, inferred=True))
    return position


def spin(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    index, chance = (
        (SIDES.index(move[1]), position.chance) if move[1:] else below(position.chance, len(SIDES))
    )
    first = rules.first_side(position, SIDES[index])
    position = position._replace(phase=first, first=first, chance=chance)
    if log is not None:
        log.append(Event("wheel.first", say(f"event-wheel-{first}"), position))
    return position


def end_attack(rules: KingsGuardRules, position: Position, log: Log) -> Position:
    position = position.changed(phase=rules.after_attack(position), spent=frozenset())
    if log is not None:
        log.append(Event("turn.order", say(f"event-next-{position.phase}"), position))
    return damage.recover(rules, position, log) if position.phase == "advance" else position


def end(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    return begin(position, position.turn + 1, log)


def win(position: Position, log: Log) -> Position:
    position = position.changed(phase="won")
    if log is not None:
        log.append(Event("end.win", say("event-win"), position))
    return position


def resign(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    position = position.changed(phase="lost")
    if log is not None:
        log.append(Event("end.resign", say("event-resign"), position, inferred=True))
    return position


def too_late(ending: str) -> Refusal:
    return Refusal(ending, say(f"refusal-{ending}"))


def out_of_order(position: Position, move: Move) -> list[Refusal]:
    refusals = [Refusal("turn.order", say(f"refusal-phase-{position.phase}"))]
    if (position.phase, move[0]) == ("advance", "slide"):
        refusals.append(Refusal("advance.gap", say("refusal-monsters-move-first")))
    return refusals


def king_stays(board: Battlefield) -> Refusal:
    return Refusal("card.unit", say("refusal-king"), (Mark("bad", places(board.king_cell)),), inferred=True)
