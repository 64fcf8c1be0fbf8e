"""The widgets of Rulebook Tutor. Only the names in `__all__` are public."""

from rulebook_widgets.displaying import draw_matches_in_notebooks
from rulebook_widgets.tutor import Tutor, dashboard

__all__ = ["Tutor", "dashboard"]

draw_matches_in_notebooks()
