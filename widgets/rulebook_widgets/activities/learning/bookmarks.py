"""What a tab keeps of each learning activity over a reload or a change of language."""

from __future__ import annotations

from typing import Annotated, TypeAlias

import attrs

from rulebook_engine.core.schema import Between, MoveText, Verbatim
from rulebook_engine.teaching.practice.stored_session import StoredSession
from rulebook_engine.teaching.progress.memory import Grade

# A puzzle gives its last hint again and again, so there is no need to count further.
MOST_HINTS = 5


@attrs.frozen
class Picked:
    """What has been chosen and not yet checked."""

    places: tuple[Verbatim, ...] = ()
    step: int = 0


@attrs.frozen
class Viewing:
    """Which of a solution's boards is shown, and the step that is being watched, if one is."""

    board: int = 0
    step: int | None = None


@attrs.frozen
class RoundBookmark:
    """Where a learner is within one question. Restoring it records nothing a second time."""

    grade: Grade | None = None
    helped: bool = False
    hints: Annotated[int, Between(0, MOST_HINTS)] = 0
    # Of a question: the answer whose verdict is shown.
    given: tuple[str, ...] | None = None
    picked: Picked = attrs.Factory(Picked)
    viewing: Viewing | None = None
    # Of a *do it*: the moves made, and the one that was refused after them.
    moves: tuple[MoveText, ...] = ()
    refused: MoveText | None = None


@attrs.frozen
class LessonBookmark:
    """Where one learner is in a lesson: the open exercise as it stands, and their moves in each."""

    open: Verbatim = ""
    moves: dict[Verbatim, tuple[MoveText, ...]] = attrs.Factory(dict)
    round: RoundBookmark | None = None


# By learner.
LessonBookmarks: TypeAlias = dict[Verbatim, LessonBookmark]


@attrs.frozen
class PracticeBookmark:
    """A session of practice. `answered` and `right` count the questions before the one on the screen."""

    learner: str
    answered: int
    right: int
    found: tuple[str, ...] = ()
    session: StoredSession | None = attrs.field(default=None, metadata={"key": "sitting"})
    round: RoundBookmark = attrs.Factory(RoundBookmark)


@attrs.frozen
class QuickBookmark:
    """Where a tab is in the five-minute exam: what is not yet handed in, or the miss that is looked at."""

    seed: int
    answered: int
    picked: Picked = attrs.Factory(Picked)
    moves: tuple[MoveText, ...] = ()
    looking_at: int | None = None


@attrs.frozen
class ExamBookmark:
    """Where a tab is in an exam: the choice not yet checked, or the missed question that is looked at."""

    seed: int
    answered: int | None = None
    picked: Picked = attrs.Factory(Picked)
    looking_at: int | None = None
    viewing: Viewing = attrs.Factory(Viewing)
    learner: str | None = None
    # None while the tab shows the full exam.
    quick: QuickBookmark | None = None
