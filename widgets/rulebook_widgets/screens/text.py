"""The walk that gives screens as text. nbval compares it, so it holds what the rules did and no artwork."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rulebook_widgets.screens.controls import Control
from rulebook_widgets.screens.screen import Fold, Part, Screen, Section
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


def visible_lines(screen: Screen, language: str) -> list[str]:
    """What there is to read on a screen, with its buttons. The board and its status are left out."""
    stage = (screen.heading, screen.caption, *screen.tray, *screen.actions, *screen.tools)
    parts = (*screen.above, *stage, *screen.beside, *screen.extras, *screen.below)
    return [line for content in _readable(parts) for line in _lines(content, language, rule_ids=False)]


def _readable(parts: Iterable[Part]) -> Iterator[Content]:
    for part in parts:
        if isinstance(part, Section):
            yield from _readable(part.parts)
        else:
            yield part.label if isinstance(part, Control) else part


def _lines_of_parts(parts: Iterable[Part], language: str) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Fold):
            yield from _lines(part.summary, language)
        if isinstance(part, Section):
            yield from _lines_of_parts(part.parts, language)
        elif not isinstance(part, Control):
            yield from _lines(part, language)


def _lines(content: Content, language: str, *, rule_ids: bool = True) -> list[str]:
    lines = _text(content, language, rule_ids).splitlines()
    return [" ".join(line.split()) for line in lines if line.strip()]


def _text(content: Content, language: str, rule_ids: bool) -> str:
    match content:
        case Nodes():
            return "".join(_text(child, language, rule_ids) for child in content.children)
        case Element() if content.name in _BLOCKS:
            return f"\n{_text(content.content, language, rule_ids)}\n"
        case RuleLink() if rule_ids:
            return f" [{content.rule}] "
        case Element() | Link():
            return f" {_text(content.content, language, rule_ids)} "
        case Folded():
            return f" ({_text(content.summary, language, rule_ids)}) "
        case Coordinates():
            return " "
        case PerLanguage():
            return _text(content.build(language), language, rule_ids)
    return plain_text(content, language)
