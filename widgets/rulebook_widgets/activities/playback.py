"""What a bot or the game itself did, played out on the board at a pace that one can follow."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rulebook_engine.core.examples import Step
from rulebook_engine.core.rules import Rules
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.pieces import counter, step_caption
from rulebook_widgets.screens.screen import Autoplay, Diagram, Screen
from rulebook_widgets.view import View

# A piece that only moves is taken in at a glance. Anything else has a caption to read.
_TRAVEL_MILLISECONDS, _EVENT_MILLISECONDS = 650, 1600


def visible_steps(before: object, steps: Sequence[Step[Any]]) -> list[Step[Any]]:
    """The steps in which something happens on the board, as against those that give reasons."""
    earlier = [before, *(step.position for step in steps)]
    return [
        step
        for step, position in zip(steps, earlier, strict=False)
        if step.marks and (step.position != position or any(mark.kind == "bad" for mark in step.marks))
    ]


@dataclass
class Playback:
    """Steps that play by themselves. `finish` is called after the last step, or to skip the rest."""

    view: View[Any]
    rules: Rules[Any]
    steps: Sequence[Step[Any]]
    finish: Callable[[], None]
    index: int = 0
    is_paused: bool = False

    def draw(self) -> Screen:
        step, number = self.steps[self.index].pointed(), self.index + 1
        count = say("step-count", step=number, steps=len(self.steps))
        only_travels = all(mark.kind == "travel" for mark in step.marks)
        pause = _TRAVEL_MILLISECONDS if only_travels else _EVENT_MILLISECONDS
        return Screen(
            diagram=Diagram(
                self.view, self.rules, step.position, step.marks, on_place=lambda _: self.finish()
            ),
            caption=counter(count, number, len(self.steps)) + step_caption(self.view.game, step),
            actions=[
                Action(say("playback-skip"), self.finish, "primary", "n"),
                Action(say("play") if self.is_paused else say("pause"), self._toggle_pause, key="p"),
                Action(say("next"), self._advance, repeats=True),
            ],
            autoplay=None if self.is_paused else Autoplay("next", pause),
        )

    def _toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def _advance(self) -> None:
        if self.index + 1 < len(self.steps):
            self.index += 1
        else:
            self.finish()
