"""Who is ready for game night: learners' results side by side, and the rules that the group is weakest on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import attrs

from rulebook_engine.core.game import Game
from rulebook_engine.core.schema import Prose
from rulebook_engine.teaching.practice.exam import passes
from rulebook_engine.teaching.practice.quick_exam import quick_key
from rulebook_engine.teaching.progress.learner import ExamResult, Latest, Learner, Name
from rulebook_engine.teaching.progress.record import FIRST_LEARNER, Progress
from rulebook_engine.teaching.progress.record_file import write_progress
from rulebook_engine.teaching.puzzles.exercises import all_exercises

_MOMENTS_KEPT = 12
# In a class, two people may well answer in the same millisecond once.
_MOMENTS_THAT_TELL = 2


def write_result(learner: Learner) -> str:
    """A progress file with one learner's name, stars, reviews and exams, and nothing of anyone else's."""
    told = attrs.evolve(learner, lesson=Latest(), bookmarks={}, helps={}, sheets={})
    return write_progress(Progress(learners={FIRST_LEARNER: told}))


@attrs.frozen
class Readiness:
    """How ready one learner is for one game.

    Of the rules met, they last got `missed` wrong and `known` right.
    """

    stars: int = 0
    exam: ExamResult | None = None
    missed: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    # The five-minute exam's result. `exam` is the full one's.
    quick_exam: ExamResult | None = None

    @property
    def is_ready(self) -> bool:
        return any(exam and passes(exam.right, exam.asked) for exam in (self.exam, self.quick_exam))


def telling_exam(learner: Learner, game: str) -> tuple[ExamResult, bool] | None:
    """The learner's latest result in a game, and whether it is the five-minute exam's."""
    taken = [(learner.exams[key], key != game) for key in (game, quick_key(game)) if key in learner.exams]
    return max(taken, default=None)


@attrs.frozen
class Result:
    """One learner's row in the group's results.

    `aliases` and the `moments` of their first work tell whose it is.
    """

    name: Name
    last_active: int
    games: dict[str, Readiness]
    aliases: tuple[str, ...] = ()
    moments: tuple[int, ...] = ()
    # What to call a learner who has no name.
    file: Prose = attrs.Factory(lambda: Prose(""))

    @classmethod
    def of(cls, learner: Learner, games: Iterable[Game[Any]], today: int, file: str = "") -> Result:
        worked = {
            *(at for stars in learner.exercises.values() for at in (*stars.earned, stars.reset)),
            *(review.at for reviews in learner.reviews.values() for review in reviews),
            *(exam.at for exam in learner.exams.values()),
        }
        moments = sorted(worked - {0})
        standings = {game.id: _standing(learner, game, today) for game in games}
        begun = {game: standing for game, standing in standings.items() if standing != Readiness()}
        first = tuple(moments[:_MOMENTS_KEPT])
        return cls(learner.name, max(moments, default=0), begun, learner.aliases, first, Prose(file))

    @property
    def label(self) -> str:
        return self.name.value or self.file

    @property
    def all_aliases(self) -> set[str]:
        return {*self.aliases, *self.name.aliases}

    def is_same_learner(self, other: Result) -> bool:
        """Whether two results are one person's.

        A Guest has no alias, and format 2 kept none of an earlier name, so work in common counts too.
        """
        if self.all_aliases & other.all_aliases:
            return True
        shared = set(self.moments).intersection(other.moments)
        if any(not each.name.value and shared == set(each.moments) for each in (self, other)):
            return bool(shared)
        return len({at // 1000 for at in shared}) >= _MOMENTS_THAT_TELL

    def standing(self, game: Game[Any]) -> Readiness:
        return self.games.get(game.id, Readiness())


def _standing(learner: Learner, game: Game[Any], today: int) -> Readiness:
    levels = {rule: learner.memory(game.id, rule, today).mastery for rule in game.notes}
    return Readiness(
        sum(learner.stars(game.id, exercise.id) for exercise in all_exercises(game)),
        learner.exams.get(game.id),
        missed=tuple(rule for rule, level in levels.items() if level == "shaky"),
        known=tuple(rule for rule, level in levels.items() if level in ("learning", "solid")),
        quick_exam=learner.exams.get(quick_key(game.id)),
    )


def with_result(results: Sequence[Result], result: Result) -> list[Result]:
    """The results with this one added.

    Of a learner's results the one with the latest work stays, and comes last.
    """
    same = [result, *filter(result.is_same_learner, results)]
    latest = max(same, key=lambda each: (each.last_active, each.name))
    aliases = sorted({alias for each in same for alias in each.all_aliases})
    moments = sorted({at for each in same for at in each.moments})[:_MOMENTS_KEPT]
    joined = attrs.evolve(latest, aliases=tuple(aliases), moments=tuple(moments))
    return [*(each for each in results if not result.is_same_learner(each)), joined]


class WeakRule(NamedTuple):
    rule: str
    missed_by: list[Result]
    new_to: list[Result]


def weakest_rules(game: Game[Any], results: Sequence[Result]) -> list[WeakRule]:
    """The rules that the group knows least, the weakest first.

    They go by how many last got a rule wrong, then by how many haven't met it, then in the manual's order.
    """
    taught = {rule for exercise in all_exercises(game) for rule in exercise.table.rules}
    weak = []
    for rule in filter(taught.__contains__, game.notes):
        missed = [each for each in results if rule in each.standing(game).missed]
        new = [each for each in results if each not in missed and rule not in each.standing(game).known]
        if missed or new:
            weak.append(WeakRule(rule, missed, new))
    return sorted(weak, key=lambda each: (-len(each.missed_by), -len(each.new_to)))
