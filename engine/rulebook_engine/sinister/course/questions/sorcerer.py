"""Questions about the sorcerer's walk: where he stops, and where his minions are then."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rulebook_engine.authoring import Question, Slip, Step, steps_of
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.questions.choices import (
    region,
    tile_names,
    tiles_in,
)
from rulebook_engine.sinister.course.questions.slips import misreading, miswalked, printed_walks
from rulebook_engine.sinister.course.questions.working import (
    WALK,
    Steps,
    steps_citing,
    whole_walk,
)
from rulebook_engine.sinister.course.reading import Trial
from rulebook_engine.sinister.grid import (
    CELL_NAMES,
)
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position


def _stop(trial: Trial, _: str) -> str:
    return CELL_NAMES[trial.position.sorcerer]


def _explain_stop(trial: Trial, *_: object) -> Steps:
    """The card and the whole walk, with each step that is more than a step to the right."""
    steps = [step for step in steps_of(trial) if step.rule in ("turn.order", "sorcerer.walk")]
    for is_walk, run in groupby(steps, lambda step: step.rule == "sorcerer.walk"):
        told = list(run)
        if is_walk:
            told = [*(step for step in told if step.caption.subjects["way"] != "plain"), whole_walk(told)]
        yield from told


def _counts_his_own_tile(trial: Trial, corners: str) -> Iterator[Slip[Position]]:
    if tiles := printed_walks(trial).get(len(trial.start.players)):
        expected = miswalked(trial, tiles - 1)
        yield _stop(expected, corners), misreading("counts-his-own-tile", "sorcerer.walk", expected)


def _minions(trial: Trial, corners: str) -> frozenset[str]:
    return frozenset(tile_names(trial.position.minions)).intersection(tiles_in(trial, corners))


def _explain_minions(trial: Trial, corners: str, _: Sequence[str]) -> Steps:
    yield from steps_citing(trial, (*WALK, "minion.", "move.adjacent", "move.minion", "explore.sorcerer"))
    old = set(trial.start.minions).intersection(trial.position.minions, region(corners))
    if tiles := list(map(names.marked, sorted(old))):
        yield Step(trial.position, say("working-minions-stay", tiles=tiles), "move.minion")


QUESTIONS: tuple[Question[Position], ...] = (
    Question(
        "stop",
        "place",
        _stop,
        tiles_in,
        subjects=lambda trial, _: {"players": len(trial.start.players)},
        focus=lambda trial, _: tile_names([trial.start.sorcerer]),
        working=_explain_stop,
        slips=_counts_his_own_tile,
    ),
    Question("minions", "places", _minions, tiles_in, working=_explain_minions),
)
