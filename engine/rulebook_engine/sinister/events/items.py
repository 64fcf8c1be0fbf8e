"""Events of carrying and using items."""

from rulebook_engine.sinister import names
from rulebook_engine.sinister.events.subjects import mark, name
from rulebook_engine.sinister.grid import CELL_NAMES, Cell, Line, Spot
from rulebook_engine.sinister.play import Play, Told
from rulebook_engine.sinister.position import FULL_HEALTH
from rulebook_engine.sinister.words import say


def picked_up(play: Play, origin: Spot, item: str) -> Told:
    key = "event-picked-up" if origin == play.player.at else "event-picked-up-joined"
    message = say(key, player=name(play), item=names.item(play.rules.pack, item))
    return Told("pickup.space", message, (mark("focus", origin),))


def dropped(play: Play, item: str) -> Told:
    at = play.player.at
    message = say("event-dropped", player=name(play), item=names.item(play.rules.pack, item), space=str(at))
    return Told("drop.space", message, (mark("focus", at),))


def used(play: Play, item: str) -> Told:
    message = say("event-used", player=name(play), item=names.item(play.rules.pack, item))
    return Told("use.item", message, (mark("focus", play.player.at),))


def emergency(play: Play, plan: str) -> Told:
    return Told("emergency.plan", say("event-emergency", player=name(play), plan=plan))


def boots_on(play: Play) -> Told:
    message = say("event-boots-on", player=name(play), moves=play.boots)
    return Told("use.boots", message, (mark("good", play.player.at),))


def boots_forfeited(play: Play, lost: int) -> Told:
    return Told("use.boots", say("event-boots-forfeited", lost=lost), inferred=True)


def healed(play: Play, amount: int, before: int, rule: str) -> Told:
    player = play.player
    gained = player.health - before
    if before == player.health == FULL_HEALTH:
        return Told(rule, say("event-healed-nothing", player=name(play)), inferred=rule == "use.herb")
    if gained < amount:
        message = say("event-healed-to-full", player=name(play), amount=amount, gained=gained)
    else:
        message = say("event-healed", player=name(play), gained=gained, health=player.health)
    return Told(rule, message, (mark("good", player.at, text=f"+{gained}"),))


def turned(play: Play, cell: Cell, quarters: int) -> Told:
    message = say("event-turned", tile=CELL_NAMES[cell], degrees=90 * quarters)
    return Told("use.talisman", message, (mark("focus", cell),), inferred=bool(play.tiles[cell].portals))


def portal_placed(play: Play, line: Line) -> Told:
    one, other = (str(Spot(line.cell, end)) for end in line.ends)
    return Told("use.pendant", say("event-portal", one=one, other=other), (mark("good", line),))
