"""What a tab keeps of the referee over a reload. A new tab starts from the last one that was stored."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal

import attrs

from rulebook_engine import InputError
from rulebook_engine.core.rules import Table
from rulebook_engine.core.schema import Scalar, Verbatim
from rulebook_widgets.activities.moves import History
from rulebook_widgets.activities.stored_values import StoredTable
from rulebook_widgets.phrasebook import say
from rulebook_widgets.view import Field

Kind = Literal["exercise", "example"]


@attrs.frozen
class TrialBookmark(History):
    """The moves that are being tried, and the position that they start from.

    Of a half-answered question it has the moves that wait, the menus' values, and the answers tapped.
    """

    start: StoredTable
    waiting: tuple[Verbatim, ...] = ()
    told: StoredTable = attrs.Factory(dict)
    taps: tuple[Scalar, ...] = ()


@attrs.frozen
class MakerBookmark:
    """The form for an exercise or example, as it is filled in. It is closed while the moves are played."""

    kind: Kind
    goal: tuple[Verbatim, ...]
    rule: Verbatim
    words: dict[Verbatim, Verbatim]
    is_open: bool = True


@attrs.frozen
class RefereeBookmark:
    """The position that was set up, as a saved game, and what is being done with it."""

    file: StoredTable
    follows_box: bool
    trial: TrialBookmark | None = None
    card: StoredTable = attrs.Factory(dict)
    cards_of_trial: dict[Verbatim, dict[Verbatim, StoredTable]] = attrs.Factory(dict)
    is_answering: bool = False
    making: MakerBookmark | None = None


def chosen_again(stored: StoredTable, fields_given: Callable[[Table], Sequence[Field]]) -> Table:
    """The stored values of a game's menus, each checked against the types that its menu offers.

    One menu's value may bring up another, so they are taken in turn. That of a hidden menu is kept unchecked.
    """
    chosen: Table = {}
    while field := next((it for it in fields_given(chosen) if it.id in stored.keys() - chosen.keys()), None):
        if type(stored[field.id]) not in {type(value) for _, value in field.options}:
            raise InputError(say("stored-value-damaged"))
        chosen[field.id] = stored[field.id]
    return dict(stored)
