"""The full exam, for whoever will explain the game: no hints and no verdicts until the end."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any, TypeAlias

import attrs

from rulebook_engine import InputError
from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import Message
from rulebook_engine.core.schema import Prose
from rulebook_engine.teaching.course import Answer, Course, find_course
from rulebook_engine.teaching.practice.drills import Topic
from rulebook_engine.teaching.practice.exam import Exam, nearly_passes, passes, sheet_line
from rulebook_engine.teaching.practice.session import reviewed
from rulebook_engine.teaching.progress.learner import AnswerSheet, BoxChange, Learner
from rulebook_engine.teaching.progress.memory import Now
from rulebook_engine.teaching.puzzles.quizzes import Prediction
from rulebook_engine.teaching.puzzles.stored_answers import fingerprint, read_answer
from rulebook_widgets.activities.activity import Bookmarked, NoLongerFitsError
from rulebook_widgets.activities.box.notice import BoxNotice
from rulebook_widgets.activities.learning import older_formats
from rulebook_widgets.activities.learning.answering import AnswerPicker
from rulebook_widgets.activities.learning.bookmarks import ExamBookmark, Viewing
from rulebook_widgets.activities.learning.drill_box import pack_text, supply_from
from rulebook_widgets.activities.learning.older_formats import EARLIER_EXAMS, with_earlier_exams
from rulebook_widgets.activities.learning.outcomes import Solution
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.activities.learning.wording import heading, rule_list, verdict
from rulebook_widgets.activities.stored_values import Stored
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import counter, live, notice
from rulebook_widgets.screens.screen import Part, Screen, buttons
from rulebook_widgets.screens.tree import Link, folded, tag
from rulebook_widgets.view import View


@attrs.frozen
class Waiting:
    """The browser has yet to say who is learning."""


@attrs.frozen
class Asking:
    """A question is on the board."""

    question: Prediction[Any]
    picker: AnswerPicker


@attrs.frozen
class Finished:
    """The result is shown."""


@attrs.frozen
class LookingBack:
    """A missed question is on the board, with its solution."""

    index: int
    solution: Solution


Mode: TypeAlias = Waiting | Asking | Finished | LookingBack


class ExamPaper(Bookmarked[ExamBookmark]):
    """The exam's page. The exam is saved in its learner's record after every answer."""

    bookmark_type = ExamBookmark
    exam: Exam[Any]

    def __init__(
        self, view: View[Any], language: str, seed: int | None = None, base: Edition[Any] | None = None
    ) -> None:
        super().__init__(f"{view.game.id}/exam", language)
        self.view = view
        self.saved = SavedProgress(self)
        self._notice = BoxNotice(self, base or view.game.standard)
        self._course = find_course(view.game)
        self._seeds = Random(seed)
        self._learner: str | None = None
        self._mode: Mode = Waiting()
        # Why the exam is not where the learner left it, until their next answer.
        self._setback: Message | None = None
        self._sheet_key = view.game.id if seed is None else f"{view.game.id}/{seed}"
        self._earlier_exams = f"{EARLIER_EXAMS}{self._sheet_key}:"
        self.storage.watch(self._earlier_exams)

    def follow_storage(self) -> None:
        self.saved.read()
        self._follow_earlier_exams()
        if self._learner != self.saved.progress.learner_id:
            self._learner = self.saved.progress.learner_id
            self._carry_on_or_begin()
        elif (stored := self._stored()) and self._is_behind(stored):
            self._resume(stored)

    def bookmark(self) -> ExamBookmark | None:
        if isinstance(self._mode, Waiting):
            return None
        here = ExamBookmark(self._seed, len(self.exam.answered), learner=self._learner)
        match self._mode:
            case Asking(_, picker):
                return attrs.evolve(here, picked=picker.picked)
            case LookingBack(index, solution):
                return attrs.evolve(here, looking_at=index, viewing=solution.viewing)
        return here

    def restore(self, bookmark: ExamBookmark) -> None:
        """Stay with this tab's result, or with its first question, where a new tab begins a new exam."""
        was, stored = bookmark, self._stored()
        if was.learner not in (None, self._learner):
            return
        if stored and stored.seed == was.seed and stored.finished and was.answered != 0:
            self._resume(stored)
        elif was.answered == 0 and not self.exam.answered and not (stored and stored.seed == was.seed):
            self._begin(was.seed)
        if (was.seed, was.answered) != (self._seed, len(self.exam.answered)):
            return
        if isinstance(self._mode, Asking):
            self._mode.picker.restore(was.picked)
        elif was.looking_at is not None:
            if was.looking_at not in range(len(self.exam.answered)):
                raise NoLongerFitsError
            self._look_back(was.looking_at, was.viewing)

    def upgrade(self, stored: Stored) -> ExamBookmark | None:
        if (answers := older_formats.answers_in_first_exam(stored)) is None:
            return older_formats.exam_bookmark(stored)
        if answers and self._stored() is None:
            is_finished = answers >= self.exam.length
            self._setback = say("exam-outdated-result" if is_finished else "exam-starts-again")
        return ExamBookmark(self._seed)

    def draw(self) -> Screen:
        match self._mode:
            case Waiting():
                # Each visit has other questions, so the page that is stored with the notebook shows none.
                return Screen(
                    above=[tag("div", say("choosing-question"), "rt-aside")],
                    style="rt-full",
                )
            case LookingBack(index, solution):
                back = Action(say("exam-back"), self._ask, "primary", "n")
                screen = self._numbered(solution.draw([back]), self.exam.answered[index][0], index + 1)
            case Asking(question, picker):
                number, length = len(self.exam.answered) + 1, self.exam.length
                count = say("exam-progress", number=number, count=length)
                screen = self._numbered(picker.draw(self._answer), question, number)
                screen = replace(screen, above=[live(counter(count, number, length), "rt-report")])
                screen = replace(screen, below=self._last_exam()) if number == 1 else screen
            case Finished():
                screen = self._result()
        setback = live(notice(self._setback, "rt-warning") if self._setback else "")
        return replace(
            screen,
            above=[self.saved.notices(), setback, *screen.above],
            style="rt-full",
            subject=(self.exam, len(self.exam.answered)),
        )

    def pages(self) -> Iterator[Screen]:
        length = Exam(self._course, Random(0)).length
        yield Screen(above=[tag("p", say("exam-length", count=length))])

    def _follow_earlier_exams(self) -> None:
        """Have the browser report those only while the learner has no sheet, which would replace them."""
        if self._sheet_key in self.saved.learner.sheets:
            self.storage.unwatch(self._earlier_exams)
        else:
            self.storage.watch(self._earlier_exams)
            self.storage.fetch(self._earlier_exams)

    def _last_exam(self) -> list[Part]:
        """What the last exam left to reread, until the next is begun."""
        game, stored = self.view.game, self._stored()
        if not (last := self.saved.learner.exams.get(game.id)):
            return []
        told = tag("p", say("last-exam", right=last.right, asked=last.asked), "rt-aside")
        if rules := [rule for rule in game.notes if rule in last.reread]:
            told += folded(say("exam-reread"), rule_list(game, rules))
        if not (stored and stored.finished):
            return [told]
        return [told, buttons([Action(say("exam-last-result"), partial(self._resume, stored))])]

    def _numbered(self, screen: Screen, drill: Prediction[Any], number: int) -> Screen:
        title = heading(drill, say("question-number", number=number))
        return replace(screen, heading=title + self._notice.about(drill.scenario))

    def _result(self) -> Screen:
        exam, game = self.exam, self.view.game
        ready = passes(exam.right, exam.length)
        score = say("exam-score", right=exam.right, asked=exam.length)
        short = say("exam-nearly-ready") if nearly_passes(exam.right, exam.length) else say("exam-not-ready")
        headline = say("full-exam-passed") if ready else short
        report = verdict(headline, score, look="rt-good" if ready else "rt-warning")
        if exam.to_reread:
            report += tag("h2", say("exam-reread")) + rule_list(game, exam.to_reread)
        page, label = ("play", say("exam-go-play")) if ready else ("practice", say("exam-go-practise"))
        report += tag("p", Link(f"{page}.ipynb", label, "rt-button rt-primary"))
        reviews = [
            Action(say("exam-review", number=index + 1), partial(self._look_back, index))
            for index, (drill, answer) in enumerate(exam.answered)
            if answer != drill.answer
        ]
        return Screen(
            above=[
                live(report, "rt-report"),
                buttons([*reviews, Action(say("exam-again"), self._carry_on_or_begin)]),
            ]
        )

    def _stored(self) -> AnswerSheet | None:
        return with_earlier_exams(self.saved.progress, self.storage).learner.sheets.get(self._sheet_key)

    def _is_behind(self, stored: AnswerSheet) -> bool:
        """Whether another tab has gone further in this exam, or has begun one while this has no answers."""
        mine = len(self.exam.answered)
        return len(stored.answers) > mine and (stored.seed == self._seed if mine else not stored.finished)

    def _carry_on_or_begin(self) -> None:
        if (stored := self._stored()) and not stored.finished:
            self._resume(stored)
        else:
            self._begin(self._seeds.getrandbits(32))

    def _begin(self, seed: int, packs: Sequence[str] = ()) -> None:
        """Start an exam. `packs` are the boxes of its first questions, and the rest follow the owner's."""
        self._packs, self._drawn = list(packs), 0
        self._seed, self.exam, self._setback = seed, Exam(self._course, Random(seed), self._supply), None
        self._ask()

    def _supply(self, course: Course[Any], topic: Topic, random: Random) -> Prediction[Any]:
        if self._drawn == len(self._packs):
            self._packs.append(pack_text(self._notice.box.edition))
        try:
            supply = supply_from(course.game, self._packs[self._drawn])
        except InputError:
            supply = supply_from(course.game, "")
        self._drawn += 1
        return supply(course, topic, random)

    def _ask(self) -> None:
        """Show the next question, or after the last one the result."""
        question = self.exam.question
        self._mode = Asking(question, AnswerPicker(self.view, question)) if question else Finished()

    def _resume(self, stored: AnswerSheet) -> None:
        """Go on with a stored exam, as far as its seed still gives the questions that were answered."""
        packs, changes = [""], {change.index: change.pack for change in stored.boxes}
        for index in range(len(stored.answers)):
            packs.append(changes.get(index, packs[-1]))
        self._begin(stored.seed, packs[1:])
        for line in stored.answers:
            drill = self.exam.question
            answer = (
                read_answer(drill, line.chosen) if drill and fingerprint(drill) == line.question else None
            )
            if answer is None:
                break
            self.exam.answer(answer)
        self._ask()
        if (kept := len(self.exam.answered)) == len(stored.answers):
            return
        if stored.finished:
            self._begin(self._seeds.getrandbits(32))
            self._setback = say("exam-outdated-result")
        else:
            self._setback = say("exam-goes-back", number=kept + 1) if kept else say("exam-starts-again")
            self.saved.record(self._with_sheet)

    def _with_sheet(self, learner: Learner, now: Now) -> Learner:
        answers = tuple(sheet_line(drill, given) for drill, given in self.exam.answered)
        used = enumerate(pairwise(["", *self._packs[: len(answers)]]))
        boxes = tuple(BoxChange(index, Prose(pack)) for index, (before, pack) in used if pack != before)
        sheet = AnswerSheet(now.at, self._seed, answers, self.exam.question is None, boxes)
        return learner.with_sheet(self._sheet_key, sheet)

    def _answer(self, answer: Answer) -> None:
        exam, drill = self.exam, self.exam.question
        assert drill is not None
        exam.answer(answer)
        self._setback = None
        self._ask()

        def marked(learner: Learner, now: Now) -> Learner:
            learner = reviewed(self._with_sheet(learner, now), drill, answer, now)
            if exam.question:
                return learner
            return learner.examined(self.view.game.id, exam.right, exam.length, now.at, exam.to_reread)

        self.saved.record(marked)

    def _look_back(self, index: int, viewing: Viewing | None = None) -> None:
        drill, answer = self.exam.answered[index]
        solution = Solution.of_mistake(self.view, drill, answer)
        solution.restore(viewing or Viewing())
        self._mode = LookingBack(index, solution)
