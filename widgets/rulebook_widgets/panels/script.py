"""The browser's side of every panel, as one JavaScript module."""

from pathlib import Path

from rulebook_widgets.screens.styles import STATIC

# What a panel sends in its place to a served page, where `scripts.html` has the link.
FROM_THE_PAGE = 'export default (await import(document.getElementById("page-panel-script").href)).default'


def panel_script() -> str:
    parts = [*sorted(STATIC.glob("*.js")), *sorted((Path(__file__).parent / "static").glob("*.js"))]
    return "\n".join(part.read_text(encoding="utf-8") for part in parts)
