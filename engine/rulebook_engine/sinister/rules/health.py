"""A player's health: gaining it and losing it."""

from rulebook_engine.authoring import Mark, replaceable, reporting
from rulebook_engine.sinister.grid import mark
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import FULL_HEALTH
from rulebook_engine.sinister.rules.state import State


def heal(state: State, who: int, amount: int, rule: str) -> None:
    before = state.players[who].health
    state.change(who, health=healed(state, before, amount))
    _report_healing(state, who, amount, before, rule)


@replaceable
def healed(state: State, health: int, amount: int) -> int:
    return min(FULL_HEALTH, health + amount)


def lose_health(state: State, victims: list[int], amount: int = 1) -> None:
    """Take health from a player. The caller must report it, and then call `fainting.faint_if_spent`."""
    for who in victims:
        state.change(who, health=max(0, state.players[who].health - amount))


def wounds(state: State, victims: list[int], amount: int = 1) -> list[Mark]:
    spots = sorted({state.players[who].at for who in victims})
    return [mark("bad", spot, text=f"-{amount}") for spot in spots]


@reporting
def _report_healing(state: State, who: int, amount: int, before: int, rule: str) -> None:
    player = state.players[who]
    gained = player.health - before
    if before == player.health == FULL_HEALTH:
        state.report(rule, say("event-healed-nothing", player=state.name(who)), inferred=rule == "use.herb")
        return
    if gained < amount:
        message = say("event-healed-to-full", player=state.name(who), amount=amount, gained=gained)
    else:
        message = say("event-healed", player=state.name(who), gained=gained, health=player.health)
    state.report(rule, message, mark("good", player.at, text=f"+{gained}"))
