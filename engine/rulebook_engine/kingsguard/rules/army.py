"""The army's attack (⑤), by single units and by formations."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, remembered, replaceable, reporting
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Cell, Grid, mark, places, read_cell, spell
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Unit
from rulebook_engine.kingsguard.rules.damage import hit
from rulebook_engine.kingsguard.rules.ending import finish, is_won
from rulebook_engine.kingsguard.rules.forms import Formation, formations
from rulebook_engine.kingsguard.rules.reach import (
    is_shot_blocked,
    is_too_far_only_in_cells,
    king_stays,
    no_unit,
    reach,
    reach_rule,
    unit_reaches,
)
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.rules.turn import end_attack


@dataclass(frozen=True)
class Attack(Move):
    """One unit, or the members of a formation in the order of their cells, hits one monster."""

    members: tuple[Cell, ...]
    target: Cell

    verb = "attack"
    sample = "attack 2:2+3:2 2:1"

    @classmethod
    def legal(cls, state: State) -> list["Attack"]:
        attacks, is_fresh = _openings(state).of(state), may_attack.in_force(state)
        return [attack for attack in attacks if is_fresh(state, attack.members)] if state.spent else attacks

    def objections(self, state: State) -> Iterator[Refusal]:
        if absent := [cell for cell in self.members if cell not in state.units]:
            yield (
                king_stays(state) if state.pack.board.king_cell in absent else no_unit("card.unit", absent[0])
            )
        if len(self.members) > 1:
            yield from _against_formation(state, self.members, self.target)
        elif not absent:
            yield from _against_unit(state, self.members[0], self.target)

    def play(self, state: State) -> None:
        strength = self.strength(state)
        _report_attack(state, self, strength)
        state.spent = state.spent.union(used_up(state, self.members))
        hit(state, self.members, self.target, strength)
        if self.target not in state.monsters and is_won(state):
            finish(state, "end.win")
        _report_chances_lost(state, self.members)

    def strength(self, state: State) -> int:
        if len(self.members) == 1:
            return state.pack.units[state.units[self.members[0]].kind].attack
        return form_strength(state, self.forms(state))

    def forms(self, state: State) -> list[Formation]:
        """The forms of just these members that cover the target."""
        return [
            made for made in formations(state) if made.members == self.members and self.target in made.targets
        ]

    def name(self, pack: Pack) -> Message:
        members = places(*self.members)
        return say("move-attack", count=len(members), members=members, target=spell(self.target))

    def narrated(self, state: State) -> Message:
        members = [state.card_name(cell) for cell in self.members]
        return say(
            "move-attack-named", count=len(members), members=members, target=state.card_name(self.target)
        )

    def __str__(self) -> str:
        return f"attack {'+'.join(places(*self.members))} {spell(self.target)}"

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        (members, target), lines = cls.words(text), pack.board.lines
        return cls(
            tuple(sorted(read_cell(cell, lines) for cell in members.split("+"))), read_cell(target, lines)
        )


@dataclass(frozen=True)
class Done(Move):
    """End the army's attack. Any unit may pass."""

    verb = "done"

    def play(self, state: State) -> None:
        _report_done(state)
        end_attack(state)

    def name(self, pack: Pack) -> Message:
        return say("move-done")


@replaceable
def may_attack(state: State, members: Sequence[Cell]) -> bool:
    """Whether none of these units has attacked this turn."""
    return state.spent.isdisjoint(members)


@replaceable
def used_up(state: State, members: Sequence[Cell]) -> Iterable[Cell]:
    """The units that an attack uses up: all the members of a formation."""
    return members


@replaceable
def form_strength(state: State, forms: Sequence[Formation]) -> int:
    """A formation's attack. Where the same units make two forms, the stronger applies."""
    return max(formation.attack or 0 for formation in forms)


def _attacks_in_reach(state: State) -> list[Attack]:
    """Attacks in reach, even by units that have attacked: single units' first, then formations'."""
    units, occupied, reaches = state.units, set(state.monsters), unit_reaches(state)
    attacks = []
    for cell in sorted(units):
        if not occupied.isdisjoint(reached := reaches[units[cell].kind](state, cell)):
            for target in sorted(occupied.intersection(reached)):
                attacks.append(Attack.shared((cell,), target))
    together = {(made.members, at) for made in formations(state) for at in made.targets if at in occupied}
    return attacks + [Attack.shared(members, target) for members, target in sorted(together)]


class _Openings:
    """Caches `_attacks_in_reach`, the slowest part of listing moves, until a card moves.

    So a replaced reach may depend on where the cards stand, but not on damage or spent units.
    """

    def __init__(self) -> None:
        self._last: tuple[Grid[Unit], Grid[str], list[Attack]] = Grid(), Grid(), []

    def of(self, state: State) -> list[Attack]:
        units, monsters, attacks = self._last
        if units is state.units and monsters is state.monsters:
            return attacks
        # By our rules a monster's fall opens no new attack. By a variant it may clear an archer's line.
        if units is state.units and state.monsters.keys() <= monsters.keys() and not state.rules.replacements:
            attacks = [attack for attack in attacks if attack.target in state.monsters]
        else:
            attacks = _attacks_in_reach(state)
        self._last = state.units, state.monsters, attacks
        return attacks


@remembered
def _openings(state: State) -> _Openings:
    return _Openings()


def _against_unit(state: State, cell: Cell, target: Cell) -> Iterator[Refusal]:
    card = state.card_name(cell)
    if not may_attack(state, (cell,)):
        marks = (mark("bad", cell),)
        spent = (made for made in formations(state) if state.spent.issuperset(made.members))
        if any(made.targets and cell in made.members for made in spent):
            yield Refusal("form.attack", say("refusal-form-once", card=card), marks)
        yield Refusal("attack.once", say("refusal-spent", card=card), marks, inferred=True)
    rule, reached = reach_rule(state, cell), reach(state, cell)
    if target not in state.monsters:
        yield Refusal(rule, say("refusal-no-monster", cell=names.marked(target)), (mark("bad", target),))
    elif target not in reached:
        most = state.pack.units[state.units[cell].kind].range
        is_blocked = is_shot_blocked(state, cell, target)
        key = "refusal-shot-blocked" if is_blocked else f"refusal-{rule}"
        why = say(key, card=card, target=state.card_name(target), most=most)
        shown = mark("target", *reached), mark("bad", target)
        yield Refusal(rule, why, shown, inferred=is_blocked or is_too_far_only_in_cells(state, cell, target))


def _against_formation(state: State, members: tuple[Cell, ...], target: Cell) -> Iterator[Refusal]:
    made = [formation for formation in formations(state) if formation.members == members]
    can_attack = any(formation.attack is not None for formation in made)
    if made and not can_attack:
        yield Refusal("form.attack", say("refusal-life-only", form=made[0].name), (mark("bad", *members),))
    if not can_attack:
        yield Refusal(
            "form.shape", say("refusal-no-shape", cells=names.marked(*members)), (mark("bad", *members),)
        )
    if not may_attack(state, members):
        yield from _against_spent_members(state, members)
    covered = sorted({cell for formation in made for cell in formation.targets})
    if target not in state.monsters:
        yield Refusal(
            "form.attack", say("refusal-no-monster", cell=names.marked(target)), (mark("bad", target),)
        )
    elif can_attack and target not in covered:
        why = say("refusal-not-covered", target=state.card_name(target))
        yield Refusal("form.attack", why, (mark("target", *covered), mark("bad", target)), inferred=True)


def _against_spent_members(state: State, members: tuple[Cell, ...]) -> list[Refusal]:
    spent = [cell for cell in members if cell in state.spent]
    marks, card = (mark("bad", *spent),), state.card_name(spent[0])
    separate = Refusal("form.separate", say("refusal-separate", card=card), marks)
    once = Refusal("attack.once", say("refusal-spent", card=card), marks, inferred=True)
    if len(spent) < len(members):
        return [separate, once]
    # A position doesn't record whether they attacked together or one by one.
    return [Refusal("form.attack", say("refusal-form-once", card=card), marks), once, separate]


@reporting
def _report_attack(state: State, attack: Attack, strength: int) -> None:
    members, target, monster = attack.members, attack.target, state.card_name(attack.target)
    marks = mark("focus", *members), mark("target", target)
    if forms := attack.forms(state):
        form = max(forms, key=lambda formation: formation.attack or 0).name
        message = say(
            "event-form-attack", form=names.formation_at(form, members), target=monster, strength=strength
        )
        state.report("form.attack", message, *marks, inferred=len(forms) > 1)
        return
    unit, rule = members[0], reach_rule(state, members[0])
    over_a_card = rule == "reach.archer" and any(
        min(unit, target) < cell < max(unit, target) and not state.is_empty(cell)
        for cell in reach(state, unit)
        if cell[0] == target[0] or cell[1] == target[1]
    )
    message = say(f"event-{rule}", card=state.card_name(unit), target=monster, strength=strength)
    state.report(rule, message, *marks, inferred=over_a_card)


@reporting
def _report_chances_lost(state: State, attackers: Sequence[Cell]) -> None:
    """Report the formations that had a monster to hit, until a member attacked without them."""
    before = state.rewound()
    for formation in formations(before):
        members = formation.members
        if (
            not set(members) <= set(attackers)
            and any(cell in before.monsters for cell in formation.targets)
            and may_attack(before, members)
            and not may_attack(state, members)
        ):
            message = say("event-separate", form=names.formation_at(formation.name, members))
            state.report("form.separate", message, mark("bad", *members))


@reporting
def _report_done(state: State) -> None:
    idle = sorted({cell for attack in Attack.legal(state) for cell in attack.members})
    marks = [mark("focus", *idle)] if idle else []
    state.report("attack.once", say("event-done", count=len(idle)), *marks, inferred=True)
