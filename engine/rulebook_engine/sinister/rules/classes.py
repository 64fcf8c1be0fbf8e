"""Channelling, and the actions on a class card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rulebook_engine.sinister.events import cards as events
from rulebook_engine.sinister.pack import ClassFace
from rulebook_engine.sinister.pack.effects import Effect
from rulebook_engine.sinister.play import Play, State, plus
from rulebook_engine.sinister.position import TOP_LEVEL
from rulebook_engine.sinister.rules.cards import carry_out
from rulebook_engine.sinister.rules.ending import wound_sorcerer
from rulebook_engine.sinister.rules.turn import spend
from rulebook_engine.sinister.rules.using import apply_item

if TYPE_CHECKING:
    from rulebook_engine.sinister.ruleset import SinisterRules

LEVELS = range(1, TOP_LEVEL + 1)


def is_in_place(rules: SinisterRules, state: State, place: str) -> bool:
    """Whether the active player stands in a named place."""
    return place in rules.area(state, state.player.at).places


def channel_places(face: ClassFace, level: int) -> tuple[str, ...]:
    """Where a player of that level can channel: one place, or none at the top."""
    return face.channel[level - 1 : level]


def can_channel(rules: SinisterRules, state: State) -> bool:
    player = state.player
    if player.class_:
        for place in rules.channel_places(rules.pack.classes[player.class_], player.level):
            if rules.is_in_place(rules, state, place):
                return True
    return False


def channel(play: Play) -> None:
    play.change(play.active, level=play.player.level + 1)
    play.tell(events.channelled)
    play.rules.channel_damage(play)


def channel_damage(play: Play) -> None:
    wound_sorcerer(play, 1, "channel.damage")


def is_unlocked(ability_level: int, player_level: int) -> bool:
    return ability_level <= player_level


def is_spent(state: State, level: int) -> bool:
    return level in state.used


def still_used(play: Play) -> tuple[int, ...]:
    """The class actions that stay spent when a turn ends."""
    return ()


def ability_cost(ability: Effect) -> int:
    """Even a free one costs an action."""
    return 1


def has_what_it_takes(state: State, ability: Effect) -> bool:
    """A class action needs nothing from the backpack."""
    return True


def use_ability(play: Play, level: int, *aim: Any) -> None:
    ability = play.rules.pack.classes[play.player.class_].abilities[level - 1]
    spend(play, play.rules.ability_cost(ability))
    if level not in play.used:
        play.used = plus(play.used, level)
    play.tell(events.ability_used, level, ability)
    if ability.verb == "free":
        play.tell(events.free_action, ability.subject)
        apply_item(play, ability.subject, *aim)
    else:
        carry_out(play, (ability,), "class")
