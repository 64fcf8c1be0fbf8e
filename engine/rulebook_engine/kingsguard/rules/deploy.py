"""Deployment (①): arranging the units inside the box."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, remembered, reporting
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Cell, mark, read_cell, spell
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.forms import formations, report_form_changes
from rulebook_engine.kingsguard.rules.reach import king_stays
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.rules.turn import begin_turn


@dataclass(frozen=True)
class Swap(Move):
    """Exchange the cards of any two cells of the box. The lower cell comes first."""

    one: Cell
    other: Cell

    verb = "swap"
    sample = "swap 1:1 2:3"

    @classmethod
    def legal(cls, state: State) -> Iterable["Swap"]:
        return _every_swap(state)

    def objections(self, state: State) -> Iterator[Refusal]:
        board = state.pack.board
        if outside := [cell for cell in (self.one, self.other) if not board.in_box(cell)]:
            why = say("refusal-deploy-outside", cell=names.marked(outside[0]), ranks=board.ranks)
            yield Refusal("deploy.box", why, (mark("bad", *outside),))
        elif self.one == self.other:
            yield Refusal("deploy.box", say("refusal-deploy-same"), (mark("bad", self.one),))
        if board.king_cell in (self.one, self.other):
            yield king_stays(state)

    def play(self, state: State) -> None:
        state.units = state.units.swapped(self.one, self.other)
        state.monsters = state.monsters.swapped(self.one, self.other)
        _report_swap(state, self.one, self.other)
        report_form_changes(state)

    def name(self, pack: Pack) -> Message:
        return say("move-swap", source=spell(self.one), target=spell(self.other))

    def narrated(self, state: State) -> Message:
        return say("move-swap", source=state.card_name(self.one), target=state.card_name(self.other))

    def __str__(self) -> str:
        return f"swap {spell(self.one)} {spell(self.other)}"

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(*sorted(read_cell(word, pack.board.lines) for word in cls.words(text)))


@dataclass(frozen=True)
class Ready(Move):
    """Settle on the deployment, and begin the first turn."""

    verb = "ready"

    def play(self, state: State) -> None:
        _report_ready(state)
        begin_turn(state, 1)

    def name(self, pack: Pack) -> Message:
        return say("move-ready")


@remembered
def _every_swap(state: State) -> list[Swap]:
    return [Swap(one, other) for one, other in combinations(state.pack.board.box, 2)]


def _swapped(state: State, one: Cell, other: Cell) -> Message:
    cards = [state.card_name(cell) for cell in (other, one) if not state.is_empty(cell)]
    if len(cards) == 2:
        return say("event-swap", one=cards[0], other=cards[1])
    return say("event-swap-empty", count=len(cards), card=cards)


@reporting
def _report_swap(state: State, one: Cell, other: Cell) -> None:
    ways = [mark("travel", *way) for way in ((one, other), (other, one)) if not state.is_empty(way[1])]
    state.report("deploy.box", _swapped(state, one, other), *ways)


@reporting
def _report_ready(state: State) -> None:
    state.report("deploy.box", say("event-ready", count=len(formations(state))))
