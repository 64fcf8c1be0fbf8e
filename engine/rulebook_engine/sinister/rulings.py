"""The readings that a table may fairly prefer to ours."""

from rulebook_engine.core.rules import Variant
from rulebook_engine.sinister.events import fainting as events
from rulebook_engine.sinister.pack import RitualCard
from rulebook_engine.sinister.play import Play, State


def _walk_then_minion(play: Play, steps: int) -> None:
    play.rules.walk(play, steps)
    play.rules.place_minion(play)


def _keep_boots(play: Play) -> None:
    """The moves left wait until the player wants them."""


def _spend_nothing(card: RitualCard) -> tuple[str, ...]:
    return ()


def _any_was_used(state: State, level: int) -> bool:
    return bool(state.used)


def _lose_actions(play: Play) -> None:
    if play.phase == "actions" and play.actions:
        play.actions = 0
        play.tell(events.actions_lost)


RULINGS = (
    Variant("event-walk-places-minion", "story.event", {"event_walk": _walk_then_minion}),
    Variant("boots-last-the-turn", "use.boots", {"interrupt_boots": _keep_boots}),
    Variant("rituals-keep-items", "ritual.spend", {"spent_items": _spend_nothing}),
    Variant("one-class-action-a-turn", "class.once", {"is_spent": _any_was_used}),
    Variant("fainting-ends-actions", "faint.when", {"resume_turn": _lose_actions}),
)
