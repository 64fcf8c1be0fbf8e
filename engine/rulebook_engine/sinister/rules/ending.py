"""The sorcerer's health, and the three ways in which a game ends."""

from typing import NoReturn

from rulebook_engine.sinister.events import turn as events
from rulebook_engine.sinister.play import GameOver, Play
from rulebook_engine.sinister.position import MINION_SUPPLY


def wound_sorcerer(play: Play, damage: int, rule: str) -> None:
    play.sorcerer_health = max(0, play.sorcerer_health - damage)
    play.tell(events.sorcerer_wounded, damage, rule)
    if play.rules.is_defeated(play):
        finish(play, "end.win")


def heal_sorcerer(play: Play, amount: int, rule: str) -> None:
    play.sorcerer_health += amount
    play.tell(events.sorcerer_healed, amount, rule)


def is_defeated(play: Play) -> bool:
    return play.sorcerer_health == 0


def is_overrun(play: Play) -> bool:
    """Asked when a minion has been placed, before its ambush."""
    return len(play.minions) >= MINION_SUPPLY


def is_out_of_time(play: Play) -> bool:
    """Asked when a turn starts."""
    return not play.story


def finish(play: Play, rule: str) -> NoReturn:
    play.phase = "won" if rule == "end.win" else "lost"
    play.pending, play.cause = (), ""
    play.tell(events.game_ended, rule)
    raise GameOver
