"""Readers of what earlier releases stored for the referee."""

from rulebook_engine.core.schema import Prose, structure
from rulebook_widgets.activities.stored_values import Stored


def saved_game_in(bookmark: Stored) -> str | None:
    """A bookmark of format 1 was the text of a saved game."""
    return structure(bookmark.content, Prose) if bookmark.format == 1 else None
