"""Drills made from an owner's components, so that nobody is drilled on a guess that they have corrected."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from rulebook_engine.core.events import P
from rulebook_engine.core.game import Edition
from rulebook_engine.teaching.course import BoxRandom, Course
from rulebook_engine.teaching.practice.drills import Topic, draw_drill, topics
from rulebook_engine.teaching.puzzles.quizzes import Prediction


@dataclass(frozen=True)
class BoxSupply:
    """A `Supply` of drills from an owner's box.

    For a topic that the box can't show it gives another, and failing all, a drill of ours.
    """

    box: Edition[Any]

    def __call__(self, course: Course[P], topic: Topic, random: Random) -> Prediction[P]:
        if self.box.components == course.game.standard.components:
            return draw_drill(course, topic, random)
        others = Random(seed := random.getrandbits(64)).sample(topics(course), len(topics(course)))
        for each in (topic, *others):
            if spare := _spare(course, each, self.box):
                return _drawn(course, each, BoxRandom(seed, self.box)) or spare
        return draw_drill(course, topic, Random(seed))


@lru_cache(maxsize=256)
def _spare(course: Course[P], topic: Topic, box: Edition[Any]) -> Prediction[P] | None:
    """One drill on the topic from this box, or None.

    A search that fails is slow, so this one settles whether the box can show the topic.
    """
    return _drawn(course, topic, BoxRandom(0, box))


def _drawn(course: Course[P], topic: Topic, random: BoxRandom) -> Prediction[P] | None:
    try:
        return draw_drill(course, topic, random)
    except LookupError:
        return None
