"""Fainting (気絶): the four steps that a player at 0 health takes at once, in anyone's turn."""

from rulebook_engine.authoring import replaceable, reporting
from rulebook_engine.sinister import names
from rulebook_engine.sinister.grid import HALLWAY, HALLWAY_SPOT, Spot, mark
from rulebook_engine.sinister.pack.items import count_shards
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import FULL_HEALTH
from rulebook_engine.sinister.rules.ending import heal_sorcerer
from rulebook_engine.sinister.rules.state import State, minus, plus


def faint_if_spent(state: State, victims: list[int]) -> bool:
    """Make each of these players faint who is at 0 health, and return whether anyone did."""
    fallen = [who for who in victims if state.players[who].health == 0]
    for who in fallen:
        _faint(state, who)
    return bool(fallen)


def _faint(state: State, who: int) -> None:
    _report_faint(state, who)
    drop_everything(state, who)
    _return_to_hallway(state, who)
    state.change(who, health=FULL_HEALTH)
    _report_recovery(state, who)
    lose_story_card(state)
    if who == state.active:
        if state.boots:
            lost, state.boots = state.boots, 0
            state.report("use.boots", say("event-faint-boots", lost=lost), inferred=True)
        resume_turn(state)


@replaceable
def drop_everything(state: State, who: int) -> None:
    """Drop the whole backpack. Each shard gives the sorcerer 1 health."""
    player = state.players[who]
    state.items = plus(state.items, *((player.at, item) for item in player.backpack))
    state.change(who, backpack=())
    _report_dropped(state, who, player.backpack)
    if shards := count_shards(player.backpack):
        heal_sorcerer(state, shards, "faint.drop")


def _return_to_hallway(state: State, who: int) -> None:
    """Put a fainted player in the Hallway.

    The sorcerer there is ignored, and a minion there leaves without a fight.
    """
    origin = state.players[who].at
    state.change(who, at=HALLWAY_SPOT)
    _report_return(state, who, origin)
    if HALLWAY in state.minions:
        state.minions = minus(state.minions, HALLWAY)
        state.report("faint.return", say("event-faint-minion"), mark("gone", HALLWAY))


@replaceable
def lose_story_card(state: State) -> None:
    if state.story:
        _, state.story = state.story.draw()
        state.report("faint.story", say("event-faint-story", left=len(state.story)))
    else:
        state.report("faint.story", say("event-faint-no-story"))


@replaceable
def resume_turn(state: State) -> None:
    """Go on after the active player has fainted, with the actions that were left."""
    if state.actions:
        message = say("event-faint-goes-on", player=state.name(), left=state.actions)
        state.report("faint.when", message, inferred=True)


@reporting
def _report_faint(state: State, who: int) -> None:
    message = say("event-fainted", player=state.name(who))
    state.report("faint.when", message, mark("bad", state.players[who].at))


@reporting
def _report_dropped(state: State, who: int, items: tuple[str, ...]) -> None:
    if items:
        message = say("event-faint-dropped", player=state.name(who), items=names.items(state.pack, items))
        state.report("faint.drop", message, mark("focus", state.players[who].at))
    else:
        state.report("faint.drop", say("event-faint-empty", player=state.name(who)))


@reporting
def _report_return(state: State, who: int, origin: Spot) -> None:
    way = mark("focus", origin) if origin == HALLWAY_SPOT else mark("travel", origin, HALLWAY_SPOT)
    state.report("faint.return", say("event-faint-returned", player=state.name(who)), way)
    if state.sorcerer == HALLWAY:
        message = say("event-faint-sorcerer", player=state.name(who))
        state.report("faint.return", message, mark("focus", HALLWAY))


@reporting
def _report_recovery(state: State, who: int) -> None:
    message = say("event-faint-recovered", player=state.name(who), health=FULL_HEALTH)
    state.report("faint.recover", message, mark("good", state.players[who].at, text=f"+{FULL_HEALTH}"))
