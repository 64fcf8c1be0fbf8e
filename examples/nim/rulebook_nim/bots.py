"""The two seats. `Duel` makes the bots and the coach from the rules."""

from collections.abc import Sequence

from rulebook_engine.authoring import Duel
from rulebook_nim.rules import NimRules, Position


class NimStrategy(Duel[Position, NimRules]):
    def seats(self, position: Position) -> Sequence[str]:
        return "you", "rival"

    def seat_to_move(self, position: Position) -> str:
        return position.turn


STRATEGY = NimStrategy()
