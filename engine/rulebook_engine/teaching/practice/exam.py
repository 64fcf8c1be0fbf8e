"""The full exam: a run of drills, which rest on stated rules alone.

A half-done exam is stored as its seed and answers. After an update it goes on from the first question that
has changed.
"""

from __future__ import annotations

from random import Random
from typing import Any, Generic

from rulebook_engine.core.events import P
from rulebook_engine.teaching.course import Answer, Course, Misconception
from rulebook_engine.teaching.practice.drills import Supply, draw_drill, topics
from rulebook_engine.teaching.practice.session import missed_rules
from rulebook_engine.teaching.progress.learner import SheetLine
from rulebook_engine.teaching.puzzles.quizzes import Prediction
from rulebook_engine.teaching.puzzles.stored_answers import fingerprint, spell_answer

QUESTIONS = 12
# With fewer, one slip would fail the exam. A small course is asked about more than once.
_FEWEST_QUESTIONS = 5
_TRIES_FOR_A_NEW_DRILL = 20
_PASS_SHARE = 0.8
_NEAR_MISS = 2


def passes(right: int, asked: int) -> bool:
    return right >= _PASS_SHARE * asked


def nearly_passes(right: int, asked: int) -> bool:
    return not passes(right, asked) and passes(right + _NEAR_MISS, asked)


def sheet_line(drill: Prediction[Any], answer: Answer) -> SheetLine:
    return SheetLine(fingerprint(drill), spell_answer(answer))


class Exam(Generic[P]):
    """One run of the exam.

    Each question is on something not yet asked, so that the few reach as many rules as they can.
    """

    def __init__(self, course: Course[P], random: Random, supply: Supply[P] = draw_drill) -> None:
        self._course = course
        self._supply = supply
        self._random = random
        self._unused = random.sample(topics(course), len(topics(course)))
        self.length = min(QUESTIONS, max(_FEWEST_QUESTIONS, len(self._unused)))
        self.answered: list[tuple[Prediction[P], Answer]] = []
        self.question: Prediction[P] | None = self._draw()

    def answer(self, answer: Answer) -> None:
        assert self.question is not None
        self.answered.append((self.question, answer))
        self.question = self._draw() if len(self.answered) < self.length else None

    @property
    def missed(self) -> list[tuple[Prediction[P], Answer]]:
        return [(drill, answer) for drill, answer in self.answered if answer != drill.answer]

    @property
    def right(self) -> int:
        return len(self.answered) - len(self.missed)

    @property
    def to_reread(self) -> list[str]:
        """The rules behind the wrong answers, in the rulebook's order."""
        rules = {rule for drill, answer in self.missed for rule in missed_rules(drill, answer)}
        return [rule for rule in self._course.game.notes if rule in rules]

    def _draw(self) -> Prediction[P]:
        shown = {mistake for drill, _ in self.answered for mistake in drill.tempting}
        rules = {mistake.rule for mistake in shown}

        def staleness(target: Misconception | None) -> int:
            return 1 + (target in shown) + (target.rule in rules) if target else 0

        self._unused = self._unused or topics(self._course)
        topic = min(self._unused, key=lambda topic: staleness(topic.target))
        self._unused.remove(topic)
        is_second_round = len(self.answered) >= len(topics(self._course))
        asked = {fingerprint(drill) for drill, _ in self.answered if is_second_round}
        for _ in range(_TRIES_FOR_A_NEW_DRILL):
            drill = self._supply(self._course, topic, self._random)
            if not asked or fingerprint(drill) not in asked:
                break
        return drill
