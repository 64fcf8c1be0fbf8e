"""Seeded games of a learner who mostly follows the coach, and now and then defies a warning."""

from functools import cache
from random import Random

import pytest

from rulebook_engine import new_game
from rulebook_engine.bots.strategy import find_strategy


def each_sample(quick, slow):
    """Each of our games with a few seeds, and with many as a slow test."""
    samples = [(range(quick), ()), (range(quick, quick + slow), pytest.mark.slow)]
    return pytest.mark.parametrize(
        ("game", "seeds"),
        [
            pytest.param(game, seeds, marks=marks)
            for game in ("sinister", "kingsguard")
            for seeds, marks in samples
        ],
    )


@cache
def erring_game(game, seed):
    """The finished match, its bots, and the warning that the learner was shown at each move that had one."""
    random, is_shared = Random(seed), game == "sinister"
    match = new_game(game, seed=seed, **({"players": 2 + seed % 3} if is_shared else {}))
    if is_shared:
        # A shorter game, in which a win comes within reach despite the errors.
        short = {"sorcerer_health": 13, "story": match.state()["story"][:13]}
        match = new_game(game, seed=seed, position=match.state() | short)
    rules, strategy, warned = match.rules, find_strategy(match.edition.game), {}
    bots = {"red": "greedy"} if is_shared and seed % 2 else {}
    hasty = strategy.bot("greedy", rules, random)
    while legal := rules.legal(position := match.position):
        if strategy.seat_to_move(position) in bots:
            match.play(hasty(position, legal))
            continue
        move = strategy.advise(rules, position).move
        if strategy.is_stalled(position):
            move = strategy.resignation
        elif others := [other for other in legal if other != strategy.resignation]:
            whim = random.choice([random.choice(others), others[-1]])
            if random.random() < (0.2 if strategy.warn(rules, position, whim) else 0.06):
                move = whim
        if warning := strategy.warn(rules, position, move):
            warned[match.cursor + 1] = warning
        match.play(move)
    return match, bots, warned
