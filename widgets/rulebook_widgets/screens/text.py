"""The walk that gives screens as text. nbval compares it, so it holds what the rules did and no artwork."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rulebook_widgets.screens.controls import Control
from rulebook_widgets.screens.screen import Part, Screen, Section
from rulebook_widgets.screens.tree import (
    Content,
    Coordinates,
    Element,
    Folded,
    Link,
    Nodes,
    PerLanguage,
    RuleLink,
    plain_text,
)

_BLOCKS = {"div", "p", "li", "h2", "h3", "section"}


def transcript(screens: Iterable[Screen], language: str) -> str:
    """The text of each screen. A run of them under one heading ends with a description of its last board."""
    lines: list[str] = []
    for heading, run in groupby(screens, lambda screen: screen.heading):
        lines += _lines(heading, language)
        for screen in run:
            lines += _lines_of_parts(screen.above, language)
            lines += [" ".join(_lines(screen.caption, language))] if screen.caption else []
            lines += _lines_of_parts(screen.below, language)
        lines += [
            f"- {each.text(language)}" for each in (screen.diagram.description if screen.diagram else ())
        ]
    return "\n".join(lines)


def _lines_of_parts(parts: Iterable[Part], language: str) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Section):
            yield from _lines_of_parts(part.parts, language)
        elif not isinstance(part, Control):
            yield from _lines(part, language)


def _lines(content: Content, language: str) -> list[str]:
    return [" ".join(line.split()) for line in _text(content, language).splitlines() if line.strip()]


def _text(content: Content, language: str) -> str:
    match content:
        case Nodes():
            return "".join(_text(child, language) for child in content.children)
        case Element() if content.name in _BLOCKS:
            return f"\n{_text(content.content, language)}\n"
        case RuleLink():
            return f" [{content.rule}] "
        case Element() | Link():
            return f" {_text(content.content, language)} "
        case Folded():
            return f" ({_text(content.summary, language)}) "
        case Coordinates():
            return " "
        case PerLanguage():
            return _text(content.build(language), language)
    return plain_text(content, language)
