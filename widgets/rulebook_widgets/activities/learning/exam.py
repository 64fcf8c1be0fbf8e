"""“Am I ready to play?”: no hints and no verdicts until the end, and then the rules to reread."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any
from zlib import crc32

import attrs

from rulebook_engine import InputError
from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import Message
from rulebook_engine.core.schema import Prose
from rulebook_engine.teaching.course import Answer, Course, find_course
from rulebook_engine.teaching.drills import Topic
from rulebook_engine.teaching.exam import Exam, passes
from rulebook_engine.teaching.practice import reviewed
from rulebook_engine.teaching.quizzes import Prediction
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.box_notice import BoxNotice
from rulebook_widgets.activities.learning.answering import AnswerPicker
from rulebook_widgets.activities.learning.drill_box import pack_text, supply_from
from rulebook_widgets.activities.learning.outcomes import Solution
from rulebook_widgets.activities.learning.saved import SavedProgress
from rulebook_widgets.activities.learning.wording import heading, rule_list, verdict
from rulebook_widgets.markup import counter, link, live, notice, tag
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.screen import Screen, buttons
from rulebook_widgets.view import View
from rulebook_widgets.words import say


@attrs.frozen
class _Stored:
    seed: int
    # Each question's fingerprint, with the answer that was given.
    answers: tuple[Any, ...]
    finished: bool = False
    # The owner's box, under the index of each question from which it was another. At first it is our pack.
    packs: dict[str, Prose] = attrs.Factory(dict)


def _as_json(answer: Answer) -> object:
    return sorted(answer) if isinstance(answer, frozenset) else answer


def _fingerprint(drill: Prediction[Any]) -> int:
    """Tells whether a seed still gives the question that a stored answer was for, with the same answer."""
    scenario, rules = drill.scenario, drill.scenario.rules
    moves = [rules.write_move(scripted.move) for scripted in scenario.moves]
    asked: list[object] = [rules.write_position(scenario.start), moves, drill.question.id, drill.about]
    asked.append(_as_json(drill.answer))
    return crc32(json.dumps(asked, sort_keys=True).encode())


class ExamPaper(Activity):
    """Each learner's exam is stored under their id after every answer, so it counts only as theirs."""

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
        # Why the exam is not where the learner left it, until their next answer.
        self._setback: Message | None = None
        self._prefix = f"exam:{view.game.id}{'' if seed is None else f'/{seed}'}:"
        self.storage.watch(self._prefix)

    def follow_storage(self) -> None:
        self.saved.read()
        if self._learner != self.saved.progress.learner_id:
            self._learner = self.saved.progress.learner_id
            self._carry_on_or_begin()
        elif (stored := self._stored()) and self._is_behind(stored):
            self._resume(stored)

    def upgrade_place(self, place: Any) -> Any:
        """Format 1 kept a seed and answers, and the seed now gives other questions. Each left a review."""
        _, answers = place
        if answers and self._stored() is None:
            is_finished = len(answers) >= self.exam.length
            self._setback = say("exam-outdated-result" if is_finished else "exam-starts-again")
        return self._seed

    def restore(self, place: Any) -> None:
        """A finished exam comes back only in the tab that showed it."""
        if (stored := self._stored()) and stored.seed == place and stored.finished:
            self._resume(stored)

    def draw(self) -> Screen:
        if self._learner is None:
            # Each visit has other questions, so none is shown in the page that is stored with the notebook.
            return Screen(
                above=[tag("div", say("choosing-question").text(self.language), "rt-aside")], style="rt-full"
            )
        if self._looking_back:
            index, solution = self._looking_back
            back = Action(say("exam-back"), partial(setattr, self, "_looking_back", None), "primary", "n")
            screen = self._numbered(solution.draw([back]), self.exam.answered[index][0], index + 1)
        elif self._picker and self.exam.question:
            number, length = len(self.exam.answered) + 1, self.exam.length
            words = say("exam-progress", number=number, count=length).text(self.language)
            screen = self._numbered(self._picker.draw(self._answer), self.exam.question, number)
            screen = replace(screen, above=[live(counter(words, number, length), "rt-report")])
        else:
            screen = self._result()
        setback = live(notice(self._setback.text(self.language), "rt-warning") if self._setback else "")
        return replace(
            screen,
            above=[self.saved.notices(), setback, *screen.above],
            style="rt-full",
            subject=(self.exam, len(self.exam.answered)),
            place=self._seed,
        )

    def pages(self) -> Iterator[Screen]:
        length = Exam(self._course, Random(0)).length
        yield Screen(above=[tag("p", say("exam-length", count=length).text(self.language))])

    def _numbered(self, screen: Screen, drill: Prediction[Any], number: int) -> Screen:
        title = heading(drill, say("question-number", number=number), self.language)
        return replace(screen, heading=title + self._notice.about(drill.scenario))

    def _result(self) -> Screen:
        exam, game, language = self.exam, self.view.game, self.language
        ready = passes(exam.right, exam.length)
        score = say("exam-score", right=exam.right, asked=exam.length).text(language)
        headline = say("exam-ready") if ready else say("exam-not-ready")
        report = verdict(headline, language, score, look="rt-good" if ready else "rt-warning")
        if exam.to_reread:
            report += tag("h2", say("exam-reread").text(language)) + rule_list(game, exam.to_reread, language)
        page, label = ("play", say("exam-go-play")) if ready else ("practice", say("exam-go-practise"))
        report += tag("p", link(f"{page}.ipynb", label.text(language), "rt-button rt-primary"))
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

    def _stored(self) -> _Stored | None:
        return self.storage.setting(f"{self._prefix}{self._learner}", _Stored)

    def _is_behind(self, stored: _Stored) -> bool:
        """Whether another tab has gone further in this exam, or has begun one while this has no answers."""
        mine = len(self.exam.answered)
        return len(stored.answers) > mine and (stored.seed == self._seed if mine else not stored.finished)

    def _carry_on_or_begin(self) -> None:
        if (stored := self._stored()) and not stored.finished:
            self._resume(stored)
        else:
            self._begin(self._seeds.getrandbits(32))

    def _begin(self, seed: int, packs: Sequence[str] = ()) -> None:
        """`packs` are the boxes of the first questions. The rest take the box as it is by then."""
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
        self._picker = self.exam.question and AnswerPicker(self.view, self.exam.question, self.language)
        self._looking_back: tuple[int, Solution] | None = None

    def _resume(self, stored: _Stored) -> None:
        """An answer is kept only as long as the seed gives the very question that it was for."""
        packs = [""]
        for index in range(len(stored.answers)):
            packs.append(stored.packs.get(str(index), packs[-1]))
        self._begin(stored.seed, packs[1:])
        with self.if_it_still_fits():
            for fingerprint, answer in stored.answers:
                if not self.exam.question or fingerprint != _fingerprint(self.exam.question):
                    break
                self.exam.answer(frozenset(answer) if isinstance(answer, list) else answer)
        self._ask()
        if (kept := len(self.exam.answered)) == len(stored.answers):
            return
        if stored.finished:
            self._begin(self._seeds.getrandbits(32))
            self._setback = say("exam-outdated-result")
        else:
            self._setback = say("exam-goes-back", number=kept + 1) if kept else say("exam-starts-again")
            self._keep()

    def _keep(self) -> None:
        answers = [[_fingerprint(drill), _as_json(given)] for drill, given in self.exam.answered]
        stored = {"seed": self._seed, "answers": answers, "finished": self.exam.question is None}
        used = enumerate(pairwise(["", *self._packs[: len(answers)]]))
        packs = {str(index): pack for index, (before, pack) in used if pack != before}
        self.storage.keep(f"{self._prefix}{self._learner}", stored | ({"packs": packs} if packs else {}))

    def _answer(self, answer: Answer) -> None:
        exam, drill = self.exam, self.exam.question
        assert drill is not None
        exam.answer(answer)
        self._setback = None
        self._ask()
        self._keep()
        self.saved.record(lambda learner, now: reviewed(learner, drill, answer, now))
        if exam.question is None:
            game = self.view.game.id
            self.saved.record(lambda learner, now: learner.examined(game, exam.right, exam.length, now.at))

    def _look_back(self, index: int) -> None:
        drill, answer = self.exam.answered[index]
        self._looking_back = index, Solution.of_mistake(self.view, drill, self.language, answer)
