"""The cards (使用カード): which cells each can hit by itself."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache

from rulebook_engine.authoring import Refusal, remembered, replaceable
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Cell, mark, neighbours, shifted
from rulebook_engine.kingsguard.pack import UnitKind
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.state import State


@replaceable
def melee_reach(state: State, cell: Cell) -> Collection[Cell]:
    return neighbours(cell)


@replaceable
def archer_reach(state: State, cell: Cell) -> Collection[Cell]:
    """The cells that an archer can hit: along its line or rank, over any card in between."""
    return neighbours(cell, shot_length(state, cell))


def shot_length(state: State, cell: Cell) -> int:
    """The range of the unit there, which shoots as an archer does."""
    return int(state.pack.units[state.units[cell].kind].range)


@replaceable
def wizard_reach(state: State, cell: Cell) -> Collection[Cell]:
    return state.monsters


_REACHES = {"reach.melee": melee_reach, "reach.archer": archer_reach, "reach.wizard": wizard_reach}


def rule_of(unit: UnitKind) -> str:
    return {1: "reach.melee", "any": "reach.wizard"}.get(unit.range, "reach.archer")


def reach_rule(state: State, cell: Cell) -> str:
    return rule_of(state.pack.units[state.units[cell].kind])


@remembered
def unit_reaches(state: State) -> Mapping[str, Callable[[State, Cell], Collection[Cell]]]:
    """For each kind of unit, the rule of its reach."""
    return {kind: _REACHES[rule_of(unit)].in_force(state) for kind, unit in state.pack.units.items()}


# Each monster's arrows are looked at many times in every attack.
_shifted = lru_cache(maxsize=1024)(shifted)


@replaceable
def arrows(state: State, cell: Cell) -> Sequence[Cell]:
    """The cells that the monster there points at."""
    return _shifted(cell, state.pack.monsters[state.monsters[cell]].offsets)


def reach(state: State, cell: Cell) -> list[Cell]:
    """The cells of the board that the card there can hit, be it a unit or a monster."""
    cells = (
        unit_reaches(state)[state.units[cell].kind](state, cell)
        if cell in state.units
        else arrows(state, cell)
    )
    board = state.pack.board
    return sorted(at for at in cells if 1 <= at[0] <= board.lines and at[1] <= board.king_rank)


def is_too_far_only_in_cells(state: State, cell: Cell, target: Cell) -> bool:
    """Whether an archer would have the shot if the manual's “within 3 units” counted cards, and not cells."""
    if reach_rule(state, cell) != "reach.archer" or (cell[0] != target[0] and cell[1] != target[1]):
        return False
    distance = abs(cell[0] - target[0]) + abs(cell[1] - target[1])
    return _cards_between(state, cell, target) < shot_length(state, cell) < distance


def is_shot_blocked(state: State, cell: Cell, target: Cell) -> bool:
    """For a target out of reach: whether it is within an archer's range, with a card in between."""
    return (
        reach_rule(state, cell) == "reach.archer"
        and target in archer_reach.ours(state, cell)
        and _cards_between(state, cell, target) > 0
    )


def _cards_between(state: State, cell: Cell, target: Cell) -> int:
    axis = 0 if cell[0] == target[0] else 1
    in_line = (at for at in (*state.units, *state.monsters) if at[axis] == cell[axis])
    return sum(min(cell, target) < at < max(cell, target) for at in in_line)


def king_stays(state: State) -> Refusal:
    return Refusal(
        "card.unit", say("refusal-king"), (mark("bad", state.pack.board.king_cell),), inferred=True
    )


def no_unit(rule: str, cell: Cell) -> Refusal:
    return Refusal(rule, say("refusal-no-unit", cell=names.marked(cell)), (mark("bad", cell),))
