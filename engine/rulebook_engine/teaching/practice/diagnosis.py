"""Which misconception, if any, a run of answers points to.

Bayes' rule over "none" and each single misconception, allowing for slips.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import log2
from typing import Any

from rulebook_engine.teaching.course import Answer, Misconception
from rulebook_engine.teaching.puzzles.quizzes import Prediction

_SLIP = 0.1
_PRIOR_OF_NONE = 0.5
_SURE = 0.93
_SUSPECT = 0.2
# A slip lands on one of a few plausible answers, however many there are to choose from.
_MOST_PLAUSIBLE = 6
_MILLIBITS = 1000
_MOST_BITS = 200


def _plausible_answers(drill: Prediction[Any]) -> int:
    count = 2 ** len(drill.choices) if drill.kind == "places" else len(drill.choices)
    return max(2, min(count, _MOST_PLAUSIBLE))


class Diagnosis:
    def __init__(self, misconceptions: Sequence[Misconception]) -> None:
        self._prior = (1 - _PRIOR_OF_NONE) / len(misconceptions)
        self._chances: dict[Misconception | None, float] = {None: _PRIOR_OF_NONE}
        self._chances |= dict.fromkeys(misconceptions, self._prior)

    @property
    def suspects(self) -> list[Misconception]:
        """The misconceptions that recent answers make worth asking about."""
        least = max(_SUSPECT, 2 * self._prior)
        return [held for held, chance in self._chances.items() if held and chance >= least]

    @property
    def odds(self) -> dict[str, int]:
        """By id, each misconception's log odds against holding none, in thousandths of a bit."""
        none = self._chances[None]
        return {held.id: round(_MILLIBITS * log2(it / none)) for held, it in self._chances.items() if held}

    def restore(self, odds: Mapping[str, int]) -> None:
        for held in self._chances:
            bits = odds.get(held.id, _MILLIBITS * log2(self._prior / _PRIOR_OF_NONE)) if held else 0
            self._chances[held] = 2 ** max(-_MOST_BITS, min(bits / _MILLIBITS, _MOST_BITS))
        self._normalise()

    def observe(self, drill: Prediction[Any], answer: Answer) -> Misconception | None:
        """Weigh an answer, and name the misconception if this makes it all but certain."""
        slip = _SLIP / (_plausible_answers(drill) - 1)
        for held in self._chances:
            self._chances[held] *= 1 - _SLIP if self._expected(drill, held) == answer else slip
        self._normalise()
        likeliest = max(self._chances, key=self._chances.__getitem__)
        if likeliest is None or self._chances[likeliest] < _SURE or answer == drill.answer:
            return None
        # Once told, the learner may well drop it, and may hold another.
        self._chances[likeliest] = self._prior * self._chances[None] / _PRIOR_OF_NONE
        self._normalise()
        return likeliest

    def information(self, drill: Prediction[Any]) -> float:
        """How much the drill's answer is expected to tell, in bits."""
        shares: dict[Answer, float] = defaultdict(float)
        for mistake, answer in drill.tempting.items():
            shares[answer] += self._chances[mistake]
        shares[drill.answer] = 1 - sum(shares.values())
        others = max(_plausible_answers(drill), len(shares)) - 1
        slip = _SLIP / others
        heard = [share * (1 - _SLIP) + (1 - share) * slip for share in shares.values()]
        heard += [slip] * (others + 1 - len(shares))
        return _entropy(heard) - _entropy([1 - _SLIP, *[slip] * others])

    @staticmethod
    def _expected(drill: Prediction[Any], held: Misconception | None) -> Answer:
        return drill.tempting.get(held, drill.answer) if held else drill.answer

    def _normalise(self) -> None:
        total = sum(self._chances.values())
        self._chances = {
            held: max(chance / total, 2.0**-_MOST_BITS) for held, chance in self._chances.items()
        }


def _entropy(chances: Sequence[float]) -> float:
    return -sum(chance * log2(chance) for chance in chances)
