"""Worked examples to step through, shown one at a time on one board."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from rulebook_engine.core.examples import Example, Step
from rulebook_engine.core.game import Edition
from rulebook_engine.core.retelling import cited_once
from rulebook_widgets.activities.activity import Bookmarked, NoLongerFitsError, Visit, paged
from rulebook_widgets.activities.box.notice import BoxNotice
from rulebook_widgets.activities.stepper import Stepper
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action, Menu
from rulebook_widgets.screens.screen import Part, Screen, buttons, menus
from rulebook_widgets.screens.tree import Node, folded, tag
from rulebook_widgets.view import View

_MOST_TABS = 4


def example_heading(example: Example[Any]) -> Node:
    """The title, and the mark that says whose example it is."""
    origin = "own" if example.is_own else example.scenario.show.origin
    mark = folded(say(f"origin-{origin}"), say(f"origin-{origin}-meaning"), "rt-source")
    return tag("strong", example.title) + mark


def short_steps(view: View[Any], example: Example[Any]) -> list[Step[Any]]:
    """The example as a learner steps through it. One in which next to nothing happens is told in full."""
    steps = example.steps()
    retold = view.retell(steps)
    return list(cited_once(view.game, retold if any(step.rule for step in retold) else steps))


class ExampleBookmark(NamedTuple):
    """Which example is open, and at which step."""

    example: int
    step: int


class Examples(Bookmarked[ExampleBookmark]):
    """Worked examples, of which one is on the board. Next doesn't lead to those in `more`."""

    bookmark_type = ExampleBookmark
    reads_without_engine = True

    def __init__(
        self,
        view: View[Any],
        examples: Sequence[Example[Any]],
        language: str,
        base: Edition[Any] | None = None,
        more: Sequence[Example[Any]] = (),
    ) -> None:
        self._main_count = len(examples)
        examples = [*examples, *more]
        super().__init__(f"{view.game.id}/example/{examples[0].id}+{len(examples) - 1}", language)
        self.view = view
        self.examples = examples
        self._steps: dict[int, list[Step[Any]]] = {}
        self._box = BoxNotice(self, base or view.game.standard)
        self._choose(0)

    def bookmark(self) -> ExampleBookmark:
        return ExampleBookmark(self._chosen, self._stepper.index)

    def restore(self, bookmark: ExampleBookmark) -> None:
        if bookmark.example not in range(len(self.examples)):
            raise NoLongerFitsError
        self._choose(bookmark.example)
        self._stepper.go(bookmark.step)

    def draw(self) -> Screen:
        return self._page(self._chosen, self._stepper)

    def pages(self) -> Iterator[Screen]:
        return self._pages(len(self.examples))

    def main_path(self) -> Iterator[Visit]:
        return paged(self._pages(self._main_count))

    def _pages(self, count: int) -> Iterator[Screen]:
        for chosen in range(count):
            stepper = self._stepper_of(chosen)
            for index in range(len(stepper.steps)):
                yield self._page(chosen, replace(stepper, index=index))

    def _page(self, chosen: int, stepper: Stepper) -> Screen:
        example, is_last = self.examples[chosen], chosen + 1 in (self._main_count, len(self.examples))
        following = None if is_last else Action(say("next-example"), partial(self._choose, chosen + 1))
        return replace(
            stepper.draw(following),
            above=self._chooser(chosen),
            heading=example_heading(example) + self._box.about(example.scenario),
            subject=chosen,
            step=(chosen, stepper.index),
        )

    def _chooser(self, chosen: int) -> list[Part]:
        titles = [
            (example.title if index < self._main_count else say("example-more", title=example.title), index)
            for index, example in enumerate(self.examples)
        ]
        if len(titles) > _MOST_TABS:
            return [menus([Menu("example", say("example-menu"), titles, chosen, self._choose)])]
        tabs = [
            Action(title, partial(self._choose, index), "chosen" if index == chosen else "plain")
            for title, index in titles
        ]
        return [buttons(tabs, "rt-tabs")] if len(tabs) > 1 else []

    def _stepper_of(self, chosen: int) -> Stepper:
        example = self.examples[chosen]
        scenario = example.scenario
        if chosen not in self._steps:
            self._steps[chosen] = short_steps(self.view, example)
        return Stepper(self.view, scenario.rules, self._steps[chosen], scenario.show.frame)

    def _choose(self, chosen: int) -> None:
        self._stepper, self._chosen = self._stepper_of(chosen), chosen
