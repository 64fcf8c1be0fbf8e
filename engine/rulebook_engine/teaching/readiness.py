"""Who is ready for game night: learners' results side by side, and the rules that the group is weakest on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import attrs

from rulebook_engine.core.game import Game
from rulebook_engine.teaching.exam import passes
from rulebook_engine.teaching.exercises import all_exercises
from rulebook_engine.teaching.learner import ExamResult, Learner, Name
from rulebook_engine.teaching.progress import FIRST_LEARNER, Progress
from rulebook_engine.teaching.progress_file import write_progress


def write_result(learner: Learner) -> str:
    """A progress file with one learner's name, stars, reviews and exams, and nothing of anyone else's."""
    told = Learner(learner.name, exercises=learner.exercises, reviews=learner.reviews, exams=learner.exams)
    return write_progress(Progress(learners={FIRST_LEARNER: told}))


@attrs.frozen
class Readiness:
    """One learner in one game. Of the rules met, they last got `missed` wrong and `known` right."""

    stars: int = 0
    exam: ExamResult | None = None
    missed: tuple[str, ...] = ()
    known: tuple[str, ...] = ()

    @property
    def is_ready(self) -> bool:
        return self.exam is not None and passes(self.exam.right, self.exam.asked)


@attrs.frozen
class Result:
    """A name carries the moment that it was given, which tells two people of the same name apart."""

    name: Name
    last_active: int
    games: dict[str, Readiness]

    @classmethod
    def of(cls, learner: Learner, games: Iterable[Game[Any]], today: int) -> Result:
        moments = [
            *(at for stars in learner.exercises.values() for at in (*stars.earned, stars.reset)),
            *(review.at for reviews in learner.reviews.values() for review in reviews),
            *(exam.at for exam in learner.exams.values()),
        ]
        standings = {game.id: _standing(learner, game, today) for game in games}
        begun = {game: standing for game, standing in standings.items() if standing != Readiness()}
        return cls(learner.name, max(moments, default=0), begun)

    def standing(self, game: Game[Any]) -> Readiness:
        return self.games.get(game.id, Readiness())


def _standing(learner: Learner, game: Game[Any], today: int) -> Readiness:
    levels = {rule: learner.memory(game.id, rule, today).mastery for rule in game.notes}
    return Readiness(
        sum(learner.stars(game.id, exercise.id) for exercise in all_exercises(game)),
        learner.exams.get(game.id),
        missed=tuple(rule for rule, level in levels.items() if level == "shaky"),
        known=tuple(rule for rule, level in levels.items() if level in ("learning", "solid")),
    )


def with_result(results: Sequence[Result], result: Result) -> list[Result]:
    """Of two results from one learner, the later stays."""
    same = [each for each in results if each.name == result.name]
    latest = max([result, *same], key=lambda each: each.last_active)
    return [*(each for each in results if each.name != result.name), latest]


class WeakRule(NamedTuple):
    rule: str
    missed_by: list[Result]
    new_to: list[Result]


def weakest_rules(game: Game[Any], results: Sequence[Result]) -> list[WeakRule]:
    """By how many last got a rule wrong, then by how many haven't met it, then in the manual's order."""
    taught = {rule for exercise in all_exercises(game) for rule in exercise.table.rules}
    weak = []
    for rule in filter(taught.__contains__, game.notes):
        missed = [each for each in results if rule in each.standing(game).missed]
        new = [each for each in results if each not in missed and rule not in each.standing(game).known]
        if missed or new:
            weak.append(WeakRule(rule, missed, new))
    return sorted(weak, key=lambda each: (-len(each.missed_by), -len(each.new_to)))
