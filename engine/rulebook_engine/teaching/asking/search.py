"""Ranking a game's rules for a question, by the BM25 of SQLite's full-text search."""

from __future__ import annotations

import math
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from importlib import resources
from typing import Any, NamedTuple

from rulebook_engine.core.game import Game, read_table
from rulebook_engine.core.messages import Message
from rulebook_engine.core.schema import tidy
from rulebook_engine.teaching.asking.questions import Faq, faqs, index_of
from rulebook_engine.teaching.asking.terms import Vocabulary

_MOST_ANSWERS = 6
_LONGEST_QUESTION = 500
_SHORTEST_BEGINNING = 3
_TITLE_WEIGHT = 3
# An answer is left out if it scores less than this share of the best one's score.
_WEAKEST_ANSWER = 0.4
# A plain yes or no to some other question would mislead. So the question must have the rarest term of a
# FAQ's wording, and the two must share this much of their terms.
_LEAST_LIKENESS = 0.5


class Found(NamedTuple):
    """A rule, and the frequently asked question about it, if that is what was asked."""

    rule: str
    faq: Faq | None = None
    score: float = 0


class _Document(NamedTuple):
    answer: Found
    terms: Sequence[str]


class _Ranking:
    def __init__(self, documents: Iterable[_Document]) -> None:
        self._documents = list(documents)
        # A kernel may call a widget's handlers on any of its threads.
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute(
            "CREATE VIRTUAL TABLE texts USING fts5(terms, tokenize=\"ascii tokenchars '_'\")"
        )
        rows = enumerate(" ".join(document.terms) for document in self._documents)
        self._database.executemany("INSERT INTO texts(rowid, terms) VALUES (?, ?)", rows)

    def scored(self, terms: Collection[str]) -> list[tuple[_Document, float]]:
        """The documents that have any of the terms, best first."""
        query = " OR ".join(f'"{term}"' for term in sorted(terms))
        rows = self._database.execute("SELECT rowid, -rank FROM texts(?) ORDER BY rank", (query,))
        return [(self._documents[row], score) for row, score in rows]


class _Search:
    """A rule scores by all that is written about it, and by its one wording that is nearest the question."""

    def __init__(self, game: Game[Any]) -> None:
        index, everyday = index_of(game), read_table(resources.files(__package__) / "everyday.toml")
        synonyms = everyday["synonyms"]
        for thing, phrases in index.synonyms.items():
            synonyms[thing] = [*synonyms.get(thing, ()), *phrases]
        self._terms = Vocabulary(synonyms, everyday["ignored"]).terms

        def said(*messages: Message | None) -> list[str]:
            return [message.text(language) for message in messages if message for language in game.languages]

        wordings: list[_Document] = []
        written: dict[str, list[str]] = {}
        for rule, note in game.notes.items():
            asked = (*said(note.title), *index.asked.get(rule, ()))
            wordings += [_Document(Found(rule), self._terms(each)) for each in asked]
            texts = said(note.title) * (_TITLE_WEIGHT - 1) + said(note.text, note.ruling)
            written[rule] = [term for text in texts for term in self._terms(text)]
        for faq in faqs(game).values():
            asked = (*said(faq.question), *index.faq[faq.id].asked)
            wordings += [_Document(Found(faq.rule, faq), self._terms(each)) for each in asked]
        for answer, terms in wordings:
            written[answer.rule] += terms
        self._rules_with = Counter(term for terms in written.values() for term in set(terms))
        self._wordings = _Ranking(wordings)
        self._rules = _Ranking(_Document(Found(rule), terms) for rule, terms in written.items())

    def ranked(self, question: str) -> list[Found]:
        typed = self._terms(question[:_LONGEST_QUESTION])
        terms = set(typed)
        if typed and len(typed[-1]) >= _SHORTEST_BEGINNING and typed[-1] not in self._rules_with:
            # The last word may be only half typed.
            terms |= {term for term in self._rules_with if term.startswith(typed[-1])}
        if not terms:
            return []
        scores = {document.answer.rule: score for document, score in self._rules.scored(terms)}
        nearest: dict[str, Faq | None] = {}
        wordings = [
            (each, score * _likeness(terms, set(each.terms))) for each, score in self._wordings.scored(terms)
        ]
        for (answer, wording), score in sorted(wordings, key=lambda scored: scored[1], reverse=True):
            if answer.rule not in nearest:
                nearest[answer.rule] = answer.faq if self._asks_the_same(terms, set(wording)) else None
                scores[answer.rule] += score
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_ANSWERS]
        good = (rule for rule in best if scores[rule] >= _WEAKEST_ANSWER * scores[best[0]])
        return [Found(rule, nearest.get(rule), scores[rule]) for rule in good]

    def _asks_the_same(self, question: set[str], wording: set[str]) -> bool:
        rarity = self._rules_with.__getitem__
        has_rarest = min(map(rarity, question & wording)) == min(map(rarity, wording))
        return has_rarest and _likeness(question, wording) >= _LEAST_LIKENESS


def _likeness(one: set[str], other: set[str]) -> float:
    """From 0, with no term in common, to 1, with the same terms."""
    return 2 * len(one & other) / (len(one) + len(other))


@cache
def _search(game: Game[Any]) -> _Search:
    return _Search(game)


def search(game: Game[Any], question: str) -> list[Found]:
    """The rules that bear on a question in either language, best first. A rule's id finds that rule alone."""
    if (rule := tidy(question)) in game.notes:
        return [Found(rule, score=math.inf)]
    return _search(game).ranked(question) if question.strip() else []
