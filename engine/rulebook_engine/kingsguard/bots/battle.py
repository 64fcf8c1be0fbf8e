"""Planning the army's attack. Damage doesn't last, so all that matters is which monsters are defeated."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from rulebook_engine.authoring import of_kind
from rulebook_engine.kingsguard.bots.judgement import Judge, positions_affordable
from rulebook_engine.kingsguard.grid import Cell
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.advance import Advance
from rulebook_engine.kingsguard.rules.army import Attack, Done
from rulebook_engine.kingsguard.rules.damage import life_left
from rulebook_engine.kingsguard.rules.enemy import Enemy
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.ruleset import KingsGuardRules

# These bound the work in a crowded position.
_MOST_WAYS = 40
_MOST_TRIALS = 2000
_MOST_PARTIAL_PLANS = 200
_MOST_JUDGED = 48
_MOST_TARGETS = 18
# Playing out a plan and the monsters' answer costs as much as judging this many positions.
_POSITIONS_A_PLAN = 14


class Assault(NamedTuple):
    """Attacks that defeat some monsters, and the score once the turn's fighting and advance are over."""

    moves: tuple[Attack, ...]
    defeated: frozenset[Cell]
    score: float
    outcome: Position


class Strike(NamedTuple):
    """An attack, with its strength worked out."""

    members: tuple[Cell, ...]
    target: Cell
    strength: int

    @classmethod
    def of(cls, state: State, attack: Attack) -> Strike:
        return cls(attack.members, attack.target, attack.strength(state))


class _Partial(NamedTuple):
    strikes: tuple[Strike, ...]
    used: frozenset[Cell]
    defeated: frozenset[Cell]


@lru_cache(maxsize=32)
def best_assault(rules: KingsGuardRules, position: Position) -> Assault:
    """The best attacks in a `blind` position of the army's phase."""
    judge, assaults = Judge(rules, position), []
    for plan in _plans(rules, position):
        moves = tuple(Attack(strike.members, strike.target) for strike in plan.strikes)
        outcome = position
        for move in moves:
            outcome = rules.advance(outcome, move)
        if outcome.phase == "army":
            outcome = rules.advance(outcome, Done())
        outcome = played_out(rules, outcome)
        assaults.append(Assault(moves, plan.defeated, judge.score(outcome), outcome))
    return max(assaults, key=lambda assault: assault.score)


def can_defeat_any(rules: KingsGuardRules, position: Position) -> bool:
    return any(plan.defeated for plan in _plans(rules, position))


def played_out(rules: KingsGuardRules, position: Position) -> Position:
    """The position after the monsters' steps that come next, in which the player has no say."""
    for phase, move in (("monsters", Enemy()), ("advance", Advance())):
        if position.phase == phase:
            position = rules.advance(position, move)
    return position


def _plans(rules: KingsGuardRules, position: Position) -> list[_Partial]:
    """One way to each set of monsters that can be defeated together, the largest sets first."""
    state = State(rules, position)
    strikes = [Strike.of(state, attack) for attack in of_kind(Attack, rules.legal(position))]
    strikes.sort(key=lambda strike: -strike.strength)
    plans = [_Partial((), frozenset(), frozenset())]
    for monster, aimed in islice(_within_reach(state, strikes), _MOST_TARGETS):
        trials = islice(_combinations(aimed, life_left(state, monster), frozenset()), _MOST_TRIALS)
        ways = sorted((way for way in trials if way), key=lambda way: len(_members(way)))[:_MOST_WAYS]
        plans += [
            _Partial((*plan.strikes, *way), plan.used | members, plan.defeated | {monster})
            for way, members in [(way, _members(way)) for way in ways]
            for plan in plans
            if plan.used.isdisjoint(members)
        ]
        plans = _thinned(plans)
    cheapest = {plan.defeated: plan for plan in reversed(plans)}
    judged = min(_MOST_JUDGED, 1 + positions_affordable(rules, position) // _POSITIONS_A_PLAN)
    return sorted(cheapest.values(), key=lambda plan: -len(plan.defeated))[:judged]


def _within_reach(state: State, strikes: Sequence[Strike]) -> Iterator[tuple[Cell, list[Strike]]]:
    """Each monster that might be defeated, the nearest the King first, with the strikes at it."""
    aimed = defaultdict(list)
    for strike in strikes:
        if strike.strength:
            aimed[strike.target].append(strike)
    for monster in sorted(aimed, key=lambda cell: (-cell[1], cell[0])):
        if sum(strike.strength for strike in aimed[monster]) >= life_left(state, monster):
            yield monster, aimed[monster]


def _combinations(
    strikes: Sequence[Strike], life: int, used: frozenset[Cell]
) -> Iterator[tuple[Strike, ...]]:
    """Sets of attacks by different units that just deal this much damage. A dead end gives an empty tuple."""
    untried = sum([strike.strength for strike in strikes])
    for index, strike in enumerate(strikes):
        if untried < life:
            break
        untried -= strike.strength
        if not used.isdisjoint(strike.members):
            continue
        if strike.strength >= life:
            yield (strike,)
        else:
            for rest in _combinations(
                strikes[index + 1 :], life - strike.strength, used.union(strike.members)
            ):
                yield (strike, *rest) if rest else ()
    yield ()


def _members(strikes: Sequence[Strike]) -> frozenset[Cell]:
    return frozenset(cell for strike in strikes for cell in strike.members)


def _thinned(plans: list[_Partial]) -> list[_Partial]:
    """Drop each plan that needs more units than another to defeat the same monsters.

    Those with the fewest units come first.
    """
    kept: dict[frozenset[Cell], list[_Partial]] = {}
    for plan in sorted(plans, key=lambda plan: len(plan.used)):
        rivals = kept.setdefault(plan.defeated, [])
        if not any(rival.used <= plan.used for rival in rivals):
            rivals.append(plan)
    ranked = [(place, plan) for rivals in kept.values() for place, plan in enumerate(rivals)]
    ranked.sort(key=lambda entry: (entry[0], -len(entry[1].defeated)))
    return [plan for _, plan in ranked[:_MOST_PARTIAL_PLANS]]
