"""The CSS of every screen.

A selector with `:has()` before its last part must end in a class or a rare tag. Otherwise Chromium restyles
the whole page at every change in it.
"""

from pathlib import Path

STATIC = Path(__file__).parent / "static"


def stylesheet() -> str:
    """The CSS of all panels, each game's included."""
    package = STATIC.parent.parent
    games = sorted(path for path in package.glob("*/static/status.css"))
    sheets = [STATIC / "panel.css", *sorted(set(STATIC.glob("*.css")) - {STATIC / "panel.css"}), *games]
    return "\n".join(path.read_text(encoding="utf-8") for path in sheets)
