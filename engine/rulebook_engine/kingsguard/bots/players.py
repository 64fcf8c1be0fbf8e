"""The three bots. None resigns."""

from collections.abc import Sequence
from random import Random

from rulebook_engine.core.rules import Move
from rulebook_engine.kingsguard.bots.battle import best_assault
from rulebook_engine.kingsguard.bots.judgement import blind, blockers
from rulebook_engine.kingsguard.bots.regrouping import best_manoeuvre
from rulebook_engine.kingsguard.cells import Grid
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules import RESIGN, KingsGuardRules
from rulebook_engine.kingsguard.rules.army import strike_of
from rulebook_engine.teaching.bots import Bot

# The move that closes each phase.
ONWARD: dict[str, Move] = {
    "deploy": ("ready",),
    "spawn": ("spawn",),
    "wheel": ("wheel",),
    "army": ("done",),
    "monsters": ("enemy",),
    "advance": ("advance",),
    "slide": ("end",),
}


def shuffled_army(rules: KingsGuardRules, position: Position, random: Random) -> Position:
    cells = random.sample(rules.pack.board.box, len(position.units))
    return position._replace(units=Grid(zip(cells, sorted(position.units.values()), strict=True)))


def random_bot(rules: KingsGuardRules, random: Random) -> Bot[Position]:
    def choose(position: Position, legal: Sequence[Move]) -> Move:
        if position.phase == "deploy":
            return ONWARD["deploy"]
        while (move := random.choice(legal)) == RESIGN:
            pass
        return move

    return choose


def greedy_bot(rules: KingsGuardRules, random: Random) -> Bot[Position]:
    """Looks one move ahead: hits whatever it leaves weakest, and slides only to even out the lines."""

    def life_after(position: Position, move: Move) -> tuple[int, int]:
        strike = strike_of(rules, position, move)
        return max(0, rules.life_left(position, strike.target) - strike.strength), len(strike.members)

    def depths(position: Position) -> list[int]:
        return sorted(len(blockers(position, line)) for line in range(1, rules.pack.board.lines + 1))

    def choose(position: Position, legal: Sequence[Move]) -> Move:
        if attacks := [move for move in legal if move[0] == "attack"]:
            return min(attacks, key=lambda move: life_after(position, move))
        if slides := [move for move in legal if move[0] == "slide"]:
            best = max(slides, key=lambda move: depths(rules.advance(position, move)))
            if depths(rules.advance(position, best)) > depths(position):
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
    # Each planned move is filed under the position that it is for, so an undo can't derail the plan.
    planned: dict[Position, Move] = {}

    def choose(position: Position, legal: Sequence[Move]) -> Move:
        known = blind(position)
        if known not in planned:
            planned.clear()
            step = known
            for move in plan(rules, known):
                planned[step] = move
                step = rules.advance(step, move)
        return planned[known]

    return choose
