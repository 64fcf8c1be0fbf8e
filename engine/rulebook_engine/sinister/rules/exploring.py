"""Exploring the map, and the item pile that fills it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebook_engine.core.chance import shuffled
from rulebook_engine.sinister.events import actions as events
from rulebook_engine.sinister.grid import SPOTS, Cell, Spot, across_the_map
from rulebook_engine.sinister.play import Play, State, plus

if TYPE_CHECKING:
    from rulebook_engine.sinister.ruleset import SinisterRules


def explorable(rules: SinisterRules, state: State, origin: Spot) -> list[Cell]:
    beyond, tiles = rules.explore_neighbours[origin.cell], state.tiles
    found = []
    for edge in rules.area(state, origin).edges:
        if (cell := beyond[edge]) is not None and not tiles[cell].face_up:
            found.append(cell)
    return found


def explore(play: Play, cell: Cell) -> None:
    if across_the_map(play.player.at.cell, cell):
        play.tell(events.wrapped, play.player.at.cell, cell)
    play.tell(events.exploring, cell)
    play.rules.reveal(play, cell)
    if cell == play.sorcerer:
        play.rules.uncover_sorcerer(play)


def reveal(play: Play, cell: Cell) -> None:
    turn_face_up(play, cell)
    play.tell(events.revealed, cell)
    for spot in icons(play, cell):
        if not play.item_pile and play.discards:
            play.rules.refill_pile(play)
        if play.item_pile:
            item = cover_icon(play, spot)
            play.tell(events.icon_covered, spot, item)
        else:
            play.tell(events.icon_bare, spot)


def uncover_sorcerer(play: Play) -> None:
    """He stays, and no minion is placed."""
    play.tell(events.sorcerer_uncovered)


def refill_pile(play: Play) -> None:
    play.item_pile, play.chance = shuffled(play.chance, play.discards)
    play.discards = ()
    play.tell(events.pile_refilled)


def turn_face_up(play: Play, cell: Cell) -> None:
    play.lay(cell, play.tiles[cell]._replace(face_up=True))


def icons(play: Play, cell: Cell) -> list[Spot]:
    """The space of each item icon on a tile, in order."""
    spaces = play.rules.pack.tiles[play.tiles[cell].id].spaces
    return [SPOTS[cell][number] for number, space in enumerate(spaces, 1) for _ in range(space.icons)]


def cover_icon(play: Play, spot: Spot) -> str:
    item, play.item_pile = play.item_pile[0], play.item_pile[1:]
    play.items = plus(play.items, (spot, item))
    return item
