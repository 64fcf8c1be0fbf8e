"""Moving your pawn (あなたのキャラクターの移動)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, pointer, replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import SPOTS, Cell, Spot, mark, marks, read_spot
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.pack.effects import HIDES_FROM_SORCERER
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.rules.fainting import faint_if_spent
from rulebook_engine.sinister.rules.health import lose_health, wounds
from rulebook_engine.sinister.rules.passives import unprotected
from rulebook_engine.sinister.rules.sorcerer import fight_minion
from rulebook_engine.sinister.rules.spaces import (
    area,
    layout,
    lowest,
    neighbours,
    report_wrap,
    spots,
    ways_out,
)
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.turn import cannot_pay, pay


@dataclass(frozen=True)
class MoveTo(Move):
    """Move to an adjacent space, for an action or for one of the moves that boots have left."""

    spot: Spot

    verb = "move"
    sample = "move b3.1"

    @classmethod
    def legal(cls, state: State) -> Iterable[Move]:
        return map(cls.shared, destinations(state, state.player.at)) if state.actions or state.boots else ()

    def objections(self, state: State) -> Iterator[Refusal]:
        if not state.boots:
            yield from cannot_pay(state)
        if lowest(state, self.spot) not in destinations(state, state.player.at):
            yield _not_adjacent(state, self.spot)

    def play(self, state: State) -> None:
        origin = state.player.at
        if state.boots:
            state.boots -= 1
            state.report("use.boots", say("event-boots-step", left=state.boots), inferred=True)
        else:
            pay(state)
        report_wrap(state, self.spot.cell)
        state.change(state.active, at=lowest(state, self.spot))
        _report_move(state, origin)
        _arrive(state, self.spot.cell)

    def name(self, pack: Pack) -> Message:
        return say("do-move", space=str(self.spot))

    def narrated(self, state: State) -> Message:
        tile = state.tiles[self.spot.cell]
        is_seen = tile.face_up and self.spot.space in layout(state, tile).areas
        return say(
            "do-move", space=names.beside(state.player.at.cell, self.spot if is_seen else self.spot.cell)
        )

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(read_spot(text))


@replaceable
def destinations(state: State, origin: Spot) -> list[Spot]:
    """The spaces that open onto an edge that this one opens onto, each by its lowest name."""
    tiles, found = state.tiles, []
    for cell, edge in ways_out(state, tiles[origin.cell], origin):
        if tiles[cell].face_up and (door := layout(state, tiles[cell]).doors[edge]):
            found.append(SPOTS[cell][door])
    return found


def _arrive(state: State, cell: Cell) -> None:
    """Meet whoever is on the tile.

    The sorcerer strikes first, and a player who faints of it never meets the minion.
    """
    fainted = cell == state.sorcerer and meet_sorcerer(state)
    if cell in state.minions:
        if fainted:
            message = say("event-minion-spared", player=state.name(), tile=names.scene_of("tile", cell))
            state.report("move.minion", message, mark("focus", cell), inferred=True)
        else:
            meet_minion(state, cell)


@replaceable
def meet_sorcerer(state: State) -> bool:
    """Take the sorcerer's damage for entering his tile, and return whether the player fainted."""
    if victims := unprotected(state, [state.active], HIDES_FROM_SORCERER):
        lose_health(state, victims)
        state.report("move.sorcerer", say("event-sorcerer-met", player=state.name()), *wounds(state, victims))
    return faint_if_spent(state, victims)


@replaceable
def meet_minion(state: State, cell: Cell) -> None:
    fight_minion(state, cell, [state.active], "move.minion")


def _not_adjacent(state: State, target: Spot) -> Refusal:
    def refusal(why: Message, place: Cell | Spot = target, inferred: bool = False) -> Refusal:
        return Refusal("move.adjacent", why, marks("bad", place), inferred)

    origin, tile, name = state.player.at, state.tiles[target.cell], names.marked(target.cell)
    if not tile.face_up:
        return refusal(say("refuse-move-face-down", tile=name), target.cell)
    if target.space not in layout(state, tile).areas:
        return refusal(say("refuse-no-space", tile=name, space=str(target.space)), target.cell)
    if target in spots(state, origin):
        return refusal(say("refuse-move-here"))
    if target.cell == origin.cell:
        # The manual's example expressly forbids a move along a dotted line.
        dotted = any(target.space in ends for ends in area(state, origin).open_lines)
        return refusal(say("refuse-move-same-tile"), inferred=not dotted)
    if target.cell in neighbours(state, origin.cell):
        return refusal(say("refuse-move-wall", space=names.marked(target)))
    return refusal(say("refuse-far", tile=name))


@reporting
def _report_move(state: State, origin: Spot) -> None:
    at = state.player.at
    if places := area(state, at).places:
        space = pointer(say("named-space", place=names.place(min(places), state.pack)), str(at))
    else:
        space = names.toward(origin.cell, at)
    message = say("event-moved", player=state.name(), space=space)
    state.report("move.adjacent", message, mark("travel", origin, at))
