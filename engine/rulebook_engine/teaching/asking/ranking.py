"""Scoring rules for a question's features, by the cosine of their TF-IDF weights."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeAlias

# What a text has, and how much each counts before its rarity is known.
Features: TypeAlias = Mapping[str, float]

# The shares of a rule's score: all that is written about it, and then its nearest wordings in turn.
_WHOLE = 0.6
_NEAREST = (0.25, 0.15)


class _Documents:
    def __init__(self, documents: Iterable[Features]) -> None:
        self._having: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, weights in enumerate(documents):
            length = math.hypot(*weights.values())
            for feature, weight in weights.items():
                self._having[feature].append((number, weight / length))

    def cosines(self, weights: Features) -> dict[int, float]:
        length = math.hypot(*weights.values())
        cosines: dict[int, float] = defaultdict(float)
        for feature, weight in weights.items():
            for number, theirs in self._having.get(feature, ()):
                cosines[number] += theirs * weight / length
        return cosines


class Ranking:
    """`wordings` are each rule's title, sentences and questions."""

    def __init__(self, wordings: Mapping[str, Sequence[Features]]) -> None:
        self._rules = list(wordings)
        self._rule_of = [rule for rule, texts in wordings.items() for _ in texts]
        counts = [Counter(feature for text in texts for feature in text) for texts in wordings.values()]
        texts = [text for texts in wordings.values() for text in texts]
        having = Counter(feature for text in texts for feature in text)
        self._rarity = {feature: math.log(1 + len(texts) / (count + 3)) for feature, count in having.items()}
        self._wordings = _Documents(map(self._weighed, texts))
        worth = {feature: weight for text in texts for feature, weight in text.items()}
        self._wholes = _Documents(
            self._weighed({feature: worth[feature] * math.log(1 + times) for feature, times in count.items()})
            for count in counts
        )

    @property
    def features(self) -> Collection[str]:
        return self._rarity.keys()

    def scores(self, question: Features) -> dict[str, float]:
        """From 0 to 1, for each rule that has something in common with the question."""
        weights = self._weighed(question)
        nearest: dict[str, list[float]] = defaultdict(list)
        for number, cosine in self._wordings.cosines(weights).items():
            nearest[self._rule_of[number]].append(cosine)
        scores = {self._rules[rule]: _WHOLE * cosine for rule, cosine in self._wholes.cosines(weights).items()}
        for rule, cosines in nearest.items():
            best = zip(_NEAREST, sorted(cosines, reverse=True), strict=False)
            scores[rule] += sum(share * cosine for share, cosine in best)
        return scores

    def _weighed(self, features: Features) -> dict[str, float]:
        return {name: worth * self._rarity[name] for name, worth in features.items() if name in self._rarity}
