"""What can be done now: the prompt, the buttons, and the places that can be clicked."""

from collections.abc import Iterable

from rulebook_engine.authoring import Mark, MarkKind, Move, of_kind
from rulebook_engine.kingsguard.grid import Cell, places
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.ending import Resign
from rulebook_engine.kingsguard.rules.forms import Formation, formations
from rulebook_engine.kingsguard.rules.reach import reach
from rulebook_engine.kingsguard.rules.slide import Slide, paths
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.ruleset import ONWARD, KingsGuardRules
from rulebook_widgets.kingsguard.art.window import Window
from rulebook_widgets.kingsguard.clicks import Chosen, swappable
from rulebook_widgets.kingsguard.describe import describe_card
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import Choice, Intent, Offer


def offer(rules: KingsGuardRules, position: Position, chosen: Chosen) -> Offer:
    if position.phase not in ONWARD:
        return Offer(None)
    if not chosen:
        return _opening(rules, position)
    state = State(rules, position)
    cell, held = chosen[0], _marks("chosen", chosen)
    if swappable(state, cell):
        others = (other for other in rules.pack.board.box if other != cell)
        return Offer(say("prompt-swap"), marks=[*_marks("open", others), *held])
    if cell in position.monsters:
        pointed = _marks("target", reach(state, cell))
        return Offer(describe_card(rules, position, cell), marks=[*held, *pointed])
    if cell not in position.units:
        return Offer(say("prompt-king"), [_button(rules, Resign())], held)
    if position.phase == "slide":
        ways = paths(state, cell)
        prompt = say(
            "prompt-slide-to" if ways else "prompt-hemmed-in", card=position.card_name(rules.pack, cell)
        )
        return Offer(prompt, marks=[*_marks("open", ways), *held])
    return _aiming(rules, position, chosen)


def _marks(kind: MarkKind, cells: Iterable[Cell]) -> list[Mark]:
    named = places(*sorted(set(cells)))
    return [Mark(kind, named)] if named else []


def _button(rules: KingsGuardRules, move: Move, *, primary: bool = False) -> Choice:
    return Choice(rules.name_move(move), Intent((move,)), primary)


def _opening(rules: KingsGuardRules, position: Position) -> Offer:
    phase, legal = position.phase, rules.legal(position)
    able = [cell for move in of_kind(Attack, legal) for cell in move.members]
    able += [move.source for move in of_kind(Slide, legal)]
    idle = phase in ("army", "slide") and not able
    choices = [_button(rules, ONWARD[phase], primary=phase != "army" or idle)]
    # Only with the deck empty can a battle stand still for ever. Until then, the King offers it.
    if phase == "slide" and not position.deck and position.monsters and position.turn > 1:
        choices.append(_button(rules, Resign()))
    marks = _marks(
        "open", {"deploy": list(position.units), "monsters": list(position.monsters)}.get(phase, able)
    )
    return Offer(say(f"prompt-{phase}-none" if idle else f"prompt-{phase}"), choices, marks)


def _aiming(rules: KingsGuardRules, position: Position, chosen: Chosen) -> Offer:
    state = State(rules, position)
    cell, standing = chosen[0], formations(state)
    striking = [made for made in standing if made.attack is not None and set(chosen) <= set(made.members)]
    made = [formation for formation in striking if formation.members == chosen]
    reached = [at for formation in made for at in formation.targets]
    if len(chosen) == 1:
        reached = [at for at in reach(state, cell) if at[1] < rules.pack.board.king_rank]
    attacks = [move for move in of_kind(Attack, rules.legal(position)) if move.members == chosen]
    marks = [
        *_marks("open", (move.target for move in attacks)),
        *_marks("target", set(reached) - position.units.keys() - {move.target for move in attacks}),
        *_marks("chosen", chosen),
    ]
    if position.phase != "army" and len(chosen) == 1:
        return Offer(describe_card(rules, position, cell), marks=marks)
    choices = [_joining(formation, position) for formation in striking if formation not in made]
    # A card in the queue is too small for a finger.
    top = Window.onto(rules.pack.board, position, ()).ranks[0]
    choices += [
        Choice(say("attack-far", card=position.card_name(rules.pack, move.target)), Intent((move,)))
        for move in attacks
        if move.target[1] < top
    ]
    if made:
        best = max(made, key=lambda formation: formation.attack or 0)
        prompt = say("prompt-formation", form=best.name, attack=best.attack or 0, count=len(attacks))
    elif len(chosen) > 1:
        prompt = say("prompt-members" if striking else "prompt-life-only")
    else:
        attack = rules.pack.units[position.units[cell].kind].attack
        prompt = say(
            "prompt-unit", card=position.card_name(rules.pack, cell), attack=attack, count=len(attacks)
        )
    return Offer(prompt, choices, marks)


def _joining(formation: Formation, position: Position) -> Choice:
    letters = "+".join(position.units[cell].letter for cell in formation.members)
    label = say("strike-with", form=formation.name, letters=letters, attack=formation.attack or 0)
    return Choice(label, Intent(selection=formation.members))
