"""Exploring the map (マップを探索する), and the item pile that fills it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, replaceable, reporting, shuffled
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import CELL_NAMES, SPOTS, Cell, Spot, mark, marks, read_cell
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Tile
from rulebook_engine.sinister.rules.spaces import neighbours, report_wrap, ways_out
from rulebook_engine.sinister.rules.state import State, plus
from rulebook_engine.sinister.rules.turn import cannot_pay, pay


@dataclass(frozen=True)
class Explore(Move):
    """Turn over a face-down tile that your own space opens onto."""

    cell: Cell

    verb = "explore"
    sample = "explore b3"

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        return map(cls.shared, explorable(state, state.player.at)) if state.actions else ()

    def objections(self, state: State) -> Iterator[Refusal]:
        yield from cannot_pay(state)
        if self.cell not in explorable(state, state.player.at):
            beside = self.cell in neighbours(state, state.player.at.cell)
            key = "refuse-explore-wall" if beside else "refuse-far"
            why = say(
                "refuse-explored" if state.tiles[self.cell].face_up else key, tile=names.marked(self.cell)
            )
            yield Refusal("explore.adjacent", why, marks("bad", self.cell))

    def play(self, state: State) -> None:
        pay(state)
        report_wrap(state, self.cell)
        _report_exploring(state, self.cell)
        reveal(state, self.cell)
        if self.cell == state.sorcerer:
            uncover_sorcerer(state)

    def name(self, pack: Pack) -> Message:
        return say("do-explore", tile=CELL_NAMES[self.cell])

    def narrated(self, state: State) -> Message:
        return say("do-explore", tile=names.beside(state.player.at.cell, self.cell))

    def __str__(self) -> str:
        return f"explore {CELL_NAMES[self.cell]}"

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(read_cell(text))


@replaceable
def explorable(state: State, origin: Spot) -> list[Cell]:
    tiles = state.tiles
    return [cell for cell, _ in ways_out(state, tiles[origin.cell], origin) if not tiles[cell].face_up]


@replaceable
def reveal(state: State, cell: Cell) -> None:
    """Turn a tile face up, and put an item on each icon.

    An empty pile is made anew from the discards, when an item is needed.
    """
    turn_face_up(state, cell)
    _report_revealed(state, cell)
    for spot in icons(state, cell):
        if not state.item_pile and state.discards:
            state.item_pile, state.chance = shuffled(state.chance, state.discards)
            state.discards = ()
            state.report("setup.items", say("event-pile-refilled"))
        if state.item_pile:
            _report_item(state, spot, cover_icon(state, spot))
        else:
            message = say("event-icon-bare", icon=names.scene_of("icon", spot))
            state.report("setup.items", message, mark("focus", spot), inferred=True)


@replaceable
def uncover_sorcerer(state: State) -> None:
    """What exploring the sorcerer's tile does to him: he stays, and no minion is placed."""
    state.report("explore.sorcerer", say("event-sorcerer-uncovered"), mark("focus", state.sorcerer))


def turn_face_up(state: State, cell: Cell) -> None:
    tile = state.tiles[cell]
    state.lay(cell, Tile(tile.id, tile.turn, face_up=True))


def icons(state: State, cell: Cell) -> list[Spot]:
    """The space of each item icon on a tile, in order."""
    spaces = state.pack.tiles[state.tiles[cell].id].spaces
    return [SPOTS[cell][number] for number, space in enumerate(spaces, 1) for _ in range(space.icons)]


def cover_icon(state: State, spot: Spot) -> str:
    """Put the pile's top item there, and say which it is."""
    item, state.item_pile = state.item_pile[0], state.item_pile[1:]
    state.items = plus(state.items, (spot, item))
    return item


@reporting
def _report_exploring(state: State, cell: Cell) -> None:
    message = say("event-exploring", player=state.name(), tile=names.toward(state.player.at.cell, cell))
    state.report("explore.adjacent", message, mark("target", cell))


@reporting
def _report_revealed(state: State, cell: Cell) -> None:
    state.report(
        "explore.reveal", say("event-revealed", tile=names.scene_of("tile", cell)), mark("focus", cell)
    )


@reporting
def _report_item(state: State, spot: Spot, item: str) -> None:
    message = say("event-icon-covered", icon=names.scene_of("icon", spot), item=names.item(state.pack, item))
    state.report("explore.reveal", message, mark("good", spot))
