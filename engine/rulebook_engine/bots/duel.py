"""Bots and a coach for any game of two opposed sides, which look ahead by the rules alone."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from rulebook_engine.bots.phrasebook import say
from rulebook_engine.bots.strategy import BOT_NAMES, Advice, Bot, Remark, Strategy
from rulebook_engine.core.events import P
from rulebook_engine.core.rules import DRAWING_RULE, SCORES, WINNING_RULE, Move, R, Rules, result_of

# The positions that a search may look at. They are enough for perfect noughts and crosses.
# The coach looks at every move of a game that it reviews, and the greedy bot only at the next.
_PLANNER, _COACH, _GREEDY = 2500, 1000, 1
# Each move away brings a score this much nearer to a draw, so that a bot wins soon and loses late.
_FADE = 0.9999
_SUREST_ESTIMATE = 0.95
# Positions can recur, so scores may never settle.
_MOST_SWEEPS = 12
# Enough to notice that anything is hidden.
_REDEALS = 8


class _Score(NamedTuple):
    """What a position is worth to a side, from 0 to 1. It is proved to be from `least` to `most`."""

    guess: float
    least: float = 0
    most: float = 1

    def turned(self) -> _Score:
        return _Score(1 - self.guess, 1 - self.most, 1 - self.least)


class Duel(Strategy[P, R]):
    """A strategy for the learner against a rival. A game gives `seats` and `seat_to_move`.

    The search is exact in a small game or near the end. Elsewhere it stops early and asks `estimate`.
    """

    bot_names = BOT_NAMES

    def estimate(self, rules: R, position: P) -> float:
        """How well an unfinished game stands for the first seat, from 0 (lost) to 1 (won)."""
        return 0.5

    def bot(self, name: str, rules: R, random: Random) -> Bot[P]:
        def choose(position: P, legal: Sequence[Move]) -> Move:
            scores = self._options(rules, position, _PLANNER if name == "planner" else _GREEDY)
            best = max(scores[move].guess for move in legal)
            return random.choice([move for move in legal if scores[move].guess == best])

        return super().bot(name, rules, random) if name == "random" else choose

    def advise(self, rules: R, position: P) -> Advice:
        move, score = max(self._options(rules, position, _PLANNER).items(), key=lambda each: each[1].guess)
        if score.least:
            why = "duel-wins" if score.least == 1 else "duel-draws"
        else:
            why = "duel-looks-best" if score.most else "duel-holds-out"
        return Advice(move, Remark(say(why), (DRAWING_RULE if why == "duel-draws" else WINNING_RULE,)))

    def warn(self, rules: R, position: P, move: Move) -> Remark | None:
        scores = self._options(rules, position, _COACH)
        sure, made = max(score.least for score in scores.values()), scores[move]
        if made.most >= sure:
            return None
        why = "duel-only-draws" if made.most else "duel-loses"
        return Remark(say(why), (DRAWING_RULE if made.most else WINNING_RULE,), lets_a_win_slip=sure == 1)

    def outlook(self, rules: R, position: P) -> float:
        if ending := rules.ending(position):
            return SCORES[result_of(ending)]
        best = max((each.guess for each in self._options(rules, position, _COACH).values()), default=0.5)
        return 1 - best if self.is_rivals_turn(position) else best

    def _options(self, rules: R, position: P, reach: int) -> dict[Move, _Score]:
        """Each legal move's score for the side that makes it."""
        # One guess at what is hidden, so that the search can't see the real cards. It proves nothing.
        guessed = rules.redeal(position, Random(0))
        scores = _searched(self, rules, guessed, reach)
        if any(rules.redeal(position, Random(seed)) != guessed for seed in range(1, _REDEALS)):
            scores = {move: _Score(score.guess) for move, score in scores.items()}
        if self.is_rivals_turn(position):
            return {move: score.turned() for move, score in scores.items()}
        return scores


@lru_cache(maxsize=512)
def _searched(duel: Duel[Any, Any], rules: Rules[Any], start: Any, reach: int) -> dict[Move, _Score]:
    """Each move's score for the first seat, by minimax over the nearest positions."""
    following: dict[Any, list[Any]] = {}
    layer, seen = [start], {start}
    while layer and len(seen) <= reach:
        deeper = {}
        for position in layer:
            deeper[position] = [rules.advance(position, move) for move in rules.legal(position)]
            seen.update(deeper[position])
            if following and len(seen) > reach:
                deeper = {}  # Half a layer would judge some moves further ahead than others.
                break
        following |= deeper
        reached = dict.fromkeys(after for afters in deeper.values() for after in afters)
        layer = [after for after in reached if after not in following]
    reached = dict.fromkeys(after for afters in following.values() for after in afters)
    scores = {position: _at_sight(duel, rules, position) for position in reached}
    for _ in range(_MOST_SWEEPS):
        before = dict(scores)
        for position, afters in reversed(following.items()):
            if afters:
                pick = min if duel.is_rivals_turn(position) else max
                guess, least, most = map(pick, zip(*map(scores.__getitem__, afters), strict=True))
                scores[position] = _Score(0.5 + (guess - 0.5) * _FADE, least, most)
        if scores == before:
            break
    return {move: scores[after] for move, after in zip(rules.legal(start), following[start], strict=True)}


def _at_sight(duel: Duel[Any, Any], rules: Rules[Any], position: Any) -> _Score:
    if ending := rules.ending(position):
        return _Score(*[SCORES[result_of(ending)]] * 3)
    return _Score(min(max(duel.estimate(rules, position), 1 - _SUREST_ESTIMATE), _SUREST_ESTIMATE))
