"""The mutable copy of a position that a move is played on."""

from typing import Any, TypeVar

from rulebook_engine.authoring import BaseState, Pointer, RulesInForce
from rulebook_engine.kingsguard.grid import Cell
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.position import Position

AnyRules = TypeVar("AnyRules", bound=RulesInForce)


def rules_at(rules: AnyRules, position: Position) -> AnyRules:
    """The rules whose pack has the cards that were corrected by this point of the game.

    A correction is a move, so undo and saves need nothing more, and it can't alter an earlier turn.
    """
    if not (faces := position.corrected):
        return rules
    known: dict[object, AnyRules] = rules.memory[rules_at]
    if faces not in known:
        make: Any = type(rules)
        known[faces] = corrected = make(rules.pack.with_faces(faces), rules.replacements)
        corrected.memory[rules_at][faces] = corrected
    return known[faces]


class State(BaseState[Position]):
    pack: Pack

    def load(self, position: Position) -> None:
        (
            self.phase, self.first, self.turn, self.deck,
            self.units, self.monsters, self.damage, self.spent, self.chance,
            self.real_cards, self.corrected,
        ) = position  # fmt: skip
        if self.corrected:
            self.rules = rules_at(self.rules, position)
            self.pack = self.rules.pack

    def position(self) -> Position:
        fields = (
            self.phase, self.first, self.turn, self.deck,
            self.units, self.monsters, self.damage, self.spent, self.chance,
            self.real_cards, self.corrected,
        )  # fmt: skip
        # The same as `Position(*fields)`, in half the time.
        return tuple.__new__(Position, fields)

    def is_empty(self, cell: Cell) -> bool:
        return cell not in self.units and cell not in self.monsters

    def card_name(self, cell: Cell) -> Pointer:
        return self.position().card_name(self.pack, cell)
