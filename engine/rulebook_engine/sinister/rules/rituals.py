"""Completing a ritual and choosing the next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulebook_engine.sinister.events import cards as events
from rulebook_engine.sinister.pack import RitualCard
from rulebook_engine.sinister.pack.effects import EMPOWERS_RITUALS
from rulebook_engine.sinister.pack.items import is_shard
from rulebook_engine.sinister.play import Play, State, minus
from rulebook_engine.sinister.position import RITUALS_DRAWN
from rulebook_engine.sinister.rules.cards import carry_out
from rulebook_engine.sinister.rules.ending import wound_sorcerer
from rulebook_engine.sinister.rules.passives import applies
from rulebook_engine.sinister.rules.using import discard

if TYPE_CHECKING:
    from rulebook_engine.sinister.ruleset import SinisterRules


def missing_items(state: State, card: RitualCard) -> list[str]:
    """What the active player's own backpack still lacks."""
    missing = list(card.needs)
    for item in state.player.backpack:
        if item in missing:
            missing.remove(item)
    return missing


def can_complete(rules: SinisterRules, state: State) -> bool:
    card = rules.pack.rituals.get(state.player.ritual)
    return (
        card is not None
        and rules.is_in_place(rules, state, card.place)
        and not rules.missing_items(state, card)
    )


def spent_items(card: RitualCard) -> Sequence[str]:
    return [item for item in card.needs if not is_shard(item)]


def complete(play: Play) -> None:
    card = play.rules.pack.rituals[play.player.ritual]
    play.tell(events.ritual_begun, card)
    spent = play.rules.spent_items(card)
    for item in spent:
        discard(play, item)
        play.tell(events.ritual_item_spent, item)
    if kept := [item for item in card.needs if item not in spent]:
        play.tell(events.ritual_items_kept, kept)
    carry_out(play, card.effects, "ritual")


def conclude_ritual(play: Play) -> None:
    """What follows the card's text."""
    card = play.rules.pack.rituals[play.player.ritual]
    play.change(play.active, ritual="")
    wound_sorcerer(play, card.damage + applies(play, play.active, EMPOWERS_RITUALS), "ritual.resolve")
    play.rules.draw_rituals(play)


def draw_rituals(play: Play) -> None:
    play.drawn, play.rituals = play.rituals[:RITUALS_DRAWN], play.rituals[RITUALS_DRAWN:]
    if play.drawn:
        play.phase = "choice"
    play.tell(events.rituals_drawn)


def keep(play: Play, card: str, reverse: bool) -> None:
    others = minus(play.drawn, card)
    play.rules.return_rituals(play, others[::-1] if reverse else others)
    play.phase, play.drawn = "actions", ()
    play.change(play.active, ritual=card)
    play.tell(events.ritual_kept, len(others))


def return_rituals(play: Play, cards: tuple[str, ...]) -> None:
    play.rituals += cards
