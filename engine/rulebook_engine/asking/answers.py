"""The public function `ask`, which finds the rules that answer a question."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rulebook_engine.asking.search import Found, search
from rulebook_engine.core.arguments import check_kind, language_argument, name_argument
from rulebook_engine.core.game import RuleNote, Source, find_game

_JAPANESE = re.compile("[ぁ-ヺ\u3400-\u9fffｦ-ﾟ]")


@dataclass(frozen=True)
class ShortAnswer:
    """Our own answer to a question that no rule answers directly."""

    question: str
    text: str
    source: Source


@dataclass(frozen=True)
class Answer:
    """A rule that bears on a question. `source` is that of its `text`; a `ruling` is always our inference."""

    rule: str
    title: str
    text: str
    source: Source
    ruling: str | None
    short_answer: ShortAnswer | None
    figure: str | None = None


def ask(game: str, question: str, language: str | None = None) -> list[Answer]:
    """The rules that answer a question, best first. The list is empty if no rule has to do with it.

    Ask in English or Japanese. The answers come in the same language, unless you name another.
    Each has the `rule` id, its `title`, `text` and `source`, and our `ruling` where the manual is silent.
    The first also has a `short_answer` if you ask just what a common question does, and the id of a
    `figure` if you paste the passage of the manual that it belongs to.

    >>> ask("sinister", "What happens when I pass out?")[0].rule
    'faint.when'
    >>> ask("sinister", "Can we trade items?")[0].short_answer.question
    'Can I hand over an item?'
    >>> ask("kingsguard", "どっちが先に攻撃する？")[0].rule
    'wheel.first'
    """
    asked_about = find_game(name_argument("game", game))
    check_kind("question", question, str, "question")
    spoken = "ja" if _JAPANESE.search(question) else "en"
    spoken = spoken if language is None else language_argument(language)
    found = search(asked_about, question)
    return [_answer(asked_about.notes[each.rule], each, spoken) for each in found]


def _answer(note: RuleNote, found: Found, language: str) -> Answer:
    faq, figure = found.faq, found.figure.id if found.figure else None
    ruling = note.ruling.text(language) if note.ruling else None
    short = ShortAnswer(faq.question.text(language), faq.answer.text(language), faq.source) if faq else None
    return Answer(
        note.id, note.title.text(language), note.text.text(language), note.source, ruling, short, figure
    )
