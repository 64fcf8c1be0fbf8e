"""Questions about the monsters' advance: where one stops, and which reach the King."""

from collections.abc import Iterable

from rulebook_engine.authoring import NOWHERE, Answer, Question, of_kind
from rulebook_engine.kingsguard.course.questions.choices import (
    about_card,
    as_answer,
    monster_cells,
    name_cell,
    whereabouts,
)
from rulebook_engine.kingsguard.course.questions.working import (
    BATTLE,
    Steps,
    rule_step,
    steps_citing,
)
from rulebook_engine.kingsguard.course.reading import Trial, cell_at, pack_of
from rulebook_engine.kingsguard.grid import places, spell
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.kingsguard.rules.ending import breaches
from rulebook_engine.kingsguard.rules.state import State


def _stop(trial: Trial, monster: str) -> Answer:
    cell = whereabouts(trial, cell_at(monster))
    return spell(cell) if cell else NOWHERE


def _stop_choices(trial: Trial, monster: str) -> Iterable[str]:
    line, rank = cell_at(monster)
    cells = places(*((line, at) for at in range(rank, pack_of(trial).board.king_rank + 1)))
    return (*cells, NOWHERE) if of_kind(Attack, trial.moves) else cells


def _explain_stop(trial: Trial, *_: object) -> Steps:
    return steps_citing(trial, *BATTLE, "advance.gap", "end.")


def _breachers(trial: Trial, about: str) -> Answer:
    through = breaches(State(trial.rules, trial.position))
    return as_answer(cell for cell in trial.start.monsters if whereabouts(trial, cell) in through)


def _explain_breachers(trial: Trial, *_: object) -> Steps:
    yield from steps_citing(trial, "advance.gap")
    yield rule_step(trial, "end.king")


QUESTIONS: tuple[Question[Position], ...] = (
    about_card(Question("stop", "place", _stop, _stop_choices, label=name_cell, working=_explain_stop)),
    Question(
        "breachers", "places", _breachers, monster_cells, rules=("end.king",), working=_explain_breachers
    ),
)
