"""How long a page takes: the words, presses and questions on its main path, and so its minutes."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.lessons import Lesson
from rulebook_widgets.listing import parsed
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.screens.text import visible_lines
from rulebook_widgets.site.pages.prose import prose

WORDS_A_MINUTE = 200
SECONDS_A_PRESS = 3
SECONDS_A_QUESTION = 30

_CLOSED_FOLD = re.compile(r"<details(?![^>]*\bopen\b)[^>]*>(.*?</summary>)?.*?</details>", re.DOTALL)
_SENTENCE_END = re.compile(r"\n|(?<=[.!?]) ")
_TAG = re.compile(r"</?(?:a|em|strong|code)\b[^>]*>|(<[^>]*>)")


@dataclass(frozen=True)
class Workload:
    """What a learner reads, presses and answers."""

    words: int = 0
    presses: int = 0
    questions: int = 0

    def __add__(self, other: Workload) -> Workload:
        return Workload(
            self.words + other.words, self.presses + other.presses, self.questions + other.questions
        )

    @property
    def minutes(self) -> float:
        seconds = self.presses * SECONDS_A_PRESS + self.questions * SECONDS_A_QUESTION
        return round(self.words / WORDS_A_MINUTE + seconds / 60, 1)

    @property
    def whole_minutes(self) -> int:
        """The figure that a page quotes."""
        return max(1, int(self.minutes + 0.5))


def page_effort(page: Lesson) -> Workload:
    """The effort of an English page. Its cells are run, here in this process."""
    efforts = [*map(prose_effort, page.prose), *map(activity_effort, _activities(page.code))]
    return sum(efforts, Workload())


def prose_effort(markdown: str) -> Workload:
    """The reading that a Markdown cell takes. Of a closed fold, only the summary is read."""
    html = _CLOSED_FOLD.sub(lambda fold: fold[1] or "", prose(markdown))
    return Workload(_count_words([_TAG.sub(lambda tag: " " if tag[1] else "", html)]))


def activity_effort(activity: Activity) -> Workload:
    """A sentence that stays from one screen to the next is read once."""
    effort, before = Workload(), set[str]()
    for visit in activity.main_path():
        shown = _SENTENCE_END.split("\n".join(visible_lines(visit.screen, activity.language)))
        words = _count_words(sentence for sentence in shown if sentence not in before)
        effort, before = effort + Workload(words, visit.presses, visit.questions), set(shown)
    return effort


def _count_words(lines: Iterable[str]) -> int:
    return sum(any(map(str.isalnum, word)) for line in lines for word in line.split())


def _activities(cells: Iterable[str]) -> Iterator[Activity]:
    names: dict[str, Any] = {}
    for statement in (statement for cell in cells for statement in parsed(cell).body):
        if not isinstance(statement, ast.Expr):
            exec(compile(ast.Module([statement], []), "<cell>", "exec"), names)
        elif isinstance(shown := eval(ast.unparse(statement), names), Panel):
            yield shown.activity
            shown.close()
