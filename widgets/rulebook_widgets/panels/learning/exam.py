"""“Am I ready to play?”: no hints and no verdicts until the end, and then the rules to reread."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Any

from markupsafe import Markup

from rulebook_engine.teaching.course import Answer, find_course
from rulebook_engine.teaching.exam import Exam, passes
from rulebook_engine.teaching.practice import reviewed
from rulebook_engine.teaching.progress import ExamResult
from rulebook_widgets.markup import link, rule_link, tag
from rulebook_widgets.panels.controls import Action, Buttons
from rulebook_widgets.panels.learning.asking import Asking
from rulebook_widgets.panels.learning.quiz_play import show_mistake
from rulebook_widgets.panels.learning.saved import SavedProgress
from rulebook_widgets.panels.learning.wording import heading, verdict
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.view import View
from rulebook_widgets.words import say


class ExamPanel(Panel):
    def __init__(self, view: View[Any], language: str, seed: int | None = None) -> None:
        super().__init__(language, f"{view.game.id}/exam")
        self._course = find_course(view.game)
        self._seeds = Random(seed)
        self.saved = SavedProgress(self, lambda: None, self._show)
        self.table = BoardTable(self, view)
        self._report = self.html("rt-live", "rt-report")
        self._buttons = Buttons(self)
        self._body = self.box("rt-stack")
        self._begin(self._seeds.getrandbits(32))
        # Each visit has other questions, so none is shown in the page that is stored with the notebook.
        self._report.value = tag("div", self.words(say("choosing-question")), "rt-aside")
        self.arrange(self._report, self._body, *self.saved.widgets)

    def restore(self, place: Any) -> None:
        seed, answers = place
        self._begin(seed)
        for answer in answers:
            if self.exam.question:
                self.exam.answer(frozenset(answer) if isinstance(answer, list) else answer)
        self._show()

    def transcript(self) -> str:
        return self.words(say("exam-length", count=self.exam.length))

    def _begin(self, seed: int) -> None:
        self._seed = seed
        self.exam = Exam(self._course, Random(seed))

    def _again(self) -> None:
        self._begin(self._seeds.getrandbits(32))
        self._keep_place()
        self._show()

    def _keep_place(self) -> None:
        answers = [
            sorted(given) if isinstance(given, frozenset) else given for _, given in self.exam.answered
        ]
        self.remember([self._seed, answers])

    def _answer(self, answer: Answer) -> None:
        exam, drill = self.exam, self.exam.question
        assert drill is not None
        exam.answer(answer)
        self._show()
        self._keep_place()
        self.saved.record(lambda learner, now: reviewed(learner, drill, answer, now))
        if exam.question is None:
            game = self._course.game.id
            self.saved.record(
                lambda learner, now: learner.examined(game, ExamResult(now, exam.right, exam.length))
            )

    def _show(self) -> None:
        exam = self.exam
        if exam.question is None:
            self._show_result()
            return
        number = len(exam.answered) + 1
        counter = self.words(say("exam-progress", number=number, count=exam.length))
        bar = Markup('<progress aria-hidden="true" value="{}" max="{}"></progress>').format(
            number, exam.length
        )
        self._report.value = tag("div", bar + counter, "rt-counter")
        self.table.heading.value = heading(
            exam.question, say("question-number", number=number), self.language
        )
        Asking(self.table, exam.question, self._answer).show()
        self._body.children = (self.table.widget,)

    def _show_result(self) -> None:
        exam, game, language = self.exam, self._course.game, self.language
        ready = passes(exam.right, exam.length)
        score = self.words(say("exam-score", right=exam.right, asked=exam.length))
        headline = say("exam-ready") if ready else say("exam-not-ready")
        report = verdict(headline, language, score, look="rt-good" if ready else "rt-warning")
        rules = [
            tag("li", [rule_link(game, rule, language), " ", self.words(game.notes[rule].text)])
            for rule in exam.to_reread
        ]
        if rules:
            report += tag("h2", self.words(say("exam-reread"))) + tag("ul", rules, "rt-reread")
        page, label = ("play", say("exam-go-play")) if ready else ("practice", say("exam-go-practise"))
        self._report.value = report + tag(
            "p", link(f"{page}.ipynb", self.words(label), "rt-button rt-primary")
        )
        reviews = [
            Action(say("exam-review", number=index + 1), partial(self._review, index))
            for index, (drill, answer) in enumerate(exam.answered)
            if answer != drill.answer
        ]
        self._buttons.show([*reviews, Action(say("exam-again"), self._again)])
        self._body.children = (self._buttons.widget,)

    def _review(self, index: int) -> None:
        drill, answer = self.exam.answered[index]
        self._report.value = ""
        self.table.heading.value = heading(drill, say("question-number", number=index + 1), self.language)
        show_mistake(self.table, drill, answer, Action(say("exam-back"), self._show_result, "primary", "n"))
        self._body.children = (self.table.widget,)
