"""The order of a turn, and its end (⑨)."""

from dataclasses import dataclass

from rulebook_engine.authoring import Message, Move, replaceable, reporting
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Phase
from rulebook_engine.kingsguard.rules.damage import recover
from rulebook_engine.kingsguard.rules.state import State


@dataclass(frozen=True)
class End(Move):
    """Stop sliding, and begin the next turn."""

    verb = "end"

    def play(self, state: State) -> None:
        begin_turn(state, state.turn + 1)

    def name(self, pack: Pack) -> Message:
        return say("move-end")


def begin_turn(state: State, turn: int) -> None:
    """Start a turn. With no monsters left to appear, the turn starts at the wheel."""
    state.phase, state.turn = "spawn" if state.deck else "wheel", turn
    _report_turn(state)


def end_attack(state: State) -> None:
    """End one side's attack. Once both have attacked, the survivors recover."""
    state.phase, state.spent = after_attack(state), frozenset()
    _report_next(state)
    if state.phase == "advance":
        recover(state)


@replaceable
def after_attack(state: State) -> Phase:
    """The phase after one side's attack: the other side's, and then the monsters' advance."""
    if state.phase != state.first:
        return "advance"
    return "monsters" if state.first == "army" else "army"


@reporting
def _report_turn(state: State) -> None:
    state.report("turn.order", say("event-turn", turn=state.turn))
    if not state.deck:
        state.report("spawn.draw", say("event-deck-empty"), inferred=True)


@reporting
def _report_next(state: State) -> None:
    state.report("turn.order", say(f"event-next-{state.phase}"))
