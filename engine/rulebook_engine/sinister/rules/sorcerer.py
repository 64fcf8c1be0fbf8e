"""The sorcerer's walk and his minions."""

from rulebook_engine.sinister.events import sorcerer as events
from rulebook_engine.sinister.grid import CELLS, Cell
from rulebook_engine.sinister.pack import StoryCard
from rulebook_engine.sinister.pack.effects import HIDES_FROM_SORCERER, WARDS_OFF_MINIONS
from rulebook_engine.sinister.play import Play, minus, plus
from rulebook_engine.sinister.rules.ending import finish
from rulebook_engine.sinister.rules.fainting import faint_if_spent, lose_health
from rulebook_engine.sinister.rules.passives import unprotected


def walk_length(card: StoryCard, players: int) -> int:
    return card.walk[players - 2]


def next_tile(play: Play) -> Cell:
    return (play.sorcerer + 1) % len(CELLS)


def walk(play: Play, steps: int) -> None:
    rules = play.rules
    for step in range(1, steps + 1):
        origin = play.sorcerer
        play.sorcerer = rules.next_tile(play)
        play.tell(events.walked, origin, step, steps)
        if victims := rules.walk_victims(play, steps - step):
            strike(play, victims)


def walk_victims(play: Play, steps_left: int) -> list[int]:
    """Whom he hurts on entering a tile, however far he has still to go."""
    return play.players_on(play.sorcerer)


def strike(play: Play, victims: list[int]) -> None:
    if victims := unprotected(play, victims, HIDES_FROM_SORCERER):
        lose_health(play, victims)
        play.tell(events.struck, victims)
        faint_if_spent(play, victims)


def event_walk(play: Play, steps: int) -> None:
    """A walk that a card's text causes. It places no minion."""
    play.rules.walk(play, steps)
    play.tell(events.walked_without_minion)


def minion_tile(play: Play) -> Cell | None:
    """Where a minion appears now, if anywhere."""
    cell = play.sorcerer
    return cell if play.tiles[cell].face_up and cell not in play.minions else None


def place_minion(play: Play) -> None:
    rules = play.rules
    if (cell := rules.minion_tile(play)) is None:
        play.tell(events.no_minion)
        return
    play.minions = plus(play.minions, cell)
    play.tell(events.minion_placed, cell)
    if rules.is_overrun(play):
        finish(play, "end.minions")
    if victims := play.players_on(cell):
        rules.ambush(play, cell, victims)


def ambush(play: Play, cell: Cell, victims: list[int]) -> None:
    victims = unprotected(play, victims, WARDS_OFF_MINIONS)
    lose_health(play, victims)
    play.minions = minus(play.minions, cell)
    play.tell(events.minion_fought, cell, victims, "minion.ambush")
    faint_if_spent(play, victims)
