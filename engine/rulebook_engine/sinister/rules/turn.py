"""The turn (遊び方): paying for actions, and passing to the next player."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook_engine.authoring import Message, Move, Refusal, replaceable, reporting
from rulebook_engine.sinister.pack import Pack
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import ACTIONS_A_TURN
from rulebook_engine.sinister.rules.ending import finish
from rulebook_engine.sinister.rules.state import State


@dataclass(frozen=True)
class End(Move):
    """End the turn. Actions that were not spent are lost, and so is the game if no story card is left."""

    verb = "end"

    def play(self, state: State) -> None:
        finished = state.active
        state.active = (finished + 1) % len(state.players)
        state.phase, state.story_card = "story", ""
        state.actions, state.boots, state.used = ACTIONS_A_TURN, 0, ()
        _report_turn_passed(state, finished)
        if not state.story:
            finish(state, "end.story")

    def name(self, pack: Pack) -> Message:
        return say("do-end")


def cannot_pay(state: State, actions: int = 1) -> Iterator[Refusal]:
    if state.actions < actions:
        yield Refusal("turn.actions", say("refuse-no-actions", left=state.actions))


def pay(state: State, actions: int = 1) -> None:
    """Pay for any action other than a move on boots."""
    state.actions -= actions
    if state.boots:
        interrupt_boots(state)


@replaceable
def interrupt_boots(state: State) -> None:
    """Forfeit the moves that boots have left, as any other action does."""
    lost, state.boots = state.boots, 0
    state.report("use.boots", say("event-boots-forfeited", lost=lost), inferred=True)


@reporting
def _report_turn_passed(state: State, finished: int) -> None:
    state.report("turn.order", say("event-turn-passed", player=state.name(finished), next=state.name()))
