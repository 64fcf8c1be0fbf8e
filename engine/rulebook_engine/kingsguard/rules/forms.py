"""Form effects (②): which formations stand, and the life that they give."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rulebook_engine.core.events import Event, Mark
from rulebook_engine.core.messages import Message
from rulebook_engine.kingsguard.grid import Cell, Grid, places, shifted
from rulebook_engine.kingsguard.pack import Form, Pack
from rulebook_engine.kingsguard.position import Position, Unit
from rulebook_engine.kingsguard.words import say

if TYPE_CHECKING:
    from rulebook_engine.kingsguard.ruleset import KingsGuardRules


class Formation(NamedTuple):
    """A form at one place on the board. `attack` and `life` are None where it gives none."""

    form: str
    unit: str
    members: tuple[Cell, ...]
    targets: tuple[Cell, ...]
    attack: int | None
    life: int | None

    @property
    def name(self) -> Message:
        return say.name("form", self.form)

    @property
    def effect(self) -> Message:
        if self.attack is None:
            return say("effect-none") if self.life is None else say("effect-life", life=self.life)
        if self.life is None:
            return say("effect-attack", attack=self.attack)
        return say("effect-both", attack=self.attack, life=self.life)

    @property
    def marks(self) -> tuple[Mark, ...]:
        focus = Mark("focus", places(*self.members))
        return (focus, Mark("target", places(*self.targets))) if self.targets else (focus,)


def placements_of(pack: Pack, name: str, form: Form) -> Iterator[Formation]:
    """The form at every place where it fits in the box."""
    board, (first_line, first_rank) = pack.board, form.member_offsets[0]
    for line, rank in board.box:
        origin = line - first_line, rank - first_rank
        members = shifted(origin, form.member_offsets)
        if all(map(board.in_box, members)):
            targets = tuple(at for at in shifted(origin, form.target_offsets) if 1 <= at[0] <= board.lines)
            yield Formation(name, form.unit, members, targets, form.attack, form.life)


def unturned_placements(pack: Pack) -> Iterable[Formation]:
    return [placed for name, form in sorted(pack.forms.items()) for placed in placements_of(pack, name, form)]


class _Found(NamedTuple):
    units: Grid[Unit]
    present: int
    masks: list[tuple[int, Formation]]
    formations: tuple[Formation, ...]


class Placements:
    """Every formation that could stand, with a bit for each kind and cell so that finding them is quick."""

    def __init__(self, formations: Iterable[Formation]) -> None:
        self.formations = tuple(formations)
        self._bits: defaultdict[str, dict[Cell, int]] = defaultdict(dict)
        needed = sorted({(placed.unit, cell) for placed in self.formations for cell in placed.members})
        for number, (kind, cell) in enumerate(needed):
            self._bits[kind][cell] = 1 << number
        self._masks = [
            (sum(self._bits[placed.unit][cell] for cell in placed.members), placed)
            for placed in self.formations
        ]
        # Through a battle the army stands still or dwindles, so the last answer holds or contains the next.
        self._last = _Found(Grid(), 0, [], ())

    def filled_by(self, units: Grid[Unit]) -> tuple[Formation, ...]:
        last = self._last
        if units is not last.units:
            bits = self._bits
            present = sum([bits[unit.kind].get(cell, 0) for cell, unit in units.items()])
            possible = self._masks if present & ~last.present else last.masks
            masks = [entry for entry in possible if present & entry[0] == entry[0]]
            last = self._last = _Found(units, present, masks, tuple([placed for _, placed in masks]))
        return last.formations


def standing(rules: KingsGuardRules, position: Position) -> Sequence[Formation]:
    """Any units that make the shape count, also inside a larger group."""
    return rules.placements.filled_by(position.units)


def still_standing(rules: KingsGuardRules, opening: Position, position: Position) -> Sequence[Formation]:
    """The formations whose life counts in `position`, when the monsters began to attack in `opening`."""
    return rules.formations(position)


def highest_life(printed: int, of_forms: Sequence[int]) -> int:
    return max([printed, *of_forms])


def changes(rules: KingsGuardRules, before: Position, after: Position) -> Iterator[Event[Position]]:
    """The formations that a swap or a slide broke and made."""
    old, new = rules.formations(before), rules.formations(after)
    for broken in old:
        if broken not in new:
            cells = places(*broken.members)
            message = say("event-form-broken", form=broken.name, cells=cells)
            yield Event("form.shape", message, after, (Mark("bad", cells),))
    for made in new:
        if made not in old:
            message = say("event-form-made", form=made.name, cells=places(*made.members), effect=made.effect)
            yield Event("form.shape", message, after, made.marks)
