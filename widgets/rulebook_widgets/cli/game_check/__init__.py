"""Trying all of a game as its learners would, to tell its author what is wrong."""

from rulebook_engine.core.game import find_game
from rulebook_widgets.cli.game_check.content import check_content
from rulebook_widgets.cli.game_check.play import check_moves, check_play
from rulebook_widgets.game_faults import Findings, listing_faults


def check_game(game_id: str) -> tuple[Findings, int]:
    """What is wrong with a game, and how many pages were drawn.

    Each stage waits until the ones before it pass, since it would only meet their faults again.
    """
    findings = Findings()
    with findings.trying():
        check_moves(find_game(game_id), findings)
    if not findings.faults:
        findings.faults += listing_faults(game_id)
    if not findings.faults:
        for check in (check_play, check_content):
            with findings.trying():
                check(find_game(game_id), findings)
    if findings.faults:
        return findings, 0
    # It takes seconds to import.
    from rulebook_widgets.cli.game_check.pages import check_pages

    return findings, check_pages(find_game(game_id), findings)
