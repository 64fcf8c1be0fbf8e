"""Questions about the course of the game: which step comes next, and who has won."""

from collections.abc import Iterator
from typing import get_args

from rulebook_engine.authoring import Question, Slip, Step
from rulebook_engine.kingsguard.course.questions.slips import misreading
from rulebook_engine.kingsguard.course.questions.working import (
    Steps,
    rule_step,
    steps_citing,
)
from rulebook_engine.kingsguard.course.reading import Trial
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Phase, Position

_STEPS_OF_A_TURN = [phase for phase in get_args(Phase) if phase != "deploy"]


def _explain_next_step(trial: Trial, *_: object) -> Steps:
    yield from steps_citing(trial, "wheel.first")
    yield rule_step(trial, "turn.order")


def _slide_before_advance(trial: Trial, _: str) -> Iterator[Slip[Position]]:
    if trial.position.phase == "advance":
        yield "slide", misreading("slide-before-advance", "turn.order", trial)


def _explain_outcome(trial: Trial, *_: object) -> Steps:
    yield from steps_citing(trial, "attack.damage", "advance.gap", "end.")
    if not trial.rules.ending(end := trial.position):
        yield Step(end, say("working-not-won", board=len(end.monsters), deck=len(end.deck)), "end.win")
        yield Step(end, say("working-not-lost"), "end.king")


QUESTIONS: tuple[Question[Position], ...] = (
    Question(
        "next",
        "option",
        lambda trial, _: trial.position.phase,
        lambda *_: _STEPS_OF_A_TURN,
        label=lambda _, phase: say(f"phase-{phase}"),
        rules=("turn.order",),
        hides_status=True,
        working=_explain_next_step,
        slips=_slide_before_advance,
    ),
    Question(
        "outcome",
        "option",
        lambda trial, _: trial.position.phase if trial.rules.ending(trial.position) else "undecided",
        lambda *_: ("won", "lost", "undecided"),
        working=_explain_outcome,
    ),
)
