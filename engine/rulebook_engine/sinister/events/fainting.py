"""Events of fainting."""

from rulebook_engine.sinister import names
from rulebook_engine.sinister.events.subjects import mark, name
from rulebook_engine.sinister.grid import HALLWAY, HALLWAY_SPOT, Spot
from rulebook_engine.sinister.play import Play, Told
from rulebook_engine.sinister.words import say


def fainted(play: Play, who: int) -> Told:
    together = sum(player.health == 0 for player in play.players) > 1
    marks = (mark("bad", play.players[who].at),)
    return Told("faint.when", say("event-fainted", player=name(play, who)), marks, inferred=together)


def all_dropped(play: Play, who: int, items: tuple[str, ...]) -> Told:
    if not items:
        return Told("faint.drop", say("event-faint-empty", player=name(play, who)))
    message = say("event-faint-dropped", player=name(play, who), items=names.items(play.rules.pack, items))
    return Told("faint.drop", message, (mark("focus", play.players[who].at),))


def returned(play: Play, who: int, origin: Spot) -> Told:
    way = mark("focus", origin) if origin == HALLWAY_SPOT else mark("travel", origin, HALLWAY_SPOT)
    return Told("faint.return", say("event-faint-returned", player=name(play, who)), (way,))


def sorcerer_ignored(play: Play, who: int) -> Told:
    return Told(
        "faint.return", say("event-faint-sorcerer", player=name(play, who)), (mark("focus", HALLWAY),)
    )


def hallway_cleared(play: Play) -> Told:
    return Told("faint.return", say("event-faint-minion"), (mark("gone", HALLWAY),))


def recovered(play: Play, who: int) -> Told:
    player = play.players[who]
    message = say("event-faint-recovered", player=name(play, who), health=player.health)
    return Told("faint.recover", message, (mark("good", player.at, text=f"+{player.health}"),))


def story_lost(play: Play, lost: bool) -> Told:
    if not lost:
        return Told("faint.story", say("event-faint-no-story"))
    return Told("faint.story", say("event-faint-story", left=len(play.story)))


def boots_lost(play: Play, lost: int) -> Told:
    return Told("use.boots", say("event-faint-boots", lost=lost), inferred=True)


def actions_kept(play: Play) -> Told:
    return Told("faint.when", say("event-faint-goes-on", player=name(play), left=play.actions), inferred=True)


def actions_lost(play: Play) -> Told:
    return Told("faint.when", say("event-faint-ends-actions", player=name(play)), inferred=True)
