"""Registers with IPython, so that a `Match` at the end of a cell shows its board."""

import sys
from typing import Any

from rulebook_engine import Match


def match_svg(match: Match[Any]) -> str:
    from rulebook_widgets.board.svg import scene_svg
    from rulebook_widgets.view import find_view

    view, rules, position = find_view(match.edition.game), match.rules, match.position
    description = " ".join(sentence.text() for sentence in view.describe(rules, position))
    return str(scene_svg(view.picture(rules, position, "en"), description))


def match_image(match: Match[Any]) -> str:
    """JupyterLab shows no SVG in a notebook that isn't trusted yet, but it does show this."""
    from rulebook_widgets.screens.preview import image

    return image(match_svg(match))


def draw_matches_in_notebooks() -> None:
    # The command imports this package too, and shouldn't wait for IPython.
    if shell := "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        shell.display_formatter.formatters["image/svg+xml"].for_type(Match, match_svg)
        shell.display_formatter.formatters["text/html"].for_type(Match, match_image)
