"""Other fair readings of the manual, which the player may switch to."""

from collections.abc import Collection

from rulebook_engine.authoring import Variant
from rulebook_engine.kingsguard.grid import ORTHOGONAL, Cell
from rulebook_engine.kingsguard.rules import damage, enemy, reach
from rulebook_engine.kingsguard.rules.state import State


def _up_to_first_card(state: State, cell: Cell) -> Collection[Cell]:
    reached = []
    for lines, ranks in ORTHOGONAL:
        for distance in range(1, reach.shot_length(state, cell) + 1):
            reached.append((cell[0] + lines * distance, cell[1] + ranks * distance))
            if not state.is_empty(reached[-1]):
                break
    return reached


RULINGS = (
    Variant("archers-blocked", "reach.archer", reach.archer_reach.replaced_by(_up_to_first_card)),
    Variant("no-collapse", "form.life", damage.collapsing.replaced_by(lambda _: ())),
    Variant(
        "farthest-first", "enemy.order", enemy.attack_order.replaced_by(lambda state: sorted(state.monsters))
    ),
    Variant("crowd-counts-all", "enemy.crowd", enemy.crowd.replaced_by(lambda state, _: state.monsters)),
    Variant("crowd-arrows-only", "enemy.crowd", enemy.sides.replaced_by(lambda *_: enemy.Sides((), ()))),
)
