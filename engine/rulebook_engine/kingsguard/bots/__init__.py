"""Playing King's Guard: the bots, and the advice that the coach gives."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from random import Random

from rulebook_engine.authoring import (
    BOT_NAMES,
    Advice,
    Bot,
    InputError,
    Move,
    Outcome,
    Remark,
    Strategy,
    Table,
    Variant,
)
from rulebook_engine.kingsguard.bots import coaching, players
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import SIDES, Position
from rulebook_engine.kingsguard.rules.ending import Resign
from rulebook_engine.kingsguard.rules.forms import Formation, placements
from rulebook_engine.kingsguard.rules.spawn import Spawn
from rulebook_engine.kingsguard.rules.state import State, rules_at
from rulebook_engine.kingsguard.rules.turn import End
from rulebook_engine.kingsguard.rules.wheel import Wheel
from rulebook_engine.kingsguard.ruleset import KingsGuardRules

_STALLED_TURN = 30
_BOTS = {"random": players.random_bot, "greedy": players.greedy_bot, "planner": players.planner_bot}


def _life_only(state: State) -> list[Formation]:
    return [form._replace(attack=None, targets=()) for form in placements.ours(state) if form.life]


class KingsGuardStrategy(Strategy[Position, KingsGuardRules]):
    bot_names = BOT_NAMES
    resignation = Resign()
    handicaps = (
        Variant("formations", "form.shape", placements.replaced_by(lambda _: ())),
        Variant("form-attacks", "form.attack", placements.replaced_by(_life_only)),
    )

    def bot(self, name: str, rules: KingsGuardRules, random: Random) -> Bot[Position]:
        player = cache(lambda in_force: _BOTS[name](in_force, random))

        def choose(position: Position, legal: Sequence[Move]) -> Move:
            if self.awaits_the_table(position):
                raise InputError(say(f"refusal-real-{position.phase}"))
            return player(rules_at(rules, position))(position, legal)

        return choose

    def opening(self, name: str, rules: KingsGuardRules, position: Position, random: Random) -> Position:
        return players.shuffled_army(rules, position, random) if name == "random" else position

    def advise(self, rules: KingsGuardRules, position: Position) -> Advice | None:
        if self.awaits_the_table(position):
            return None
        return coaching.advise(rules_at(rules, position), position)

    def warn(self, rules: KingsGuardRules, position: Position, move: Move) -> Remark | None:
        return coaching.warn(rules_at(rules, position), position, move)

    def standoff(self, rules: KingsGuardRules, position: Position) -> Remark | None:
        return coaching.standoff(rules_at(rules, position), position)

    def outlook(self, rules: KingsGuardRules, position: Position) -> float:
        return coaching.outlook(rules_at(rules, position), position)

    def takes_a_chance(self, move: Move) -> bool:
        return isinstance(move, Spawn | Wheel)

    def possibilities(
        self, rules: KingsGuardRules, position: Position, move: Move
    ) -> list[Outcome[Position]]:
        spins = map(Wheel, SIDES) if isinstance(move, Wheel) else ()
        return [Outcome(rules, position, spin, rules.advance(position, spin)) for spin in spins]

    def awaits_the_table(self, position: Position) -> bool:
        return position.real_cards and position.phase in ("spawn", "wheel")

    def is_stalled(self, position: Position) -> bool:
        return position.turn >= _STALLED_TURN

    def ends_turn(self, move: Move) -> bool:
        return isinstance(move, End)

    def dealt(self, positions: Iterator[Position]) -> Table:
        game = list(positions)
        spins = [
            after.first
            for before, after in pairwise(game)
            if before.phase == "wheel" and after.phase in SIDES
        ]
        return {
            "deck": " ".join(game[0].deck),
            "army_first": spins.count("army"),
            "monsters_first": spins.count("monsters"),
        }


STRATEGY = KingsGuardStrategy()
