"""How a saved game is listed: who plays it, how far it has come, and how it ended."""

from functools import lru_cache
from typing import Any

from rulebook_engine import InputError, Match
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.messages import Message
from rulebook_engine.core.rules import result_of
from rulebook_engine.core.scenario import read_scenario
from rulebook_widgets.phrasebook import say
from rulebook_widgets.view import View


@lru_cache(maxsize=256)
def described(view: View[Any], text: str) -> Message:
    """A saved game in one line, as of the last move ever made, wherever the learner has looked back to."""
    game, strategy = view.game, find_strategy(view.game)
    try:
        match = Match.resume(scenario := read_scenario(text, game.standard))
        scenario.edition.of_game(game)
    except InputError:
        return say("saved-unreadable")
    match.seek(len(match.history))
    ending, seats = match.rules.ending(match.position), strategy.seats(match.start)

    def player(seat: str) -> Message:
        bot = scenario.bots.get(seat)
        who = say(f"bot-{bot}") if bot in strategy.bot_names else say("seat-person")
        return say("saved-seat", seat=game.seat_name(seat), who=who) if seats[1:] else who

    return say(
        "saved-game",
        result=result_of(ending),
        moves=match.cursor,
        progress=view.progress(match.rules, match.position) or "",
        players=[player(seat) for seat in seats],
    )
