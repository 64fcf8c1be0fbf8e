"""The mutable copy of a position that a move is played on."""

from rulebook_engine.core.pointing import Pointer
from rulebook_engine.core.state import BaseState
from rulebook_engine.kingsguard.grid import Cell
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.position import Position


class State(BaseState[Position]):
    pack: Pack

    def load(self, position: Position) -> None:
        (
            self.phase, self.first, self.turn, self.deck,
            self.units, self.monsters, self.damage, self.spent, self.chance,
        ) = position  # fmt: skip

    def position(self) -> Position:
        fields = (
            self.phase, self.first, self.turn, self.deck,
            self.units, self.monsters, self.damage, self.spent, self.chance,
        )  # fmt: skip
        # The same as `Position(*fields)`, in half the time.
        return tuple.__new__(Position, fields)

    def is_empty(self, cell: Cell) -> bool:
        return cell not in self.units and cell not in self.monsters

    def card_name(self, cell: Cell) -> Pointer:
        return self.position().card_name(self.pack, cell)
