"""The end of the game (ゲームの終了), and changes to the sorcerer's health."""

from typing import NoReturn

from rulebook_engine.authoring import GameOver, reporting
from rulebook_engine.sinister.grid import mark, marks
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import MINION_SUPPLY, Position
from rulebook_engine.sinister.rules.state import State


def ending(position: Position) -> str | None:
    if position.phase == "lost":
        return "end.minions" if len(position.minions) >= MINION_SUPPLY else "end.story"
    return "end.win" if position.phase == "won" else None


def wound_sorcerer(state: State, damage: int, rule: str) -> None:
    state.sorcerer_health = max(0, state.sorcerer_health - damage)
    message = say(f"event-wound-{rule}", damage=damage, health=state.sorcerer_health)
    state.report(rule, message, mark("good", state.sorcerer, text=f"-{damage}"))
    if state.sorcerer_health == 0:
        finish(state, "end.win")


def heal_sorcerer(state: State, amount: int, rule: str) -> None:
    state.sorcerer_health += amount
    message = say("event-sorcerer-healed", amount=amount, health=state.sorcerer_health)
    state.report(rule, message, mark("bad", state.sorcerer, text=f"+{amount}"))


def finish(state: State, rule: str) -> NoReturn:
    """End the game by that rule. Nothing further is resolved."""
    state.phase = "won" if rule == "end.win" else "lost"
    state.pending, state.cause = (), ""
    _report_end(state, rule)
    raise GameOver


@reporting
def _report_end(state: State, rule: str) -> None:
    minions = marks("bad", *state.minions) if rule == "end.minions" else ()
    if minions and state.players_on(state.sorcerer):
        state.report(rule, say("event-end-before-ambush"), *minions, inferred=True)
    else:
        state.report(rule, say("event-end-minions" if minions else f"event-{rule}"), *minions)
