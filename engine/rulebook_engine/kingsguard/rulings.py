"""Other fair readings of the manual, which a table may switch to."""

from collections.abc import Collection, Sequence

from rulebook_engine.core.rules import Variant
from rulebook_engine.kingsguard.grid import ORTHOGONAL, Cell
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.reach import ARCHER_RANGE
from rulebook_engine.kingsguard.ruleset import KingsGuardRules


def _up_to_first_card(position: Position, cell: Cell) -> Collection[Cell]:
    reached = []
    for lines, ranks in ORTHOGONAL:
        for distance in range(1, ARCHER_RANGE + 1):
            reached.append((cell[0] + lines * distance, cell[1] + ranks * distance))
            if not position.is_empty(reached[-1]):
                break
    return reached


def _every_monster(position: Position, waiting: Sequence[Cell]) -> Collection[Cell]:
    return position.monsters


def _farthest_first(position: Position) -> Sequence[Cell]:
    return sorted(position.monsters)


def _nobody(rules: KingsGuardRules, opening: Position, position: Position) -> Sequence[Cell]:
    return ()


RULINGS = (
    Variant("archers-blocked", "reach.archer", {"archer_reach": _up_to_first_card}),
    Variant("no-collapse", "form.life", {"collapsing": _nobody}),
    Variant("farthest-first", "enemy.order", {"attack_order": _farthest_first}),
    Variant("crowd-counts-all", "enemy.crowd", {"crowd": _every_monster}),
)
