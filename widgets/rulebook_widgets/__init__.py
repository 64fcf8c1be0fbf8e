"""The widgets of Rulebook Tutor. Only the names in `__all__` are public."""

from rulebook_widgets.tutor import Tutor, dashboard

__all__ = ["Tutor", "dashboard"]
