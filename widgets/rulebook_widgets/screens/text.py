"""Screens as plain text. nbval compares it, so it holds what the rules did and no artwork."""

from collections.abc import Iterable
from html.parser import HTMLParser
from itertools import groupby
from urllib.parse import unquote

from markupsafe import Markup

from rulebook_widgets.screens.screen import Part, Screen, Section

_BLOCKS = {"div", "p", "li", "h2", "h3", "section"}


def transcript(screens: Iterable[Screen]) -> str:
    """The words of each screen. A run of them under one heading ends with its last board in words."""
    lines: list[str] = []
    for heading, run in groupby(screens, lambda screen: screen.heading):
        lines += _lines(heading)
        for screen in run:
            lines += _words(screen.above)
            lines += [" ".join(_lines(screen.caption))] if screen.caption else []
            lines += _words(screen.below)
        lines += [f"- {sentence}" for sentence in (screen.diagram.description if screen.diagram else ())]
    return "\n".join(lines)


def _words(parts: Iterable[Part]) -> list[str]:
    lines = []
    for part in parts:
        if isinstance(part, Section):
            lines += _words(part.parts)
        elif isinstance(part, Markup):
            lines += _lines(part)
    return lines


def _lines(html: Markup) -> list[str]:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return [" ".join(line.split()) for line in "".join(reader.pieces).splitlines() if line.strip()]


class _Reader(HTMLParser):
    """Gives a link to a rule as its id, and leaves out pictures and whatever is folded away."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        # The open elements, each with whether its text is left out.
        self._open: list[tuple[str, bool]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        parent, is_hidden = self._open[-1] if self._open else ("", False)
        is_rule = attributes.get("class") == "rt-rule"
        if is_rule and not is_hidden:
            self.pieces.append(f" [{unquote((attributes['href'] or '').partition('#')[2])}] ")
        is_hidden |= is_rule or tag == "svg" or (parent == "details" and tag != "summary")
        self._open.append((tag, is_hidden))
        if not is_hidden:
            self.pieces.append("\n" if tag in _BLOCKS else " (" if tag == "summary" else " ")

    def handle_endtag(self, tag: str) -> None:
        _, is_hidden = self._open.pop()
        if not is_hidden:
            self.pieces.append("\n" if tag in _BLOCKS else ") " if tag == "summary" else " ")

    def handle_data(self, data: str) -> None:
        if not (self._open and self._open[-1][1]):
            self.pieces.append(data)
