"""Picking items up and dropping them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulebook_engine.sinister.events import items as events
from rulebook_engine.sinister.grid import Spot
from rulebook_engine.sinister.pack.items import is_shard
from rulebook_engine.sinister.play import Play, State, minus, plus
from rulebook_engine.sinister.rules.ending import heal_sorcerer, wound_sorcerer

if TYPE_CHECKING:
    from rulebook_engine.sinister.ruleset import SinisterRules


def within_reach(rules: SinisterRules, state: State) -> Sequence[Spot]:
    """Where the active player can pick items up."""
    return rules.spots(state, state.player.at)


def pick_up(play: Play, item: str) -> None:
    origin = lift(play, play.rules.within_reach(play.rules, play), item)
    play.tell(events.picked_up, origin, item)
    if is_shard(item):
        play.rules.shard_picked_up(play)


def shard_picked_up(play: Play) -> None:
    wound_sorcerer(play, 1, "pickup.shard")


def drop(play: Play, item: str) -> None:
    play.change(play.active, backpack=minus(play.player.backpack, item))
    play.items = plus(play.items, (play.player.at, item))
    play.tell(events.dropped, item)
    if is_shard(item):
        play.rules.shard_dropped(play)


def shard_dropped(play: Play) -> None:
    heal_sorcerer(play, 1, "drop.shard")


def lift(play: Play, spots: Sequence[Spot], item: str) -> Spot:
    """Move an item from one of these spaces into the active player's backpack, and say from which."""
    origin = next(spot for spot in spots if (spot, item) in play.items)
    play.items = minus(play.items, (origin, item))
    play.change(play.active, backpack=plus(play.player.backpack, item))
    return origin
