"""“Am I ready to play?” in five minutes, on a page that also holds the full exam."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, TypeAlias

import attrs

from rulebook_engine.core.game import Edition
from rulebook_engine.teaching.course import Answer
from rulebook_engine.teaching.practice.exam import passes
from rulebook_engine.teaching.practice.quick_exam import Item, QuickExam, quick_key
from rulebook_engine.teaching.progress.learner import AnswerSheet, Learner
from rulebook_engine.teaching.progress.memory import Now
from rulebook_engine.teaching.puzzles.solver import Task
from rulebook_engine.teaching.puzzles.stored_answers import read_answer, spell_answer
from rulebook_engine.teaching.tutorials import FIRST_GAME, find_tutorial, tutorial_ids
from rulebook_widgets.activities.activity import NoLongerFitsError, Visit
from rulebook_widgets.activities.learning.answering import AnswerPicker
from rulebook_widgets.activities.learning.bookmarks import ExamBookmark, QuickBookmark
from rulebook_widgets.activities.learning.exam import ExamPaper, Finished, LookingBack, Waiting
from rulebook_widgets.activities.learning.exam_task import ExamTask
from rulebook_widgets.activities.learning.outcomes import Solution
from rulebook_widgets.activities.learning.wording import situation, verdict
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import counter, live, notice
from rulebook_widgets.screens.screen import Part, Screen, Section, buttons
from rulebook_widgets.screens.tree import Link, Node, tag
from rulebook_widgets.view import View


@attrs.frozen
class AtQuestion:
    """A question is on the board. A task stays there once it is answered, to show what the moves did."""

    index: int
    form: AnswerPicker | ExamTask


@attrs.frozen
class InFullExam:
    """The page shows the full exam."""


QuickMode: TypeAlias = Waiting | AtQuestion | Finished | LookingBack | InFullExam


class QuickExamPaper(ExamPaper):
    """The five-minute exam, with the full one a press away. Each is saved after every answer."""

    quick: QuickExam[Any]

    def __init__(
        self, view: View[Any], language: str, seed: int | None = None, base: Edition[Any] | None = None
    ) -> None:
        super().__init__(view, language, seed, base)
        self._quick_seeds = Random(seed)
        self._sample_seed = seed or 0
        self._quick_sheet = quick_key(self._sheet_key)
        self._showing: QuickMode = Waiting()
        self._has_changed = False

    def follow_storage(self) -> None:
        learner = self._learner
        super().follow_storage()
        stored = self._stored_quick()
        if learner != self._learner:
            self._take_up(stored if stored and not stored.finished else None)
            full = self._stored()
            if full and not full.finished and not (stored and stored.at > full.at):
                self._showing = InFullExam()
        elif stored and self._is_ahead(stored) and not isinstance(self._showing, InFullExam):
            self._take_up(stored)

    def bookmark(self) -> ExamBookmark | None:
        full, showing = super().bookmark(), self._showing
        if full is None or isinstance(showing, Waiting | InFullExam):
            return full
        here = QuickBookmark(self.quick.seed, len(self.quick.answers))
        match showing:
            case AtQuestion(_, AnswerPicker() as picker):
                here = attrs.evolve(here, picked=picker.picked)
            case AtQuestion(_, ExamTask() as task) if not task.is_over:
                here = attrs.evolve(here, moves=task.made)
            case LookingBack(index, _):
                here = attrs.evolve(here, looking_at=index)
        return attrs.evolve(full, quick=here)

    def restore(self, bookmark: ExamBookmark) -> None:
        if bookmark.learner not in (None, self._learner):
            return
        if (was := bookmark.quick) is None:
            self._showing = InFullExam()
            super().restore(bookmark)
            return
        stored = self._stored_quick()
        if stored and stored.seed == was.seed and (was.answered or not stored.finished):
            self._take_up(stored)
        elif not self.quick.answers:
            self.quick = QuickExam(self._course, was.seed)
        self._go_on()
        if (was.seed, was.answered) != (self.quick.seed, len(self.quick.answers)):
            return
        match self._showing:
            case AtQuestion(_, AnswerPicker() as picker):
                picker.restore(was.picked)
            case AtQuestion(_, ExamTask() as task):
                task.restore(was.moves)
            case Finished() if was.looking_at is not None:
                if was.looking_at not in self.quick.missed:
                    raise NoLongerFitsError
                self._review(was.looking_at)

    def draw(self) -> Screen:
        match self._showing:
            case Waiting():
                return super().draw()
            case InFullExam():
                screen = super().draw()
                back = buttons([Action(say("quick-exam-open"), self._leave_full_exam)])
                return replace(screen, below=[*screen.below, back])
            case AtQuestion(index, form):
                screen = self._question(self.quick, index, form)
                screen = replace(screen, below=self._other_ways())
            case LookingBack(index, solution):
                item = self.quick.item(index)
                screen = solution.draw([Action(say("exam-back"), self._go_on, "primary", "n")])
                screen = replace(
                    screen, heading=situation(item.puzzle), below=[tag("p", self._way_back(item))]
                )
            case Finished():
                screen = self._quick_result()
        changed = live(notice(say("quick-exam-changed"), "rt-warning") if self._has_changed else "")
        return replace(
            screen,
            above=[self.saved.notices(), changed, *screen.above],
            style="rt-full",
            subject=(self.quick, self._showing.index if isinstance(self._showing, AtQuestion) else None),
        )

    def pages(self) -> Iterator[Screen]:
        yield Screen(above=[tag("p", say("quick-exam-length", count=len(self._course.essentials)))])

    def main_path(self) -> Iterator[Visit]:
        exam = QuickExam(self._course, self._sample_seed)
        for index in range(exam.length):
            puzzle = exam.item(index).puzzle
            presses = puzzle.par + 1 if isinstance(puzzle, Task) else 1
            yield Visit(self._question(exam, index, self._form(exam.item(index))), presses, questions=1)

    def _form(self, item: Item[Any]) -> AnswerPicker | ExamTask:
        if isinstance(item.puzzle, Task):
            return ExamTask(self.view, item.puzzle, self._record)
        return AnswerPicker(self.view, item.puzzle)

    def _question(self, exam: QuickExam[Any], index: int, form: AnswerPicker | ExamTask) -> Screen:
        screen = form.draw(self._go_on) if isinstance(form, ExamTask) else form.draw(self._choose)
        count = counter(say("exam-progress", number=index + 1, count=exam.length), index + 1, exam.length)
        # A phone scrolls the counter out of sight.
        title = tag("strong", say("question-number", number=index + 1)) + situation(exam.item(index).puzzle)
        return replace(screen, above=[live(count, "rt-report")], heading=title)

    def _other_ways(self) -> list[Part]:
        """The full exam, and before the first answer the last result."""
        ways = [Action(say("full-exam-open"), self._open_full_exam)]
        if not self.quick.answers and (stored := self._stored_quick()) and stored.finished:
            ways.insert(0, Action(say("quick-exam-last-result"), partial(self._take_up, stored)))
        return [buttons(ways)]

    def _quick_result(self) -> Screen:
        exam, game = self.quick, self.view.game
        ready = passes(exam.right, exam.length)
        headline = say("exam-ready") if ready else say("quick-exam-not-ready")
        score = say("exam-score", right=exam.right, asked=exam.length)
        parts: list[Part] = [live(verdict(headline, score, look="rt-good" if ready else "rt-warning"))]
        if ready:
            parts.append(tag("p", Link("play.ipynb", say("exam-go-play"), "rt-button rt-primary")))
        for index in exam.missed:
            item = exam.item(index)
            note = game.notes[item.puzzle.rules[0]]
            review = Action(say("exam-review", number=index + 1), partial(self._review, index))
            parts.append(tag("div", [tag("strong", note.title), tag("div", note.text)]))
            parts.append(Section("rt-buttons", [self._way_back(item), review]))
        again = Action(say("exam-again"), partial(self._take_up, None))
        full = Action(say("full-exam-open"), self._open_full_exam)
        return Screen(above=[*parts, buttons([again, full])])

    def _way_back(self, item: Item[Any]) -> Node:
        """A link to the step of the first game that teaches the question's rule."""
        game, rule = self.view.game, item.puzzle.rules[0]
        steps = find_tutorial(game, FIRST_GAME).steps if FIRST_GAME in tutorial_ids(game) else ()
        step = next((step.id for step in steps if rule in step.rules), None)
        address = f"{FIRST_GAME}.ipynb#step-{step}" if step else f"reference.ipynb#{rule}"
        label = say("quick-exam-relearn") if step else say("quick-exam-reread")
        return Link(address, label, "rt-button")

    def _stored_quick(self) -> AnswerSheet | None:
        return self.saved.learner.sheets.get(self._quick_sheet)

    def _is_ahead(self, stored: AnswerSheet) -> bool:
        """Whether another tab has gone further in this exam, or has begun one while this has no answers."""
        mine = len(self.quick.answers)
        is_same = stored.seed == self.quick.seed
        is_news = not self._has_changed and len(stored.answers) > mine
        return is_news and (is_same if mine else not stored.finished)

    def _take_up(self, stored: AnswerSheet | None) -> None:
        """Go on with a stored exam, or with none begin a new one."""
        self.quick = QuickExam(self._course, stored.seed if stored else self._quick_seeds.getrandbits(32))
        self.quick.resume(stored.answers if stored else ())
        self._has_changed = stored is not None and len(self.quick.answers) < len(stored.answers)
        self._go_on()

    def _go_on(self) -> None:
        """Show the next question, or after the last one the result."""
        item = self.quick.question
        self._showing = AtQuestion(len(self.quick.answers), self._form(item)) if item else Finished()

    def _open_full_exam(self) -> None:
        self._showing = InFullExam()
        self.scroll_to_top()

    def _leave_full_exam(self) -> None:
        stored = self._stored_quick()
        if stored and self._is_ahead(stored):
            self._take_up(stored)
        self._go_on()
        self.scroll_to_top()

    def _choose(self, answer: Answer) -> None:
        self._record(spell_answer(answer))
        self._go_on()

    def _record(self, given: Sequence[str]) -> None:
        exam, item, game = self.quick, self.quick.question, self.view.game.id
        assert item is not None
        exam.answer(given)
        self._has_changed = False

        def marked(learner: Learner, now: Now) -> Learner:
            is_over, rules = len(exam.answers) == exam.length, item.puzzle.rules
            sheet = AnswerSheet(now.at, exam.seed, tuple(exam.answers), is_over)
            learner = learner.with_sheet(self._quick_sheet, sheet)
            if item.is_right(given):
                learner = learner.reviewing(game, rules, "right", now)
            else:
                learner = learner.reviewing(game, rules[:1], "wrong", now)
            if not is_over:
                return learner
            return learner.examined(quick_key(game), exam.right, exam.length, now.at, exam.to_reread)

        self.saved.record(marked)

    def _review(self, index: int) -> None:
        puzzle = self.quick.item(index).puzzle
        if isinstance(puzzle, Task):
            told = [tag("li", move) for move in puzzle.truth.narrated]
            caption = tag("p", say("quick-exam-one-way")) + tag("ol", told)
            solution = Solution(self.view, puzzle.scenario.show.frame, caption, puzzle.truth, ())
        elif (answer := read_answer(puzzle, self.quick.answers[index].chosen)) is None:
            solution = Solution.worked(self.view, puzzle, tag("p", puzzle.prompt), puzzle.answer)
        else:
            solution = Solution.of_mistake(self.view, puzzle, answer)
        self._showing = LookingBack(index, solution)
        self.scroll_to_top()
