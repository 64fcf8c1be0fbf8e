"""Worked examples on a board: one to step through, several to choose from, or one to play on."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from rulebook_engine import Match
from rulebook_engine.core.examples import Example
from rulebook_engine.core.replay import replay
from rulebook_widgets.markup import folded, step_text, tag
from rulebook_widgets.panels.controls import Action, Buttons, Menus
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.playing import Playing
from rulebook_widgets.panels.stepper import Stepper
from rulebook_widgets.panels.table import BoardTable
from rulebook_widgets.view import Field, View
from rulebook_widgets.words import say

_MOST_TABS = 4


def example_heading(example: Example[Any], language: str) -> Markup:
    """The title, and the mark that says whose example it is."""
    origin = example.scenario.show.origin
    mark = folded(
        say(f"origin-{origin}").text(language), say(f"origin-{origin}-meaning").text(language), "rt-source"
    )
    return tag("strong", example.title.text(language)) + mark


class ExamplePanel(Panel):
    def __init__(self, view: View[Any], examples: Sequence[Example[Any]], language: str) -> None:
        super().__init__(language, f"{view.game.id}/example/{examples[0].id}+{len(examples) - 1}")
        self.examples = examples
        self.table = BoardTable(self, view)
        self._tabs = Buttons(self, "rt-tabs")
        self._menu = Menus(self, lambda _, chosen: self._choose(chosen))
        self._show(0, 0)
        chooser = self._tabs if len(examples) <= _MOST_TABS else self._menu
        self.arrange(*[chooser.widget] * (len(examples) > 1), self.table.widget)

    def restore(self, place: Any) -> None:
        self._show(*place)

    def transcript(self) -> str:
        lines = []
        for example in self.examples:
            steps = example.steps()
            final = self.table.view.describe(example.scenario.rules, steps[-1].position)
            lines += [self.words(example.title)]
            lines += [f"{number}. {step_text(step, self.language)}" for number, step in enumerate(steps, 1)]
            lines += [
                f"- {self.words(sentence)}" for sentence in (*final, *replay(example.scenario).mismatches)
            ]
        return "\n".join(lines)

    def picture(self) -> str:
        return self.table.picture()

    def _choose(self, chosen: int) -> None:
        self._show(chosen, 0)
        self.remember([chosen, 0])

    def _show(self, chosen: int, step: int) -> None:
        example, count = self.examples[chosen], len(self.examples)
        scenario = example.scenario
        following = (
            Action(say("next-example"), partial(self._choose, chosen + 1)) if chosen + 1 < count else None
        )
        self.table.heading.value = example_heading(example, self.language)
        Stepper(
            self.table,
            scenario.rules,
            example.steps(),
            scenario.show.frame,
            following,
            lambda index: self.remember([chosen, index]),
        ).go(step)
        titles = [(each.title, index) for index, each in enumerate(self.examples)]
        if count > _MOST_TABS:
            self._menu.show([Field("example", say("example-menu"), titles, chosen)])
        elif count > 1:
            self._tabs.show(
                [
                    Action(title, partial(self._choose, index), "chosen" if index == chosen else "plain")
                    for title, index in titles
                ]
            )


class _RememberedPlaying(Playing[Any]):
    def changed(self) -> None:
        self.table.panel.remember(
            [self.match.rules.write_move(outcome.move) for outcome in self.match.played]
        )


class SandboxPanel(Panel):
    """A match with no goal, to try things on."""

    def __init__(
        self, view: View[Any], match: Match[Any], frame: Sequence[str], key: str, language: str
    ) -> None:
        super().__init__(language, f"{view.game.id}/sandbox/{key}")
        self.table = BoardTable(self, view)
        self.table.heading.value = tag("strong", self.words(say("sandbox-title"))) + folded(
            self.words(say("source-stand-in")), self.words(say("sandbox-meaning")), "rt-source"
        )
        self.playing = _RememberedPlaying(self.table, match, frame)
        self.playing.refresh()
        self.arrange(self.table.widget)

    def restore(self, place: Any) -> None:
        self.playing.match.seek(0)
        for move in place:
            self.playing.match.play(move)
        self.playing.refresh()

    def transcript(self) -> str:
        return "\n".join([*self.table.description(), ", ".join(self.playing.match.legal())])

    def picture(self) -> str:
        return self.table.picture()
