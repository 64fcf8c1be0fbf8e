"""Playing King's Guard: the bots, and the advice that the coach gives."""

from collections.abc import Sequence
from random import Random

from rulebook_engine.core.rules import Move, Rules, Variant
from rulebook_engine.kingsguard.bots import coaching, players
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.forms import Formation, unturned_placements
from rulebook_engine.kingsguard.ruleset import KingsGuardRules
from rulebook_engine.teaching.bots import Advice, Bot, Remark, Strategy

_STALLED_TURN = 30
_BOTS = {"random": players.random_bot, "greedy": players.greedy_bot, "planner": players.planner_bot}
_SEAT = "player"


def _no_forms(pack: Pack) -> list[Formation]:
    return []


def _life_only(pack: Pack) -> list[Formation]:
    return [form._replace(attack=None, targets=()) for form in unturned_placements(pack) if form.life]


def _own(rules: Rules[Position]) -> KingsGuardRules:
    assert isinstance(rules, KingsGuardRules)
    return rules


class _KingsGuardStrategy(Strategy[Position]):
    handicaps = (
        Variant("formations", "form.shape", {"place_forms": _no_forms}),
        Variant("form-attacks", "form.attack", {"place_forms": _life_only}),
    )

    def bot(self, name: str, rules: Rules[Position], random: Random) -> Bot[Position]:
        return _BOTS[name](_own(rules), random)

    def opening(self, name: str, rules: Rules[Position], position: Position, random: Random) -> Position:
        return players.shuffled_army(_own(rules), position, random) if name == "random" else position

    def advise(self, rules: Rules[Position], position: Position) -> Advice:
        return coaching.advise(_own(rules), position)

    def warn(self, rules: Rules[Position], position: Position, move: Move) -> Remark | None:
        return coaching.warn(_own(rules), position, move)

    def outlook(self, rules: Rules[Position], position: Position) -> float:
        return coaching.outlook(_own(rules), position)

    def seats(self, position: Position) -> Sequence[str]:
        return (_SEAT,)

    def seat_to_move(self, position: Position) -> str:
        return _SEAT

    def is_stalled(self, position: Position) -> bool:
        return position.turn >= _STALLED_TURN


STRATEGY = _KingsGuardStrategy()
