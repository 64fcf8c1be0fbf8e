"""The record of a game: each move with the rules that it brought into play."""

from functools import lru_cache
from typing import Any

from rulebook_engine import Match
from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Game
from rulebook_engine.core.pointing import unmarked
from rulebook_engine.core.rules import Outcome
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.pieces import step_caption
from rulebook_widgets.screens.tree import Node, tag

# The log is sent whole after each move; the slider brings earlier moves into it.
_MOVES_SHOWN = 25


def game_log(match: Match[Any]) -> Node:
    numbered = reversed(list(enumerate(match.played, 1))[-_MOVES_SHOWN:])
    entries = [_entry(match.edition.game, number, outcome) for number, outcome in numbered]
    shown = entries or [tag("p", say("log-empty"))]
    return tag("div", shown, "rt-log", role="region", aria_label=say("log-title"))


@lru_cache(maxsize=2 * _MOVES_SHOWN)
def _entry(game: Game[Any], number: int, outcome: Outcome[Any]) -> Node:
    move = unmarked(outcome.rules.narrate_move(outcome.before, outcome.move))
    heading = say("log-move", number=number, move=move)
    lines = [step_caption(game, Step.of_event(event)) for event in outcome.events]
    return tag("div", [tag("strong", heading), *lines], "rt-log-entry", data_key=number)
