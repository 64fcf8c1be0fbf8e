"""The end of the game (⑩)."""

from dataclasses import dataclass
from typing import NoReturn

from rulebook_engine.authoring import GameOver, Message, Move, replaceable, reporting
from rulebook_engine.kingsguard.grid import Cell, mark
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.state import State


@dataclass(frozen=True)
class Resign(Move):
    """Give up, at any time: the two sides can be unable to hurt each other."""

    verb = "resign"

    def play(self, state: State) -> None:
        finish(state, "end.resign")

    def name(self, pack: Pack) -> Message:
        return say("move-resign")


def ending(state: State) -> str | None:
    if state.phase == "lost":
        return "end.king" if breaches(state) else "end.resign"
    return "end.win" if state.phase == "won" else None


@replaceable
def is_won(state: State) -> bool:
    """Whether no monster is left, on the board or in the deck. It is asked whenever one has been removed."""
    return not (state.monsters or state.deck)


@replaceable
def breaches(state: State) -> list[Cell]:
    """The monsters that have come level with the King."""
    king_rank = state.pack.board.king_rank
    return sorted([cell for cell in state.monsters if cell[1] == king_rank])


def finish(state: State, rule: str) -> NoReturn:
    """End the game by that rule. Nothing further is resolved."""
    state.phase = "won" if rule == "end.win" else "lost"
    _report_end(state, rule)
    raise GameOver


@reporting
def _report_end(state: State, rule: str) -> None:
    if rule == "end.win":
        state.report(rule, say("event-win"))
    elif rule == "end.resign":
        state.report(rule, say("event-resign"), inferred=True)
    else:
        through, king = breaches(state), state.pack.board.king_cell
        message = say("event-breach", card=state.card_name(through[0]))
        state.report(rule, message, mark("bad", *through), mark("focus", king), inferred=king not in through)
