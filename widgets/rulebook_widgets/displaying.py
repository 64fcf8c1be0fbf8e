"""Registers with IPython, so that a `Match` at the end of a cell shows its board."""

import sys
from typing import TYPE_CHECKING, Any

from rulebook_engine import Match

if TYPE_CHECKING:
    from rulebook_widgets.screens.tree import Picture


def _picture(match: Match[Any]) -> "Picture":
    from rulebook_widgets.screens.screen import Diagram
    from rulebook_widgets.view import find_view

    return Diagram(find_view(match.edition.game), match.rules, match.position).picture("en")


def match_svg(match: Match[Any]) -> str:
    return str(_picture(match).svg("en"))


def match_image(match: Match[Any]) -> str:
    """A match's board as an `<img>`, since JupyterLab shows no SVG in a notebook that isn't trusted yet."""
    from rulebook_widgets.screens.preview import image

    return image(_picture(match), "en")


def draw_matches_in_notebooks() -> None:
    # The command imports this package too, and shouldn't wait for IPython.
    if shell := "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        shell.display_formatter.formatters["image/svg+xml"].for_type(Match, match_svg)
        shell.display_formatter.formatters["text/html"].for_type(Match, match_image)
