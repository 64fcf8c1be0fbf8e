"""Readers of the bookmarks that earlier releases stored for the activities in this folder."""

from rulebook_engine.core.schema import Verbatim, structure
from rulebook_widgets.activities.moves import History
from rulebook_widgets.activities.stored_values import Stored


def sandbox_bookmark(stored: Stored) -> History | None:
    """Format 1 listed the moves made, without those taken back."""
    if stored.format != 1:
        return None
    moves = structure(stored.content, tuple[Verbatim, ...])
    return History(moves, len(moves))
