"""Setting up: the army in a ready deployment, and the monsters shuffled into a deck."""

from collections import Counter

import attrs

from rulebook_engine.authoring import (
    InputError,
    Table,
    one_of,
    remembered,
    reporting,
    seeded,
    shuffled,
    structure,
)
from rulebook_engine.kingsguard.grid import Grid, mark
from rulebook_engine.kingsguard.pack import MOST_MONSTERS
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Unit, lettered
from rulebook_engine.kingsguard.rules.state import State


@attrs.frozen
class SetupTable:
    """The `[setup]` table."""

    # By default, the pack's first.
    deployment: str = ""


def set_up(state: State, table: Table, seed: int) -> None:
    state.chance = seeded(seed)
    pack = state.pack
    state.units = _army(state, structure(table, SetupTable).deployment or next(iter(pack.deployments), ""))
    monsters = [kind for kind, monster in sorted(pack.monsters.items()) for _ in range(monster.count)]
    if not 1 <= len(monsters) <= MOST_MONSTERS:
        raise InputError(say("problem-deck-size", given=len(monsters), most=MOST_MONSTERS))
    state.deck, state.chance = shuffled(state.chance, monsters)
    _report_setup(state)


@remembered
def _army(state: State, deployment: str) -> Grid[Unit]:
    """The units, placed by that deployment as far as their cards go; the rest fill up from the front."""
    pack = state.pack
    plan = pack.deployments[one_of(deployment, pack.deployments, "deployment")].kinds if deployment else {}
    board, left = pack.board, Counter({kind: unit.count for kind, unit in pack.units.items()})
    if not 1 <= left.total() <= len(board.box):
        raise InputError(say("problem-army-size", given=left.total(), most=len(board.box)))
    placed = {}
    for cell, kind in plan.items():
        if left[kind] and board.in_box(cell):
            placed[cell] = kind
            left[kind] -= 1
    free = sorted((cell for cell in board.box if cell not in placed), key=lambda cell: cell[::-1])
    return lettered(placed | dict(zip(free, left.elements(), strict=False)))


@reporting
def _report_setup(state: State) -> None:
    board = state.pack.board
    state.report("card.unit", say("event-army", count=len(state.units)), mark("focus", board.king_cell))
    state.report("card.monster", say("event-deck", count=len(state.deck)))
    state.report("deploy.box", say("event-deploy"), mark("focus", *board.box))
