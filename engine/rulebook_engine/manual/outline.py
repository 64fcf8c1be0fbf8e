"""A manual's outline: its headings in order, and under them the figures that stand for its pictures.

We can't ship a manual's text, so a spot in it is known by a *cue*: a few key words that come in order
within one sentence. A game's `manual.toml` has a `[[sections]]` table for each heading:

    id, level   its title is the message `heading-ID`; its level is 1 or 2
    heading     the heading's key words
    cues        those of the text before the first figure's passage

Under it, a `[[sections.figures]]` table stands for each picture, or for a run of pictures of one position:

    id          `figure-ID` says what the text fixes, and `figure-ID-title` names one with no example
    example     the example to step through
    components  sections of the box or single components, as `units` or `units.fighter`
    forced      true if the text leaves no choice in anything that matters
    cues        its passage's cues in order, with "*" where the figure stands
    more_cues   any others, which only the question box uses
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

import attrs

from rulebook_engine.core.errors import in_file, one_of
from rulebook_engine.core.examples import example_ids, find_example, manual_examples
from rulebook_engine.core.game import Game, read_table
from rulebook_engine.core.messages import Message
from rulebook_engine.core.schema import Prose, structure

# Among a figure's cues, where the figure itself stands.
HERE = "*"


@attrs.frozen
class _WrittenFigure:
    id: str
    example: str | None = None
    components: list[str] = attrs.Factory(list)
    forced: bool = False
    cues: list[Prose] = attrs.Factory(list)
    more_cues: list[Prose] = attrs.Factory(list)


@attrs.frozen
class _WrittenSection:
    id: str
    level: int = 1
    heading: Prose | None = None
    cues: list[Prose] = attrs.Factory(list)
    figures: list[_WrittenFigure] = attrs.Factory(list)


@attrs.frozen
class _WrittenManual:
    sections: list[_WrittenSection]


@dataclass(frozen=True)
class ManualFigure:
    """What stands for one lost picture: a worked example, some components, or both."""

    # The example's id, if it has one.
    id: str
    title: Message
    example: str | None = None
    # Each is a section of the pack, as "units", or one component, as "units.fighter".
    components: tuple[str, ...] = ()
    # The text leaves no choice in anything that matters. Otherwise the figure is a guess.
    is_forced: bool = False
    # A sentence on what the text fixes and what we chose.
    basis: Message | None = None
    # Key words of its passage, in order, with `HERE` among them.
    cues: tuple[str, ...] = ()
    # Those of the rest of its passage, where other figures interrupt it. Only the question box uses them.
    more_cues: tuple[str, ...] = ()

    def shows(self, section: str, component: str | None) -> bool:
        """Whether that component of a box belongs in this figure."""
        return section in self.components or f"{section}.{component}" in self.components


@dataclass(frozen=True)
class ManualSection:
    """A heading of the manual, at level 1 or 2, and the figures under it. It may have none."""

    id: str
    title: Message
    level: int = 1
    figures: tuple[ManualFigure, ...] = ()
    # Key words of the heading as the manual prints it, and of the text before the first figure's passage.
    heading: str = ""
    cues: tuple[str, ...] = ()


@cache
def outline(game: Game[Any]) -> tuple[ManualSection, ...]:
    """The manual's sections in order. A game with no `manual` has its examples, by their rules' sections."""
    if not game.manual:
        return _from_examples(game)
    with in_file(str(game.manual)):
        return tuple(
            _section(game, each) for each in structure(read_table(game.manual), _WrittenManual).sections
        )


def figures(game: Game[Any]) -> dict[str, ManualFigure]:
    """Every figure by id, in the manual's order."""
    return {figure.id: figure for section in outline(game) for figure in section.figures}


def _section(game: Game[Any], written: _WrittenSection) -> ManualSection:
    shown = tuple(_figure(game, each) for each in written.figures)
    title = game.say(f"heading-{written.id}")
    return ManualSection(written.id, title, written.level, shown, written.heading or "", tuple(written.cues))


def _figure(game: Game[Any], written: _WrittenFigure) -> ManualFigure:
    say, key = game.say, f"figure-{written.id}"
    example = one_of(written.example, example_ids(game)) if written.example else None
    for part in written.components:
        one_of(part.partition(".")[0], game.standard.components)
    title = say(f"{key}-title" if say.has(f"{key}-title") else f"example-{example}-title")
    basis = say(key) if say.has(key) else None
    components, cues, more_cues = tuple(written.components), tuple(written.cues), tuple(written.more_cues)
    return ManualFigure(written.id, title, example, components, written.forced, basis, cues, more_cues)


def _from_examples(game: Game[Any]) -> tuple[ManualSection, ...]:
    examples = manual_examples(game) or [find_example(game, each) for each in example_ids(game)]
    by_heading: dict[str, tuple[Message, list[ManualFigure]]] = {}
    for example in examples:
        rule = next((step.rule for step in example.steps() if step.rule in game.notes), None)
        heading = game.notes[rule].section if rule else game.title
        _, shown = by_heading.setdefault(heading.text(), (heading, []))
        shown.append(ManualFigure(example.id, example.title, example.id))
    return tuple(
        ManualSection(f"section-{number}", heading, figures=tuple(shown))
        for number, (heading, shown) in enumerate(by_heading.values(), 1)
    )
