"""The widgets of Rulebook Tutor. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING

from rulebook_widgets.displaying import draw_matches_in_notebooks
from rulebook_widgets.tutor import Tutor, dashboard

if TYPE_CHECKING:
    from rulebook_widgets.panels.board import Board
else:

    def __getattr__(name: str) -> object:
        # The command imports this package too, and shouldn't wait for ipywidgets.
        if name != "Board":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from rulebook_widgets.panels.board import Board

        return Board

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = ["Board", "Tutor", "dashboard"]

draw_matches_in_notebooks()
