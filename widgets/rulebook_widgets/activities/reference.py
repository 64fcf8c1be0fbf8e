"""The rule reference: every rule with its source, a live example and its lesson."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from rulebook_engine.core.examples import Example, Step, example_ids, find_example
from rulebook_engine.core.game import Game, RuleNote
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.schema import tidy
from rulebook_engine.teaching.exercises import all_exercises
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.example import example_heading
from rulebook_widgets.activities.stepper import Stepper
from rulebook_widgets.lessons import Lesson, lessons
from rulebook_widgets.markup import link, live, source_mark, tag
from rulebook_widgets.screens.controls import TextBox
from rulebook_widgets.screens.screen import Screen, Section
from rulebook_widgets.view import View
from rulebook_widgets.words import say


@cache
def _told_examples(game: Game[Any]) -> list[tuple[Example[Any], list[Step[Any]]]]:
    return [
        (example, example.steps()) for example in (find_example(game, name) for name in example_ids(game))
    ]


def illustration(game: Game[Any], rule: str) -> tuple[Example[Any], list[Step[Any]], int] | None:
    """The shortest example that cites the rule, its steps, and the one that cites it."""
    for example, steps in sorted(_told_examples(game), key=lambda told: len(told[1])):
        for index, step in enumerate(steps):
            if step.rule == rule:
                return example, steps, index
    return None


def lesson_for(game: Game[Any], rule: str, language: str) -> Lesson | None:
    """Of the lessons that link to the rule, the one that dwells on it most."""
    practised = [each.table.lesson for each in all_exercises(game) if rule in each.table.rules]
    citing = [lesson for lesson in lessons(game.id, language) if lesson.citations[rule]]
    return max(citing, key=lambda lesson: lesson.citations[rule] + practised.count(lesson.name), default=None)


def matches(note: RuleNote, query: str) -> bool:
    """Whether the rule has every word of the query, in any language."""
    parts = [part for part in (note.title, note.text, note.ruling, note.section) if part]
    text = tidy(" ".join([note.id, *(part.text(language) for part in parts for language in LANGUAGES)]))
    return all(word in text for word in tidy(query).split())


@cache
def entry_html(game: Game[Any], rule: str, language: str, *, links_to_board: bool = False) -> Markup:
    """A rule in full, with links onward."""
    note = game.notes[rule]
    reason = note.reason if note.source == "inferred" else None
    parts = [
        tag("h3", note.title.text(language)),
        tag("code", note.id),
        source_mark(note.source, language, reason),
    ]
    parts.append(tag("p", note.text.text(language)))
    if note.ruling:
        ruling = tag("span", note.ruling.text(language)) + source_mark("inferred", language, note.reason)
        parts.append(tag("div", ruling, "rt-ruling"))
    onward = [link(f"#{quote(rule)}", say("reference-show").text(language))] if links_to_board else []
    if lesson := lesson_for(game, note.id, language):
        onward.append(
            link(f"{lesson.name}.ipynb", say("reference-lesson", title=lesson.title).text(language))
        )
    return tag("div", [*parts, tag("div", onward, "rt-onward")], "rt-entry")


class Reference(Activity):
    """A link to `#RULE` puts that rule on the board."""

    reads_without_engine = True

    def __init__(self, view: View[Any], language: str) -> None:
        super().__init__(f"{view.game.id}/reference", language)
        self.view = view
        self.query = ""
        self._select(next(iter(view.game.notes)))

    def found(self) -> list[RuleNote]:
        return [note for note in self.view.game.notes.values() if not self.query or matches(note, self.query)]

    def show_fragment(self, fragment: str) -> bool:
        if fragment not in self.view.game.notes:
            return False
        self.query = ""
        self._select(fragment)
        return True

    def restore(self, place: Any) -> None:
        self._select(place["rule"])
        self.query = str(place["query"])

    def draw(self) -> Screen:
        game, language, found = self.view.game, self.language, self.found()
        is_searching = bool(self.query.strip())
        count = say("reference-found", count=len(found)).text(language) if is_searching else ""
        entries = self._entries(found, partial(entry_html, game, language=language, links_to_board=True))
        return replace(
            self._stepper.draw() if self._stepper else Screen(),
            # While there is a query, its results come right under it.
            above=[self._search(), live(count, "rt-aside"), *([entries] if is_searching else [])],
            heading=self._heading,
            below=[*([] if self._stepper else [self._heading]), *([] if is_searching else [entries])],
            subject=self._rule,
            place={"rule": self._rule, "query": self.query},
        )

    def pages(self) -> Iterator[Screen]:
        """With no board to put a rule on, a link to it leads to its entry."""

        def anchored(rule: str) -> Markup:
            entry = entry_html(self.view.game, rule, self.language)
            return Markup('<div id="{}" class="rt-searched">{}</div>').format(rule, entry)

        yield Screen(above=[self._search()], below=[self._entries(self.found(), anchored)])

    def _search(self) -> TextBox:
        return TextBox(
            "search", say("reference-search"), self.query, partial(setattr, self, "query"), live=True
        )

    def _entries(self, notes: list[RuleNote], entry: Callable[[str], Markup]) -> Section:
        sections = groupby(notes, lambda note: note.section.text(self.language))
        return Section(
            "rt-entries",
            [tag("section", [tag("h2", name), *(entry(note.id) for note in run)]) for name, run in sections],
        )

    def _select(self, rule: str) -> None:
        self._rule, self._heading = rule, entry_html(self.view.game, rule, self.language)
        self._stepper: Stepper | None = None
        if shown := illustration(self.view.game, rule):
            example, steps, index = shown
            scenario = example.scenario
            self._heading += tag("div", example_heading(example, self.language))
            self._stepper = Stepper(
                self.view, scenario.rules, steps, self.language, scenario.show.frame, index
            )
