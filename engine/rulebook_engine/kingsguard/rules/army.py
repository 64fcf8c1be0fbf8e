"""The army's attack (⑤), by single units and by formations (②)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rulebook_engine.core.events import Event, Mark, Refusal
from rulebook_engine.core.rules import Move
from rulebook_engine.kingsguard.grid import Cell, places, spell
from rulebook_engine.kingsguard.position import Log, Position
from rulebook_engine.kingsguard.rules import damage, turn
from rulebook_engine.kingsguard.rules.forms import Formation
from rulebook_engine.kingsguard.rules.reach import REACH_RULES
from rulebook_engine.kingsguard.words import say

if TYPE_CHECKING:
    from rulebook_engine.kingsguard.ruleset import KingsGuardRules


class Strike(NamedTuple):
    """An attack. `formations` are the members' forms that cover the target; a single unit has none."""

    members: tuple[Cell, ...]
    target: Cell
    strength: int
    formations: Sequence[Formation]


def none_spent(position: Position, members: Sequence[Cell]) -> bool:
    return position.spent.isdisjoint(members)


def every_member(strike: Strike) -> Iterable[Cell]:
    """The units that a strike uses up."""
    return strike.members


def strongest_form(rules: KingsGuardRules, position: Position, covering: Sequence[Formation]) -> int:
    return max(formation.attack or 0 for formation in covering)


def target_only(position: Position, strike: Strike) -> Sequence[Cell]:
    """The monsters that a strike hurts."""
    return (strike.target,)


def strike_of(rules: KingsGuardRules, position: Position, move: Move) -> Strike:
    """What a legal attack amounts to."""
    _, members, target = move
    if len(members) == 1:
        return Strike(members, target, rules.pack.units[position.units[members[0]].kind].attack, ())
    covering = [
        made for made in rules.formations(position) if made.members == members and target in made.targets
    ]
    return Strike(members, target, rules.form_strength(rules, position, covering), covering)


class Openings:
    """The attacks that reach a monster, whoever is spent. They hold until a card moves or falls."""

    def __init__(self, rules: KingsGuardRules) -> None:
        self._rules = rules
        self._last: tuple[Position, list[Move]] | None = None

    def of(self, position: Position) -> list[Move]:
        last = self._last
        if not (last and last[0].units is position.units and last[0].monsters is position.monsters):
            last = self._last = position, self._find(position)
        return last[1]

    def _find(self, position: Position) -> list[Move]:
        monsters, reaches = position.monsters, self._rules.reaches
        alone = {
            ("attack", (cell,), target)
            for cell, unit in position.units.items()
            for target in reaches[unit.kind](position, cell)
            if target in monsters
        }
        together = {
            ("attack", formation.members, target)
            for formation in self._rules.formations(position)
            for target in formation.targets
            if target in monsters
        }
        return [*sorted(alone), *sorted(together)]


def moves(rules: KingsGuardRules, position: Position) -> list[Move]:
    may_attack = rules.may_attack
    return [move for move in rules.openings.of(position) if may_attack(position, move[1])]


def objections(rules: KingsGuardRules, position: Position, move: Move) -> Iterator[Refusal]:
    _, members, target = move
    if absent := [cell for cell in members if cell not in position.units]:
        board = rules.pack.board
        yield turn.king_stays(board) if board.king_cell in absent else no_unit("card.unit", absent[0])
    if len(members) > 1:
        yield from _against_formation(rules, position, members, target)
    elif not absent:
        yield from _against_unit(rules, position, members[0], target)


def no_unit(rule: str, cell: Cell) -> Refusal:
    return Refusal(rule, say("refusal-no-unit", cell=spell(cell)), (Mark("bad", places(cell)),))


def _against_unit(rules: KingsGuardRules, position: Position, cell: Cell, target: Cell) -> Iterator[Refusal]:
    card = position.card_name(cell)
    if not rules.may_attack(position, (cell,)):
        marks = (Mark("bad", places(cell)),)
        yield Refusal("attack.once", say("refusal-spent", card=card), marks, inferred=True)
        spent = (made for made in rules.formations(position) if position.spent.issuperset(made.members))
        if any(made.targets and cell in made.members for made in spent):
            yield Refusal("form.attack", say("refusal-form-once"), marks)
    rule, reached = _reach_rule(rules, position, cell), rules.reach(position, cell)
    if target not in position.monsters:
        yield Refusal(rule, say("refusal-no-monster", cell=spell(target)), (Mark("bad", places(target)),))
    elif target not in reached:
        message = say(f"refusal-{rule}", card=card, target=position.card_name(target))
        yield Refusal(rule, message, (Mark("target", places(*reached)), Mark("bad", places(target))))


def _against_formation(
    rules: KingsGuardRules, position: Position, members: tuple[Cell, ...], target: Cell
) -> Iterator[Refusal]:
    made = [formation for formation in rules.formations(position) if formation.members == members]
    cells = places(*members)
    if made and all(formation.attack is None for formation in made):
        yield Refusal("form.attack", say("refusal-life-only", form=made[0].name), (Mark("bad", cells),))
    if all(formation.attack is None for formation in made):
        yield Refusal("form.shape", say("refusal-no-shape", cells=cells), (Mark("bad", cells),))
    if not rules.may_attack(position, members):
        yield from _against_spent_members(position, members)
    covered = sorted({cell for formation in made for cell in formation.targets})
    if target not in position.monsters:
        message = say("refusal-no-monster", cell=spell(target))
        yield Refusal("form.attack", message, (Mark("bad", places(target)),))
    elif target not in covered and any(formation.attack is not None for formation in made):
        message = say("refusal-not-covered", target=position.card_name(target))
        marks = Mark("target", places(*covered)), Mark("bad", places(target))
        yield Refusal("form.attack", message, marks, inferred=True)


def _against_spent_members(position: Position, members: tuple[Cell, ...]) -> list[Refusal]:
    spent = [cell for cell in members if cell in position.spent] or list(members)
    marks, card = (Mark("bad", places(*spent)),), position.card_name(spent[0])
    separate = Refusal("form.separate", say("refusal-separate", card=card), marks)
    once = Refusal("attack.once", say("refusal-spent", card=card), marks, inferred=True)
    if len(spent) < len(members):
        return [separate, once]
    # A position doesn't record whether they attacked together or one by one.
    return [once, Refusal("form.attack", say("refusal-form-once"), marks), separate]


def attack(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    strike = strike_of(rules, position, move)
    after = position.changed(spent=position.spent.union(rules.spends(strike)))
    if log is not None:
        log.append(_announcement(rules, position, strike))
    for cell in rules.struck(position, strike):
        after = damage.hit(rules, position, after, strike.members, cell, strike.strength, log)
    if len(after.monsters) < len(position.monsters) and rules.is_won(after):
        return turn.win(after, log)
    if log is not None:
        log += _chances_lost(rules, position, after, strike)
    return after


def finish(rules: KingsGuardRules, position: Position, move: Move, log: Log) -> Position:
    if log is not None:
        idle = sorted({cell for _, members, _ in moves(rules, position) for cell in members})
        marks = (Mark("focus", places(*idle)),) if idle else ()
        log.append(Event("attack.once", say("event-done", count=len(idle)), position, marks, inferred=True))
    return turn.end_attack(rules, position, log)


def _reach_rule(rules: KingsGuardRules, position: Position, cell: Cell) -> str:
    return REACH_RULES[rules.pack.units[position.units[cell].kind].range]


def _announcement(rules: KingsGuardRules, position: Position, strike: Strike) -> Event[Position]:
    members, target, strength, covering = strike
    marks = Mark("focus", places(*members)), Mark("target", places(target))
    monster = position.card_name(target)
    if covering:
        form = max(covering, key=lambda formation: formation.attack or 0).name
        message = say(
            "event-form-attack", form=form, cells=places(*members), target=monster, strength=strength
        )
        return Event("form.attack", message, position, marks, inferred=len(covering) > 1)
    rule = _reach_rule(rules, position, members[0])
    message = say(f"event-{rule}", card=position.card_name(members[0]), target=monster, strength=strength)
    over_a_card = rule == "reach.archer" and any(
        min(members[0], target) < cell < max(members[0], target) and not position.is_empty(cell)
        for cell in rules.reach(position, members[0])
        if cell[0] == target[0] or cell[1] == target[1]
    )
    return Event(rule, message, position, marks, inferred=over_a_card)


def _chances_lost(
    rules: KingsGuardRules, before: Position, after: Position, strike: Strike
) -> Iterator[Event[Position]]:
    """The formations that had a monster to hit, until a member attacked without them."""
    for formation in rules.formations(before):
        members = formation.members
        if (
            not set(members) <= set(strike.members)
            and any(cell in before.monsters for cell in formation.targets)
            and rules.may_attack(before, members)
            and not rules.may_attack(after, members)
        ):
            message = say("event-separate", form=formation.name, cells=places(*members))
            yield Event("form.separate", message, after, (Mark("bad", places(*members)),))
