"""Losing health, and the four steps of fainting."""

from rulebook_engine.sinister.events import fainting as events
from rulebook_engine.sinister.grid import HALLWAY, HALLWAY_SPOT
from rulebook_engine.sinister.pack.items import count_shards
from rulebook_engine.sinister.play import Play, minus, plus
from rulebook_engine.sinister.position import FULL_HEALTH
from rulebook_engine.sinister.rules.ending import heal_sorcerer


def lose_health(play: Play, victims: list[int]) -> None:
    """One health from each. Whoever calls this tells the event, then calls `faint_if_spent`."""
    for who in victims:
        play.change(who, health=max(0, play.players[who].health - 1))


def faint_if_spent(play: Play, victims: list[int]) -> bool:
    """Returns whether anyone fainted."""
    fallen = [who for who in victims if play.rules.must_faint(play, who)]
    for who in fallen:
        play.rules.faint(play, who)
    return bool(fallen)


def must_faint(play: Play, who: int) -> bool:
    return play.players[who].health == 0


def faint(play: Play, who: int) -> None:
    rules = play.rules
    play.tell(events.fainted, who)
    rules.faint_drop(play, who)
    rules.faint_return(play, who)
    rules.faint_recover(play, who)
    rules.faint_story(play, who)
    if who == play.active:
        if play.boots:
            lost, play.boots = play.boots, 0
            play.tell(events.boots_lost, lost)
        rules.resume_turn(play)


def faint_drop(play: Play, who: int) -> None:
    player = play.players[who]
    play.items = plus(play.items, *((player.at, item) for item in player.backpack))
    play.change(who, backpack=())
    play.tell(events.all_dropped, who, player.backpack)
    if shards := count_shards(player.backpack):
        play.rules.shards_lost(play, shards)


def shards_lost(play: Play, shards: int) -> None:
    heal_sorcerer(play, shards, "faint.drop")


def faint_return(play: Play, who: int) -> None:
    origin = play.players[who].at
    play.change(who, at=HALLWAY_SPOT)
    play.tell(events.returned, who, origin)
    play.rules.wake_in_hallway(play, who)


def wake_in_hallway(play: Play, who: int) -> None:
    """The sorcerer there is ignored, and a minion there leaves without a fight."""
    if play.sorcerer == HALLWAY:
        play.tell(events.sorcerer_ignored, who)
    if HALLWAY in play.minions:
        play.minions = minus(play.minions, HALLWAY)
        play.tell(events.hallway_cleared)


def faint_recover(play: Play, who: int) -> None:
    play.change(who, health=FULL_HEALTH)
    play.tell(events.recovered, who)


def faint_story(play: Play, who: int) -> None:
    if lost := bool(play.story):
        _, play.story = play.story.draw()
    play.tell(events.story_lost, lost)


def resume_turn(play: Play) -> None:
    """An active player who has fainted keeps the actions left."""
    if play.actions:
        play.tell(events.actions_kept)
