"""A lesson's exercises, shown one at a time on one board."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rulebook_engine.core.game import Edition
from rulebook_engine.teaching.puzzles.exercises import Exercise, required_ids
from rulebook_engine.teaching.puzzles.puzzle import MOST_STARS
from rulebook_engine.teaching.puzzles.quizzes import Quiz
from rulebook_engine.teaching.puzzles.solver import Task
from rulebook_widgets.activities.activity import Bookmarked, Visit
from rulebook_widgets.activities.box.notice import BoxNotice
from rulebook_widgets.activities.learning import older_formats
from rulebook_widgets.activities.learning.bookmarks import LessonBookmark, LessonBookmarks, RoundBookmark
from rulebook_widgets.activities.learning.quiz import QuizRound
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.activities.learning.task import TaskRound
from rulebook_widgets.activities.learning.wording import heading, star_glyphs
from rulebook_widgets.activities.stored_values import Stored
from rulebook_widgets.lesson_files import exercises_named
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import live
from rulebook_widgets.screens.screen import Screen, Section, buttons
from rulebook_widgets.screens.tree import tag
from rulebook_widgets.view import View


def round_of(view: View[Any], exercise: Exercise[Any], saved: SavedProgress) -> QuizRound | TaskRound:
    puzzle = exercise.puzzle
    if isinstance(puzzle, Quiz):
        return QuizRound(view, puzzle, saved, exercise)
    assert isinstance(puzzle, Task)
    return TaskRound(view, puzzle, saved, exercise)


class Exercises(Bookmarked[LessonBookmarks]):
    """A lesson's exercises, with a bookmark for each learner. The lesson's own come before more practice."""

    bookmark_type = LessonBookmarks

    def __init__(
        self,
        view: View[Any],
        lesson: str,
        language: str,
        exercises: Sequence[Exercise[Any]] = (),
        base: Edition[Any] | None = None,
    ) -> None:
        exercises = exercises or exercises_named(view.game, [lesson])
        self.required = required_ids(exercises)
        self.exercises = {
            each.id: each for each in sorted(exercises, key=lambda each: each.id not in self.required)
        }
        super().__init__(f"{view.game.id}/exercises/{lesson}", language)
        self.view = view
        self.saved = SavedProgress(self)
        self._box = BoxNotice(self, base or view.game.standard)
        self._lesson = lesson
        # By learner, where they were when they last left an exercise.
        self._left: LessonBookmarks = {}
        self._open_for_learner()

    def follow_storage(self) -> None:
        self.saved.read()
        if self._learner != self.saved.progress.learner_id:
            self._left = self.bookmark() if self.has_arrived else {}
            self._open_for_learner()
        self.round.score.recall_help()

    def bookmark(self) -> LessonBookmarks:
        now, moves = self.round.bookmark, self._learners_bookmark.moves
        if isinstance(self.round, TaskRound):
            moves = moves | {self.chosen: now.moves}
        return self._left | {self._learner: LessonBookmark(self.chosen, moves, now)}

    def restore(self, bookmark: LessonBookmarks) -> None:
        self._left = bookmark

    def upgrade(self, stored: Stored) -> LessonBookmarks | None:
        return older_formats.lesson_bookmarks(stored, self._learner)

    def arrive(self) -> None:
        self._open_for_learner()
        self.saved.record(lambda learner, now: learner.in_lesson(self.view.game.id, self._lesson, now.at))

    def draw(self) -> Screen:
        earned = self._stars()
        screen = self.round.draw(onward := self._onward(earned))
        # On a phone the footer, which says so too, is a screen away.
        if self.round.attempt.solved and self.chosen in self.required and not onward:
            screen = replace(screen, caption=screen.caption + tag("div", say("lesson-finished"), "rt-prompt"))
        return self._framed(screen, self.chosen, earned)

    def main_path(self) -> Iterator[Visit]:
        for name in self.required:
            for visit in round_of(self.view, self.exercises[name], SavedProgress(self)).main_path():
                yield visit._replace(screen=self._framed(visit.screen, name, self._stars()))

    def _tabs(self, chosen: str, earned: dict[str, int]) -> list[Action]:
        """A tab for each exercise. More practice is one button until one of its exercises is open."""
        tabs = [
            Action(
                say("exercise-tab", number=number, stars=star_glyphs(stars)),
                partial(self._choose, name),
                "chosen" if name == chosen else "plain",
            )
            for number, (name, stars) in enumerate(earned.items(), 1)
        ]
        more = [name for name in earned if name not in self.required]
        if not more or chosen in more:
            return tabs
        first = next((name for name in more if not earned[name]), more[0])
        opening = Action(say("more-practice", count=len(more)), partial(self._choose, first))
        return [*tabs[: -len(more)], opening]

    def _framed(self, screen: Screen, chosen: str, earned: dict[str, int]) -> Screen:
        exercise, tabs = self.exercises[chosen], self._tabs(chosen, earned)
        return replace(
            screen,
            above=[self.saved.notices(), buttons(tabs, "rt-tabs rt-exercise-tabs")],
            heading=heading(exercise.puzzle, exercise.title) + self._box.about(exercise.puzzle.scenario),
            below=[self._footer(earned)],
            subject=self.round,
        )

    def pages(self) -> Iterator[Screen]:
        """Each exercise as it is set and as it is solved, so that a change in the rules shows."""
        for exercise in self.exercises.values():
            fresh = round_of(self.view, exercise, SavedProgress(self))
            title = heading(exercise.puzzle, exercise.title)
            yield replace(fresh.draw([]), heading=title)
            fresh.show_solved()
            yield replace(fresh.draw([]), heading=title, diagram=None)

    @property
    def _learners_bookmark(self) -> LessonBookmark:
        return self._left.get(self._learner, LessonBookmark())

    def _stars(self) -> dict[str, int]:
        return {name: self.saved.learner.stars(self.view.game.id, name) for name in self.exercises}

    def _onward(self, earned: dict[str, int]) -> list[Action]:
        """The next exercise. The lesson's own never lead on into more practice."""
        names = list(self.required if self.chosen in self.required else earned)
        later = names[names.index(self.chosen) + 1 :]
        unsolved = [name for name in names if not earned[name] and name != self.chosen]
        following = (later or unsolved)[:1]
        return [
            Action(say("next-exercise"), partial(self._choose, name), "primary", "n") for name in following
        ]

    def _footer(self, stars: dict[str, int]) -> Section:
        earned = stars.values()
        if self._is_resetting:
            message = say("reset-question")
            actions = [
                Action(say("reset-confirm"), self._reset, is_final=True),
                Action(say("reset-keep"), partial(self._ask_about_reset, is_asking=False)),
            ]
        else:
            is_passed = all(stars[name] for name in self.required)
            key = "lesson-done" if all(earned) else "lesson-passed" if is_passed else "lesson-stars"
            message = say(key, stars=sum(earned), most=MOST_STARS * len(earned))
            ask = partial(self._ask_about_reset, is_asking=True)
            actions = [Action(say("reset-lesson"), ask)] * any(earned)
        return Section(
            "rt-footer",
            [live(message, "rt-aside rt-score"), buttons(actions, "rt-tools")],
        )

    def _ask_about_reset(self, *, is_asking: bool) -> None:
        self._is_resetting = is_asking

    def _open_for_learner(self) -> None:
        self._learner: str = self.saved.progress.learner_id
        wishes = (
            self._learners_bookmark.open,
            self.saved.learner.bookmark(self.view.game.id, self._lesson),
        )
        self._open(next(name for name in (*wishes, *self.exercises) if name in self.exercises))

    def _open(self, name: str) -> None:
        self.chosen, self._is_resetting = name, False
        self.round = round_of(self.view, self.exercises[name], self.saved)
        was = self._learners_bookmark
        fresh = RoundBookmark(moves=was.moves.get(name, ()))
        left = was.round if was.open == name and was.round else fresh
        # Showing yesterday's help again would cost today's stars.
        has_lapsed = (left.hints or left.grade == "wrong") and not self.round.attempt.helped
        with self.if_it_still_fits():
            self.round.restore(fresh if has_lapsed else left)

    def _choose(self, name: str) -> None:
        moves = dict(self.bookmark()[self._learner].moves)
        if self.round.attempt.solved:
            moves.pop(self.chosen, None)
        self._left[self._learner] = LessonBookmark(self.chosen, moves)
        self._open(name)
        game = self.view.game.id
        self.saved.record(lambda learner, now: learner.at_exercise(game, self._lesson, name, now.at))

    def _reset(self) -> None:
        self.saved.record(lambda learner, now: learner.resetting(self.view.game.id, self.exercises, now.at))
        self._left.pop(self._learner, None)
        self._open(first := next(iter(self.exercises)))
        self._choose(first)
