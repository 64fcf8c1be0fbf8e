"""Leaving a faulty game out of a command, with a notice, so that the command works for the rest."""

import sys
from collections.abc import Sequence

from rulebook_engine import InputError
from rulebook_engine.core.errors import one_of
from rulebook_engine.core.game import OUR_GAMES, game_ids
from rulebook_widgets.cli.options import line
from rulebook_widgets.game_faults import left_out, listing_faults


def tell_left_out(game_id: str, language: str) -> None:
    print(line(left_out(game_id), language), file=sys.stderr)


def tell_faulty_games(named: Sequence[str], language: str) -> None:
    """Tell which of the named games, or of all, can't be listed."""
    for game_id in filter(listing_faults, named or game_ids()):
        tell_left_out(game_id, language)


def games_to_export(named: Sequence[str], language: str) -> Sequence[str]:
    """What to offer in place of `--game`. One failing page would hold back every game's, so all are tried."""
    ids = [one_of(each, game_ids()) for each in named] or game_ids()
    if not (added := [each for each in ids if each not in OUR_GAMES]):
        return named
    from rulebook_widgets.cli.game_check import check_game

    faulty = [each for each in added if check_game(each)[0].faults]
    if not (sound := [each for each in ids if each not in faulty]):
        raise InputError(left_out(faulty[0]))
    for game_id in faulty:
        tell_left_out(game_id, language)
    return sound if faulty else named
