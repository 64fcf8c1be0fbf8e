"""What moves led to, on the board: as the learner counted and in fact, or step by step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.events import Mark
from rulebook_engine.core.examples import Step
from rulebook_engine.teaching.puzzle import Contrast
from rulebook_engine.teaching.trial import Trial
from rulebook_widgets.markup import tag
from rulebook_widgets.panels.controls import Action
from rulebook_widgets.panels.stepper import Stepper
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.words import say


def traces(trial: Trial[Any]) -> list[Mark]:
    """Where pieces went, and which left the board."""
    return [mark for event in trial.events for mark in event.marks if mark.kind in ("travel", "gone")]


def watching(table: BoardTable[Any], trial: Trial[Any], frame: Sequence[str], back: Action) -> list[Action]:
    """The button that steps through a trial, if anything happened in it."""
    steps = [Step(trial.start, say("before-the-move")), *trial.steps()]

    def watch() -> None:
        Stepper(table, trial.rules, steps, frame, back).go(0)

    return [Action(say("watch"), watch, key="w")] if len(steps) > 1 else []


@dataclass(frozen=True)
class BothOutcomes:
    """`show` takes over the table, with a switch between the two boards."""

    table: BoardTable[Any]
    contrast: Contrast[Any]
    frame: Sequence[str]
    caption: Markup
    onward: Action

    def show(self, in_fact: bool = True) -> None:
        contrast = self.contrast
        trial = contrast.actual if in_fact else contrast.expected
        marks = contrast.actual_marks if in_fact else contrast.expected_marks
        shown = say("board-in-fact") if in_fact else say("board-as-counted")
        prompt = tag("div", self.table.panel.words(shown), "rt-prompt")
        switch = [
            Action(say("as-counted"), partial(self.show, False), "plain" if in_fact else "chosen"),
            Action(say("in-fact"), self.show, "chosen" if in_fact else "plain"),
        ]
        self.table.show(
            contrast.actual.rules,
            trial.end,
            self.caption + prompt if contrast.has_two_boards else self.caption,
            marks=[*traces(trial), *marks],
            frame=self.frame,
            actions=[*switch, self.onward] if contrast.has_two_boards else [self.onward],
            tools=watching(self.table, contrast.actual, self.frame, Action(say("carry-on"), self.show)),
        )
