"""Finding the taps and presses that make a move, in any game's view."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rulebook_engine.core.rules import Move, Rules
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import spelled
from rulebook_widgets.view import Intent, Selection, View

_MOST_TOUCHES = 6


class Touch(NamedTuple):
    """A tap on a place or a press of a button, and what it means. One of the two names is empty."""

    place: str
    button: str
    intent: Intent


def route(
    view: View[Any], rules: Rules[Any], position: object, selection: Selection, wanted: Sequence[Move]
) -> tuple[Touch, ...]:
    """The fewest touches that make the first of the wanted moves. It is empty if none do."""
    queue: list[tuple[Selection, tuple[Touch, ...]]] = [(selection, ())]
    seen = {selection}
    for chosen, touches in queue:
        for touch in _touches(view, rules, position, chosen):
            moves = touch.intent.moves
            if moves and moves == tuple(wanted[: len(moves)]):
                return (*touches, touch)
            if not moves and touch.intent.selection not in seen and len(touches) < _MOST_TOUCHES:
                seen.add(touch.intent.selection)
                queue.append((touch.intent.selection, (*touches, touch)))
    return ()


def _touches(view: View[Any], rules: Rules[Any], position: object, selection: Selection) -> Iterator[Touch]:
    offer = view.offer(rules, position, selection)
    for choice in offer.choices:
        yield Touch("", spelled(choice.label), choice.intent)
    # A tap on another piece may change the selection, which spares a Cancel.
    marks = [*offer.marks, *(view.offer(rules, position, ()).marks if selection else ())]
    for place in dict.fromkeys(place for mark in marks if mark.kind == "open" for place in mark.places):
        yield Touch(place, "", view.click(rules, position, selection, place))
    if selection:
        yield Touch("", spelled(say("cancel")), Intent())
