"""What can be done on the board, and what a click means.

A selection is the chosen cells: one card, the King, or the members of a formation.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from rulebook_engine.core.events import Mark, MarkKind
from rulebook_engine.core.rules import Move
from rulebook_engine.kingsguard.grid import Cell, places
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules import slide
from rulebook_engine.kingsguard.rules.forms import Formation
from rulebook_engine.kingsguard.ruleset import RESIGN, KingsGuardRules
from rulebook_widgets.kingsguard.art.window import Window
from rulebook_widgets.kingsguard.describe import cell_in_words
from rulebook_widgets.kingsguard.words import say
from rulebook_widgets.view import Choice, Intent, Offer

Chosen: TypeAlias = tuple[Cell, ...]

# The move that leads on from each phase.
_ONWARD = {
    "deploy": "ready",
    "spawn": "spawn",
    "wheel": "wheel",
    "army": "done",
    "monsters": "enemy",
    "advance": "advance",
    "slide": "end",
}


def offer(rules: KingsGuardRules, position: Position, chosen: Chosen) -> Offer:
    if position.phase not in _ONWARD:
        return Offer(None)
    if not chosen:
        return _opening(rules, position)
    cell, held = chosen[0], _marks("chosen", chosen)
    if _swappable(rules, position, cell):
        others = (other for other in rules.pack.board.box if other != cell)
        return Offer(say("prompt-swap"), marks=[*_marks("open", others), *held])
    if cell in position.monsters:
        pointed = _marks("target", rules.reach(position, cell))
        return Offer(cell_in_words(rules, position, cell), marks=[*held, *pointed])
    if cell not in position.units:
        return Offer(say("prompt-king"), [_button(rules, RESIGN)], held)
    if position.phase == "slide":
        ways = slide.paths(rules, position, cell)
        prompt = say("prompt-slide-to" if ways else "prompt-hemmed-in", card=position.card_name(cell))
        return Offer(prompt, marks=[*_marks("open", ways), *held])
    return _aiming(rules, position, chosen)


def click(rules: KingsGuardRules, position: Position, chosen: Chosen, cell: Cell) -> Intent:
    if cell in chosen:
        return Intent(selection=tuple(other for other in chosen if other != cell))
    if not chosen or (chosen[0] in position.monsters and not _swappable(rules, position, chosen[0])):
        return _pick(rules, position, cell)
    if position.phase == "deploy":
        return Intent((("swap", *sorted((chosen[0], cell))),))
    if position.phase == "slide":
        return _slide(rules, position, chosen[0], cell)
    if cell in position.units:
        members = tuple(sorted((*chosen, cell)))
        together = any(set(members) <= set(formation.members) for formation in rules.formations(position))
        return Intent(selection=members) if together else _pick(rules, position, cell)
    if cell in position.monsters or (position.phase == "army" and not rules.pack.board.in_box(cell)):
        return Intent((("attack", chosen, cell),))
    return Intent((("slide", chosen[0], cell),))


def _marks(kind: MarkKind, cells: Iterable[Cell]) -> list[Mark]:
    named = places(*sorted(set(cells)))
    return [Mark(kind, named)] if named else []


def _button(rules: KingsGuardRules, move: Move, *, primary: bool = False) -> Choice:
    return Choice(rules.name_move(move), Intent((move,)), primary)


def _swappable(rules: KingsGuardRules, position: Position, cell: Cell) -> bool:
    return position.phase == "deploy" and rules.pack.board.in_box(cell)


def _opening(rules: KingsGuardRules, position: Position) -> Offer:
    phase, legal = position.phase, rules.legal(position)
    able = [cell for move in legal if move[0] == "attack" for cell in move[1]]
    able += [move[1] for move in legal if move[0] == "slide"]
    idle = phase in ("army", "slide") and not able
    choices = [_button(rules, (_ONWARD[phase],), primary=phase != "army" or idle)]
    # Only with the deck empty can a battle stand still for ever. Until then, the King offers it.
    if phase == "slide" and not position.deck and position.monsters and position.turn > 1:
        choices.append(_button(rules, RESIGN))
    marks = _marks(
        "open", {"deploy": list(position.units), "monsters": list(position.monsters)}.get(phase, able)
    )
    return Offer(say(f"prompt-{phase}-none" if idle else f"prompt-{phase}"), choices, marks)


def _aiming(rules: KingsGuardRules, position: Position, chosen: Chosen) -> Offer:
    cell, standing = chosen[0], rules.formations(position)
    striking = [made for made in standing if made.attack is not None and set(chosen) <= set(made.members)]
    made = [formation for formation in striking if formation.members == chosen]
    reached = [at for formation in made for at in formation.targets]
    if len(chosen) == 1:
        reached = [at for at in rules.reach(position, cell) if at[1] < rules.pack.board.king_rank]
    attacks = [move for move in rules.legal(position) if move[0] == "attack" and move[1] == chosen]
    marks = [
        *_marks("open", (move[2] for move in attacks)),
        *_marks("target", set(reached) - position.units.keys() - {move[2] for move in attacks}),
        *_marks("chosen", chosen),
    ]
    if position.phase != "army" and len(chosen) == 1:
        return Offer(cell_in_words(rules, position, cell), marks=marks)
    choices = [_joining(formation) for formation in striking if formation not in made]
    # A card in the queue is too small for a finger.
    top = Window.onto(rules.pack.board, position, ()).ranks[0]
    choices += [
        Choice(say("attack-far", card=position.card_name(move[2])), Intent((move,)))
        for move in attacks
        if move[2][1] < top
    ]
    if made:
        best = max(made, key=lambda formation: formation.attack or 0)
        prompt = say("prompt-formation", form=best.name, attack=best.attack or 0, count=len(attacks))
    elif len(chosen) > 1:
        prompt = say("prompt-members" if striking else "prompt-life-only")
    else:
        attack = rules.pack.units[position.units[cell].kind].attack
        prompt = say("prompt-unit", card=position.card_name(cell), attack=attack, count=len(attacks))
    return Offer(prompt, choices, marks)


def _joining(formation: Formation) -> Choice:
    cells = "+".join(places(*formation.members))
    label = say("strike-with", form=formation.name, cells=cells, attack=formation.attack or 0)
    return Choice(label, Intent(selection=formation.members))


def _pick(rules: KingsGuardRules, position: Position, cell: Cell) -> Intent:
    if cell in position.units and not rules.may_attack(position, (cell,)):
        aimed = [at for at in rules.reach(position, cell) if at in position.monsters]
        return Intent((("attack", (cell,), aimed[0] if aimed else cell),))
    if (
        position.is_empty(cell)
        and cell != rules.pack.board.king_cell
        and not _swappable(rules, position, cell)
    ):
        return Intent(remark=say("remark-empty"))
    return Intent(selection=(cell,))


def _slide(rules: KingsGuardRules, position: Position, source: Cell, target: Cell) -> Intent:
    if path := rules.slide_path(position, source, target):
        return Intent(tuple(path))
    if target in position.units and slide.paths(rules, position, target):
        return Intent(selection=(target,))
    return Intent((("slide", source, target),))
