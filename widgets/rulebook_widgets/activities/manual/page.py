"""The page of a manual's figures. One at a time is opened where it stands, to be stepped through or tried."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import attrs

from rulebook_engine import Match
from rulebook_engine.core.examples import Example, Step, find_example
from rulebook_engine.core.game import Edition
from rulebook_engine.manual.outline import figures
from rulebook_widgets.activities.activity import Bookmarked, NoLongerFitsError, Visit
from rulebook_widgets.activities.box.notice import BoxNotice
from rulebook_widgets.activities.example import short_steps
from rulebook_widgets.activities.manual.stills import (
    board_still,
    box_exhibits,
    components_still,
    figure_components,
    figure_heading,
)
from rulebook_widgets.activities.manual.surroundings import Surroundings
from rulebook_widgets.activities.moves import History, MoveMaker
from rulebook_widgets.activities.older_formats import examples_bookmark, examples_key
from rulebook_widgets.activities.stepper import Stepper
from rulebook_widgets.activities.stored_values import Stored
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Action
from rulebook_widgets.screens.screen import Lasting, Part, Screen, Section, StageSpot, buttons
from rulebook_widgets.screens.text import transcript
from rulebook_widgets.screens.tree import Node, tag
from rulebook_widgets.view import View


@attrs.frozen
class FigureBookmark:
    """Which figure is open, at which step, and the moves made if it is being tried."""

    figure: str
    step: int
    tried: History | None = None


class _Open(NamedTuple):
    """The figure that is open. `moves` is there while it is being tried."""

    figure: str
    stepper: Stepper
    moves: MoveMaker | None = None


class Manual(Bookmarked[FigureBookmark]):
    """Every figure of a manual, among `surroundings`: our headings, or the lines of a copy."""

    bookmark_type = FigureBookmark
    reads_without_engine = True

    def __init__(
        self, view: View[Any], base: Edition[Any], language: str, surroundings: Surroundings | None = None
    ) -> None:
        self._around = surroundings or Surroundings.of_outline(view.game)
        super().__init__(f"{view.game.id}/{self._around.name}", language)
        self.former_key = None if surroundings else examples_key(view.game.id)
        self.view = view
        self._figures = figures(view.game)
        self._numbers = {name: number for number, name in enumerate(self._figures, 1)}
        self._examples: dict[str, Example[Any]] = {
            name: find_example(view.game, each.example)
            for name, each in self._figures.items()
            if each.example
        }
        self._steps: dict[str, list[Step[Any]]] = {
            name: short_steps(view, example) for name, example in self._examples.items()
        }
        self._boards: dict[str, Node] = {}
        self._notice = BoxNotice(self, base)
        self._drawn: tuple[Edition[Any], dict[str, Lasting]] | None = None
        self._open: _Open | None = None

    def bookmark(self) -> FigureBookmark | None:
        if not (opened := self._open):
            return None
        return FigureBookmark(
            opened.figure, opened.stepper.index, History.of(opened.moves.match) if opened.moves else None
        )

    def restore(self, bookmark: FigureBookmark) -> None:
        if bookmark.figure not in self._examples:
            raise NoLongerFitsError
        self._step_through(bookmark.figure, bookmark.step)
        if bookmark.tried:
            bookmark.tried.replay(self._try(bookmark.figure).match)

    def upgrade(self, stored: Stored) -> FigureBookmark | None:
        older = examples_bookmark(self.view.game.id, stored)
        return FigureBookmark(*older) if older else None

    def step_bookmarks(self) -> list[FigureBookmark]:
        """The bookmark of each of `pages` but the first, on which no figure is open."""
        return [
            FigureBookmark(name, index) for name, steps in self._steps.items() for index in range(len(steps))
        ]

    def close_figure(self) -> None:
        self._open = None

    def draw(self) -> Screen:
        return self._page(self._open)

    def pages(self) -> Iterator[Screen]:
        yield self._page(None)
        for name in self._examples:
            yield from (self._page(opened) for opened in self._each_step(name))

    def main_path(self) -> Iterator[Visit]:
        yield Visit(self._page(None), presses=0)

    def transcript(self) -> str:
        """The text around the figures as it was written, and each example after its id in brackets."""
        lines, stills = [], self._stills()
        for lead in self._around.leads:
            lines += [each if isinstance(each, str) else each.text(self.language) for each in lead.lines]
            if name := lead.figure:
                lines += [f"[{self._examples[name].id}]"] if name in self._examples else []
                later = [opened.stepper.draw() for opened in self._each_step(name)]
                still = Screen(
                    below=[part for part in stills[name].parts if part is not self._boards.get(name)]
                )
                lines.append(transcript([still, *later], self.language))
        return "\n".join(lines)

    def _each_step(self, name: str) -> Iterator[_Open]:
        return (_Open(name, self._stepper(name, index)) for index in range(len(self._steps.get(name, ()))))

    def _page(self, opened: _Open | None) -> Screen:
        parts: list[Part] = [*self._around.top]
        stills = self._stills()
        for lead in self._around.leads:
            parts.append(lead.section)
            if not (name := lead.figure):
                continue
            if opened and opened.figure == name:
                parts.append(Section("rt-figure rt-open", [stills[name], StageSpot()]))
            else:
                parts.append(Section("rt-figure", [stills[name], *self._ways_in(name)]))
        # The static site's script counts figures from 1, and starts at (0, 0).
        screen = self._stage(opened) if opened else Screen(step=(0, 0))
        return replace(screen, below=parts, style="rt-manual")

    def _ways_in(self, name: str) -> list[Part]:
        if name not in self._examples:
            return []
        number = self._numbers[name]
        step = Action(say("figure-step", number=number), partial(self._step_through, name, 0))
        trial = Action(say("figure-try", number=number), partial(self._try, name))
        return [buttons([step, trial] if len(self._steps[name]) > 1 else [trial])]

    def _stage(self, opened: _Open) -> Screen:
        name, stepper, moves = opened
        number = self._numbers[name]
        heading = figure_heading(self._figures[name], number) + self._notice.about(
            self._examples[name].scenario
        )
        if not moves:
            screen = stepper.draw(Action(say("sandbox-title"), partial(self._try, name)))
            return replace(screen, heading=heading, subject=name, step=(number, stepper.index))
        back = Action(say("figure-to-steps"), partial(self._step_through, name, 0))
        screen = moves.draw(moves.act, [moves.undo(), moves.redo(), moves.restart()])
        return replace(screen, heading=heading, beside=[buttons([back])], subject=(name, "tried"))

    def _stills(self) -> dict[str, Lasting]:
        store = self._notice.box
        box = store.contents(store.current).edition
        if not self._drawn or self._drawn[0] is not box:
            self._drawn = box, dict(self._draw_stills(box))
        return self._drawn[1]

    def _draw_stills(self, box: Edition[Any]) -> Iterator[tuple[str, Lasting]]:
        """Components are drawn from the owner's box. Examples keep their own, and say where those differ."""
        wanted = any(figure.components for figure in self._figures.values())
        every = box_exhibits(self.view, box, self.language) if wanted else []
        for name, figure in self._figures.items():
            exhibits = figure_components(figure, every)
            exhibits += self.view.figure_exhibits(box.rules, name)
            heading = tag("div", figure_heading(figure, self._numbers[name], exhibits), "rt-figure-title")
            if exhibits or name not in self._examples:
                yield name, Lasting("rt-still", [heading, components_still(exhibits)])
                continue
            example = self._examples[name]
            if name not in self._boards:
                self._boards[name] = board_still(self.view, example, self._steps[name], self.language)
            yield (
                name,
                Lasting("rt-still", [heading, self._notice.about(example.scenario), self._boards[name]]),
            )

    def _stepper(self, name: str, index: int) -> Stepper:
        scenario = self._examples[name].scenario
        stepper = Stepper(self.view, scenario.rules, self._steps[name], scenario.show.frame)
        stepper.go(index)
        return stepper

    def _step_through(self, name: str, index: int) -> None:
        self._open = _Open(name, self._stepper(name, index))

    def _try(self, name: str) -> MoveMaker:
        scenario = self._examples[name].scenario
        moves = MoveMaker(self.view, Match(scenario.edition, scenario.start), scenario.show.frame)
        self._open = _Open(name, self._stepper(name, 0), moves)
        return moves
