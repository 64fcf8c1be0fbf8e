"""The random, greedy and planner bots. None resigns."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

from rulebook_engine.authoring import Bot, Move, of_kind
from rulebook_engine.kingsguard.bots.battle import Strike, best_assault
from rulebook_engine.kingsguard.bots.judgement import Judge, blind
from rulebook_engine.kingsguard.bots.regrouping import best_manoeuvre
from rulebook_engine.kingsguard.grid import Grid
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.damage import life_left
from rulebook_engine.kingsguard.rules.ending import Resign
from rulebook_engine.kingsguard.rules.slide import Slide
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.ruleset import ONWARD, KingsGuardRules


def shuffled_army(rules: KingsGuardRules, position: Position, random: Random) -> Position:
    cells = random.sample(rules.pack.board.box, len(position.units))
    return position._replace(units=Grid(zip(cells, sorted(position.units.values()), strict=True)))


def random_bot(rules: KingsGuardRules, random: Random) -> Bot[Position]:
    def choose(position: Position, legal: Sequence[Move]) -> Move:
        if position.phase == "deploy":
            return ONWARD["deploy"]
        while isinstance(move := random.choice(legal), Resign):
            pass
        return move

    return choose


def _finishing_attack(state: State, attacks: Sequence[Attack]) -> Attack | None:
    """The first of some attacks that defeat one monster, keeping back the units that have other targets."""
    choices = Counter(attack.members for attack in attacks)
    strikes = [Strike.of(state, attack) for attack in attacks]
    strikes.sort(key=lambda strike: (choices[strike.members] > 2, -strike.strength))
    for monster in sorted(state.monsters, key=lambda cell: (cell not in state.damage, -cell[1], cell)):
        chosen: list[Strike] = []
        for strike in strikes:
            if strike.target == monster and all(set(strike.members).isdisjoint(s.members) for s in chosen):
                chosen.append(strike)
        if sum(strike.strength for strike in chosen) >= life_left(state, monster):
            return Attack(chosen[0].members, monster)
    return None


def greedy_bot(rules: KingsGuardRules, random: Random) -> Bot[Position]:
    """A bot that never looks ahead.

    It finishes off the nearest monster it can, and takes any one slide that helps.
    """

    def choose(position: Position, legal: Sequence[Move]) -> Move:
        if attack := _finishing_attack(State(rules, position), of_kind(Attack, legal)):
            return attack
        if slides := of_kind(Slide, legal):
            score = Judge(rules, blind(position)).score
            best = max(slides, key=lambda move: score(rules.advance(position, move)))
            if score(rules.advance(position, best)) > score(position):
                return best
        return ONWARD[position.phase]

    return choose


def plan(rules: KingsGuardRules, position: Position) -> Sequence[Move]:
    """The planner's next moves: at least one, all in this phase."""
    moves: Sequence[Move] = ()
    if position.phase == "army":
        moves = best_assault(rules, blind(position)).moves
    elif position.phase in ("deploy", "slide"):
        moves = best_manoeuvre(rules, blind(position)).moves
    return moves or (ONWARD[position.phase],)


def planner_bot(rules: KingsGuardRules, random: Random) -> Bot[Position]:
    return partial(_planned_move, rules, {})


def _planned_move(
    rules: KingsGuardRules, planned: dict[Position, Move], position: Position, legal: Sequence[Move]
) -> Move:
    # Each planned move is filed under the position that it is for, so an undo can't derail the plan.
    known = blind(position)
    if known not in planned:
        planned.clear()
        step = known
        for move in plan(rules, known):
            planned[step] = move
            step = rules.advance(step, move)
    return planned[known]
