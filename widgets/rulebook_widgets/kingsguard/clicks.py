"""Turning a click on the board into the move that was meant, even if the rules forbid it.

A selection is the chosen cells: one card, the King, or the members of a formation.
"""

from __future__ import annotations

from typing import TypeAlias

from rulebook_engine.kingsguard.grid import Cell
from rulebook_engine.kingsguard.rules.army import Attack, may_attack
from rulebook_engine.kingsguard.rules.deploy import Swap
from rulebook_engine.kingsguard.rules.forms import formations
from rulebook_engine.kingsguard.rules.reach import reach
from rulebook_engine.kingsguard.rules.slide import Slide, paths
from rulebook_engine.kingsguard.rules.state import State
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import Intent

Chosen: TypeAlias = tuple[Cell, ...]


def click(state: State, chosen: Chosen, cell: Cell) -> Intent:
    if cell in chosen:
        return Intent(selection=tuple(other for other in chosen if other != cell))
    if not chosen or (chosen[0] in state.monsters and not swappable(state, chosen[0])):
        return _pick(state, cell)
    if state.phase == "deploy":
        return Intent((Swap(*sorted((chosen[0], cell))),))
    if state.phase == "slide":
        return _slide(state, chosen[0], cell)
    if cell in state.units:
        members = tuple(sorted((*chosen, cell)))
        together = any(set(members) <= set(formation.members) for formation in formations(state))
        return Intent(selection=members) if together else _pick(state, cell)
    if cell in state.monsters or (state.phase == "army" and not state.pack.board.in_box(cell)):
        return Intent((Attack(chosen, cell),))
    return Intent((Slide(chosen[0], cell),))


def swappable(state: State, cell: Cell) -> bool:
    return state.phase == "deploy" and state.pack.board.in_box(cell)


def _pick(state: State, cell: Cell) -> Intent:
    if cell in state.units and not may_attack(state, (cell,)):
        aimed = [at for at in reach(state, cell) if at in state.monsters]
        return Intent((Attack((cell,), aimed[0] if aimed else cell),))
    if state.is_empty(cell) and cell != state.pack.board.king_cell and not swappable(state, cell):
        return Intent(remark=say("remark-empty"))
    return Intent(selection=(cell,))


def _slide(state: State, source: Cell, target: Cell) -> Intent:
    if path := paths(state, source).get(target):
        return Intent(tuple(path))
    if target in state.units and paths(state, target):
        return Intent(selection=(target,))
    return Intent((Slide(source, target),))
