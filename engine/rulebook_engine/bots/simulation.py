"""Many seeded games by one bot, and what they add up to."""

from __future__ import annotations

import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from rulebook_engine.bots.own_bots import check_own_bot, own_bots_moves
from rulebook_engine.bots.phrasebook import say
from rulebook_engine.bots.progress_bar import with_progress_bar
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.arguments import argument, keywords, name_argument, wrong_argument
from rulebook_engine.core.errors import InputError, inside, one_of
from rulebook_engine.core.events import Event
from rulebook_engine.core.game import Edition
from rulebook_engine.core.match import Match, chosen_edition, first_position
from rulebook_engine.core.rules import WINNING_RULE, Components, Move, Rules, Table
from rulebook_engine.core.schema import read_integer

# The ending of a game that was cut off, which counts as lost.
STALLED = "stalled"
MOST_GAMES = 1_000_000
MOST_JOBS = 256
_MOST_STEPS = 100_000
# 95% of a normal distribution lies within this many standard deviations.
_Z = 1.959963984540054


class Record(NamedTuple):
    """The result of one simulated game.

    `row` is what `simulate` gives for it, and `cited` holds the rules of its events.
    """

    row: Table
    cpu_seconds: float
    cited: frozenset[str]


@dataclass(frozen=True)
class Simulation:
    """The settings of a run of simulated games.

    Game number N depends on nothing else, so it is the same on any core.
    """

    edition: Edition[Any]
    bot: str | Callable[[Match[Any]], object]
    seed: int = 0
    setup: Table = field(default_factory=dict)
    without: tuple[str, ...] = ()
    # Where every game starts, in place of a fresh deal.
    position: Table | None = None
    # Events cost several times what play does, so a record's `cited` is filled in only on request.
    counts_rules: bool = False

    @cached_property
    def rules(self) -> Rules[Any]:
        return _rules_without(self.edition, self.without)

    def _chance(self, number: int) -> tuple[int, Random]:
        """The seed of the game's deal, and the source of its bot's choices."""
        random = Random(f"{self.seed}/{number}")
        return random.getrandbits(63), random

    def play(self, number: int) -> tuple[Any, list[Move], str]:
        """The game's first position, its moves and its ending."""
        rules, strategy = self.rules, find_strategy(self.edition.game)
        seed, random = self._chance(number)
        position = first_position(self.edition, seed, self.position, self.setup)
        if not isinstance(self.bot, str):
            match = Match(self.edition, position)
            match.rules = rules
            played = own_bots_moves(self.bot, match, seed, _MOST_STEPS)
            return position, played, rules.ending(match.position) or STALLED
        if self.position is None:
            position = strategy.opening(self.bot, rules, position, random)
        start, choose = position, strategy.bot(self.bot, rules, random)
        moves: list[Move] = []
        while legal := rules.legal(position):
            if strategy.is_stalled(position) or len(moves) == _MOST_STEPS:
                break
            moves.append(move := choose(position, legal))
            position = rules.advance(position, move)
        return start, moves, rules.ending(position) or STALLED

    def record(self, number: int) -> Record:
        began = time.process_time()
        start, moves, ending = self.play(number)
        cpu_seconds = time.process_time() - began
        strategy, (seed, _) = find_strategy(self.edition.game), self._chance(number)
        row = {
            "seed": seed,
            "won": ending == WINNING_RULE,
            "ending": ending,
            "turns": 1 + sum(map(strategy.ends_turn, moves[:-1])),
            "moves": len(moves),
            **strategy.dealt(accumulate(moves, self.rules.advance, initial=start)),
        }
        return Record(row, cpu_seconds, self._cited(seed, start, moves) if self.counts_rules else frozenset())

    def _cited(self, seed: int, position: Any, moves: Sequence[Move]) -> frozenset[str]:
        log: list[Event[Any]] = []
        self.rules.start(self.setup, seed, log)
        for move in moves:
            position = self.rules.advance(position, move, log)
        return frozenset(event.rule for event in log)

    def records(self, games: int, jobs: int = 1) -> Iterator[Record]:
        """Each game's record, in order. Bad options raise `InputError` before any game is played."""
        if isinstance(self.bot, str):
            one_of(self.bot, find_strategy(self.edition.game).bot_names, "bot")
        elif jobs > 1:
            raise InputError(say("bot-one-job"), "jobs")
        _ = self.rules, first_position(self.edition, self.seed, self.position, self.setup)
        return (
            self._in_parallel(games, min(jobs, games))
            if min(jobs, games) > 1
            else map(self.record, range(games))
        )

    def _in_parallel(self, games: int, jobs: int) -> Iterator[Record]:
        # Imported here, since a browser has no processes.
        from multiprocessing import Pool

        with Pool(jobs, _begin_work, (self,)) as pool:
            yield from pool.imap(_work, range(games), chunksize=max(1, min(20, games // (50 * jobs))))


def _rules_without(edition: Edition[Any], without: tuple[str, ...]) -> Rules[Any]:
    handicaps = {handicap.id: handicap for handicap in find_strategy(edition.game).handicaps}
    rules = edition.rules
    for name in without:
        rules = handicaps[one_of(name, handicaps, "without")].of(rules)
    if without:
        rules.recipe = _rules_without, (edition, without)
    return rules


_this_worker: list[Simulation] = []


def _begin_work(simulation: Simulation) -> None:
    # Ctrl-C reaches the whole process group; the parent alone answers it, by closing the pool.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _this_worker[:] = [simulation]


def _work(number: int) -> Record:
    return _this_worker[0].record(number)


def simulate(
    game: str,
    bot: str | Callable[[Match[Any]], object] | None = None,
    games: int = 100,
    seed: int = 0,
    *,
    position: Table | None = None,
    rulings: Sequence[str] = (),
    pack: str | Path | Edition[Any] | None = None,
    components: Components | None = None,
    without: Sequence[str] = (),
    jobs: int = 1,
    **setup: object,
) -> list[Table]:
    """Let a bot play many games, and give a dict for each, ready for `pandas.DataFrame`.

    `bot` is a name, by default the game's strongest, or any function from a match to a move. The same
    `seed` deals the same games to every bot. `without` takes parts out of the game, such as "formations",
    and `jobs` is the number of processes. The other keywords are those of `new_game`.

    Each dict has `won`, `ending` (a rule id, or "stalled"), the numbers of `turns` and `moves`, what was
    dealt, and the `seed` with which `new_game` deals that game again.

    >>> rows = simulate("sinister", bot="random", games=3, players=4)
    >>> [(row["won"], row["players"]) for row in rows]
    [(False, 4), (False, 4), (False, 4)]
    >>> simulate("kingsguard", bot=lambda match: "resign", games=1)[0]["ending"]
    'end.resign'
    """
    edition = chosen_edition(game, pack, rulings, components)
    if bot is None:
        bot = find_strategy(edition.game).bot_names[-1]
    elif isinstance(bot, str):
        bot = name_argument("bot", bot)
    elif callable(bot):
        check_own_bot(bot)
    else:
        raise wrong_argument("bot", bot, "bot")
    with inside("games"):
        games = read_integer(games, 0, MOST_GAMES)
    with inside("jobs"):
        jobs = read_integer(jobs, 1, MOST_JOBS)
    simulation = Simulation(
        edition,
        bot,
        argument("seed", seed, int),
        edition.setup_with(setup) if position is None else setup,
        argument("without", without, tuple[str, ...]),
        position,
    )
    with keywords(setup, ("bot", "games", "seed", *(simulate.__kwdefaults__ or ()))):
        records = simulation.records(games, jobs)
    return [record.row for record in with_progress_bar(records, games)]


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    middle = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0.0, (middle - spread) / (games + _Z**2)), min(1.0, (middle + spread) / (games + _Z**2))


def report(simulation: Simulation, records: Sequence[Record]) -> Table:
    """A simulation's totals, as `simulate --json` prints them. Only `cpu_seconds` differs from run to run."""
    endings = Counter(record.row["ending"] for record in records)
    cited = frozenset().union(*(record.cited for record in records))
    notes = simulation.edition.game.notes.values()
    return {
        "games": len(records),
        "wins": endings[WINNING_RULE],
        "steps": sum(record.row["moves"] for record in records),
        "cpu_seconds": round(sum(record.cpu_seconds for record in records), 6),
        "interval": [round(bound, 4) for bound in wilson_interval(endings[WINNING_RULE], len(records))],
        "endings": dict(endings.most_common()),
        "moves": _lengths([record.row["moves"] for record in records]),
        "turns": _lengths([record.row["turns"] for record in records]),
        "rules_never_seen": [note.id for note in notes if not note.silent and note.id not in cited],
    }


def _lengths(lengths: list[int]) -> dict[str, int]:
    lengths.sort()
    return {"least": lengths[0], "median": lengths[(len(lengths) - 1) // 2], "most": lengths[-1]}
