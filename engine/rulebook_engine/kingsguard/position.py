"""A moment of a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

from rulebook_engine.core.events import Event
from rulebook_engine.core.messages import Message
from rulebook_engine.kingsguard.grid import Cell, Grid, spell
from rulebook_engine.kingsguard.words import say

Phase: TypeAlias = Literal["deploy", "spawn", "wheel", "army", "monsters", "advance", "slide", "won", "lost"]
Side: TypeAlias = Literal["army", "monsters"]
SIDES: tuple[Side, Side] = ("army", "monsters")


class Unit(NamedTuple):
    """A unit card. Its letter only tells it from the others of its kind."""

    kind: str
    letter: str


class Position(NamedTuple):
    phase: Phase
    # The side that the wheel last chose.
    first: Side
    turn: int
    # Monster kinds, top first.
    deck: tuple[str, ...]
    units: Grid[Unit]
    # Each monster's kind.
    monsters: Grid[str]
    # Taken this turn, where above 0.
    damage: Grid[int]
    # The units that have attacked.
    spent: frozenset[Cell]
    chance: int

    def changed(
        self,
        *,
        phase: Phase | None = None,
        units: Grid[Unit] | None = None,
        monsters: Grid[str] | None = None,
        damage: Grid[int] | None = None,
        spent: frozenset[Cell] | None = None,
    ) -> Position:
        """`_replace` for the fields that change at nearly every move, at a third of its cost."""
        fields = (
            phase or self.phase,
            self.first,
            self.turn,
            self.deck,
            self.units if units is None else units,
            self.monsters if monsters is None else monsters,
            self.damage if damage is None else damage,
            self.spent if spent is None else spent,
            self.chance,
        )
        return tuple.__new__(Position, fields)

    def kind_at(self, cell: Cell) -> str | None:
        return self.units[cell].kind if cell in self.units else self.monsters.get(cell)

    def is_empty(self, cell: Cell) -> bool:
        return cell not in self.units and cell not in self.monsters

    def card_name(self, cell: Cell) -> Message:
        """The card in a cell, as a sentence names it: "Fighter at 2:1"."""
        return say("placed-card", name=say.name("card", self.kind_at(cell) or ""), cell=spell(cell))


Log: TypeAlias = list[Event[Position]] | None


def lettered(kinds: Mapping[Cell, str], given: Mapping[Cell, str] | None = None) -> Grid[Unit]:
    """Unit cards for these kinds. One with no letter given takes its kind's next free one."""
    letters = dict(given or {})
    used = Counter((kinds[cell], letter) for cell, letter in letters.items())
    for cell in sorted(kinds.keys() - letters.keys()):
        letters[cell] = min((used[kinds[cell], letter], letter) for letter in ascii_uppercase)[1]
        used[kinds[cell], letters[cell]] += 1
    return Grid({cell: Unit(kind, letters[cell]) for cell, kind in kinds.items()})
