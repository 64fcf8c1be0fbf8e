"""The ways in which a described position can be impossible."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from rulebook_engine.authoring import InputError
from rulebook_engine.sinister.files.keys import MOST_CARDS
from rulebook_engine.sinister.grid import CELL_NAMES, HALLWAY, Cell, Spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import is_for_classes
from rulebook_engine.sinister.pack.items import MOST_ITEMS, count_shards
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import ACTIONS_A_TURN, MINION_SUPPLY, RITUALS_DRAWN, Position
from rulebook_engine.sinister.rules.cards import waits
from rulebook_engine.sinister.rules.state import State

MOST_HEALTH = 9999


def check_possible(state: State) -> None:
    position = state.before
    _check_map(state.pack, position)
    _check_totals(position)
    _check_ending(position)
    _check_turn(position)
    _check_choice(state)


def _check_map(pack: Pack, position: Position) -> None:
    def face_up(cell: Cell, thing: str, *where: str) -> None:
        if not position.tiles[cell].face_up:
            raise InputError(say("bad-face-down", thing=thing, tile=CELL_NAMES[cell]), *where)

    def printed(spot: Spot, thing: str, *where: str) -> None:
        face_up(spot.cell, thing, *where)
        if spot.space > (count := len(pack.tiles[position.tiles[spot.cell].id].spaces)):
            raise InputError(say("bad-no-space", space=str(spot), count=count), *where)

    if not position.tiles[HALLWAY].face_up:
        raise InputError(say("bad-hallway-down"), "tiles", CELL_NAMES[HALLWAY])
    for player in position.players:
        printed(player.at, "pawn", "players", player.seat, "at")
    for spot, _ in position.items:
        printed(spot, "item", "items", str(spot))
    for cell in position.minions:
        face_up(cell, "minion", "minions")
    for line in position.portals:
        face_up(line.cell, "portal", "portals")
        if line.ends not in pack.tiles[position.tiles[line.cell].id].dotted:
            raise InputError(say("bad-no-line", line=str(line)), "portals")
    _check_once((CELL_NAMES[cell] for cell in position.minions), "minions")
    _check_once(position.portals, "portals")


def _check_once(things: Iterable[object], key: str) -> None:
    for thing, count in Counter(things).items():
        if count > 1:
            raise InputError(say("bad-twice", given=str(thing)), key)


def _check_totals(position: Position) -> None:
    """Refuse totals that are too high.

    Play can't raise them, so whatever follows from a readable position is readable.
    """
    carried = [item for player in position.players for item in player.backpack]
    if sum(map(len, (carried, position.items, position.item_pile, position.discards))) > MOST_ITEMS:
        raise InputError(say("bad-item-count", most=MOST_ITEMS))
    if len(position.rituals) + len(position.drawn) > MOST_CARDS:
        raise InputError(say("bad-ritual-count", most=MOST_CARDS), "rituals")
    if position.sorcerer_health + count_shards(carried) > MOST_HEALTH:
        raise InputError(say("bad-health-total", most=MOST_HEALTH), "sorcerer_health")
    if count_shards(position.discards):
        raise InputError(say("bad-shard-discarded"), "discards")
    if len(position.minions) > MINION_SUPPLY:
        raise InputError(say("bad-minion-count", most=MINION_SUPPLY), "minions")


def _check_ending(position: Position) -> None:
    phase, overrun = position.phase, len(position.minions) == MINION_SUPPLY
    if position.sorcerer_health == 0 and phase != "won":
        raise InputError(say("bad-unmarked-win"), "phase")
    if overrun and phase != "lost":
        raise InputError(say("bad-unmarked-minions"), "phase")
    if phase == "story" and not position.story:
        raise InputError(say("bad-unmarked-story"), "phase")
    if phase == "won" and position.sorcerer_health:
        raise InputError(say("bad-false-win", health=position.sorcerer_health), "phase")
    if phase == "lost" and position.story and not overrun:
        raise InputError(say("bad-false-loss"), "phase")


def _check_turn(position: Position) -> None:
    _check_once(position.used, "used")
    if position.phase == "story":
        begun = {
            "actions": position.actions != ACTIONS_A_TURN,
            "boots": position.boots,
            "used": position.used,
        }
        for key, has_begun in begun.items():
            if has_begun:
                raise InputError(say("bad-story-phase"), key)


def _check_choice(state: State) -> None:
    position = state.before
    drawn, pending = position.drawn, position.pending
    if bool(drawn) + bool(pending) != (position.phase == "choice"):
        raise InputError(say("bad-choice"), "phase")
    if len(drawn) > RITUALS_DRAWN or (drawn and position.player.ritual):
        raise InputError(say("bad-drawn"), "drawn")
    if bool(pending) != bool(position.cause) or (position.cause == "ritual" and not position.player.ritual):
        raise InputError(say("bad-cause"), "cause")
    if pending and not waits(state, pending[0]):
        raise InputError(say("bad-pending"), "pending")
    for effect in pending[position.cause == "class" :]:
        if is_for_classes(effect):
            raise InputError(say("bad-class-effect", given=str(effect)), "pending")
