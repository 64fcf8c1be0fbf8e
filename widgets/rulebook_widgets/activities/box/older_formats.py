"""Readers of the box as earlier releases stored it."""

from __future__ import annotations

from typing import Annotated, Literal

import attrs

from rulebook_engine.core.schema import Between, Prose, structure
from rulebook_widgets.activities.stored_values import versioned_json

# The id of the one backup that the second release kept, whose pack is under `box:GAME:earlier`.
BACKUP = "earlier"


@attrs.frozen
class WholeBox:
    """The first release's one record, `box:GAME`. It is still read, under any settings made later."""

    format: Literal[1] = 1
    pack: Prose | None = None
    rulings: Annotated[tuple[str, ...], Between(0, 100)] | None = None


def whole_box(text: str) -> WholeBox:
    return structure(versioned_json(text, 1), WholeBox)
