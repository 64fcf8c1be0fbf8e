"""How long a hint, a drill and the coach's advice take, against the time that each is allowed."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from benchmarks.figures import Figure, milliseconds, percentile_95
from rulebook_engine import Match, bot, new_game
from rulebook_engine.bots.simulation import Simulation
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.game import Game, find_game, game_ids
from rulebook_engine.kingsguard.pack import MOST_LINES, MOST_RANKS
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.practice.drills import draw_drill, topics
from rulebook_engine.teaching.puzzles.attempts import TaskAttempt
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_engine.teaching.puzzles.solver import Task

Job = Callable[[], object]


def _hints(game: Game[Any], _: int) -> Iterator[Job]:
    """The first hint of each exercise, which searches from the start with nothing remembered."""
    for exercise in all_exercises(game):
        if isinstance(exercise.puzzle, Task):
            yield TaskAttempt(exercise.puzzle).hint


def _drills(game: Game[Any], rounds: int) -> Iterator[Job]:
    course, random = find_course(game), Random(0)
    return (partial(draw_drill, course, topic, random) for topic in topics(course) * rounds)


def _advice(game: Game[Any], rounds: int) -> Iterator[Job]:
    simulation, strategy = Simulation(game.standard, "planner"), find_strategy(game)
    for number in range(rounds):
        position, moves, _ = simulation.play(number)
        for index, move in enumerate(moves):
            if index % 5 == 0:
                yield partial(strategy.advise, simulation.rules, position)
            position = simulation.rules.advance(position, move)


def _largest_battles() -> Iterator[Match[Any]]:
    """King's Guard on the largest board that a pack may describe, with a monster for every line each turn."""
    standard = find_game("kingsguard").standard.components
    board = {"box": {"lines": MOST_LINES, "ranks": MOST_RANKS, "spawn": MOST_LINES}}
    mixed = [dict.fromkeys(standard["units"], each) for each in (2, 6, 12)]
    for army, life in (*((army, 4) for army in mixed), ({"wizard": 72}, 20), ({"fighter": 60}, 999)):
        components = {
            "board": board,
            "units": {kind: card | {"count": army.get(kind, 0)} for kind, card in standard["units"].items()},
            "monsters": {
                kind: card | {"count": 40, "life": life, "attack": 1}
                for kind, card in standard["monsters"].items()
            },
        }
        yield new_game("kingsguard", components=components)


def slowest_on_the_largest_board(turns: int = 12) -> Figure:
    slowest = 0.0
    for match in _largest_battles():
        planner = bot("planner")
        while match.legal() and match.position.turn <= turns:
            began = time.process_time()
            move = planner(match)
            slowest = max(slowest, time.process_time() - began)
            match.play(move)
    return Figure("the planner's slowest decision on the largest board", slowest * 1000, 1000, "ms", 1)


def teaching_figures(rounds: int) -> Iterator[Figure]:
    yield slowest_on_the_largest_board()
    yield from waits(rounds)


def waits(rounds: int) -> Iterator[Figure]:

    for game in map(find_game, game_ids()):
        for what, jobs, allowed in (
            ("a hint", _hints, 200),
            ("a drill", _drills, 200),
            ("advice", _advice, 1000),
        ):
            samples = [milliseconds(job) for job in jobs(game, rounds)]
            yield Figure(
                f"{what}, {game.id}: 95th percentile of {len(samples)}",
                percentile_95(samples),
                allowed,
                "ms",
                1,
            )
