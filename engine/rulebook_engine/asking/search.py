"""Finding a game's rules for a question, and the short answer if it asks just what a FAQ does."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from rulebook_engine.asking.questions import Faq, Index, everyday, faqs, index_of
from rulebook_engine.asking.ranking import Features, Ranking
from rulebook_engine.asking.sense import Sense, asks_the_same, doers, party_of
from rulebook_engine.asking.terms import Term, Vocabulary
from rulebook_engine.core.examples import find_example
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.schema import tidy
from rulebook_engine.manual.outline import ManualFigure
from rulebook_engine.manual.quoting import quoted_figure

_MOST_ANSWERS = 3
_LONGEST_QUESTION = 500
_SHORTEST_BEGINNING = 3
# An answer is left out if it is less than this share as likely as the best one.
_WEAKEST_ANSWER = 0.15
# What each kind of feature counts for, where a thing counts 1.
_WORD, _PAIR, _DEED, _ROLE = 0.8, 0.55, 0.6, 0.5
# Things that are further apart than this make no pair, so that a long text's features stay few.
_WIDEST_PAIR = 4
# How much each kind of term shows that a question is about the game, where an unknown word shows 1 against.
_OWN_NAME, _THING, _KNOWN_WORD = 1.2, 0.7, 0.1
# What a rule that is certain adds to that, and by how much the evidence must win.
_CERTAINTY, _MARGIN = 0.5, 0.3
_SENTENCE = re.compile("[^.。]+")


class Found(NamedTuple):
    """A rule, the FAQ about it if that is what was asked, and how likely the rule is to be the answer.

    If a passage of the manual was pasted, the first answer has its `figure`.
    """

    rule: str
    faq: Faq | None = None
    score: float = 0
    figure: ManualFigure | None = None


class _Search:
    def __init__(self, game: Game[Any], index: Index) -> None:
        self._index, self._faqs, common = index, faqs(game), everyday()
        synonyms = {
            thing: [*index.synonyms.get(thing, ()), *common.synonyms.get(thing, ())]
            for thing in {**index.synonyms, **common.synonyms}
        }
        self._vocabulary = Vocabulary(synonyms, common.ignored)
        terms = self._vocabulary.terms

        def said(*messages: Message | None) -> Iterator[str]:
            return (each.text(language) for each in messages if each for language in game.languages)

        wordings: dict[str, list[list[Term]]] = {}
        for rule, note in game.notes.items():
            sentences = (each for text in said(note.text, note.ruling) for each in _SENTENCE.findall(text))
            wordings[rule] = [*map(terms, (*said(note.title), *sentences, *index.asked.get(rule, ())))]
        self._senses: dict[str, Sense] = {}
        for name, written in index.faq.items():
            asked = [*map(terms, (*said(self._faqs[name].question), *written.asked))]
            self._senses[name] = Sense(written, asked)
            wordings[written.rule] += asked
        self._ranking = Ranking({rule: [*map(self._features, each)] for rule, each in wordings.items()})

    def ranked(self, question: str) -> list[Found]:
        terms = self._vocabulary.terms_meant(question[:_LONGEST_QUESTION], self._ranking.features)
        if len(terms) == 1:
            terms = [self._completed(terms[0])]
        scores = self._ranking.chances(self._features(terms))
        best = sorted(scores, key=scores.__getitem__, reverse=True)
        if not best or not self._is_about_the_game(terms, scores[best[0]]):
            return []
        found = [Found(rule, None, scores[rule]) for rule in best]
        found = [each for each in found if each.score >= _WEAKEST_ANSWER * found[0].score]
        same = [
            self._faqs[name]
            for name, sense in self._senses.items()
            if asks_the_same(terms, sense, self._index)
        ]
        if same:
            faq = max(same, key=lambda faq: scores.get(faq.rule, 0))
            found = [Found(faq.rule, faq, found[0].score), *(each for each in found if each.rule != faq.rule)]
        return found[:_MOST_ANSWERS]

    def about_figure(self, passage: str, figure: ManualFigure, shown: Collection[str]) -> list[Found]:
        """The likeliest rules for a passage, among those that its figure shows."""
        terms = self._vocabulary.terms_meant(passage[:_LONGEST_QUESTION], self._ranking.features)
        scores = self._ranking.chances(self._features(terms))
        best, *others = sorted(shown, key=lambda rule: -scores.get(rule, 0))
        least = _WEAKEST_ANSWER * scores.get(best, 0)
        likely = [Found(rule, None, scores[rule]) for rule in others if scores.get(rule, 0) > least]
        return [Found(best, None, 1, figure), *likely][:_MOST_ANSWERS]

    def _completed(self, term: Term) -> Term:
        """The term that a lone word stands for, since it may be only half typed."""
        if term.is_thing or len(term.name) < _SHORTEST_BEGINNING or term.name in self._ranking.features:
            return term
        return next((Term(name, True) for name in self._index.synonyms if name.startswith(term.name)), term)

    def _is_about_the_game(self, terms: Sequence[Term], best_chance: float) -> bool:
        things = {term.name for term in terms if term.is_thing}.difference(everyday().grammar)
        words = {term.name for term in terms if not term.is_thing}
        known = words.intersection(self._ranking.features)
        own = things.intersection(self._index.names)
        if "other-game" in things or ("other-matter" in things and not own):
            return False
        # A game with no index has only its rules' words to go by.
        known_word = _KNOWN_WORD if self._index.asked else _OWN_NAME
        evidence = _OWN_NAME * len(own) + _THING * len(things - own) + known_word * len(known)
        return evidence + _CERTAINTY * best_chance > len(words - known) + _MARGIN

    def _features(self, terms: Sequence[Term]) -> Features:
        """What a question is ranked by: its terms, pairs of nearby terms, and who does what to whom."""
        things = [*dict.fromkeys(term.name for term in terms if term.is_thing and term.name != "me")]
        features = {term.name: _WORD for term in terms if not term.is_thing}
        features |= {f"<{thing}>": 1 for thing in things}
        for at, thing in enumerate(things):
            features |= {"+".join(sorted((thing, other))): _PAIR for other in things[at + 1 :][:_WIDEST_PAIR]}
        if len(topics := set(things).difference(everyday().grammar)) == 1:
            features[f"only {topics.pop()}"] = _DEED
        for term in terms:
            if party := party_of(term, self._index):
                features[f"{party} as {'subject' if term.may_be_subject else 'object'}"] = _ROLE
        return features | {f"{who}:{deed}": _DEED for who, deed in doers(terms, self._index)}


@cache
def _search(game: Game[Any]) -> _Search:
    return _Search(game, index_of(game))


def prepare(game: Game[Any]) -> None:
    """Build the game's index now, so that its first question needn't."""
    search(game, "ready")


def search(game: Game[Any], question: str) -> list[Found]:
    """The rules that bear on a question in either language, best first. A rule's id finds that rule alone."""
    if (rule := tidy(question)) in game.notes:
        return [Found(rule, score=1)]
    if game.notes and (figure := quoted_figure(game, question)):
        steps = find_example(game, figure.example).steps() if figure.example else []
        shown = dict.fromkeys(step.rule for step in steps if step.rule)
        return _search(game).about_figure(question, figure, shown or game.notes)
    return _search(game).ranked(question) if question.strip() else []
