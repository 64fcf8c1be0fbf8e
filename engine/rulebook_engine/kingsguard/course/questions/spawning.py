"""Questions about new monsters: where they appear, and how many there are then."""

from collections.abc import Iterable, Iterator

from rulebook_engine.authoring import Question, Slip, Step
from rulebook_engine.kingsguard.course.questions.choices import (
    as_answer,
    name_cell,
    open_cells,
)
from rulebook_engine.kingsguard.course.questions.slips import misreading
from rulebook_engine.kingsguard.course.questions.working import (
    Steps,
    steps_citing,
)
from rulebook_engine.kingsguard.course.reading import Trial, cell_at, outcomes
from rulebook_engine.kingsguard.grid import places
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.spawn import Spawn


def _arrivals(trial: Trial, about: str) -> frozenset[str]:
    spawns = outcomes(trial, Spawn)
    return as_answer(cell for done in spawns for cell in done.position.monsters if done.before.is_empty(cell))


def _arrival_choices(trial: Trial, about: str) -> Iterable[str]:
    top = min((rank - 1 for _, rank in trial.start.monsters), default=0)
    return places(*open_cells(trial, top))


def _always_on_rank_0(trial: Trial, about: str) -> Iterator[Slip[Position]]:
    on_rank_0 = frozenset(f"{cell_at(place)[0]}:0" for place in _arrivals(trial, about))
    if all(trial.start.is_empty(cell_at(place)) for place in on_rank_0):
        yield on_rank_0, misreading("always-on-rank-0", "spawn.front", trial)


def _explain_monsters(trial: Trial, *_: object) -> Steps:
    yield from steps_citing(trial, "attack.damage", "spawn.draw", "end.")
    drawn = len(trial.start.deck) - len(trial.position.deck)
    left = len(trial.position.monsters) - drawn
    yield Step(
        trial.position, say("working-monsters", left=left, drawn=drawn, sum=left + drawn), "spawn.draw"
    )


QUESTIONS: tuple[Question[Position], ...] = (
    Question("arrivals", "places", _arrivals, _arrival_choices, label=name_cell, slips=_always_on_rank_0),
    Question("monsters", "number", lambda trial, _: len(trial.position.monsters), working=_explain_monsters),
)
