"""Readers of the bookmarks that earlier releases stored for the activities in this folder."""

from rulebook_engine.core.schema import Verbatim, structure
from rulebook_widgets.activities.moves import History
from rulebook_widgets.activities.stored_values import Stored

_EXAMPLES_MENUS = {
    "sinister": (
        *("setup", "story-turn", "move", "explore", "pickup", "drop"),
        *("talisman", "pendant", "channel", "ritual", "faint"),
    ),
    "kingsguard": (
        *("card", "form-once", "deployment", "spawn", "spawn-line-2", "example-1", "example-2"),
        *("example-3a", "example-3b", "example-3c", "enemy-attack", "advance", "slide", "defeat"),
    ),
}


def sandbox_bookmark(stored: Stored) -> History | None:
    """Format 1 listed the moves made, without those taken back."""
    if stored.format != 1:
        return None
    moves = structure(stored.content, tuple[Verbatim, ...])
    return History(moves, len(moves))


def examples_key(game_id: str) -> str | None:
    """The key of the panel on a game's examples page, while that was a menu."""
    menu = _EXAMPLES_MENUS.get(game_id)
    return f"{game_id}/example/{menu[0]}+{len(menu) - 1}" if menu else None


def examples_bookmark(game_id: str, stored: Stored) -> tuple[str, int] | None:
    """The example's id and the step, from that panel's bookmark. It had the example's index in the menu."""
    menu = _EXAMPLES_MENUS.get(game_id, ())
    match stored.content:
        case [int(index), int(step)] if index in range(len(menu)):
            return menu[index], step
    return None
