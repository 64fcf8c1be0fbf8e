"""Looking back over a game: what decided it, and which of its swings were luck and which choice.

All is worked out from the moves alone, so a game has the same review after a reload or from a file.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Generic, Literal, TypeAlias

from rulebook_engine.bots.strategy import Advice, Remark, Strategy
from rulebook_engine.core.events import P
from rulebook_engine.core.rules import DRAWING_RULE, WINNING_RULE, Move, Outcome

Kind: TypeAlias = Literal["mistake", "good-move", "bad-luck", "good-luck", "setback"]
# How the first turning point bore on the result: it gave up a sure win, it brought the loss that the coach
# warned of, or it was the largest swing that lasted.
Decision: TypeAlias = Literal["win-slipped", "loss-foreseen", "turned"]

_GAINS = ("good-move", "good-luck")
_MOST_OF_A_KIND = {"mistake": 2, "good-move": 1}
_MOST_TURNING_POINTS = 3
# In outlook. A loss this large is a mistake even if the coach would not have warned of it.
_SMALLEST_SWING, _CLEAR_LOSS = 0.02, 0.08
# Neighbouring moves tell the same story.
_MOVES_APART = 3
# These bound the work after a long game.
_MOVES_EXAMINED, _WARNINGS_EXAMINED = 12, 8
_REDEALS = 24
# Luck is what happens at most this often. A sample gets a margin for its error.
_RARE_IF_COUNTED, _RARE_IF_SAMPLED = 1 / 2, 1 / 4


@dataclass(frozen=True)
class TurningPoint(Generic[P]):
    """A move that changed the chance of winning. `number` counts moves from 1.

    Only a mistake has a `better` move, and perhaps the `warning` that the coach has for it.
    """

    number: int
    outcome: Outcome[P]
    kind: Kind
    size: float
    by_bot: bool = False
    better: Advice | None = None
    warning: Remark | None = None


@dataclass(frozen=True)
class GameReview(Generic[P]):
    """What the coach finds in a game. `outlooks` starts with the opening position's.

    With a `decision`, the first turning point is the one that made it. The others are in the order of play.
    `warnings` has each move of a person's that the coach warns against, and `mistakes` adds those that
    only scored badly.
    """

    outlooks: list[float]
    turning_points: list[TurningPoint[P]]
    decision: Decision | None
    warnings: dict[int, Remark]
    mistakes: frozenset[int]
    has_person: bool


def is_bots_move(strategy: Strategy[P], position: P, bots: Collection[str]) -> bool:
    """Whether one of the seats in `bots` is to move. Bots never carry out a card that is done by hand."""
    return strategy.seat_to_move(position) in bots and not strategy.awaits_the_table(position)


def review(strategy: Strategy[P], played: Sequence[Outcome[P]], bots: Collection[str] = ()) -> GameReview[P]:
    """The review of these moves, where `bots` are the seats that no person plays."""
    if not played:
        return GameReview([], [], None, {}, frozenset(), has_person=False)
    return _Reviewer(strategy, played, bots).review()


class _Reviewer(Generic[P]):
    """Works out the review of one game.

    Moves go by their numbers, from 1, so `outlooks[number]` is the outlook after that move.
    """

    def __init__(self, strategy: Strategy[P], played: Sequence[Outcome[P]], bots: Collection[str]) -> None:
        self.strategy, self.rules, self.moves = strategy, played[0].rules, dict(enumerate(played, 1))
        self.last = played[-1].position
        self.ending = self.rules.ending(self.last)
        positions = [played[0].before, *(outcome.position for outcome in played)]
        self.outlooks = [strategy.outlook(self.rules, position) for position in positions]
        self.swings = {number: new - old for number, (old, new) in enumerate(pairwise(self.outlooks), 1)}
        self.by_bots = {
            number for number, it in self.moves.items() if is_bots_move(strategy, it.before, bots)
        }
        # Outlooks are the learner's, so they can't judge a rival's choices.
        self.by_rivals = {number for number, it in self.moves.items() if strategy.is_rivals_turn(it.before)}
        checked = (
            (number, strategy.warn(self.rules, it.before, it.move))
            for number, it in self.moves.items()
            if number not in self.by_rivals
        )
        self.warnings = {number: warning for number, warning in checked if warning}

    def review(self) -> GameReview[P]:
        fatal = self._fatal_moves()
        points = [point for number in sorted({*fatal, *self._notable()}) for point in self._judged(number)]
        leads = [point for number in fatal for point in points if point.number == number]
        decision = fatal[leads[0].number] if leads else None
        if not leads and (lasting := [it for it in points if self._lasting(it) >= _CLEAR_LOSS]):
            leads, decision = [max(lasting, key=self._lasting)], "turned"
        own_warnings = {number: it for number, it in self.warnings.items() if number not in self.by_bots}
        mistakes = {point.number for point in points if point.kind == "mistake" and not point.by_bot}
        return GameReview(
            self.outlooks,
            _selected(leads, points),
            decision,
            own_warnings,
            frozenset({*own_warnings, *mistakes}),
            has_person=len(self.by_bots) < len(self.moves),
        )

    def _fatal_moves(self) -> dict[int, Decision]:
        """The moves that cost the win: the last that let a sure one slip, and the last foreseen to lose."""
        if self.ending in (None, WINNING_RULE):
            return {}
        slips = [number for number, warning in self.warnings.items() if warning.lets_a_win_slip]
        turn_ends = [number for number, it in self.moves.items() if self.strategy.ends_turn(it.move)]
        # A warning looks no further than the next turn.
        too_early = max(turn_ends[-2:-1], default=0)
        foreseen = [
            number
            for number, warning in self.warnings.items()
            if number > too_early and warning.foresees and warning.foresees(self.last)
        ]
        fatal: dict[int, Decision] = dict.fromkeys(slips[-1:], "win-slipped")
        for number in foreseen[-1:] if self.ending != DRAWING_RULE else ():
            fatal.setdefault(number, "loss-foreseen")
        return fatal

    def _notable(self) -> list[int]:
        swings = self.swings
        large = [number for number in swings if abs(swings[number]) >= _SMALLEST_SWING]
        large = [number for number in large if not self.moves[number].move.is_correction]
        large.sort(key=lambda number: -abs(swings[number]))
        warned = sorted(
            self.warnings,
            key=lambda number: (
                number in self.by_bots,
                not self.warnings[number].lets_a_win_slip,
                swings[number],
            ),
        )
        return [*large[:_MOVES_EXAMINED], *warned[:_WARNINGS_EXAMINED]]

    def _judged(self, number: int) -> Iterator[TurningPoint[P]]:
        """The move as a turning point, if it is one. It is judged by what could be known when it was made."""
        outcome, swing, by_bot = self.moves[number], self.swings[number], number in self.by_bots
        warning, was_chosen = self.warnings.get(number), self._was_chosen(outcome)
        is_own = number not in self.by_rivals
        if warning or (is_own and was_chosen and swing < 0):
            advice = self.strategy.advise(self.rules, outcome.before)
            loss = self._loss(outcome, advice.move) if advice else 0.0
            if warning and warning.lets_a_win_slip:
                loss = 1 - self.outlooks[number]
            if warning or loss >= _CLEAR_LOSS:
                yield TurningPoint(number, outcome, "mistake", max(0.0, loss), by_bot, advice, warning)
                return
        if self._was_luck(number):
            yield TurningPoint(number, outcome, "good-luck" if swing > 0 else "bad-luck", abs(swing), by_bot)
        elif swing < 0 and not was_chosen:
            yield TurningPoint(number, outcome, "setback", -swing, by_bot)
        # The winning move is no news.
        elif swing > 0 and is_own and was_chosen and not self.rules.ending(outcome.position):
            yield TurningPoint(number, outcome, "good-move", swing, by_bot)

    def _was_chosen(self, outcome: Outcome[P]) -> bool:
        """Whether a player chose the move. Entering what was drawn or spun in a real game is no choice."""
        if outcome.move != outcome.move.left_to_chance():
            return False
        resignation = self.strategy.resignation
        options = [move for move in self.rules.legal(outcome.before) if move != resignation]
        return outcome.move == resignation or len(options) > 1

    def _loss(self, outcome: Outcome[P], better: Move) -> float:
        if better == outcome.move:
            return 0.0
        best, made = (self._sampled(outcome.before, move) for move in (better, outcome.move))
        return fmean(self._outlooks(best)) - fmean(self._outlooks(made))

    def _was_luck(self, number: int) -> bool:
        """Whether few deals would have gone even half as far that way, or brought the same mishap."""
        outcome, swing, before = self.moves[number], self.swings[number], self.outlooks[number - 1]
        counted = self.strategy.possibilities(self.rules, outcome.before, outcome.move)
        possible = counted or self._sampled(outcome.before, outcome.move.left_to_chance())
        rare = len(possible) * (_RARE_IF_COUNTED if counted else _RARE_IF_SAMPLED)
        if sum((after - before) / swing >= 1 / 2 for after in self._outlooks(possible)) > rare:
            return False
        is_mishap = swing < 0 and self._has_mishap(outcome) and not self.rules.ending(outcome.position)
        return not is_mishap or sum(map(self._has_mishap, possible)) <= rare

    def _has_mishap(self, outcome: Outcome[P]) -> bool:
        return any(event.rule in self.strategy.mishaps for event in outcome.events)

    def _sampled(self, position: P, move: Move) -> list[Outcome[P]]:
        """The move played on several deals of what was hidden, or just once if that plays no part in it."""
        rules = self.rules
        if not self.strategy.takes_a_chance(move):
            return [Outcome(rules, position, move, rules.advance(position, move))]
        deals = (rules.redeal(position, Random(seed)) for seed in range(_REDEALS))
        return [Outcome(rules, dealt, move, rules.advance(dealt, move)) for dealt in deals]

    def _outlooks(self, outcomes: Sequence[Outcome[P]]) -> list[float]:
        return [self.strategy.outlook(self.rules, outcome.position) for outcome in outcomes]

    def _lasting(self, point: TurningPoint[P]) -> float:
        """How much of a turning point's swing toward the game's result was never undone."""
        is_won = self.ending == WINNING_RULE
        if self.ending is None or is_won != (point.kind in _GAINS):
            return 0.0
        before, later = self.outlooks[point.number - 1], self.outlooks[point.number :]
        return min(point.size, min(later) - before if is_won else before - max(later))


def _selected(leads: Sequence[TurningPoint[P]], points: Sequence[TurningPoint[P]]) -> list[TurningPoint[P]]:
    """The turning points to show: `leads`, and as many others as fit, a person's mistakes first."""
    chosen = list(leads)
    for point in sorted(points, key=lambda it: (it.kind != "mistake" or it.by_bot, -it.size)):
        alike = [other.number for other in chosen if (other.kind, other.by_bot) == (point.kind, point.by_bot)]
        is_news = all(abs(point.number - number) >= _MOVES_APART for number in alike)
        if is_news and len(alike) < _MOST_OF_A_KIND.get(point.kind, 2) and len(chosen) < _MOST_TURNING_POINTS:
            chosen.append(point)
    first = len(leads[:1])
    return [*chosen[:first], *sorted(chosen[first:], key=lambda point: point.number)]
