"""A user's function as a bot. It may be wrong in any way, so each of its moves is checked."""

from __future__ import annotations

import inspect
from collections import Counter
from collections.abc import Callable
from typing import Any

from rulebook_engine.bots.phrasebook import say
from rulebook_engine.bots.strategy import find_strategy
from rulebook_engine.core.errors import InputError, quote
from rulebook_engine.core.events import Refusal
from rulebook_engine.core.match import Match, read_move
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import say as say_core
from rulebook_engine.core.rules import Move

# A bot that comes to one position this often is going round in circles.
_MOST_VISITS = 50
_MOST_MOVES_LISTED = 8


def check_own_bot(bot: Callable[..., object]) -> None:
    try:
        inspect.signature(bot).bind("match")
    except TypeError:
        raise InputError(say("bot-arguments", signature=str(inspect.signature(bot))), "bot") from None
    except ValueError:
        pass  # Some built-in functions don't tell what they take.


def own_bots_moves(
    bot: Callable[[Match[Any]], object], match: Match[Any], seed: int, most: int
) -> list[Move]:
    """Let the bot play the match until it ends or stalls. `seed` names the game in an error."""
    strategy, visits = find_strategy(match.edition.game), Counter[object]()
    while not (match.rules.ending(match.position) or strategy.is_stalled(match.position)):
        visits[match.position] += 1
        if visits[match.position] > _MOST_VISITS or match.cursor == most:
            break
        number = match.cursor + 1
        if problem := _take_turn(bot, match):
            raise InputError(say("bot-in-game", number=str(number), seed=str(seed), problem=problem))
    return [outcome.move for outcome in match.played]


def _take_turn(bot: Callable[[Match[Any]], object], match: Match[Any]) -> Message | None:
    """Play the bot's move, or say what is wrong with it."""
    before = match.cursor, match.position
    move = bot(match)
    if (match.cursor, match.position) != before:
        return say("bot-moved")
    try:
        if not isinstance(result := match.play(read_move(match.rules, move)), Refusal):
            return None
        problem = say_core("was-refused", rule=result.rule, reason=result.message)
    except InputError as error:
        problem = error.problem
    legal = match.legal()
    listed = legal if len(legal) <= _MOST_MOVES_LISTED else [*legal[:_MOST_MOVES_LISTED], "…"]
    return say("bot-wrong-move", move=quote(repr(move)), problem=problem, legal=listed)
