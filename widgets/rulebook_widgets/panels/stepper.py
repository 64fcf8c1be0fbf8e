"""Stepping through captioned boards: back, next and play."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic

from markupsafe import Markup

from rulebook_engine.core.events import P
from rulebook_engine.core.examples import Step
from rulebook_engine.core.game import Game
from rulebook_engine.core.rules import Rules
from rulebook_widgets.markup import step_caption, tag
from rulebook_widgets.panels.controls import Action
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.words import say


def counted_caption(game: Game[P], steps: Sequence[Step[P]], index: int, language: str) -> Markup:
    bar = Markup('<progress aria-hidden="true" value="{}" max="{}"></progress>').format(index + 1, len(steps))
    count = say("step-count", step=index + 1, steps=len(steps)).text(language)
    return tag("div", bar + count, "rt-counter") + step_caption(game, steps[index], language)


@dataclass
class Stepper(Generic[P]):
    """`go(0)` takes over the table. `finish` follows the last step, and can skip the rest."""

    table: BoardTable[P]
    rules: Rules[P]
    steps: Sequence[Step[P]]
    frame: Sequence[str] = ()
    finish: Action | None = None
    on_step: Callable[[int], None] | None = None
    index: int = 0
    playing: bool = False

    def go(self, index: int) -> None:
        self.index = max(0, min(index, len(self.steps) - 1))
        at_end = self.index == len(self.steps) - 1
        self.playing = self.playing and not at_end
        step = self.steps[self.index]
        self.table.show(
            self.rules,
            step.position,
            counted_caption(self.table.view.game, self.steps, self.index, self.table.panel.language),
            marks=step.marks,
            frame=self.frame,
            actions=self._actions(at_end),
            tools=[self.finish] if self.finish and not at_end else [],
        )

    def _actions(self, at_end: bool) -> list[Action]:
        back = Action(
            say("back"), partial(self._turn, -1), "plain" if self.index else "quiet", "b", repeats=True
        )
        onward = Action(
            say("next"), partial(self._turn, 1), "quiet" if at_end else "primary", "n", repeats=True
        )
        if at_end and self.finish:
            onward = Action(self.finish.label, self.finish.run, "primary", "n")
        if at_end:
            return [back, onward, Action(say("from-the-start"), partial(self._turn, -self.index), key="p")]
        if self.playing:
            return [back, onward, Action(say("pause"), self._toggle, "playing", "p")]
        return [back, onward, Action(say("play"), self._toggle, key="p")]

    def _turn(self, pages: int) -> None:
        self.playing = self.playing and pages >= 0
        self.go(self.index + pages)
        if self.on_step:
            self.on_step(self.index)

    def _toggle(self) -> None:
        self.playing = not self.playing
        self._turn(int(self.playing))
