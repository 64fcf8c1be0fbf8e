"""The rule reference: every rule with its source, a live example and its lesson."""

from __future__ import annotations

from functools import cache
from itertools import groupby
from typing import Any
from urllib.parse import quote

from ipywidgets import Text
from markupsafe import Markup

from rulebook_engine.core.examples import Example, Step, example_ids, find_example
from rulebook_engine.core.game import Game, RuleNote
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.schema import tidy
from rulebook_engine.teaching.exercises import all_exercises
from rulebook_widgets.lessons import Lesson, lessons
from rulebook_widgets.markup import link, source_mark, tag
from rulebook_widgets.panels.examples import example_heading
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.stepper import Stepper
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.view import View
from rulebook_widgets.words import say


@cache
def _told_examples(game: Game[Any]) -> list[tuple[Example[Any], list[Step[Any]]]]:
    return [
        (example, example.steps()) for example in (find_example(game, name) for name in example_ids(game))
    ]


def illustration(game: Game[Any], rule: str) -> tuple[Example[Any], list[Step[Any]], int]:
    """The shortest example that cites the rule, its steps, and the one that cites it."""
    for example, steps in sorted(_told_examples(game), key=lambda told: len(told[1])):
        for index, step in enumerate(steps):
            if step.rule == rule:
                return example, steps, index
    raise LookupError(f"No example of {game.id} cites {rule}")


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


def entry_html(game: Game[Any], note: RuleNote, language: str, example: Markup | None = None) -> Markup:
    """A rule in full, with links onward."""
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
    onward = [example] if example else []
    if lesson := lesson_for(game, note.id, language):
        onward.append(
            link(f"{lesson.name}.ipynb", say("reference-lesson", title=lesson.title).text(language))
        )
    return tag("div", [*parts, tag("div", onward, "rt-onward")], "rt-entry")


class ReferencePanel(Panel):
    """A link to `#RULE` puts that rule on the board."""

    def __init__(self, view: View[Any], language: str) -> None:
        super().__init__(language, f"{view.game.id}/reference")
        self.game = view.game
        self.table = BoardTable(self, view)
        self.search = self.make(Text, "rt-field", description=self.words(say("reference-search")))
        self.search.observe(self.guard(lambda _: self._list()), "value")
        self._count = self.html("rt-live", "rt-aside")
        self._entries = self.html()
        self.select(next(iter(self.game.notes)))
        self._list()
        self.arrange(self.search, self._count, self.table.widget, self._entries)

    def found(self) -> list[RuleNote]:
        query = self.search.value
        return [note for note in self.game.notes.values() if not query or matches(note, query)]

    def select(self, rule: str) -> None:
        example, steps, index = illustration(self.game, rule)
        self.table.heading.value = entry_html(self.game, self.game.notes[rule], self.language) + tag(
            "div", example_heading(example, self.language)
        )
        Stepper(self.table, example.scenario.rules, steps, example.scenario.show.frame).go(index)

    def follow(self, fragment: str) -> bool:
        if fragment not in self.game.notes:
            return False
        self.search.value = ""
        self.select(fragment)
        return True

    def transcript(self) -> str:
        return "\n".join(f"{note.id} ({note.source}): {self.words(note.text)}" for note in self.found())

    def picture(self) -> str:
        return self.table.picture()

    def _list(self) -> None:
        found, is_searching = self.found(), bool(self.search.value.strip())
        self._count.value = (
            tag("div", self.words(say("reference-found", count=len(found)))) if is_searching else ""
        )
        # While there is a query, its results come right under it.
        (self.table.widget.add_class if is_searching else self.table.widget.remove_class)("rt-set-aside")
        show_me = self.words(say("reference-show"))
        self._entries.value = Markup("").join(
            tag("h2", section)
            + Markup("").join(
                entry_html(self.game, note, self.language, link(f"#{quote(note.id)}", show_me))
                for note in notes
            )
            for section, notes in groupby(found, lambda note: self.words(note.section))
        )
