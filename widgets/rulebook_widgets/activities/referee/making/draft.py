"""An exercise or example in the making: the moves played, the goal chosen for them, and its file."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from rulebook_engine import InputError, Match
from rulebook_engine.core.messages import Message
from rulebook_engine.core.replay import Replay
from rulebook_engine.teaching.goals import GoalOption
from rulebook_engine.teaching.puzzles.making import SolvedProblem, lesson_file, objectives, work_out
from rulebook_engine.teaching.puzzles.own_files import name_for
from rulebook_widgets.activities.referee.bookmarks import Kind
from rulebook_widgets.activities.referee.making.typed_words import TypedWords
from rulebook_widgets.phrasebook import say

# A longer example can have more comments in its file.
_MOST_COMMENTED_MOVES = 12


class LessonDraft:
    """An exercise or example in the making. It starts with the conditions in `goal` that its moves offer."""

    def __init__(
        self, match: Match[Any], words: TypedWords, kind: Kind, goal: Collection[str], rule: str
    ) -> None:
        self.edition, self.kind = match.edition, kind
        self.played = Replay.of(match.rules, match.start, (outcome.move for outcome in match.played))
        self.offered = objectives(self.edition, self.played)
        self.chosen = [each for each in self.offered if set(each.conditions) <= set(goal)]
        # The solver's result, or why there is none.
        self.problem = self._work_out()
        self._words, self._rule = words, rule

    @property
    def goal(self) -> list[str]:
        return [condition for objective in self.chosen for condition in objective.conditions]

    @property
    def rule(self) -> str:
        """The rule that it teaches: the teacher's choice, or else the likeliest."""
        if isinstance(self.problem, Message) or self._rule in self.problem.rules:
            return self._rule
        return self.problem.rules[0]

    @property
    def labels(self) -> dict[str, Message]:
        """The parts of its words, each with the label of its text field."""
        if self.kind == "exercise":
            return {"title": say("maker-title"), "text": say("maker-task"), "why": say("maker-why")}
        numbers = range(1, min(len(self.played.moves), _MOST_COMMENTED_MOVES) + 1)
        comments = {f"move-{number}": say("maker-before-move", number=number) for number in numbers}
        return {
            "title": say("maker-title"),
            "text": say("maker-opening"),
            **comments,
            "end": say("maker-end"),
        }

    def make_into(self, kind: Kind) -> None:
        self.kind = kind

    def teach(self, rule: str) -> None:
        self._rule = rule

    def toggle(self, objective: GoalOption) -> None:
        self.chosen = [each for each in self.offered if (each in self.chosen) != (each == objective)]
        self.problem = self._work_out()

    def title(self) -> str:
        titles: list[str] = [parts["title"] for parts in self._words.table(["title"]).values()]
        if not titles:
            raise InputError(say("maker-needs-title"))
        return titles[0]

    def name(self) -> str:
        """The name of its file, without the ending."""
        name = name_for(self.title()) or self.edition.game.id
        return name if self.kind == "exercise" else f"{name}-example"

    def file(self) -> str:
        words, start = self._words.table(self.labels), self.played.start
        if not any("text" in parts for parts in words.values()):
            for language in self._words.languages:
                words.setdefault(language, {})["text"] = self._default_text(language)
        if self.kind == "example":
            return lesson_file(self.edition, start, self.played.moves, words)
        if isinstance(self.problem, Message):
            raise InputError(self.problem)
        table = self.problem.table(self.rule)
        return lesson_file(self.edition, start, self.problem.solution, words, exercise=table)

    def _default_text(self, language: str) -> str:
        sentences = [each.label for each in self.chosen] if self.kind == "exercise" else [say("maker-start")]
        return ("" if language == "ja" else " ").join(sentence.text(language) for sentence in sentences)

    def _work_out(self) -> SolvedProblem[Any] | Message:
        if not self.chosen:
            return say("maker-choose") if self.offered else say("maker-no-goal")
        try:
            return work_out(self.edition, self.played, self.goal)
        except InputError as error:
            return error.problem
