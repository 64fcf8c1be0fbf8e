"""Stepping through captioned boards: back, next and play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from rulebook_engine.core.examples import Step
from rulebook_engine.core.rules import Rules
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import counter, step_caption
from rulebook_widgets.screens.screen import Autoplay, Diagram, Screen
from rulebook_widgets.view import View

_SHORTEST_PAUSE_MILLISECONDS = 900


@dataclass
class Stepper:
    """Captioned boards, and which of them is shown."""

    view: View[Any]
    rules: Rules[Any]
    steps: Sequence[Step[Any]]
    frame: Sequence[str] = ()
    index: int = 0
    is_playing: bool = False

    @property
    def is_at_end(self) -> bool:
        return self.index == len(self.steps) - 1

    def go(self, index: int) -> None:
        onward = index > self.index
        self.index = max(0, min(index, len(self.steps) - 1))
        self.is_playing = self.is_playing and onward and not self.is_at_end

    def draw(self, finish: Action | None = None) -> Screen:
        """The step that is shown. `finish` follows the last step, and can skip the rest."""
        step, number = self.steps[self.index].pointed(), self.index + 1
        count = say("step-count", step=number, steps=len(self.steps))
        return Screen(
            diagram=Diagram(self.view, self.rules, step.position, step.marks, self.frame),
            caption=counter(count, number, len(self.steps)) + step_caption(self.view.game, step),
            actions=self._actions(finish),
            tools=[finish] if finish and not self.is_at_end else [],
            autoplay=Autoplay("next", _SHORTEST_PAUSE_MILLISECONDS, step.caption)
            if self.is_playing
            else None,
        )

    def _actions(self, finish: Action | None) -> list[Action]:
        back = Action(
            say("back"), partial(self.go, self.index - 1), "plain" if self.index else "quiet", "b", True
        )
        onward = Action(
            say("next"), partial(self.go, self.index + 1), "quiet" if self.is_at_end else "primary", "n", True
        )
        if self.is_at_end:
            onward = Action(finish.label, finish.run, "primary", "n") if finish else onward
            return [back, onward, Action(say("from-the-start"), partial(self.go, 0), key="p")]
        if self.is_playing:
            return [back, onward, Action(say("pause"), partial(self.go, self.index), "chosen", "p")]
        return [back, onward, Action(say("play"), self._play, key="p")]

    def _play(self) -> None:
        self.is_playing = True
        self.go(self.index + 1)
