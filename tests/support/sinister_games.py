"""Seeded games that reach the corners of the rules: the planner's moves, mixed with random ones."""

from functools import cache
from random import Random

from rulebook_engine.sinister import GAME
from rulebook_engine.sinister.bots import STRATEGY

RULES = GAME.standard.rules


@cache
def outcomes(seed):
    """Every move of one game. The higher the seed's last digit, the more of them are random."""
    random = Random(seed)
    planner = STRATEGY.bot("planner", RULES, random)
    position, played = RULES.start({"players": 2 + seed % 3}, seed), []
    while legal := RULES.legal(position):
        verb = random.choice(sorted({move.verb for move in legal}))
        wild = random.choice([move for move in legal if move.verb == verb])
        played.append(
            RULES.apply(position, wild if random.random() < seed % 10 / 12 else planner(position, legal))
        )
        position = played[-1].position
    return played


def sample(games, every=1):
    return [outcome for seed in range(games) for outcome in outcomes(seed)[seed % every :: every]]
