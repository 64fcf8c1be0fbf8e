"""Asking a player who has the cards what was drawn and spun.

While a draw is being entered, the selection has each monster's kind and then its line.
"""

from collections import Counter
from typing import cast

from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import mark
from rulebook_engine.kingsguard.position import SIDES, Position
from rulebook_engine.kingsguard.rules.spawn import Spawn, front_of, spawn_count
from rulebook_engine.kingsguard.rules.state import State
from rulebook_engine.kingsguard.rules.wheel import Wheel
from rulebook_widgets.kingsguard.phrasebook import say
from rulebook_widgets.view import Choice, Intent, Offer, Selection

# Begins a draw from a deck that was counted as empty.
_LATE = None
# Follows a claim that the deck is empty, where we count more. That can win the game, so it is confirmed.
_DOUBTED = object()


def is_drawing(selection: Selection) -> bool:
    return bool(selection) and not isinstance(selection[0], tuple)


def is_asking(position: Position, selection: Selection) -> bool:
    is_chance = position.real_cards and position.phase in ("spawn", "wheel")
    return is_chance and (not selection or is_drawing(selection))


def offer(state: State, selection: Selection) -> Offer:
    if state.phase == "wheel" and not selection:
        spins = [Choice(say(f"real-wheel-{side}"), Intent((Wheel(side),))) for side in SIDES]
        late = [] if state.deck else [Choice(say("real-more-monsters"), Intent(selection=(_LATE,)))]
        return Offer(say("real-ask-wheel"), [*spins, *late])
    pack, (kinds, lines) = state.pack, _entered(selection)
    pairs = list(zip(kinds, lines, strict=False))
    marks = [mark("note", front_of(state, line), text=str(line)) for line in lines]
    if len(kinds) > len(lines):
        every = range(1, pack.board.lines + 1)
        choices = [Choice(say("real-line", line=line), on_line(state, selection, line)) for line in every]
        marks.append(mark("open", *(front_of(state, line) for line in every if line not in lines)))
        return Offer(say("real-ask-line", name=names.card(pack, kinds[-1])), choices, marks)
    left = Counter(state.deck) - Counter(kinds)
    last_draw = Intent((Spawn(lines, kinds),))
    if _DOUBTED in selection:
        choices = [
            Choice(say("real-not-empty"), Intent(selection=selection[:-1]), primary=True),
            Choice(say("real-empty"), last_draw),
        ]
        return Offer(say("real-ask-empty", left=left.total()), choices, marks)
    choices = [
        Choice(
            say("real-monster", name=names.card(pack, kind), left=left[kind]),
            Intent(selection=(*selection, kind)),
        )
        for kind in pack.monsters
    ]
    choices.append(
        Choice(say("real-no-more"), Intent(selection=(*selection, _DOUBTED)) if left else last_draw)
    )
    so_far = [say("real-pair", name=names.card(pack, kind), line=line) for kind, line in pairs]
    prompt = say("real-ask-monster", entered=len(pairs), pairs=so_far, number=len(pairs) + 1, of=_due(state))
    return Offer(prompt, choices, marks)


def on_line(state: State, selection: Selection, line: int) -> Intent:
    """What naming a line means, by its button or on the board. The last one makes the move."""
    kinds, lines = _entered(selection)
    if len(kinds) == len(lines):
        return Intent(selection=selection)
    if len(kinds) < _due(state):
        return Intent(selection=(*selection, line))
    return Intent((Spawn((*lines, line), kinds),))


def _due(state: State) -> int:
    return spawn_count(state) or state.pack.board.spawn


def _entered(selection: Selection) -> tuple[tuple[str, ...], tuple[int, ...]]:
    taps = tuple(tap for tap in selection if tap not in (_LATE, _DOUBTED))
    return cast("tuple[str, ...]", taps[::2]), cast("tuple[int, ...]", taps[1::2])
