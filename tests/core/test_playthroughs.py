"""A recorded game of each kind, told move by move, to show up any change to rules, chance or wording.

After a deliberate change, `python -m tests.core.test_playthroughs` records them again; read the diff.
"""

from pathlib import Path

import pytest

from rulebook_engine import new_game
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.game import OUR_GAMES, find_game

FOLDER = Path(__file__).parent / "playthroughs"
SEED = 3


def told(game_id, moves):
    match, lines = new_game(game_id, seed=SEED), []
    for move in moves:
        lines += [f"> {move}", *(f"    {line}" for line in repr(match.play(move)).splitlines())]
    assert match.legal() == []
    return lines


@pytest.mark.parametrize("game_id", OUR_GAMES)
def test_the_recorded_game_is_told_as_before(game_id):
    recorded = (FOLDER / f"{game_id}.txt").read_text(encoding="utf-8").splitlines()
    assert told(game_id, [line[2:] for line in recorded if line.startswith("> ")]) == recorded


def record(game_id):
    match, strategy = new_game(game_id, seed=SEED), find_strategy(find_game(game_id))
    while match.legal():
        match.play(strategy.advise(match.rules, match.position).move)
    lines = told(game_id, [match.rules.write_move(outcome.move) for outcome in match.played])
    (FOLDER / f"{game_id}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    for each in OUR_GAMES:
        record(each)
