"""Scoring rules for a question's features, by a softmax regression that is fitted to the rules' wordings."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias

# What a text has, and how much each counts before its rarity is known.
Features: TypeAlias = Mapping[str, float]

# The size of the steps in each pass over the wordings.
_LEARNING_RATES = (3.2, 1.8)
# Weights start as this multiple of each rule's TF-IDF vector, which is all that a rare word has to go by.
_HEAD_START = 6
# A rule that is less likely than this for a wording isn't corrected, which keeps the weights few.
_NEGLIGIBLE = 0.04


class Ranking:
    """A model that scores each rule as the answer to a question.

    `wordings` are each rule's title, sentences and questions.
    """

    def __init__(self, wordings: Mapping[str, Sequence[Features]]) -> None:
        self._rules = len(wordings)
        texts = [(rule, text) for rule, texts in wordings.items() for text in texts if text]
        having = Counter(feature for _, text in texts for feature in text)
        self._rarity = {name: math.log(1 + len(texts) / (count + 3)) ** 0.5 for name, count in having.items()}
        self._weights: dict[str, dict[str, float]] = {feature: {} for feature in having}
        for rule, its_texts in wordings.items():
            worth = {name: each for text in its_texts for name, each in text.items()}
            times = Counter(name for text in its_texts for name in text)
            whole = {name: worth[name] * self._rarity[name] * math.log(1 + times[name]) for name in worth}
            self._shift(self._vector(whole), {rule: _HEAD_START})
        examples = [(rule, self._vector(text)) for rule, text in texts]
        order = random.Random(0)
        for rate in _LEARNING_RATES:
            order.shuffle(examples)
            for rule, vector in examples:
                chances = self._chances(vector)
                errors = {other: -rate * chance for other, chance in chances.items() if chance > _NEGLIGIBLE}
                self._shift(vector, errors | {rule: rate * (1 - chances[rule])})

    @property
    def features(self) -> Collection[str]:
        return self._rarity.keys()

    def chances(self, question: Features) -> dict[str, float]:
        """How likely each rule is to be the answer. Those with nothing in common with it are left out."""
        return self._chances(self._vector(question))

    def _chances(self, vector: Features) -> dict[str, float]:
        scores: dict[str, float] = {}
        for feature, value in vector.items():
            for rule, weight in self._weights[feature].items():
                scores[rule] = scores.get(rule, 0) + weight * value
        odds = {rule: math.exp(score) for rule, score in scores.items()}
        total = sum(odds.values()) + self._rules - len(odds)
        return {rule: each / total for rule, each in odds.items()}

    def _shift(self, vector: Features, steps: Mapping[str, float]) -> None:
        for feature, value in vector.items():
            weights = self._weights[feature]
            for rule, step in steps.items():
                weights[rule] = weights.get(rule, 0) + step * value

    def _vector(self, text: Features) -> dict[str, float]:
        known = {name: worth * self._rarity[name] for name, worth in text.items() if name in self._rarity}
        length = math.hypot(*known.values())
        return {name: value / length for name, value in known.items()}
