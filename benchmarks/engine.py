"""Random play against python-chess, and how replay grows with its moves.

Random play has little margin. It rests on `@reporting`, `@remembered`, `Move.shared`, each game's own
`State.load` and `State.position`, and the caches in the games' `legal`.
"""

import gc
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle, islice
from random import Random
from statistics import mean, median

import chess
import tomli_w

from benchmarks.figures import Figure
from rulebook_engine import replay
from rulebook_engine.bots.simulation import Simulation
from rulebook_engine.core.game import find_game, game_ids
from rulebook_engine.core.rules import Table
from rulebook_engine.core.saving import FORMAT
from rulebook_engine.core.scenario import read_scenario

_STEPS_A_ROUND = 10_000
_STEPS_AT_A_TIME = 500


def _chess_game(number: int) -> int:
    board, random = chess.Board(), Random(number)
    while (legal := list(board.legal_moves)) and board.ply() < 200:
        board.push(random.choice(legal))
    return board.ply()


def _steps_a_second(players: dict[str, Callable[[int], int]], numbers: Iterator[int]) -> dict[str, float]:
    """Each player's steps a second, over one round.

    Whoever has made the fewest steps plays next, so all meet the same swings in speed.
    """
    steps, seconds = dict.fromkeys(players, 0), dict.fromkeys(players, 0.0)
    while steps[name := min(steps, key=steps.__getitem__)] < _STEPS_A_ROUND:
        began, goal = time.process_time(), steps[name] + _STEPS_AT_A_TIME
        while steps[name] < goal:
            steps[name] += players[name](next(numbers))
        seconds[name] += time.process_time() - began
    return {name: steps[name] / seconds[name] for name in players}


def _our_game(simulation: Simulation, number: int) -> int:
    return len(simulation.play(number)[1])


def random_play(rounds: int) -> Iterator[Figure]:
    players: dict[str, Callable[[int], int]] = {"chess": _chess_game}
    players |= {
        game: partial(_our_game, Simulation(find_game(game).standard, "random")) for game in game_ids()
    }
    numbers = count()
    speeds = [_steps_a_second(players, numbers) for _ in range(rounds)]
    for game in game_ids():
        middle = sorted(speeds, key=lambda speed: speed[game] / speed["chess"])[len(speeds) // 2]
        ours, baseline = middle[game], middle["chess"]
        yield Figure(
            f"random play, {game}, against python-chess", ours, baseline, "steps/s", 1.5, at_least=True
        )


def _long_institute(length: int) -> Table:
    turn = ["story", "drop boots", "pickup boots", "drop boots", "pickup boots", "end"]
    players = {seat: {"backpack": ["boots"]} for seat in ("blue", "red")}
    return {
        "game": "sinister",
        "moves": list(islice(cycle(turn), length)),
        "position": {"phase": "story", "story": ["calm"] * (length // len(turn) + 2), "players": players},
        "components": {"story": {"calm": {"walk": [1, 1, 1], "effects": ["heal 5"]}}},
    }


def _long_guard(length: int) -> Table:
    turn = ["wheel army", "done", "enemy", "advance", "slide 1:1 2:1", "slide 2:1 1:1", "end"]
    position = {"phase": "wheel", "cards": {"1:1": "fighter"}}
    return {"game": "kingsguard", "moves": list(islice(cycle(turn), length)), "position": position}


def _replay_in_words(content: bytes) -> list[str]:
    played = replay(read_scenario(content))
    assert played.ok, played.mismatches[0]
    return [event.message.text() for outcome in played.outcomes for event in outcome.events]


def _milliseconds(content: bytes) -> float:
    gc.collect()
    began = time.process_time()
    _replay_in_words(content)
    return (time.process_time() - began) * 1000


def _megabytes(content: bytes) -> float:
    gc.collect()
    tracemalloc.start()
    _replay_in_words(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def replay_growth(rounds: int) -> Iterator[Figure]:
    # Only a long replay meets a full collection, which would walk all that the other benchmarks imported.
    gc.freeze()
    for long_game in (_long_institute, _long_guard):
        game = long_game(0)["game"]
        long, short = (tomli_w.dumps({"format": FORMAT} | long_game(n)).encode() for n in (10_000, 1_000))
        # Ten short replays last as long as the long one, so both meet the same swings in the machine's speed.
        times = [(_milliseconds(long), mean(map(_milliseconds, [short] * 10))) for _ in range(rounds)]
        sizes = [(_megabytes(long), _megabytes(short)) for _ in range(rounds)]
        for what, pairs, unit in (("time", times, "ms"), ("peak memory", sizes, "MB")):
            ours, baseline = map(median, zip(*pairs, strict=True))
            yield Figure(f"replaying 10,000 moves against 1,000, {game}: {what}", ours, baseline, unit, 12)
    gc.unfreeze()
