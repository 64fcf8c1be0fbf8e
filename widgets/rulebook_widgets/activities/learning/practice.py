"""The practice page: drills without end, on the rules that this learner is weakest on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from rulebook_engine.core.game import Edition
from rulebook_engine.teaching.course import Answer, Misconception, find_course
from rulebook_engine.teaching.practice.session import Practice, Refresher
from rulebook_engine.teaching.practice.stored_session import OutdatedSessionError
from rulebook_engine.teaching.practice.syllabus import due_rules
from rulebook_engine.teaching.puzzles.exercises import Exercise
from rulebook_engine.teaching.puzzles.puzzle import Puzzle
from rulebook_engine.teaching.puzzles.quizzes import Prediction
from rulebook_widgets.activities.activity import Bookmarked, NoLongerFitsError
from rulebook_widgets.activities.box.notice import BoxNotice
from rulebook_widgets.activities.learning import older_formats
from rulebook_widgets.activities.learning.bookmarks import PracticeBookmark, RoundBookmark
from rulebook_widgets.activities.learning.drill_box import pack_text, supply_from
from rulebook_widgets.activities.learning.lesson import round_of
from rulebook_widgets.activities.learning.quiz import QuizRound
from rulebook_widgets.activities.learning.refresher import RefresherRound
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.activities.learning.task import TaskRound
from rulebook_widgets.activities.learning.wording import belief_and_fact, heading, verdict
from rulebook_widgets.activities.stored_values import Stored
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import live
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import Node, group, spaced, tag
from rulebook_widgets.view import View


class Drills(Bookmarked[PracticeBookmark]):
    """The practice page. Its first question waits for the browser to say who is learning."""

    bookmark_type = PracticeBookmark
    current: Prediction[Any] | Exercise[Any] | Refresher[Any]

    def __init__(
        self, view: View[Any], language: str, seed: int | None = None, base: Edition[Any] | None = None
    ) -> None:
        super().__init__(f"{view.game.id}/practice", language)
        self.view = view
        self.saved = SavedProgress(self)
        self.round: QuizRound | TaskRound | RefresherRound | None = None
        self._notice = BoxNotice(self, base or view.game.standard)
        self._course = find_course(view.game)
        self._random = Random(seed)
        self._learner: str | None = None

    def follow_storage(self) -> None:
        self.saved.read()
        # One learner's answers must not count toward another's diagnosis.
        if self._learner != self.saved.progress.learner_id:
            self._learner = self.saved.progress.learner_id
            self._practice = Practice(self._course, self._random)
            self._answered = self._right = 0
            self._found: list[Misconception] = []
            self.round = None
            if self.has_arrived:
                self._next()
        elif isinstance(self.round, QuizRound | TaskRound):
            self.round.score.recall_help()

    def bookmark(self) -> PracticeBookmark | None:
        if self.round is None:
            return None
        learner, found = self.saved.progress.learner_id, tuple(held.id for held in self._found)
        return PracticeBookmark(
            learner, self._answered, self._right, found, self._practice.stored, self.round.bookmark
        )

    def restore(self, bookmark: PracticeBookmark) -> None:
        """Go on with the tally and the diagnosis, and with the question too if it can be drawn again."""
        if bookmark.learner != self._learner:
            return
        known = {held.id: held for held in self._course.misconceptions}
        self._found = [known[name] for name in bookmark.found if name in known]
        self._answered, self._right = _tally(bookmark.answered, bookmark.right, bookmark.round)
        if bookmark.session:
            self._follow_box()
            try:
                shown = self._show(self._practice.resume(bookmark.session))
            except OutdatedSessionError:
                raise NoLongerFitsError from None
            self._answered, self._right = bookmark.answered, bookmark.right
            shown.restore(bookmark.round)

    def upgrade(self, stored: Stored) -> PracticeBookmark | None:
        return older_formats.practice_bookmark(stored)

    def arrive(self) -> None:
        if self.round is None:
            self._next()

    def draw(self) -> Screen:
        if self.round is None:
            return Screen(above=[tag("div", say("choosing-question"), "rt-aside")], style="rt-full")
        onward = [Action(say("next-question"), self._next, "primary", "n")]
        puzzle: Puzzle[Any] | None
        if isinstance(self.current, Refresher):
            screen = self.round.draw(onward)
            title, puzzle = screen.heading, self.current.example
        elif isinstance(self.current, Exercise):
            screen, puzzle = self.round.draw(onward), self.current.puzzle
            title = heading(puzzle, self.current.title)
        else:
            assert isinstance(self.round, QuizRound)
            screen = self.round.draw(onward, partial(self._answer, self.round, self.current))
            puzzle = self.current
            title = heading(puzzle, say("question-number", number=self._answered + 1))
        due = len(due_rules(self.view.game, self.saved.learner, self.saved.now.day))
        now = self.round.bookmark
        answered, right = _tally(self._answered, self._right, now)
        so_far = [say("practice-tally", right=right, asked=answered)] * bool(answered)
        tally = spaced([*so_far, say("practice-due", count=due)])
        leave = Action(say("next-question") if now.grade else say("skip-question"), self._next, key="s")
        return replace(
            screen,
            tools=screen.tools
            if onward[0] in screen.actions or not screen.diagram
            else [*screen.tools, leave],
            above=[self.saved.notices(), tag("div", tally, "rt-aside rt-score"), *screen.above],
            heading=title + (self._notice.about(puzzle.scenario) if puzzle else ""),
            below=[live(group(map(self._finding, reversed(self._found))), "rt-findings")],
            style="rt-full",
            subject=self.round,
        )

    def pages(self) -> Iterator[Screen]:
        drilled = {mistake.rule for mistake in self._course.misconceptions}
        titles = [note.title for rule, note in self.view.game.notes.items() if rule in drilled]
        yield Screen(above=[tag("p", say("practice-covers", rules=titles))])

    def _finding(self, held: Misconception) -> Node:
        course = self._course
        told = belief_and_fact(course.game, held.rule, course.belief(held), course.fact(held))
        return verdict(say("diagnosis"), tag("p", told), look="rt-warning")

    def _follow_box(self) -> None:
        self._practice.follow(supply_from(self.view.game, pack_text(self._notice.box.edition)))

    def _next(self) -> None:
        self._follow_box()
        following = self._practice.next(self.saved.learner, self.saved.now.day)
        if self.round:
            self._answered, self._right = _tally(self._answered, self._right, self.round.bookmark)
        self._show(following)

    def _show(
        self, current: Prediction[Any] | Exercise[Any] | Refresher[Any]
    ) -> QuizRound | TaskRound | RefresherRound:
        self.current = current
        if isinstance(current, Refresher):
            self.round = RefresherRound(self.view, current)
        elif isinstance(current, Exercise):
            self.round = round_of(self.view, current, self.saved)
            self.round.score.is_asked_anew = True
        else:
            self.round = QuizRound(self.view, current, self.saved, None)
        return self.round

    def _answer(self, asked: QuizRound, drill: Prediction[Any], answer: Answer) -> None:
        helped = asked.attempt.helped
        asked.answer(answer)
        # Another group's reading is no answer yet, and has no grade.
        found = self._practice.observe(drill, answer) if asked.score.grade and not helped else None
        if found and found not in self._found:
            self._found.append(found)


def _tally(answered: int, right: int, latest: RoundBookmark) -> tuple[int, int]:
    """The counts with one more question, if it has been answered."""
    return answered + (latest.grade is not None), right + (latest.grade in ("right", "helped"))
