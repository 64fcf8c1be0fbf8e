"""The rule reference: every rule with its source, a live example and its lesson, and a field to ask in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from typing import Any

import attrs

from rulebook_engine.asking.questions import faqs
from rulebook_engine.asking.search import Found, search
from rulebook_engine.core.examples import Example, Step, example_ids, find_example
from rulebook_engine.core.game import Edition, Game
from rulebook_engine.core.scenario import Scenario
from rulebook_engine.core.schema import Verbatim
from rulebook_engine.manual.outline import ManualFigure, figures
from rulebook_engine.manual.quoting import quoted_figure
from rulebook_widgets.activities.activity import Bookmarked, NoLongerFitsError
from rulebook_widgets.activities.box.notice import BoxNotice
from rulebook_widgets.activities.entries import (
    answer_entries,
    faq_anchor,
    faq_entry,
    figure_link,
    figure_mark,
    prepare_answers,
    rule_entry,
)
from rulebook_widgets.activities.example import example_heading, short_steps
from rulebook_widgets.activities.stepper import Stepper
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import TextField
from rulebook_widgets.screens.pieces import live
from rulebook_widgets.screens.screen import Part, Screen, Section
from rulebook_widgets.screens.tree import Node, tag
from rulebook_widgets.view import View


@cache
def _told_examples(game: Game[Any]) -> list[tuple[Example[Any], list[Step[Any]]]]:
    return [
        (example, example.steps()) for example in (find_example(game, name) for name in example_ids(game))
    ]


def illustration(game: Game[Any], rule: str) -> tuple[Example[Any], list[Step[Any]], int] | None:
    """The shortest example that cites the rule, its steps, and the one that cites it.

    One that is there to show a component which we guessed comes last.
    """
    guessed = {each.example for each in figures(game).values() if each.components and not each.is_forced}
    for example, steps in sorted(
        _told_examples(game), key=lambda told: (told[0].id in guessed, len(told[1]))
    ):
        for index, step in enumerate(steps):
            if step.rule == rule:
                return example, steps, index
    return None


@attrs.frozen
class ReferenceBookmark:
    """The rule or question on the board, and what has been typed."""

    rule: Verbatim
    query: Verbatim


class Reference(Bookmarked[ReferenceBookmark]):
    """The rule reference. A link to `#RULE` puts that rule on the board, and `#faq-ID` that question."""

    bookmark_type = ReferenceBookmark
    reads_without_engine = True

    def __init__(self, view: View[Any], language: str, base: Edition[Any] | None = None) -> None:
        super().__init__(f"{view.game.id}/reference", language)
        self.view = view
        self.query = ""
        # The figure of the passage that was pasted, if it can be put on the board.
        self._quoted: tuple[ManualFigure, Example[Any], Stepper] | None = None
        self._box_notice = BoxNotice(self, base or view.game.standard)
        self._faqs = {faq_anchor(faq): faq for faq in faqs(view.game).values()}
        self._select(next(iter(view.game.notes)))

    def show_fragment(self, fragment: str) -> bool:
        if fragment not in self.view.game.notes and fragment not in self._faqs:
            return False
        self._type("")
        self._select(fragment)
        return True

    def bookmark(self) -> ReferenceBookmark:
        return ReferenceBookmark(self._shown_entry, self.query)

    def restore(self, bookmark: ReferenceBookmark) -> None:
        if not self.show_fragment(bookmark.rule):
            raise NoLongerFitsError
        self._type(bookmark.query)

    def draw(self) -> Screen:
        game, language = self.view.game, self.language
        if self.query.strip():
            # The rule on the board is left out, since it would pass for an answer.
            found = search(game, self.query)
            if self._quoted:
                return self._figure_screen(*self._quoted, [found[0]._replace(figure=None), *found[1:]])
            count = live(say("ask-found", count=len(found)), "rt-aside")
            answers = Section("rt-entries", [answer_entries(game, each, language) for each in found])
            above: list[Part] = [self._text_field("ask-label"), count, *([answers] if found else [])]
            return Screen(above=above, subject=self._shown_entry)
        return replace(
            self._stepper.draw() if self._stepper else Screen(),
            above=[self._text_field("ask-label"), live("", "rt-aside")],
            heading=self._heading + (self._box_notice.about(self._scenario) if self._stepper else ""),
            below=[
                *([] if self._stepper else [self._heading]),
                self._entries(partial(self._entry, board="")),
            ],
            subject=self._shown_entry,
        )

    def pages(self) -> Iterator[Screen]:
        """Every entry, for a site with no engine. Links lead to entries, and the search is exact."""

        def anchored(name: str) -> Node:
            return tag("div", self._entry(name), "rt-searched", id=name)

        yield Screen(above=[self._text_field("reference-search")], below=[self._entries(anchored)])

    def _type(self, query: str) -> None:
        self.query, game = query, self.view.game
        figure = quoted_figure(game, query) if query else None
        if not (figure and figure.example):
            self._quoted = None
        elif not (self._quoted and self._quoted[0] is figure):
            example = find_example(game, figure.example)
            steps, scenario = short_steps(self.view, example), example.scenario
            self._quoted = figure, example, Stepper(self.view, scenario.rules, steps, scenario.show.frame)

    def _figure_screen(
        self, figure: ManualFigure, example: Example[Any], stepper: Stepper, found: list[Found]
    ) -> Screen:
        """A pasted passage's own figure on the board, and its rules below."""
        answers = [answer_entries(self.view.game, each, self.language) for each in found]
        title = tag("strong", example.title) + figure_mark(figure)
        return replace(
            stepper.draw(),
            above=[self._text_field("ask-label"), live(say("ask-figure", title=figure.title), "rt-aside")],
            heading=title + self._box_notice.about(example.scenario) + figure_link(figure),
            below=[Section("rt-entries", answers)],
            subject=f"figure-{figure.id}",
        )

    def _text_field(self, label: str) -> TextField:
        ready = partial(prepare_answers, self.view.game, self.language)
        return TextField("search", say(label), self.query, self._type, live=True, prepare=ready)

    def _entry(self, name: str, board: str | None = None) -> Node:
        if name in self._faqs:
            return faq_entry(self._faqs[name], board)
        return rule_entry(self.view.game, name, self.language, board)

    def _entries(self, entry: Callable[[str], Node]) -> Section:
        runs = groupby(self.view.game.notes.values(), lambda note: note.section)
        sections = [(title, [note.id for note in run]) for title, run in runs]
        if self._faqs:
            sections.append((say("faq-heading"), list(self._faqs)))
        return Section(
            "rt-entries",
            [tag("section", [tag("h2", title), *map(entry, names)]) for title, names in sections],
        )

    def _select(self, name: str) -> None:
        self._shown_entry, self._heading = name, self._entry(name)
        self._stepper: Stepper | None = None
        if faq := self._faqs.get(name):
            self._step_through(faq.scenario, faq.steps(), 0)
        elif shown := illustration(self.view.game, name):
            example, steps, index = shown
            self._heading += tag("div", example_heading(example))
            self._step_through(example.scenario, steps, index)

    def _step_through(self, scenario: Scenario[Any], steps: list[Step[Any]], index: int) -> None:
        self._scenario = scenario
        self._stepper = Stepper(self.view, scenario.rules, steps, scenario.show.frame, index)
