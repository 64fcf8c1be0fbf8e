"""Many seeded games by one bot, and what they add up to."""

from __future__ import annotations

import signal
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import NormalDist
from typing import Any, NamedTuple

from rulebook_engine.core.errors import one_of
from rulebook_engine.core.events import Event
from rulebook_engine.core.game import Edition, find_game
from rulebook_engine.core.rules import WINNING_RULE, Components, Move, Rules, Table
from rulebook_engine.teaching.bots import find_strategy

# The ending of a game that was cut off, which counts as lost.
STALLED = "stalled"
_MOST_STEPS = 100_000
_Z = NormalDist().inv_cdf(0.975)


class Record(NamedTuple):
    """One game. `cited` holds the rules of its events."""

    ending: str
    steps: int
    turns: int
    cpu_seconds: float
    cited: frozenset[str]


@dataclass(frozen=True)
class Simulation:
    """Who plays what. Game number N depends on nothing else, so it is the same on any core."""

    edition: Edition[Any]
    bot: str
    seed: int = 0
    setup: Table = field(default_factory=dict)
    without: tuple[str, ...] = ()

    @cached_property
    def rules(self) -> Rules[Any]:
        handicaps = {handicap.id: handicap for handicap in find_strategy(self.edition.game).handicaps}
        rules = self.edition.rules
        for name in self.without:
            rules = handicaps[one_of(name, handicaps, "without")].of(rules)
        return rules

    def _chance(self, number: int) -> tuple[int, Random]:
        """The seed of the game's deal, and the source of its bot's choices."""
        random = Random(f"{self.seed}/{number}")
        return random.getrandbits(63), random

    def play(self, number: int) -> tuple[Any, list[Move], str]:
        """The game's first position, its moves and its ending."""
        rules, strategy = self.rules, find_strategy(self.edition.game)
        seed, random = self._chance(number)
        start = position = strategy.opening(self.bot, rules, rules.start(self.setup, seed), random)
        choose = strategy.bot(self.bot, rules, random)
        moves: list[Move] = []
        while legal := rules.legal(position):
            if strategy.is_stalled(position) or len(moves) == _MOST_STEPS:
                break
            moves.append(move := choose(position, legal))
            position = rules.advance(position, move)
        return start, moves, rules.ending(position) or STALLED

    def record(self, number: int) -> Record:
        began = time.process_time()
        position, moves, ending = self.play(number)
        cpu_seconds = time.process_time() - began
        # Events cost several times what play does, so the census replays the game off the clock.
        log: list[Event[Any]] = []
        self.rules.start(self.setup, self._chance(number)[0], log)
        for move in moves:
            position = self.rules.advance(position, move, log)
        turns = 1 + sum(map(find_strategy(self.edition.game).ends_turn, moves[:-1]))
        return Record(ending, len(moves), turns, cpu_seconds, frozenset(event.rule for event in log))

    def records(self, games: int, jobs: int = 1) -> Iterator[Record]:
        """Each game's record, in order. Bad options raise `InputError` before any game is played."""
        one_of(self.bot, find_strategy(self.edition.game).bot_names, "bot")
        self.rules.start(self.setup, self.seed)
        return (
            self._in_parallel(games, min(jobs, games))
            if min(jobs, games) > 1
            else map(self.record, range(games))
        )

    def _in_parallel(self, games: int, jobs: int) -> Iterator[Record]:
        edition = self.edition
        # An edition's rules hold functions that may not pickle, so each worker builds its own.
        recipe = (
            edition.game.id,
            edition.components,
            edition.rulings,
            self.bot,
            self.seed,
            self.setup,
            self.without,
        )
        with Pool(jobs, _begin_work, recipe) as pool:
            yield from pool.imap(_work, range(games), chunksize=max(1, min(20, games // (50 * jobs))))


_this_worker: list[Simulation] = []


def _begin_work(game: str, components: Components, rulings: tuple[str, ...], *options: Any) -> None:
    # Ctrl-C reaches the whole process group; the parent alone answers it, by closing the pool.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _this_worker[:] = [Simulation(Edition(find_game(game), components, rulings), *options)]


def _work(number: int) -> Record:
    return _this_worker[0].record(number)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    middle = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0.0, (middle - spread) / (games + _Z**2)), min(1.0, (middle + spread) / (games + _Z**2))


def report(simulation: Simulation, records: Sequence[Record]) -> Table:
    """The sums, as `simulate --json` prints them. Only `cpu_seconds` differs from run to run."""
    endings = Counter(record.ending for record in records)
    cited = frozenset().union(*(record.cited for record in records))
    notes = simulation.edition.game.notes.values()
    return {
        "games": len(records),
        "wins": endings[WINNING_RULE],
        "steps": sum(record.steps for record in records),
        "cpu_seconds": round(sum(record.cpu_seconds for record in records), 6),
        "interval": [round(bound, 4) for bound in wilson_interval(endings[WINNING_RULE], len(records))],
        "endings": dict(endings.most_common()),
        "moves": _lengths([record.steps for record in records]),
        "turns": _lengths([record.turns for record in records]),
        "rules_never_seen": [note.id for note in notes if not note.silent and note.id not in cited],
    }


def _lengths(lengths: list[int]) -> dict[str, int]:
    lengths.sort()
    return {"least": lengths[0], "median": lengths[(len(lengths) - 1) // 2], "most": lengths[-1]}
