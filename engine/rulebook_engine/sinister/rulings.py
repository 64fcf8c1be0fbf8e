"""Other fair readings of the manual, which the players may switch to."""

from rulebook_engine.authoring import Variant
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.rules import cards, classes, fainting, rituals, sorcerer, turn
from rulebook_engine.sinister.rules.state import State


def _walk_then_minion(state: State, steps: int) -> None:
    sorcerer.walk(state, steps)
    sorcerer.place_minion(state)


def _keep_boots(state: State) -> None:
    """Keep the moves that boots have left until the player wants them."""


def _any_was_used(state: State, level: int) -> bool:
    return bool(state.used)


def _lose_actions(state: State) -> None:
    if state.phase == "actions" and state.actions:
        state.actions = 0
        state.report("faint.when", say("event-faint-ends-actions", player=state.name()), inferred=True)


RULINGS = (
    Variant("event-walk-places-minion", "story.event", cards.event_walk.replaced_by(_walk_then_minion)),
    Variant("boots-last-the-turn", "use.boots", turn.interrupt_boots.replaced_by(_keep_boots)),
    Variant("rituals-keep-items", "ritual.spend", rituals.spent_items.replaced_by(lambda *_: ())),
    Variant("one-class-action-a-turn", "class.once", classes.is_spent.replaced_by(_any_was_used)),
    Variant("fainting-ends-actions", "faint.when", fainting.resume_turn.replaced_by(_lose_actions)),
)
