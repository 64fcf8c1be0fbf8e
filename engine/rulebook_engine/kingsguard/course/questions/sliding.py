"""Questions about slides: which units can move, and where to."""

from collections.abc import Iterable, Sequence

from rulebook_engine.authoring import Answer, Question, Step, of_kind
from rulebook_engine.kingsguard import names
from rulebook_engine.kingsguard.course.questions.choices import (
    about_card,
    as_answer,
    name_cell,
    open_cells,
    unit_cells,
)
from rulebook_engine.kingsguard.course.questions.working import (
    Steps,
)
from rulebook_engine.kingsguard.course.reading import Trial, cell_at
from rulebook_engine.kingsguard.grid import Cell, neighbours, places
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.slide import Slide, paths
from rulebook_engine.kingsguard.rules.state import State


def _slide_range(trial: Trial, cell: Cell) -> set[Cell]:
    """The cells that a unit can get to this turn while the others stay put."""
    rules, reached = trial.rules, {cell}
    queue = [(cell, trial.start)]
    for at, position in queue:
        for move in of_kind(Slide, rules.legal(position)):
            if move.source == at and move.target not in reached:
                reached.add(move.target)
                queue.append((move.target, rules.advance(position, move)))
    return reached - {cell}


def _slides(trial: Trial, unit: str) -> Answer:
    return as_answer(_slide_range(trial, cell_at(unit)).intersection(open_cells(trial)))


def _slide_choices(trial: Trial, about: str) -> Iterable[str]:
    return places(*open_cells(trial))


def _explain_slides(trial: Trial, unit: str, wrong_picks: Sequence[str]) -> Steps:
    start = State(trial.rules, trial.start)
    for target, path in paths(start, cell_at(unit)).items():
        way = [names.way(slide.source, slide.target) for slide in path]
        yield Step(
            trial.start,
            say("working-path", cell=names.marked(target), count=len(path), way=way),
            "slide.step",
        )
    for place in wrong_picks:
        if start.pack.board.in_box(cell_at(place)):
            yield Step(trial.start, say("working-no-path", cell=names.marked(cell_at(place))), "slide.step")
        else:
            yield Step(
                trial.start, say("refusal-slide-outside", cell=names.marked(cell_at(place))), "slide.box"
            )


def _movers(trial: Trial, about: str) -> Answer:
    return as_answer(move.source for move in of_kind(Slide, trial.rules.legal(trial.start)))


def _explain_movers(trial: Trial, _: str, wrong_picks: Sequence[str]) -> Steps:
    start = State(trial.rules, trial.start)
    for slide in of_kind(Slide, trial.rules.legal(trial.start)):
        caption = say(
            "working-can-slide", card=start.card_name(slide.source), way=names.way(slide.source, slide.target)
        )
        yield Step(trial.start, caption, "slide.step")
    outside = {cell for cell in open_cells(trial) if not start.pack.board.in_box(cell)}
    for cell in map(cell_at, wrong_picks):
        rule = "slide.box" if outside.intersection(neighbours(cell)) else "slide.step"
        yield Step(trial.start, say("working-hemmed-in", card=start.card_name(cell)), rule)


QUESTIONS: tuple[Question[Position], ...] = (
    about_card(
        Question("slides", "places", _slides, _slide_choices, label=name_cell, working=_explain_slides)
    ),
    Question("movers", "places", _movers, unit_cells, rules=("slide.step",), working=_explain_movers),
)
