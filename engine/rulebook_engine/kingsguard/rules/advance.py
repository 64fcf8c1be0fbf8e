"""The monsters advance (⑦)."""

from dataclasses import dataclass

from rulebook_engine.authoring import Message, Move, replaceable, reporting
from rulebook_engine.kingsguard.grid import Cell, from_the_left, mark
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.ending import breaches, finish
from rulebook_engine.kingsguard.rules.state import State


@dataclass(frozen=True)
class Advance(Move):
    """Each monster goes forward, the one nearest the King first. All have moved before the game is lost."""

    verb = "advance"

    def play(self, state: State) -> None:
        for cell in from_the_left(state.monsters):
            if (stop := stopping_place(state, cell)) != cell:
                state.monsters, state.damage = (
                    state.monsters.moved(cell, stop),
                    state.damage.moved(cell, stop),
                )
                _report_advance(state, cell, stop)
        _report_standstill(state)
        if breaches(state):
            finish(state, "end.king")
        state.phase = "slide"

    def name(self, pack: Pack) -> Message:
        return say("move-advance")


@replaceable
def stopping_place(state: State, cell: Cell) -> Cell:
    """Where a monster's advance ends: down its line until a card blocks it, or on the King's rank."""
    line, rank = cell
    if not state.is_empty((line, rank + 1)):
        return cell
    ahead = [at for on_line, at in (*state.units, *state.monsters) if on_line == line and at > rank]
    return line, min(ahead) - 1 if ahead else state.pack.board.king_rank


@reporting
def _report_advance(state: State, cell: Cell, stop: Cell) -> None:
    monster, count, blocker = state.card_name(stop), stop[1] - cell[1], (stop[0], stop[1] + 1)
    if state.is_empty(blocker):
        message = say("event-advance-open", monster=monster, count=count)
    else:
        message = say("event-advance", monster=monster, count=count, card=state.card_name(blocker))
    state.report("advance.gap", message, mark("travel", cell, stop), inferred=True)


@reporting
def _report_standstill(state: State) -> None:
    if state.monsters == state.before.monsters:
        state.report("advance.gap", say("event-advance-none"))
