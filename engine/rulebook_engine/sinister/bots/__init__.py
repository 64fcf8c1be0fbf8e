"""The bots and the coach's judgement. They look only at face-up tiles, open cards and the sizes of decks."""

from collections.abc import Sequence
from functools import partial
from random import Random

from rulebook_engine.core.errors import one_of
from rulebook_engine.core.rules import Move, Rules
from rulebook_engine.sinister.bots.blunders import blunder
from rulebook_engine.sinister.bots.outlook import outlook
from rulebook_engine.sinister.bots.players import greedy, plan
from rulebook_engine.sinister.bots.reasons import explain
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.ruleset import SinisterRules
from rulebook_engine.teaching.bots import BOT_NAMES, Advice, Bot, Remark, Strategy


class SinisterStrategy(Strategy[Position]):
    def bot(self, name: str, rules: Rules[Position], random: Random) -> Bot[Position]:
        own = _own(rules)
        if one_of(name, BOT_NAMES) == "random":
            return lambda _, legal: random.choice(legal)
        if name == "greedy":
            return partial(greedy, own)
        return lambda position, legal: plan(own, position, legal).moves[0]

    def advise(self, rules: Rules[Position], position: Position) -> Advice:
        goal = plan(_own(rules), position, rules.legal(position))
        return Advice(goal.moves[0], explain(_own(rules), position, goal))

    def warn(self, rules: Rules[Position], position: Position, move: Move) -> Remark | None:
        return blunder(_own(rules), position, move)

    def outlook(self, rules: Rules[Position], position: Position) -> float:
        return outlook(_own(rules), position)

    def seats(self, position: Position) -> Sequence[str]:
        return [player.seat for player in position.players]

    def seat_to_move(self, position: Position) -> str:
        return position.player.seat


def _own(rules: Rules[Position]) -> SinisterRules:
    assert isinstance(rules, SinisterRules)
    return rules


STRATEGY = SinisterStrategy()
