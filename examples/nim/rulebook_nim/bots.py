"""Two seats, and a bot that never misses a win."""

from collections.abc import Sequence
from functools import cache
from random import Random

from rulebook_engine.authoring import Bot, Move, Strategy
from rulebook_nim.rules import NimRules, Position


@cache
def _wins(rules: NimRules, position: Position, move: Move) -> bool:
    """Whether the move wins for whoever makes it, against any defence."""
    after = rules.advance(position, move)
    if ending := rules.ending(after):
        return (ending == "end.win") == (position.turn == "you")
    return not any(_wins(rules, after, reply) for reply in rules.legal(after))


class NimStrategy(Strategy[Position, NimRules]):
    bot_names = ("random", "planner")

    def bot(self, name: str, rules: NimRules, random: Random) -> Bot[Position]:
        def choose(position: Position, legal: Sequence[Move]) -> Move:
            winning = [move for move in legal if name == "planner" and _wins(rules, position, move)]
            return random.choice(winning or legal)

        return choose

    def seats(self, position: Position) -> Sequence[str]:
        return "you", "rival"

    def seat_to_move(self, position: Position) -> str:
        return position.turn


STRATEGY = NimStrategy()
