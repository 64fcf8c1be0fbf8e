"""Events of the sorcerer's walk and his minions."""

from rulebook_engine.sinister.events.subjects import everyone, mark, wounds
from rulebook_engine.sinister.grid import CELL_NAMES, SIDE, Cell
from rulebook_engine.sinister.play import Play, Told
from rulebook_engine.sinister.position import MINION_SUPPLY
from rulebook_engine.sinister.words import say


def walked(play: Play, origin: Cell, step: int, steps: int) -> Told:
    cell = play.sorcerer
    face_down = not play.tiles[cell].face_up
    way = "face-down" if face_down else "plain"
    if cell % SIDE == 0:
        way = "new-row" if cell else "start"
    message = say("event-walked", way=way, tile=CELL_NAMES[cell], step=step, steps=steps)
    return Told("sorcerer.walk", message, (mark("travel", origin, cell),), inferred=face_down)


def struck(play: Play, victims: list[int]) -> Told:
    message = say("event-struck", players=everyone(play, victims), count=len(victims))
    return Told("sorcerer.damage", message, wounds(play, victims))


def walked_without_minion(play: Play) -> Told:
    return Told("story.event", say("event-walk-alone"), (mark("focus", play.sorcerer),), inferred=True)


def no_minion(play: Play) -> Told:
    key = "event-minion-already" if play.sorcerer in play.minions else "event-minion-face-down"
    return Told("minion.place", say(key, tile=CELL_NAMES[play.sorcerer]), (mark("focus", play.sorcerer),))


def minion_placed(play: Play, cell: Cell) -> Told:
    message = say("event-minion-placed", tile=CELL_NAMES[cell], count=len(play.minions), most=MINION_SUPPLY)
    return Told("minion.place", message, (mark("focus", cell),))


def minion_fought(play: Play, cell: Cell, victims: list[int], rule: str) -> Told:
    marks = (*wounds(play, victims), mark("gone", cell))
    if not victims:
        return Told(rule, say("event-minion-harmless"), marks)
    return Told(rule, say("event-minion-fought", players=everyone(play, victims), count=len(victims)), marks)
