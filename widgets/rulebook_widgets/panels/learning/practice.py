"""The practice page: drills without end, on the rules that this learner is weakest on."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Any

from markupsafe import Markup

from rulebook_engine.teaching.course import Answer, Misconception, find_course
from rulebook_engine.teaching.exercises import Exercise
from rulebook_engine.teaching.practice import Practice, due_rules
from rulebook_engine.teaching.progress import now
from rulebook_engine.teaching.quizzes import Prediction
from rulebook_widgets.panels.controls import Action
from rulebook_widgets.panels.learning.saved import SavedProgress
from rulebook_widgets.panels.learning.stage import Stage
from rulebook_widgets.panels.learning.wording import correction, verdict
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.view import View
from rulebook_widgets.words import say


class PracticePanel(Panel):
    def __init__(self, view: View[Any], language: str, seed: int | None = None) -> None:
        super().__init__(language, f"{view.game.id}/practice")
        self._course = find_course(view.game)
        self._practice = Practice(self._course, Random(seed))
        self._answered = self._right = 0
        self._found: list[Misconception] = []
        self.saved = SavedProgress(self, self._show_tally, self._next)
        self.stage = Stage(self, view, self.saved)
        self._tally = self.html("rt-aside", "rt-score")
        self._findings = self.html("rt-live", "rt-findings")
        # The first question waits for the browser to say what the learner needs.
        self._tally.value = self.words(say("choosing-question"))
        self._body = self.box("rt-stack")
        self.arrange(self._tally, self._body, self._findings, *self.saved.widgets)

    def transcript(self) -> str:
        notes = self._course.game.notes
        drilled = {mistake.rule for mistake in self._course.misconceptions}
        titles = [note.title for rule, note in notes.items() if rule in drilled]
        return self.words(say("practice-covers", rules=titles))

    def _next(self) -> None:
        self.current = self._practice.next(self.saved.learner, now())
        onward = Action(say("next-question"), self._next, "primary", "n")
        if isinstance(self.current, Exercise):
            self.stage.show_exercise(self.current, onward)
        else:
            title = say("question-number", number=self._answered + 1)
            self.stage.show_drill(self.current, title, onward, partial(self._note, self.current))
        self._body.children = (self.stage.table.widget,)
        self._show_tally()

    def _note(self, drill: Prediction[Any], answer: Answer, helped: bool) -> None:
        self._answered += 1
        self._right += answer == drill.answer
        found = None if helped else self._practice.observe(drill, answer)
        if found and found not in self._found:
            self._found.insert(0, found)
            self._findings.value = Markup("").join(map(self._finding, self._found))
        self._show_tally()

    def _finding(self, mistake: Misconception) -> Markup:
        told = correction(self._course, mistake, self.language)
        return verdict(say("diagnosis"), self.language, told, look="rt-warning")

    def _show_tally(self) -> None:
        due = len(due_rules(self._course.game, self.saved.learner, now()))
        so_far = [say("practice-tally", right=self._right, asked=self._answered)] * bool(self._answered)
        self._tally.value = " ".join(map(self.words, [*so_far, say("practice-due", count=due)]))
