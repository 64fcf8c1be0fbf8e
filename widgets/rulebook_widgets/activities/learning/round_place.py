"""Where a learner is within one question, as a tab keeps it over a reload or a change of language."""

from __future__ import annotations

from typing import Annotated

import attrs

from rulebook_engine.core.schema import Between, MoveText
from rulebook_engine.teaching.progress.memory import Grade
from rulebook_widgets.activities.learning.answering import Picked
from rulebook_widgets.activities.learning.outcomes import Viewing

# A puzzle gives its last hint again and again, so there is no need to count further.
MOST_HINTS = 5


@attrs.frozen
class RoundPlace:
    """Restoring it shows everything again, and records nothing a second time."""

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
