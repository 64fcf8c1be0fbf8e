"""Events of moving and exploring."""

from rulebook_engine.sinister import names
from rulebook_engine.sinister.events.subjects import mark, name, wounds
from rulebook_engine.sinister.grid import CELL_NAMES, Cell, Spot
from rulebook_engine.sinister.play import Play, Told
from rulebook_engine.sinister.words import say


def wrapped(play: Play, origin: Cell, target: Cell) -> Told:
    message = say("event-wrapped", origin=CELL_NAMES[origin], target=CELL_NAMES[target])
    return Told("move.wrap", message, (mark("focus", origin), mark("focus", target)))


def moved(play: Play, origin: Spot) -> Told:
    at = play.player.at
    if places := sorted(play.rules.area(play, at).places):
        message = say("event-moved-to-place", player=name(play), space=str(at), place=names.place(places[0]))
    else:
        message = say("event-moved", player=name(play), space=str(at))
    return Told("move.adjacent", message, (mark("travel", origin, at),))


def boots_step(play: Play) -> Told:
    return Told("use.boots", say("event-boots-step", left=play.boots), inferred=True)


def sorcerer_met(play: Play) -> Told:
    return Told("move.sorcerer", say("event-sorcerer-met", player=name(play)), wounds(play, [play.active]))


def minion_spared(play: Play, cell: Cell) -> Told:
    message = say("event-minion-spared", player=name(play), tile=CELL_NAMES[cell])
    return Told("move.minion", message, (mark("focus", cell),), inferred=True)


def exploring(play: Play, cell: Cell) -> Told:
    message = say("event-exploring", player=name(play), tile=CELL_NAMES[cell])
    return Told("explore.adjacent", message, (mark("target", cell),))


def revealed(play: Play, cell: Cell) -> Told:
    return Told("explore.reveal", say("event-revealed", tile=CELL_NAMES[cell]), (mark("focus", cell),))


def icon_covered(play: Play, spot: Spot, item: str) -> Told:
    pack = play.rules.pack
    spaces_with_icons = sum(space.icons > 0 for space in pack.tiles[play.tiles[spot.cell].id].spaces)
    message = say("event-icon-covered", space=str(spot), item=names.item(pack, item))
    return Told("explore.reveal", message, (mark("good", spot),), inferred=spaces_with_icons > 1)


def icon_bare(play: Play, spot: Spot) -> Told:
    return Told("setup.items", say("event-icon-bare", space=str(spot)), (mark("focus", spot),), inferred=True)


def pile_refilled(play: Play) -> Told:
    return Told("setup.items", say("event-pile-refilled"))


def sorcerer_uncovered(play: Play) -> Told:
    return Told("explore.sorcerer", say("event-sorcerer-uncovered"), (mark("focus", play.sorcerer),))
