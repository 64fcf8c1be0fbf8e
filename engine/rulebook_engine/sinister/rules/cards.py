"""Carrying out the text of a story, ritual or class card, which a `take` can interrupt."""

from rulebook_engine.sinister.events import cards as events
from rulebook_engine.sinister.events.turn import actions_begun
from rulebook_engine.sinister.grid import Spot
from rulebook_engine.sinister.pack.effects import ANY_ITEM, Effect
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_engine.sinister.play import Play, State
from rulebook_engine.sinister.position import Cause
from rulebook_engine.sinister.rules.carrying import lift
from rulebook_engine.sinister.rules.using import heal


def carry_out(play: Play, effects: tuple[Effect, ...], cause: Cause) -> None:
    """The effects in order, and then whatever follows that kind of card."""
    rules, rule = play.rules, events.CAUSE_RULES[cause]
    for done, effect in enumerate(effects):
        if effect.verb == "heal":
            heal(play, effect.amount, rule)
        elif effect.verb == "walk":
            rules.event_walk(play, effect.amount)
        elif effect.verb == "minion":
            rules.place_minion(play)
        elif rules.takeable(play, effect.subject):
            play.phase, play.pending, play.cause = "choice", effects[done:], cause
            play.tell(events.take_offered)
            return
        else:
            play.tell(events.nothing_to_take, rule)
    play.phase = "actions"
    if cause == "ritual":
        rules.conclude_ritual(play)
    elif cause == "story":
        play.tell(actions_begun)


def takeable(state: State, wanted: str) -> list[tuple[Spot, str]]:
    """The items on the map that `take WANTED` may take."""
    kinds = USABLE if wanted == ANY_ITEM else (wanted,)
    return [lying for lying in state.items if lying[1] in kinds]


def take(play: Play, spot: Spot, item: str) -> None:
    rest, cause = play.pending[1:], play.cause
    play.phase, play.pending, play.cause = "story" if cause == "story" else "actions", (), ""
    origin = lift(play, play.rules.spots(play, spot), item)
    play.tell(events.taken, origin, item, events.CAUSE_RULES[cause])
    carry_out(play, rest, cause)
