"""Endless practice: first the rules that are due, then drills chosen by weak rules and by what they tell."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias
from weakref import WeakKeyDictionary

from rulebook_engine.core.events import P
from rulebook_engine.teaching.course import Answer, Course, Misconception
from rulebook_engine.teaching.practice.diagnosis import Diagnosis
from rulebook_engine.teaching.practice.drills import Supply, Topic, draw_drill, topics
from rulebook_engine.teaching.practice.stored_session import (
    Asked,
    Drawing,
    OutdatedSessionError,
    StoredSession,
)
from rulebook_engine.teaching.practice.syllabus import Syllabus, due_rules
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Now
from rulebook_engine.teaching.puzzles.exercises import Exercise, all_exercises, find_exercise
from rulebook_engine.teaching.puzzles.quizzes import Prediction, Quiz
from rulebook_engine.teaching.puzzles.stored_answers import fingerprint

# Drawing a drill for every topic would be slow, so each question draws this many and keeps those unused.
_DRAWN_EACH_TIME = 6
# What a rule's being due, and its weakness, are worth beside a bit of information.
_WORTH_OF_DUE = 0.6
_WORTH_OF_WEAKNESS = 0.3
# What it costs to ask about a rule that a learner's lessons have yet to reach.
_COST_OF_UNMET = 2.0
# How often a topic is drawn in search of a drill that keeps to what was taught.
_DRAWS_FOR_A_REVIEW = 2
# A question's wording rests while so many others are asked, but may come once more to test a suspicion.
_REST = 2
_RUN, _MOST_IN_A_RUN = 8, 3
_MISSES_BEFORE_TEACHING = 2

Posed: TypeAlias = Prediction[P] | Exercise[P]


def reviewed(learner: Learner, drill: Quiz[Any], answer: Answer, now: Now) -> Learner:
    """The learner's record after a first, unaided answer to a drill."""
    game = drill.course.game.id
    if answer == drill.answer:
        return learner.reviewing(game, drill.tested, "right", now)
    return learner.reviewing(game, blamed_rules(learner, drill, answer), "wrong", now)


def missed_rules(drill: Quiz[Any], answer: Answer) -> list[str]:
    """The rules of the misreadings that give a wrong answer, or else the question's main rule."""
    if contrast := drill.contrast(answer):
        return list(dict.fromkeys(each.rule for each in contrast.misreadings))
    return [drill.tested[0]]


def blamed_rules(learner: Learner, quiz: Quiz[Any], answer: Answer) -> list[str]:
    """The missed rules that become due for review.

    Not all do: an early exercise can touch on a rule that a later lesson teaches.
    """
    game, missed = quiz.course.game.id, missed_rules(quiz, answer)
    return [rule for rule in missed if rule in quiz.tested or learner.has_met(game, rule)] or [quiz.tested[0]]


def _rules_of(question: Posed[Any]) -> Sequence[str]:
    return question.table.rules if isinstance(question, Exercise) else question.tested


def _wording(question: Posed[Any]) -> str:
    return f"exercise {question.id}" if isinstance(question, Exercise) else question.question.id


@dataclass(frozen=True, eq=False)
class Refresher(Generic[P]):
    """A reminder of rules that were missed twice running, with one question worked out.

    It comes before the next question on them.
    """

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
        self._drawings: WeakKeyDictionary[Prediction[P], tuple[Topic, int]] = WeakKeyDictionary()
        # The wordings of the last questions, and the rules that have come up for review, the latest last.
        self._questions: list[str] = []
        self._reviewed: list[str] = []
        # By rule, the time of the last miss that a refresher has followed.
        self._taught: dict[str, int] = {}
        # What is being asked, and after a refresher the question that waits.
        self._in_hand: list[Posed[P] | Refresher[P]] = []

    def next(self, learner: Learner, today: int) -> Posed[P] | Refresher[P]:
        if len(self._in_hand) > 1:
            del self._in_hand[0]
            return self._in_hand[0]
        chosen = self._choose(learner, today)
        self._ready = {topic: drill for topic, drill in self._ready.items() if drill is not chosen}
        self._questions = [*self._questions[-_RUN:], _wording(chosen)]
        refresher = self._refresher(learner, _rules_of(chosen))
        self._in_hand = [refresher, chosen] if refresher else [chosen]
        return self._in_hand[0]

    def follow(self, supply: Supply[P]) -> None:
        """Take drills from this supply, and drop those that were drawn ahead from any other."""
        if supply != self._supply:
            self._supply, self._ready, self._in_hand = supply, {}, self._in_hand[:1]

    @property
    def stored(self) -> StoredSession:
        in_hand = tuple(map(self._as_asked, self._in_hand))
        asked = tuple(self._questions), tuple(self._reviewed)
        return StoredSession(in_hand, *asked, dict(self._taught), self._diagnosis.odds)

    def resume(self, stored: StoredSession) -> Posed[P] | Refresher[P]:
        """Go on with a stored session, and give what it was asking.

        Raises OutdatedSessionError or InputError if that has changed. The rest is kept.
        """
        self._questions, self._reviewed = list(stored.questions), list(stored.reviewed)
        self._taught = dict(stored.taught)
        self._diagnosis.restore(stored.odds)
        if not stored.in_hand:
            raise OutdatedSessionError
        self._in_hand = list(map(self._ask_again, stored.in_hand))
        return self._in_hand[0]

    def observe(self, drill: Prediction[P], answer: Answer) -> Misconception | None:
        """Weigh a first, unaided answer; gives the misconception that the run now shows, if any."""
        return self._diagnosis.observe(drill, answer)

    def _choose(self, learner: Learner, today: int) -> Posed[P]:
        due = due_rules(self.course.game, learner, today)
        syllabus = Syllabus(self.course.game, learner)
        if not due:
            return self._best_drill(learner, today, syllabus)
        if self._diagnosis.suspects:
            probe = self._best_drill(learner, today, syllabus)
            if not syllabus.distance(probe):
                return probe
        # A rule that was skipped or missed waits until the others have had their turn.
        rule = min(due, key=lambda rule: self._reviewed.index(rule) if rule in self._reviewed else -1)
        review = self._review(rule, due, syllabus)
        if review is None:
            return self._best_drill(learner, today, syllabus)
        last = [rule for each in self._in_hand if not isinstance(each, Refresher) for rule in _rules_of(each)]
        if self._excess(review) and set(last).intersection(due):
            return self._interlude(learner, today, syllabus)
        self._reviewed = [*(each for each in self._reviewed if each != rule), rule]
        return review

    def _review(self, rule: str, due: Sequence[str], syllabus: Syllabus) -> Posed[P] | None:
        """The question on a due rule that keeps closest to what was taught, and is quick to answer."""

        def rank(question: Posed[P]) -> tuple[object, ...]:
            written = question if isinstance(question, Exercise) else None
            is_untried = written is not None and written not in syllabus.tried
            return (
                is_untried,
                syllabus.distance(question),
                self._excess(question),
                written.table.lesson if written and is_untried else "",
                len(written.file["moves"]) if written and written.table.kind == "do" else 0,
                -len(set(due).intersection(_rules_of(question))),
                written is not None,
                self._random.random(),
            )

        aimed = [topic for topic in self._topics if topic.target and topic.target.rule == rule]
        for topic in self._random.sample(aimed, len(aimed)) * _DRAWS_FOR_A_REVIEW:
            if any(rule in each.tested and not any(rank(each)[:3]) for each in self._ready.values()):
                break
            self._ready[topic] = self._draw(topic)
        questions: list[Posed[P]] = [*self._ready.values(), *all_exercises(self.course.game)]
        return min((each for each in questions if rule in _rules_of(each)), key=rank, default=None)

    def _interlude(self, learner: Learner, today: int, syllabus: Syllabus) -> Posed[P]:
        """A question on something else that was taught, to follow one that was missed or skipped."""
        drill = self._best_drill(learner, today, syllabus)
        rested = [each for each in syllabus.tried if not self._excess(each)]
        if not (rested and (syllabus.distance(drill) or self._excess(drill))):
            return drill
        return self._random.choice([each for each in rested if each.table.kind != "do"] or rested)

    def _best_drill(self, learner: Learner, today: int, syllabus: Syllabus) -> Prediction[P]:
        needs = {
            mistake.rule: self._need(learner, mistake.rule, today) for mistake in self.course.misconceptions
        }
        unmet = syllabus.unmet
        self._restock({rule: need - _COST_OF_UNMET * (rule in unmet) for rule, need in needs.items()})
        suspecting = bool(self._diagnosis.suspects)

        def worth(drill: Prediction[P]) -> float:
            need = 0 if suspecting else max(needs.get(rule, 0) for rule in drill.tested)
            cost = _COST_OF_UNMET * len(unmet.intersection(drill.tested))
            return self._diagnosis.information(drill) + need - cost

        return max(self._ready.values(), key=lambda drill: (-self._excess(drill, suspecting), worth(drill)))

    def _excess(self, question: Posed[P], may_repeat: bool = False) -> int:
        """By how many times this question's wording has lately come too often."""
        wording, asked = _wording(question), self._questions
        unrested = asked[-_REST:].count(wording) - may_repeat
        return max(0, unrested, asked[1 - _RUN :].count(wording) + 1 - _MOST_IN_A_RUN)

    def _draw(self, topic: Topic, seed: int | None = None) -> Prediction[P]:
        """Draw a drill from a seed of its own, so that it can be drawn again without those before it."""
        seed = self._random.getrandbits(32) if seed is None else seed
        drill = self._supply(self.course, topic, Random(seed))
        self._drawings[drill] = topic, seed
        return drill

    def _as_asked(self, shown: Posed[P] | Refresher[P]) -> Asked:
        if isinstance(shown, Exercise):
            return Asked(shown.id)
        drill, rules = (shown.example, shown.rules) if isinstance(shown, Refresher) else (shown, ())
        if drill is None:
            return Asked(refresher=rules)
        topic, seed = self._drawings[drill]
        return Asked(drill=Drawing(self._topics.index(topic), seed, fingerprint(drill)), refresher=rules)

    def _ask_again(self, asked: Asked) -> Posed[P] | Refresher[P]:
        game, drill = self.course.game, None
        if not game.notes.keys() >= set(asked.refresher):
            raise OutdatedSessionError
        if drawing := asked.drill:
            if drawing.topic not in range(len(self._topics)):
                raise OutdatedSessionError
            drill = self._draw(self._topics[drawing.topic], drawing.seed)
            if fingerprint(drill) != drawing.fingerprint:
                raise OutdatedSessionError
        if asked.refresher:
            return Refresher(tuple(game.notes[rule].id for rule in asked.refresher), drill)
        return drill or find_exercise(game, asked.exercise)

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
            self._ready[topic] = self._draw(topic)
        # Which misconceptions a mixed drill shows is a matter of luck, so each gets further draws.
        mixed = [topic for topic in self._ready if topic.target is None]
        spare = max(0, _DRAWN_EACH_TIME - len(missing))
        for topic in self._random.sample(mixed, min(spare, len(mixed))):
            rival = self._draw(topic)
            self._ready[topic] = max(self._ready[topic], rival, key=self._diagnosis.information)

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
        example = self._draw(self._random.choice(suspected or aimed)) if aimed else None
        # An owner's box may have no drill on these rules.
        return Refresher(tuple(missed), example if example and missed.keys() & example.tested else None)
