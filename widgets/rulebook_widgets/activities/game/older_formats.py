"""Readers of what earlier releases stored for the play page."""

from typing import Any

from rulebook_engine.core.schema import structure
from rulebook_widgets.activities.game.coach import CoachLevel
from rulebook_widgets.activities.stored_values import Stored


def coach_level(bookmark: Stored) -> CoachLevel | None:
    """A bookmark of format 1 held only the coach's level, which is now a setting."""
    levels: Any = CoachLevel
    return structure(bookmark.content, levels) if bookmark.format == 1 else None
