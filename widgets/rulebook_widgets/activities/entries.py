"""A rule or a frequently asked question, written out as the reference and the dashboard show it.

`board` is the address of the page that puts an entry on a board: "" for this page, and None for no link.
`folder` leads to the game's pages from a page outside them.
"""

from __future__ import annotations

from functools import cache
from typing import Any
from urllib.parse import quote

from rulebook_engine.asking.questions import Faq
from rulebook_engine.asking.search import Found, prepare
from rulebook_engine.core.game import Game
from rulebook_engine.manual.outline import ManualFigure
from rulebook_engine.teaching.puzzles.exercises import all_exercises
from rulebook_widgets.lessons import Lesson, lessons
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.pieces import source_mark
from rulebook_widgets.screens.tree import NOTHING, Link, Node, folded, tag


def lesson_for(game: Game[Any], rule: str, language: str) -> Lesson | None:
    """The lesson that is most about the rule, among those that link to it."""
    practised = [each.table.lesson for each in all_exercises(game) if rule in each.table.rules]
    citing = [lesson for lesson in lessons(game.id, language) if lesson.citations[rule]]
    return max(citing, key=lambda lesson: lesson.citations[rule] + practised.count(lesson.name), default=None)


def faq_anchor(faq: Faq) -> str:
    return f"faq-{faq.id}"


@cache
def rule_entry(game: Game[Any], rule: str, language: str, board: str | None, folder: str = "") -> Node:
    note = game.notes[rule]
    reason = note.reason if note.source == "inferred" else None
    parts = [
        tag("h3", note.title),
        source_mark(note.source, reason),
        tag("p", note.text),
    ]
    if note.ruling:
        ruling = tag("span", note.ruling) + source_mark("inferred", note.reason)
        parts.append(tag("div", ruling, "rt-ruling"))
    onward = _board_links(board, rule)
    if lesson := lesson_for(game, note.id, language):
        title = say("reference-lesson", title=lesson.title)
        onward.append(Link(f"{folder}{lesson.name}.ipynb", title))
    return tag("div", [*parts, tag("div", onward, "rt-onward")], "rt-entry")


def faq_entry(faq: Faq, board: str | None, folder: str = "") -> Node:
    rule = say("reference-rule", title=faq.game.notes[faq.rule].title)
    onward = _board_links(board, faq_anchor(faq))
    onward.append(Link(f"{folder}reference.ipynb#{quote(faq.rule)}", rule))
    parts = [
        tag("h3", faq.question),
        source_mark(faq.source, faq.reason),
        tag("p", faq.answer),
        tag("div", onward, "rt-onward"),
    ]
    return tag("div", parts, "rt-entry")


def figure_mark(figure: ManualFigure) -> Node:
    """The mark that says whether the manual's text forces the figure."""
    kind = "forced" if figure.is_forced else "guess"
    return folded(say(f"figure-{kind}"), figure.basis or say(f"figure-{kind}-meaning"), "rt-source")


def figure_link(figure: ManualFigure, folder: str = "") -> Node:
    return tag(
        "div", Link(f"{folder}examples.ipynb#figure-{quote(figure.id)}", say("reference-figure")), "rt-onward"
    )


def figure_entry(figure: ManualFigure, folder: str = "") -> Node:
    title = tag("h3", say("ask-figure", title=figure.title))
    return tag(
        "div",
        [title, tag("p", figure.basis) if figure.basis else NOTHING, figure_link(figure, folder)],
        "rt-entry",
    )


def answer_entries(
    game: Game[Any], found: Found, language: str, board: str | None = "", folder: str = ""
) -> Node:
    """The rule, after the figure or the short answer if there is one."""
    short = faq_entry(found.faq, board, folder) if found.faq else NOTHING
    figure = figure_entry(found.figure, folder) if found.figure else NOTHING
    return figure + short + rule_entry(game, found.rule, language, board, folder)


def prepare_answers(game: Game[Any], language: str) -> None:
    """Do the slow part of a first answer, while its question is still being typed."""
    prepare(game)
    for rule in [*game.notes][:1]:
        rule_entry(game, rule, language, None)


def _board_links(board: str | None, anchor: str) -> list[Node]:
    return [] if board is None else [Link(f"{board}#{quote(anchor)}", say("reference-show"))]
