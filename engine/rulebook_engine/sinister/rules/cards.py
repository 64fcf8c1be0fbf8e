"""Carrying out the text of a story, ritual or class card. An effect that asks is answered in `choices`."""

from rulebook_engine.core.state import replaceable, reporting
from rulebook_engine.sinister.grid import Spot, mark, marks
from rulebook_engine.sinister.pack.effects import ANY_ITEM, Effect
from rulebook_engine.sinister.pack.items import USABLE
from rulebook_engine.sinister.position import Cause
from rulebook_engine.sinister.rules.health import heal
from rulebook_engine.sinister.rules.sorcerer import place_minion, walk
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.words import say

# The rule under which each kind of card has its text carried out.
CAUSE_RULES = {"story": "story.event", "ritual": "ritual.resolve", "class": "class.level"}


def carry_out(state: State, effects: tuple[Effect, ...], cause: Cause) -> bool:
    """The effects in order. Returns whether all are done; if not, the rest wait in `pending` for a choice."""
    rule = CAUSE_RULES[cause]
    for done, effect in enumerate(effects):
        match effect.verb:
            case "heal":
                heal(state, effect.amount, rule)
            case "walk":
                event_walk(state, effect.amount)
            case "minion":
                place_minion(state)
            case "take" if takeable(state, effect.subject):
                state.phase, state.pending, state.cause = "choice", effects[done:], cause
                _report_offer(state, effect, rule)
                return False
            case "take":
                state.report(rule, say("event-nothing-to-take"), inferred=True)
    state.phase = "actions"
    return True


@replaceable
def event_walk(state: State, steps: int) -> None:
    """A walk that a card's text causes. It places no minion."""
    walk(state, steps)
    _report_no_minion(state)


def takeable(state: State, wanted: str) -> list[tuple[Spot, str]]:
    """The items on the map that `take WANTED` may take."""
    kinds = USABLE if wanted == ANY_ITEM else (wanted,)
    return [lying for lying in state.items if lying[1] in kinds]


@reporting
def _report_no_minion(state: State) -> None:
    state.report("story.event", say("event-walk-alone"), mark("focus", state.sorcerer), inferred=True)


@reporting
def _report_offer(state: State, take: Effect, rule: str) -> None:
    spots = sorted({spot for spot, _ in takeable(state, take.subject)})
    state.report(rule, say("event-take-offered", player=state.name()), *marks("target", *spots))
