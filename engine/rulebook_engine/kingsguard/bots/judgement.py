"""Scoring the army's position between two turns, without playing the next one."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from rulebook_engine.kingsguard.grid import Cell, shifted
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.forms import formations, placements
from rulebook_engine.kingsguard.rules.reach import arrows, rule_of, unit_reaches
from rulebook_engine.kingsguard.rules.spawn import front_of, spawn_count
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.ruleset import KingsGuardRules

WON, LOST = 1000.0, -1000.0
# Where a monster that hasn't been drawn yet is likely to strike.
_AHEAD = ((-1, 1), (0, 1), (1, 1))

# The weights are in units of one surviving card.
_BREACH = 30.0
_MONSTER_POINT = 0.3
_READY_KILL = 0.6
_PARTIAL_KILL = 0.25
_EXPOSED = 0.5
_AT_THE_FRONT = 0.6
# What each point of attack adds to a unit's worth, by its reach.
_PER_ATTACK = {"reach.melee": 0.1, "reach.archer": 0.4, "reach.wizard": 0.8}
# What is left of a monster's threat when the army can probably defeat it next turn.
_THREAT_IF_BEATEN = 0.3
# A wizard is wanted in several places at once.
_WIZARD_SHARE = 0.6
# The chance that a unit falls in a turn when its line is attacked: this, plus that if one blow is enough.
_FALLS_ANYWAY, _FALLS_TO_ONE_BLOW = 0.12, 0.4
# A decision's work, in cards looked at. It cuts nothing short with the standard pack.
_CARDS_JUDGED = 50_000
_PLACEMENTS_A_CARD = 12


class Standing(NamedTuple):
    score: float
    # For each line, a rough chance that a monster gets through it next turn.
    risks: dict[int, float]
    # The strength that the army can bring against each monster, and each cell where one may appear.
    firepower: dict[Cell, float]


def blind(position: Position) -> Position:
    """The position as the player knows it: which monsters are left, but not their order or the luck ahead."""
    return position._replace(deck=tuple(sorted(position.deck)), chance=0)


def blockers(position: Position, line: int) -> list[Cell]:
    """The units that stand between the line's monsters and the King's rank."""
    deepest = max((rank for on_line, rank in position.monsters if on_line == line), default=0)
    return [cell for cell in position.units if cell[0] == line and cell[1] > deepest]


def positions_affordable(rules: KingsGuardRules, position: Position) -> int:
    """How many positions like this one a decision may judge. A count, unlike a clock, is repeatable."""
    forms = len(placements(State(rules, position))) // _PLACEMENTS_A_CARD
    return max(1, _CARDS_JUDGED // (len(position.units) + 2 * len(position.monsters) + forms + 1))


class Judge:
    """Scores positions that share one deck."""

    def __init__(self, rules: KingsGuardRules, position: Position) -> None:
        self._rules, pack = rules, rules.pack
        self._arrival = spawn_count(State(rules, position)) / pack.board.lines
        self._to_come = len(position.deck)
        deck = sorted(Counter(position.deck).items())
        self._deck = [
            (pack.monsters[kind].life, self._worth(kind) * count / self._to_come) for kind, count in deck
        ]
        self._attacks = [pack.monsters[kind].attack for kind in (*position.deck, *position.monsters.values())]
        self._unit_worths = {
            name: 1 + _PER_ATTACK[rule_of(unit)] * unit.attack for name, unit in pack.units.items()
        }
        self._fall_chances: dict[int, float] = {}
        self._welcomes: dict[float, tuple[float, float]] = {}

    def score(self, position: Position) -> float:
        if position.phase in ("won", "lost"):
            return WON if position.phase == "won" else LOST
        return self.standing(position).score

    def standing(self, position: Position) -> Standing:
        state, pack = State(self._rules, position), self._rules.pack
        lines = range(1, pack.board.lines + 1)
        fronts = {line: front_of(state, line) for line in lines} if self._to_come else {}
        firepower = self._firepower(state, [*position.monsters, *fronts.values()])
        lives = self._lives(state)
        worths = {cell: self._unit_worths[unit.kind] for cell, unit in position.units.items()}
        score = sum(worths.values())
        safe = dict.fromkeys(lines, 1.0)
        deepest = dict.fromkeys(lines, 0)
        for cell, kind in sorted(position.monsters.items()):
            monster, power = pack.monsters[kind], firepower[cell]
            score -= self._worth(kind) * (1 - _readiness(power, monster.life))
            safe[cell[0]] *= 1 - _THREAT_IF_BEATEN if power >= monster.life else 0
            deepest[cell[0]] = cell[1]
            pointed = [at for at in arrows(state, cell) if at in lives]
            score -= _EXPOSED * max([worths[at] for at in pointed if lives[at] <= monster.attack], default=0)
        for line, front in fronts.items():
            gain, threat = self._welcome(firepower[front])
            ahead = [at for at in shifted(front, _AHEAD) if at in lives]
            loss = sum([worths[at] * self._fall_chance(lives[at]) for at in ahead]) / max(1, len(ahead))
            score += self._arrival * (gain - _AT_THE_FRONT * (1 + threat) * loss)
            safe[line] *= 1 - self._arrival * threat
        risks = {line: 1 - safe[line] for line in lines}
        for (line, rank), life in sorted(lives.items()):
            if rank > deepest[line]:
                risks[line] *= self._fall_chance(life)
        # Rounding keeps mirror images equal, whatever the order of the sums.
        return Standing(round(score - _BREACH * sum(risks.values()), 6), risks, firepower)

    def _worth(self, kind: str) -> float:
        monster = self._rules.pack.monsters[kind]
        return _MONSTER_POINT * (monster.life + monster.attack)

    def _lives(self, state: State) -> dict[Cell, int]:
        kinds = self._rules.pack.units
        lives = {cell: kinds[unit.kind].life for cell, unit in state.units.items()}
        for formation in formations(state):
            if formation.life:
                for cell in formation.members:
                    lives[cell] = max(lives[cell], formation.life)
        return lives

    def _firepower(self, state: State, cells: list[Cell]) -> dict[Cell, float]:
        """The attack on each cell from every unit in reach and the formation that adds most."""
        kinds, reaches = state.pack.units, unit_reaches(state)
        alone: dict[Cell, dict[Cell, int]] = {cell: {} for cell in cells}
        anywhere = 0
        for cell, unit in state.units.items():
            kind = kinds[unit.kind]
            if kind.range == "any":
                anywhere += kind.attack
                continue
            for target in reaches[unit.kind](state, cell):
                if target in alone:
                    alone[target][cell] = kind.attack
        extra = dict.fromkeys(alone, 0)
        for formation in formations(state):
            for target in formation.targets:
                if target in alone:
                    given_up = sum([alone[target].get(member, 0) for member in formation.members])
                    extra[target] = max(extra[target], (formation.attack or 0) - given_up)
        # With no more monsters to come, the wizards can all turn on the one nearest the King.
        nearest = None if self._to_come else max(sorted(cells), key=lambda cell: cell[1], default=None)
        return {
            cell: sum(attacks.values()) + extra[cell] + anywhere * (1 if cell == nearest else _WIZARD_SHARE)
            for cell, attacks in alone.items()
        }

    def _welcome(self, power: float) -> tuple[float, float]:
        """What this much attack gains against a new monster from the deck, and the threat that remains."""
        if power not in self._welcomes:
            gain = sum(worth * _readiness(power, life) for life, worth in self._deck)
            beaten = sum(worth for life, worth in self._deck if power >= life) / sum(w for _, w in self._deck)
            self._welcomes[power] = gain, 1 - beaten * (1 - _THREAT_IF_BEATEN)
        return self._welcomes[power]

    def _fall_chance(self, life: int) -> float:
        if life not in self._fall_chances:
            share = sum(attack >= life for attack in self._attacks) / max(1, len(self._attacks))
            self._fall_chances[life] = _FALLS_ANYWAY + _FALLS_TO_ONE_BLOW * share
        return self._fall_chances[life]


def _readiness(power: float, life: int) -> float:
    """The share of a monster's value that the army can count on winning.

    Too little damage still scores something, to guide the search.
    """
    return _READY_KILL if power >= life else _PARTIAL_KILL * power / life
