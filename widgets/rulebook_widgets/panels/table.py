"""A board with its caption, buttons and status. A `Stepper` or a `Playing` takes it over to drive it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Generic

from ipywidgets import Widget
from markupsafe import Markup

from rulebook_engine.core.events import Mark, P
from rulebook_engine.core.rules import Rules
from rulebook_widgets.board.live import LiveBoard
from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.markup import folded, tag
from rulebook_widgets.panels.controls import Action, Buttons
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.view import View
from rulebook_widgets.words import say


def status_html(
    view: View[P], rules: Rules[P], position: P, described: Sequence[str], language: str, bare: bool = False
) -> Markup:
    """What lies beside the board, and under it the whole position in words; if `bare`, the words alone."""
    words = [
        tag("ul", (tag("li", sentence) for sentence in described)),
        tag("p", say("keys-help").text(language)),
    ]
    summary = say("board-in-words").text(language)
    beside = Markup() if bare else view.status(rules, position, language)
    return beside + folded(summary, words, "rt-in-words rt-keep-words")


class BoardTable(Generic[P]):
    """Put `widget` in the panel. `heading` is the owner's to fill; `show` sets all the rest."""

    def __init__(self, panel: Panel, view: View[P]) -> None:
        self.panel = panel
        self.view = view
        self.board = LiveBoard(panel.layout, panel.guard, panel.language, panel.words(say("board-label")))
        panel.own(*self.board.parts)
        self.heading = panel.html("rt-heading")
        self.caption = panel.html("rt-caption", "rt-live")
        self.actions = Buttons(panel, "rt-actions")
        self.tools = Buttons(panel, "rt-tools")
        self._status = panel.html("rt-status")
        self._side = panel.box("rt-side")
        self._description: list[str] = []
        self.widget = panel.box("rt-table", children=(self.heading, self.board.widget, self._side))

    def show(
        self,
        rules: Rules[P],
        position: P,
        caption: Markup,
        *,
        marks: Sequence[Mark] = (),
        frame: Sequence[str] = (),
        actions: Sequence[Action] = (),
        tools: Sequence[Action] = (),
        extras: Sequence[Widget] = (),
        hide_status: bool = False,
        on_place: Callable[[str], None] | None = None,
        on_drag: Callable[[str, str], None] | None = None,
    ) -> None:
        language = self.panel.language
        # The board goes first, as it is what the learner is watching.
        self.board.show(self.view.picture(rules, position, language, frame, marks))
        self.board.on_place, self.board.on_drag = on_place, on_drag
        self.actions.show(actions)
        self.tools.show(tools)
        self._description = [sentence.text(language) for sentence in self.view.describe(rules, position)]
        self._status.value = status_html(self.view, rules, position, self._description, language, hide_status)
        self._side.children = (self.caption, self.actions.widget, self.tools.widget, *extras, self._status)
        # The caption goes last, so that all is in place when a screen reader announces it.
        self.caption.value = caption

    def description(self) -> list[str]:
        """The position now shown, in sentences."""
        return self._description

    def picture(self) -> str:
        return scene_svg(self.board.scene, " ".join(self._description))
