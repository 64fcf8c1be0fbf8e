"""The record of a game: each move with the rules that it brought into play."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from rulebook_engine import Match
from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Game
from rulebook_engine.core.pointing import unmarked
from rulebook_engine.core.rules import Outcome
from rulebook_widgets.markup import step_caption, tag
from rulebook_widgets.phrasebook import say

# The log is sent whole after each move; the slider brings earlier moves into it.
_MOVES_SHOWN = 25


def log_html(match: Match[Any], language: str) -> Markup:
    numbered = reversed(list(enumerate(match.played, 1))[-_MOVES_SHOWN:])
    entries = [_entry(match.edition.game, number, outcome, language) for number, outcome in numbered]
    return Markup('<div class="rt-log" role="region" tabindex="0" aria-label="{}">{}</div>').format(
        say("log-title").text(language), Markup("").join(entries) or tag("p", say("log-empty").text(language))
    )


@lru_cache(maxsize=2 * _MOVES_SHOWN)
def _entry(game: Game[Any], number: int, outcome: Outcome[Any], language: str) -> Markup:
    move = unmarked(outcome.rules.narrate_move(outcome.before, outcome.move))
    heading = say("log-move", number=number, move=move).text(language)
    lines = [step_caption(game, Step.of_event(event), language) for event in outcome.events]
    return Markup('<div class="rt-log-entry" data-key="{}">{}</div>').format(
        number, Markup("").join([tag("strong", heading), *lines])
    )
