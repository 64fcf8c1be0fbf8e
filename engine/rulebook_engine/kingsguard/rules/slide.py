"""Units slide (⑧)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from rulebook_engine.authoring import Message, Move, Refusal, remembered, replaceable, reporting
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.grid import Cell, mark, neighbours, read_cell, spell
from rulebook_engine.kingsguard.pack import Pack
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.rules.forms import report_form_changes
from rulebook_engine.kingsguard.rules.reach import king_stays, no_unit
from rulebook_engine.kingsguard.rules.state import State


@dataclass(frozen=True)
class Slide(Move):
    """A unit takes one step along its line or rank, into an empty cell of the box."""

    source: Cell
    target: Cell

    verb = "slide"
    sample = "slide 2:2 2:1"

    @classmethod
    def legal(cls, state: State) -> Iterable["Slide"]:
        units, monsters = state.units, state.monsters
        return [
            slide
            for target, slides in ways_in(state).items()
            if target not in units and target not in monsters
            for slide in slides
            if slide.source in units
        ]

    def objections(self, state: State) -> Iterator[Refusal]:
        source, target, marks = self.source, self.target, (mark("bad", self.target),)
        if source not in state.units:
            if source == state.pack.board.king_cell:
                yield king_stays(state)
            yield no_unit("slide.step", source)
        if target not in slide_area(state):
            yield Refusal("slide.box", say("refusal-slide-outside", cell=names.marked(target)), marks)
        if target not in neighbours(source):
            why = say("refusal-slide-far", source=state.card_name(source), target=names.marked(target))
            yield Refusal("slide.step", why, marks, inferred=True)
        elif not state.is_empty(target):
            why = say("refusal-slide-taken", card=state.card_name(target))
            yield Refusal("slide.step", why, marks, inferred=True)

    def play(self, state: State) -> None:
        state.units = state.units.moved(self.source, self.target)
        state.damage = state.damage.moved(self.source, self.target)
        _report_slide(state, self.source, self.target)
        after_slide(state)

    def name(self, pack: Pack) -> Message:
        return say("move-slide", source=spell(self.source), target=spell(self.target))

    def narrated(self, state: State) -> Message:
        return say(
            "move-slide-named", card=state.card_name(self.source), way=names.way(self.source, self.target)
        )

    def __str__(self) -> str:
        return f"slide {spell(self.source)} {spell(self.target)}"

    @classmethod
    def read(cls, pack: Pack, text: str) -> Self:
        return cls(*(read_cell(word, pack.board.lines) for word in cls.words(text)))


@replaceable
def slide_area(state: State) -> Sequence[Cell]:
    """The cells that a unit may slide into: those of the box.

    The result is cached, so a replacement must not read the position.
    """
    return state.pack.board.box


@replaceable
def after_slide(state: State) -> None:
    """What follows a slide: nothing, so the player may slide again."""


@remembered
def ways_in(state: State) -> Mapping[Cell, Sequence[Slide]]:
    """For each cell where a unit may stand, the slides that lead there."""
    area = slide_area(state)
    return {to: [Slide(source, to) for source in area if to in neighbours(source)] for to in area}


def paths(state: State, source: Cell) -> dict[Cell, list[Slide]]:
    """The fewest slides to each cell that the unit can get to while the others stay put."""
    found: dict[Cell, list[Slide]] = {source: []}
    area, queue = ways_in(state), [source] if source in state.units else []
    for cell in queue:
        for step in neighbours(cell):
            if step in area and step not in found and state.is_empty(step):
                found[step] = [*found[cell], Slide(cell, step)]
                queue.append(step)
    del found[source]
    return found


@reporting
def _report_slide(state: State, source: Cell, target: Cell) -> None:
    message = say("event-slide", card=state.card_name(target), way=names.way(source, target))
    state.report("slide.step", message, mark("travel", source, target))
    report_form_changes(state)
