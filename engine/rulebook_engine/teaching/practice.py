"""Endless practice. Each question is chosen by the learner's weak rules and by how much it can diagnose."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from rulebook_engine.core.events import P
from rulebook_engine.core.game import Game
from rulebook_engine.teaching.course import Answer, Course, Misconception
from rulebook_engine.teaching.diagnosis import Diagnosis
from rulebook_engine.teaching.drills import Supply, Topic, draw_drill, topics
from rulebook_engine.teaching.exercises import Exercise, all_exercises
from rulebook_engine.teaching.learner import Learner
from rulebook_engine.teaching.memory import Now
from rulebook_engine.teaching.quizzes import Prediction, Quiz

# Drawing a drill for every topic would be slow, so each question draws this many and keeps those unused.
_DRAWN_EACH_TIME = 6
# What a rule's being due, and its weakness, are worth beside a bit of information.
_WORTH_OF_DUE = 0.6
_WORTH_OF_WEAKNESS = 0.3
# What it costs to ask about a rule that a learner's lessons have yet to reach.
_COST_OF_UNMET = 2.0
# Rules that have no drill come back as written exercises, at every third question at most.
_WRITTEN_EVERY = 3
# A question's wording rests while so many others are asked, but may come once more to test a suspicion.
_REST = 2
_RUN, _MOST_IN_A_RUN = 8, 3
_MISSES_BEFORE_TEACHING = 2


def due_rules(game: Game[Any], learner: Learner, today: int) -> list[str]:
    """The rules to review, the weakest first."""
    memories = {rule: learner.memory(game.id, rule, today) for rule in game.notes}
    due = [rule for rule, memory in memories.items() if memory.is_due(today)]
    return sorted(due, key=lambda rule: -memories[rule].weakness(today))


def _unmet_rules(game: Game[Any], learner: Learner, today: int) -> set[str]:
    """Someone who has skipped the lessons may know the game already, and can be asked anything."""
    if not any(learner.stars(game.id, exercise.id) for exercise in all_exercises(game)):
        return set()
    return {rule for rule in game.notes if learner.memory(game.id, rule, today).mastery == "new"}


def reviewed(learner: Learner, drill: Quiz[Any], answer: Answer, now: Now, helped: bool = False) -> Learner:
    """The learner's record after a first answer to a drill."""
    game = drill.course.game.id
    if answer == drill.answer:
        return learner.reviewing(game, drill.tested, "helped" if helped else "right", now)
    return learner.reviewing(game, missed_rules(drill, answer), "wrong", now)


def missed_rules(drill: Quiz[Any], answer: Answer) -> list[str]:
    """The rules of the misreadings that give a wrong answer, or else all that the question turns on."""
    contrast = drill.contrast(answer)
    return list(dict.fromkeys([each.rule for each in contrast.misreadings] if contrast else drill.tested))


@dataclass(frozen=True, eq=False)
class Refresher(Generic[P]):
    """Rules that were missed twice running, taught before the next question on them, with one worked out."""

    rules: tuple[str, ...]
    example: Prediction[P] | None


class Practice(Generic[P]):
    def __init__(self, course: Course[P], random: Random, supply: Supply[P] = draw_drill) -> None:
        self.course = course
        self._random = random
        self._supply = supply
        self._diagnosis = Diagnosis(course.misconceptions)
        self._topics = topics(course)
        self._ready: dict[Topic, Prediction[P]] = {}
        self._asked = 0
        # The ids of the drills' questions and of the written exercises, in the order of asking.
        self._questions: list[str] = []
        self._exercises: list[str] = []
        # By rule, the time of the last miss that a refresher has followed.
        self._taught: dict[str, int] = {}
        self._waiting: Prediction[P] | Exercise[P] | None = None

    def next(self, learner: Learner, today: int) -> Prediction[P] | Exercise[P] | Refresher[P]:
        if waiting := self._waiting:
            self._waiting = None
            return waiting
        self._asked += 1
        written = self._written(learner, today) if self._asked % _WRITTEN_EVERY == 0 else None
        chosen = written or self.next_drill(learner, today)
        rules = chosen.table.rules if isinstance(chosen, Exercise) else chosen.tested
        if refresher := self._refresher(learner, rules):
            self._waiting = chosen
        return refresher or chosen

    def follow(self, supply: Supply[P]) -> None:
        """Take drills from there, and drop those that were drawn ahead from anywhere else."""
        if supply != self._supply:
            self._supply, self._ready, self._waiting = supply, {}, None

    def next_drill(self, learner: Learner, today: int) -> Prediction[P]:
        needs = {
            mistake.rule: self._need(learner, mistake.rule, today) for mistake in self.course.misconceptions
        }
        unmet = _unmet_rules(self.course.game, learner, today)
        self._restock({rule: need - _COST_OF_UNMET * (rule in unmet) for rule, need in needs.items()})
        suspecting = bool(self._diagnosis.suspects)

        def worth(topic: Topic) -> float:
            drill = self._ready[topic]
            information = self._diagnosis.information(drill)
            if suspecting:
                return information
            cost = _COST_OF_UNMET * len(unmet.intersection(drill.tested))
            return information + max(needs.get(rule, 0) for rule in drill.tested) - cost

        def excess(topic: Topic) -> int:
            """How much more often than it may its question has come lately."""
            question, asked = self._ready[topic].question.id, self._questions
            unrested = asked[-_REST:].count(question) - suspecting
            return max(0, unrested, asked[1 - _RUN :].count(question) + 1 - _MOST_IN_A_RUN)

        drill = self._ready.pop(max(self._ready, key=lambda topic: (-excess(topic), worth(topic))))
        self._questions.append(drill.question.id)
        return drill

    def observe(self, drill: Prediction[P], answer: Answer) -> Misconception | None:
        """Weigh a first, unaided answer; gives the misconception that the run now shows, if any."""
        return self._diagnosis.observe(drill, answer)

    def _need(self, learner: Learner, rule: str, today: int) -> float:
        memory = learner.memory(self.course.game.id, rule, today)
        return _WORTH_OF_DUE * memory.is_due(today) + _WORTH_OF_WEAKNESS * memory.weakness(today)

    def _restock(self, needs: dict[str, float]) -> None:
        suspects = self._diagnosis.suspects

        def urgency(topic: Topic) -> float:
            if topic.target is None:
                return _WORTH_OF_DUE / 2 + self._random.random() / 100
            return (topic.target in suspects) + needs[topic.target.rule] + self._random.random() / 100

        missing = sorted((topic for topic in self._topics if topic not in self._ready), key=urgency)
        for topic in missing[-_DRAWN_EACH_TIME:]:
            self._ready[topic] = self._supply(self.course, topic, self._random)
        # Which misconceptions a mixed drill shows is a matter of luck, so each gets further draws.
        mixed = [topic for topic in self._ready if topic.target is None]
        spare = max(0, _DRAWN_EACH_TIME - len(missing))
        for topic in self._random.sample(mixed, min(spare, len(mixed))):
            rival = self._supply(self.course, topic, self._random)
            self._ready[topic] = max(self._ready[topic], rival, key=self._diagnosis.information)

    def _written(self, learner: Learner, today: int) -> Exercise[P] | None:
        game = self.course.game
        drilled = {mistake.rule for mistake in self.course.misconceptions}
        for rule in () if self._diagnosis.suspects else due_rules(game, learner, today):
            needing = [exercise for exercise in all_exercises(game) if rule in exercise.table.rules]
            unasked = [exercise for exercise in needing if exercise.id not in self._exercises]
            if unasked and rule not in drilled:
                chosen = self._random.choice(unasked)
                self._exercises.append(chosen.id)
                return chosen
        return None

    def _refresher(self, learner: Learner, rules: Iterable[str]) -> Refresher[P] | None:
        missed = {}
        for rule in rules:
            misses = [
                at for at in learner.misses(self.course.game.id, rule) if at > self._taught.get(rule, 0)
            ]
            if len(misses) >= _MISSES_BEFORE_TEACHING:
                missed[rule] = max(misses)
        if not missed:
            return None
        self._taught |= missed
        aimed = [topic for topic in self._topics if topic.target and topic.target.rule in missed]
        suspected = [topic for topic in aimed if topic.target in self._diagnosis.suspects]
        example = (
            self._supply(self.course, self._random.choice(suspected or aimed), self._random)
            if aimed
            else None
        )
        # An owner's box may have no drill on these rules.
        return Refresher(tuple(missed), example if example and missed.keys() & example.tested else None)
