"""The moves that are open in a position.

This is the hot path of every search, so short lists are built by loops: a comprehension costs a call.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from rulebook_engine.core.rules import Move
from rulebook_engine.sinister.grid import Cell
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_engine.sinister.position import RITUALS_DRAWN, Player, Position
from rulebook_engine.sinister.rules.classes import can_channel
from rulebook_engine.sinister.rules.rituals import can_complete
from rulebook_engine.sinister.rules.using import PLANS, QUARTER_TURNS

if TYPE_CHECKING:
    from rulebook_engine.sinister.ruleset import SinisterRules


def legal_moves(rules: SinisterRules, position: Position) -> list[Move]:
    if position.phase == "actions":
        player = position.player
        return [*_actions(rules, position, player), *_class_actions(rules, position, player), ("end",)]
    if position.phase == "story":
        return [("story",)]
    if position.drawn:
        orders = (False, True) if len(position.drawn) == RITUALS_DRAWN else (False,)
        return [("keep", card, reverse) for card in dict.fromkeys(position.drawn) for reverse in orders]
    if position.pending:
        options = rules.takeable(position, position.pending[0].subject)
        return list(dict.fromkeys(("take", rules.lowest(position, spot), item) for spot, item in options))
    return []


def _actions(rules: SinisterRules, position: Position, player: Player) -> list[Move]:
    costs, actions = rules.costs, position.actions
    moves: list[Move] = []
    if position.boots or actions >= costs["move"]:
        for spot in rules.destinations(rules, position, player.at):
            moves.append(("move", spot))
    if actions >= costs["explore"]:
        for cell in rules.explorable(rules, position, player.at):
            moves.append(("explore", cell))
    if actions >= costs["pickup"]:
        moves += _pickups(rules, position)
    if player.backpack:
        moves += _backpack_actions(rules, position, player)
    if actions >= costs["channel"] and can_channel(rules, position):
        moves.append(("channel",))
    if actions >= costs["ritual"] and can_complete(rules, position):
        moves.append(("ritual",))
    if actions >= costs["emergency"]:
        for plan, item in PLANS.items():
            moves += _aimed(rules, position, ("emergency", plan), item)
    return moves


def _pickups(rules: SinisterRules, position: Position) -> list[Move]:
    reach = rules.within_reach(rules, position)
    moves: list[Move] = []
    for spot, item in position.items:
        if spot in reach and ("pickup", item) not in moves:
            moves.append(("pickup", item))
    return moves


def _backpack_actions(rules: SinisterRules, position: Position, player: Player) -> list[Move]:
    carried = dict.fromkeys(player.backpack)
    moves: list[Move] = []
    if position.actions >= rules.costs["drop"]:
        for item in carried:
            moves.append(("drop", item))
    if position.actions >= rules.costs["use"]:
        for item in carried:
            if item in USABLE:
                moves += _aimed(rules, position, ("use", item), item)
    return moves


def _class_actions(rules: SinisterRules, position: Position, player: Player) -> list[Move]:
    moves: list[Move] = []
    for level, ability in enumerate(rules.pack.classes[player.class_].abilities if player.class_ else (), 1):
        if (
            ability.verb != "passive"
            and rules.is_unlocked(level, player.level)
            and position.actions >= rules.ability_cost(ability)
            and not rules.is_spent(position, level)
            and rules.has_what_it_takes(position, ability)
        ):
            if ability.verb == "free":
                moves += _aimed(rules, position, ("ability", level), ability.subject)
            elif ability.verb != "take" or rules.takeable(position, ability.subject):
                moves.append(("ability", level))
    return moves


def _aimed(rules: SinisterRules, position: Position, start: Move, item: str) -> list[Move]:
    """The start of a move, completed in each way that the item can be aimed."""
    if item == "talisman":
        return _rotations(start, tuple(rules.turnable(position)))
    if item == "pendant":
        return [(*start, line) for line in rules.portal_lines(rules, position)]
    return [start]


@lru_cache(maxsize=256)
def _rotations(start: Move, cells: tuple[Cell, ...]) -> list[Move]:
    return [(*start, cell, quarters) for cell in cells for quarters in QUARTER_TURNS]
