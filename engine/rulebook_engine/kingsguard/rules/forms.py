"""Form effects (②): which formations stand, and the life that they give."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rulebook_engine.authoring import Mark, Message, remembered, replaceable, reporting
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Cell, Grid, mark, shifted
from rulebook_engine.kingsguard.pack import Form, Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Unit
from rulebook_engine.kingsguard.rules.state import State


class Formation(NamedTuple):
    """A form at one place on the board. `attack` and `life` are None where it gives none."""

    form: str
    unit: str
    members: tuple[Cell, ...]
    targets: tuple[Cell, ...]
    attack: int | None
    life: int | None
    own_name: str

    @property
    def name(self) -> Message:
        return names.form(self.form, self.own_name)

    @property
    def effect(self) -> Message:
        if self.attack is None:
            return say("effect-none") if self.life is None else say("effect-life", life=self.life)
        if self.life is None:
            return say("effect-attack", attack=self.attack)
        return say("effect-both", attack=self.attack, life=self.life)

    @property
    def marks(self) -> tuple[Mark, ...]:
        focus = mark("focus", *self.members)
        return (focus, mark("target", *self.targets)) if self.targets else (focus,)


@replaceable
def formations(state: State) -> Sequence[Formation]:
    """Every formation that stands. Any units that make the shape count, also inside a larger group."""
    return _finder(state).filled_by(state.units)


@replaceable
def placements(state: State) -> Sequence[Formation]:
    """Every formation that could stand. Shapes don't turn or mirror.

    The result is cached, so a replacement must not read the position.
    """
    return _placements_in(state.pack)


# Kept by pack, since a drill plays one position by some thirty sets of rules that share it.
@lru_cache(maxsize=32)
def _placements_in(pack: Pack) -> Sequence[Formation]:
    forms = sorted(pack.forms.items())
    return tuple(placed for name, form in forms for placed in placements_of(pack, name, form))


def placements_of(pack: Pack, name: str, form: Form) -> Iterator[Formation]:
    """The form at every place where it fits in the box."""
    board, (first_line, first_rank) = pack.board, form.member_offsets[0]
    for line, rank in board.box:
        origin = line - first_line, rank - first_rank
        members = shifted(origin, form.member_offsets)
        if all(map(board.in_box, members)):
            targets = tuple(at for at in shifted(origin, form.target_offsets) if 1 <= at[0] <= board.lines)
            yield Formation(name, form.unit, members, targets, form.attack, form.life, form.name)


@replaceable
def life_givers(state: State, cell: Cell) -> Sequence[Formation]:
    """The formations that give life to the unit there. Each does for as long as its shape holds."""
    units, kind, givers = state.units, state.units[cell].kind, []
    for placed in _could_give_life(state, kind, cell):
        for member in placed.members:
            if member not in units or units[member].kind != kind:
                break
        else:
            givers.append(placed)
    return givers


@remembered
def _could_give_life(state: State, kind: str, cell: Cell) -> Sequence[Formation]:
    return [
        placed
        for placed in placements(state)
        if placed.life and placed.unit == kind and cell in placed.members
    ]


@replaceable
def combined_life(state: State, printed: int, of_forms: Sequence[int]) -> int:
    """A unit's life in its formations. A form's life replaces the printed life, and the highest applies."""
    return max([printed, *of_forms])


@reporting
def report_form_changes(state: State) -> None:
    """Report the formations that a swap or a slide broke and made."""
    old, new = formations(state.rewound()), formations(state)
    for broken in old:
        if broken not in new:
            message = say("event-form-broken", form=names.formation_at(broken.name, broken.members))
            state.report("form.shape", message, mark("bad", *broken.members))
    for made in new:
        if made not in old:
            cards = list(map(state.card_name, made.members))
            message = say("event-form-made", form=made.name, cards=cards, effect=made.effect)
            state.report("form.shape", message, *made.marks)


class _Finder:
    """Finds the placements that an army fills, which the planner asks of thousands of armies.

    Each kind of unit in each cell has a bit, so one `&` tests a placement. The last answer is kept, since
    the army stands still while it attacks.
    """

    def __init__(self, possible: Sequence[Formation]) -> None:
        self._bits: defaultdict[str, dict[Cell, int]] = defaultdict(dict)
        needed = sorted({(placed.unit, cell) for placed in possible for cell in placed.members})
        for number, (kind, cell) in enumerate(needed):
            self._bits[kind][cell] = 1 << number
        self._masks = [
            (sum(self._bits[placed.unit][cell] for cell in placed.members), placed) for placed in possible
        ]
        self._last: tuple[object, list[Formation]] = None, []

    def filled_by(self, units: Grid[Unit]) -> Sequence[Formation]:
        army, filled = self._last
        if army is not units:
            present = sum([self._bits[unit.kind].get(cell, 0) for cell, unit in units.items()])
            filled = [placed for mask, placed in self._masks if present & mask == mask]
            self._last = units, filled
        return filled


@remembered
def _finder(state: State) -> _Finder:
    return _Finder(placements(state))
