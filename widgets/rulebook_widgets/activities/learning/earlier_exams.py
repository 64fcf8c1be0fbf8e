"""Exams that were stored beside progress of format 2, as `exam:GAME:LEARNER`, and not within it."""

from __future__ import annotations

from typing import Any

import attrs

from rulebook_engine.core.schema import Prose, structure, tidy
from rulebook_engine.teaching.progress.learner import AnswerSheet, Learner
from rulebook_engine.teaching.progress.record import Progress
from rulebook_widgets.activities.storage import UNREADABLE, Storage

EARLIER_EXAMS = "exam:"


@attrs.frozen
class _Stored:
    seed: int
    answers: tuple[Any, ...]
    finished: bool = False
    packs: dict[str, Prose] = attrs.Factory(dict)

    def as_sheet(self) -> AnswerSheet:
        """It is dated 0, so that any later sheet replaces it."""
        answers = [
            {"question": question, "chosen": given if isinstance(given, list) else [str(given)]}
            for question, given in self.answers
        ]
        boxes = [{"index": index, "pack": pack} for index, pack in self.packs.items()]
        sheet = {"at": 0, "seed": self.seed, "answers": answers, "finished": self.finished, "boxes": boxes}
        return structure(sheet, AnswerSheet)


def with_earlier_exams(progress: Progress, storage: Storage) -> Progress:
    """The progress with those exams in their learners' records. A damaged one is passed over."""
    for key in storage.under(EARLIER_EXAMS):
        exam, _, learner = key.removeprefix(EARLIER_EXAMS).partition(":")
        if learner in progress.everyone and (stored := storage.setting(key, _Stored)):
            try:
                theirs = Learner(sheets={tidy(exam): stored.as_sheet()})
            except UNREADABLE:
                continue
            progress = progress.merge(Progress(progress.current, {learner: theirs}))
    return progress
