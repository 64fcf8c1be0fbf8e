"""Readers of the bookmarks, exams and progress that earlier releases stored."""

from __future__ import annotations

from typing import Any

import attrs

from rulebook_engine import InputError
from rulebook_engine.core.schema import MoveText, Prose, Verbatim, structure, tidy
from rulebook_engine.teaching.progress.learner import AnswerSheet, Learner
from rulebook_engine.teaching.progress.record import Progress
from rulebook_widgets.activities.learning.bookmarks import (
    ExamBookmark,
    LessonBookmark,
    LessonBookmarks,
    PracticeBookmark,
)
from rulebook_widgets.activities.slots import Setting
from rulebook_widgets.activities.storage import Storage
from rulebook_widgets.activities.stored_values import Stored

# Beside progress of format 2, an exam was stored as `exam:GAME:LEARNER`.
EARLIER_EXAMS = "exam:"


def lesson_bookmarks(stored: Stored, learner: str) -> LessonBookmarks | None:
    """Format 1 held the open exercise and its moves, for whoever was at work."""
    if stored.format != 1:
        return None
    chosen, moves = structure(stored.content, tuple[Verbatim, tuple[MoveText, ...]])
    return {learner: LessonBookmark(chosen, {chosen: moves})}


def practice_bookmark(stored: Stored) -> PracticeBookmark | None:
    """A list holds only the learner and the tally."""
    if not isinstance(stored.content, list):
        return None
    return PracticeBookmark(*structure(stored.content, tuple[str, int, int]))


def exam_bookmark(stored: Stored) -> ExamBookmark | None:
    """A number is the exam's seed."""
    return ExamBookmark(stored.content) if isinstance(stored.content, int) else None


def answers_in_first_exam(stored: Stored) -> int | None:
    """How many answers a bookmark of format 1 holds. Its seed now gives other questions."""
    return len(structure(stored.content, tuple[int, list[Any]])[1]) if stored.format == 1 else None


def holds_work(roster: Progress) -> bool:
    """Whether a roster is from before format 3, when it held everyone's work as well as their names."""
    return any(learner != Learner(learner.name) for learner in roster.learners.values())


@attrs.frozen
class _Exam:
    """An exam as it was stored under a key of its own."""

    seed: int
    answers: tuple[tuple[Any, Any], ...]
    finished: bool = False
    packs: dict[str, Prose] = attrs.Factory(dict)

    def as_sheet(self) -> AnswerSheet:
        """The exam as a sheet dated 0, so that any later sheet replaces it."""
        answers = [
            {"question": question, "chosen": given if isinstance(given, list) else [str(given)]}
            for question, given in self.answers
        ]
        boxes = [{"index": index, "pack": pack} for index, pack in self.packs.items()]
        sheet = {"at": 0, "seed": self.seed, "answers": answers, "finished": self.finished, "boxes": boxes}
        return structure(sheet, AnswerSheet)


def with_earlier_exams(progress: Progress, storage: Storage) -> Progress:
    """The progress with earlier exams in their learners' records. A damaged one is passed over."""
    for key in storage.under(EARLIER_EXAMS):
        exam, _, learner = key.removeprefix(EARLIER_EXAMS).partition(":")
        if learner in progress.everyone and (stored := Setting[_Exam](storage, key, _Exam).value):
            try:
                theirs = Learner(sheets={tidy(exam): stored.as_sheet()})
            except InputError:
                continue
            progress = progress.merge(Progress(progress.current, {learner: theirs}))
    return progress
