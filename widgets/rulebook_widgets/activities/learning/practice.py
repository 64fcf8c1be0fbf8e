"""The practice page: drills without end, on the rules that this learner is weakest on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.game import Edition
from rulebook_engine.teaching.course import Answer, Misconception, Misreading, find_course
from rulebook_engine.teaching.exercises import Exercise
from rulebook_engine.teaching.practice import Practice, Refresher, due_rules
from rulebook_engine.teaching.puzzle import Puzzle
from rulebook_engine.teaching.quizzes import Prediction
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.box_notice import BoxNotice
from rulebook_widgets.activities.learning.drill_box import pack_text, supply_from
from rulebook_widgets.activities.learning.lesson import round_of
from rulebook_widgets.activities.learning.quiz import QuizRound
from rulebook_widgets.activities.learning.refresher import RefresherRound
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.activities.learning.task import TaskRound
from rulebook_widgets.activities.learning.wording import correction, heading, verdict
from rulebook_widgets.markup import live, tag
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.view import View
from rulebook_widgets.words import say


class Drills(Activity):
    """The first question waits for the browser to say who is learning, and what they need."""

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
            self._found: dict[Misconception, Misreading[Any]] = {}
            self._next()
        elif isinstance(self.round, QuizRound | TaskRound):
            self.round.score.recall_help()

    def restore(self, place: Any) -> None:
        """The tally goes on, with a new question."""
        learner, answered, right = place
        if learner == self._learner:
            self._answered, self._right = int(answered), int(right)
            self._number = self._answered + 1

    def draw(self) -> Screen:
        language = self.language
        if self.round is None:
            return Screen(
                above=[tag("div", say("choosing-question").text(language), "rt-aside")], style="rt-full"
            )
        onward = [Action(say("next-question"), self._next, "primary", "n")]
        puzzle: Puzzle[Any] | None
        if isinstance(self.current, Refresher):
            screen = self.round.draw(onward)
            title, puzzle = screen.heading, self.current.example
        elif isinstance(self.current, Exercise):
            screen, puzzle = self.round.draw(onward), self.current.puzzle
            title = heading(puzzle, self.current.title, language)
        else:
            assert isinstance(self.round, QuizRound)
            screen = self.round.draw(onward, partial(self._answer, self.round, self.current))
            puzzle = self.current
            title = heading(puzzle, say("question-number", number=self._number), language)
        due = len(due_rules(self.view.game, self.saved.learner, self.saved.now.day))
        so_far = [say("practice-tally", right=self._right, asked=self._answered)] * bool(self._answered)
        tally = " ".join(each.text(language) for each in (*so_far, say("practice-due", count=due)))
        return replace(
            screen,
            above=[self.saved.notices(), tag("div", tally, "rt-aside rt-score"), *screen.above],
            heading=title + (self._notice.about(puzzle.scenario) if puzzle else ""),
            below=[live(Markup("").join(map(self._finding, reversed(self._found.values()))), "rt-findings")],
            style="rt-full",
            subject=self.round,
            place=[self._learner, self._answered, self._right],
        )

    def pages(self) -> Iterator[Screen]:
        drilled = {mistake.rule for mistake in self._course.misconceptions}
        titles = [note.title for rule, note in self.view.game.notes.items() if rule in drilled]
        yield Screen(above=[tag("p", say("practice-covers", rules=titles).text(self.language))])

    def _finding(self, misreading: Misreading[Any]) -> Markup:
        told = correction(self.view.game, [misreading], self.language)
        return verdict(say("diagnosis"), self.language, told, look="rt-warning")

    def _next(self) -> None:
        self._practice.follow(supply_from(self.view.game, pack_text(self._notice.box.edition)))
        self.current = self._practice.next(self.saved.learner, self.saved.now.day)
        self._number = self._answered + 1
        if isinstance(self.current, Refresher):
            self.round = RefresherRound(self.view, self.current, self.language)
        elif isinstance(self.current, Exercise):
            self.round = round_of(self.view, self.current, self.language, self.saved)
        else:
            self.round = QuizRound(self.view, self.current, self.language, self.saved, None)

    def _answer(self, asked: QuizRound, drill: Prediction[Any], answer: Answer) -> None:
        helped = asked.attempt.helped
        asked.answer(answer)
        if not asked.score.is_reviewed:  # Another table's reading is no answer yet.
            return
        self._answered += 1
        self._right += answer == drill.answer
        found = None if helped else self._practice.observe(drill, answer)
        if found:
            self._found.setdefault(found, self._course.misreading(found, drill.truth))
