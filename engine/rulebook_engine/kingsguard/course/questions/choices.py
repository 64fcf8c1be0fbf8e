"""The cards and cells that a question can offer as answers, and what they are called."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rulebook_engine.authoring import Pointer, Question, Subject
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.course.reading import Trial, cell_at, outcomes, pack_of
from rulebook_engine.kingsguard.grid import Cell, places, spell
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.advance import Advance
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.deploy import Swap
from rulebook_engine.kingsguard.rules.enemy import Enemy
from rulebook_engine.kingsguard.rules.slide import Slide


def as_answer(cells: Iterable[Cell]) -> frozenset[str]:
    return frozenset(places(*cells))


def unit_cells(trial: Trial, about: str) -> Iterable[str]:
    return places(*sorted(trial.start.units))


def monster_cells(trial: Trial, about: str) -> Iterable[str]:
    return places(*sorted(trial.start.monsters))


def open_cells(trial: Trial, top: int = 0) -> Iterator[Cell]:
    """The empty cells in the lines that the cards span, from rank `top` to the back of the box."""
    start = trial.start
    lines, ranks = zip(*start.units, *start.monsters, strict=True)
    for line in range(min(lines), max(lines) + 1):
        for rank in range(min(top, *ranks), pack_of(trial).board.king_rank):
            if start.is_empty((line, rank)):
                yield line, rank


def whereabouts(trial: Trial, cell: Cell) -> Cell | None:
    """Where the card that starts in a cell ends up; None if it is removed."""
    if trial.start.is_empty(cell):
        raise LookupError(spell(cell))
    for outcome in outcomes(trial, Swap, Attack, Enemy, Advance, Slide):
        if isinstance(outcome.move, Attack | Enemy):
            if outcome.position.is_empty(cell):
                return None
            continue
        marks = (mark for event in outcome.events for mark in event.marks if mark.kind == "travel")
        cell = next((cell_at(mark.places[-1]) for mark in marks if mark.places[0] == spell(cell)), cell)
    return cell


def name_card(trial: Trial, place: str) -> Pointer:
    """The card that an answer names, as it stood at the start."""
    return trial.start.card_name(pack_of(trial), cell_at(place))


def name_cell(trial: Trial, place: str) -> Pointer:
    """The cell that an answer names, whatever stands in it."""
    return names.marked(cell_at(place))


def _card(trial: Trial, about: str) -> Mapping[str, Subject]:
    if trial.start.is_empty(cell := cell_at(about)):
        raise LookupError(about)
    return {"card": trial.start.card_name(trial.rules.pack, cell)}


def about_card(question: Question[Position]) -> Question[Position]:
    """The question, asked about the card in one cell, which its text names and the board points at."""
    return replace(question, subjects=_card, focus=lambda _, about: [about])
