"""The position: all the cards and decks at one moment."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

from rulebook_engine.authoring import Pointer
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Cell, Grid
from rulebook_engine.kingsguard.pack import Face, Pack

Phase: TypeAlias = Literal["deploy", "spawn", "wheel", "army", "monsters", "advance", "slide", "won", "lost"]
Side: TypeAlias = Literal["army", "monsters"]
SIDES: tuple[Side, Side] = ("army", "monsters")


class Unit(NamedTuple):
    """A unit card. Its letter only tells it from the others of its kind."""

    kind: str
    letter: str


class Position(NamedTuple):
    phase: Phase = "deploy"
    # The side that the wheel last chose.
    first: Side = "army"
    turn: int = 1
    # Monster kinds, top first.
    deck: tuple[str, ...] = ()
    units: Grid[Unit] = Grid()
    # Each monster's kind.
    monsters: Grid[str] = Grid()
    # Taken this turn, where above 0.
    damage: Grid[int] = Grid()
    # The units that have attacked.
    spent: frozenset[Cell] = frozenset()
    chance: int = 0
    # The player draws and spins. Then `deck` is sorted, and only counts what is left.
    real_cards: bool = False
    # The cards and forms that have been entered during the game. They take the place of the pack's.
    corrected: tuple[Face, ...] = ()

    def kind_at(self, cell: Cell) -> str | None:
        return self.units[cell].kind if cell in self.units else self.monsters.get(cell)

    def is_empty(self, cell: Cell) -> bool:
        return cell not in self.units and cell not in self.monsters

    def card_name(self, pack: Pack, cell: Cell) -> Pointer:
        """A cell's card as a sentence names it: "Fighter B", "the Kobold", or else "the marked cell"."""
        if unit := self.units.get(cell):
            is_alone = sum(other.kind == unit.kind for other in self.units.values()) == 1
            return names.unit_at(pack, unit.kind, cell, "" if is_alone else unit.letter)
        if kind := self.monsters.get(cell):
            return names.monster_at(
                pack, kind, cell, [at for at, other in self.monsters.items() if other == kind]
            )
        return names.marked(cell)


def lettered(kinds: Mapping[Cell, str], given: Mapping[Cell, str] | None = None) -> Grid[Unit]:
    """Unit cards for these kinds. One with no letter given takes its kind's next free one."""
    letters = dict(given or {})
    used = Counter((kinds[cell], letter) for cell, letter in letters.items())
    for cell in sorted(kinds.keys() - letters.keys()):
        letters[cell] = min((used[kinds[cell], letter], letter) for letter in ascii_uppercase)[1]
        used[kinds[cell], letters[cell]] += 1
    return Grid({cell: Unit(kind, letters[cell]) for cell, kind in kinds.items()})
