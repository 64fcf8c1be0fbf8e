"""Setting up, and deployment (①)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

import attrs

from rulebook_engine.core.chance import seeded, shuffled
from rulebook_engine.core.errors import InputError, one_of
from rulebook_engine.core.events import Event, Mark, Refusal
from rulebook_engine.core.rules import Move, Table
from rulebook_engine.core.schema import structure
from rulebook_engine.kingsguard.grid import Grid, places, spell
from rulebook_engine.kingsguard.pack import MOST_MONSTERS, Battlefield, Pack
from rulebook_engine.kingsguard.position import Log, Position, Unit, lettered
from rulebook_engine.kingsguard.rules import forms, turn
from rulebook_engine.kingsguard.words import say

if TYPE_CHECKING:
    from rulebook_engine.kingsguard.ruleset import KingsGuardRules


@attrs.frozen
class _Setup:
    # By default, the pack's first.
    deployment: str = ""


def start(rules: KingsGuardRules, setup: Table, seed: int, log: Log) -> Position:
    pack = rules.pack
    units = _army(pack, structure(setup, _Setup).deployment or next(iter(pack.deployments), ""))
    monsters = [kind for kind, monster in sorted(pack.monsters.items()) for _ in range(monster.count)]
    if not 1 <= len(monsters) <= MOST_MONSTERS:
        raise InputError(say("problem-deck-size", given=len(monsters), most=MOST_MONSTERS))
    deck, chance = shuffled(seeded(seed), monsters)
    position = Position("deploy", "army", 1, deck, units, Grid(), Grid(), frozenset(), chance)
    if log is not None:
        king, box = Mark("focus", places(pack.board.king_cell)), Mark("focus", places(*pack.board.box))
        log += [
            Event("card.unit", say("event-army", count=len(units)), position, (king,)),
            Event("card.monster", say("event-deck", count=len(deck)), position),
            Event("deploy.box", say("event-deploy"), position, (box,)),
        ]
    return position


@lru_cache(maxsize=16)
def _army(pack: Pack, deployment: str) -> Grid[Unit]:
    """The units, placed by that deployment as far as their cards go; the rest fill up from the front."""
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


def swaps(board: Battlefield) -> list[Move]:
    return [("swap", one, other) for one, other in combinations(board.box, 2)]


def objections(rules: KingsGuardRules, position: Position, move: Move) -> Iterator[Refusal]:
    _, one, other = move
    board = rules.pack.board
    if outside := [cell for cell in (one, other) if not board.in_box(cell)]:
        message = say("refusal-deploy-outside", cell=spell(outside[0]), ranks=board.ranks)
        yield Refusal("deploy.box", message, (Mark("bad", places(*outside)),))
    elif one == other:
        yield Refusal("deploy.box", say("refusal-deploy-same"), (Mark("bad", places(one)),))
    if board.king_cell in (one, other):
        yield turn.king_stays(board)


def swap(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    _, one, other = move
    after = position.changed(
        units=position.units.swapped(one, other), monsters=position.monsters.swapped(one, other)
    )
    if log is not None:
        ways = [way for way in ((one, other), (other, one)) if not position.is_empty(way[0])]
        message = say("event-swap", one=spell(one), other=spell(other))
        log.append(Event("deploy.box", message, after, tuple(Mark("travel", places(*way)) for way in ways)))
        log += forms.changes(rules, position, after)
    return after


def ready(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    if log is not None:
        log.append(Event("deploy.box", say("event-ready", count=len(rules.formations(position))), position))
    return turn.begin(position, 1, log)
