"""The record of a game: each move with the rules that it brought into play, and a slider over all of it."""

from collections.abc import Callable
from typing import Any

from ipywidgets import IntSlider
from markupsafe import Markup

from rulebook_engine import Match
from rulebook_engine.core.examples import Step
from rulebook_engine.core.rules import Outcome
from rulebook_widgets.markup import step_caption, tag
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.words import say

# The log is sent whole after each move; the slider brings earlier moves into it.
_MOVES_SHOWN = 25


class GameLog:
    def __init__(self, panel: Panel, on_seek: Callable[[int], None]) -> None:
        self._panel = panel
        self._on_seek = panel.guard(on_seek)
        self._following = False
        self._entries: dict[int, tuple[Outcome[Any], Markup]] = {}
        self.slider = panel.make(
            IntSlider,
            "rt-field",
            "rt-slider",
            description=panel.words(say("log-slider")),
            continuous_update=False,
        )
        self.slider.observe(self._slide, "value")
        self._lines = panel.html()
        self.widget = panel.box("rt-stack", children=(self.slider, self._lines))

    def show(self, match: Match[Any]) -> None:
        self._following = True
        try:
            with self.slider.hold_sync():
                self.slider.max = len(match.history)
                self.slider.value = match.cursor
        finally:
            self._following = False
        numbers = range(match.cursor, max(0, match.cursor - _MOVES_SHOWN), -1)
        self._entries = {number: self._entry(match, number) for number in numbers}
        title = self._panel.words(say("log-title"))
        entries = [entry for _, entry in self._entries.values()] or [
            tag("p", self._panel.words(say("log-empty")))
        ]
        self._lines.value = Markup(
            '<div class="rt-log" role="region" tabindex="0" aria-label="{}">{}</div>'
        ).format(title, Markup("").join(entries))

    def _entry(self, match: Match[Any], number: int) -> tuple[Outcome[Any], Markup]:
        outcome, language = match.history[number - 1], self._panel.language
        if (known := self._entries.get(number)) and known[0] is outcome:
            return known
        heading = say("log-move", number=number, move=match.rules.name_move(outcome.move)).text(language)
        lines = [step_caption(match.edition.game, Step.of_event(event), language) for event in outcome.events]
        return outcome, tag("div", [tag("strong", heading), *lines], "rt-log-entry")

    def _slide(self, change: dict[str, Any]) -> None:
        if not self._following:
            self._on_seek(change["new"])
