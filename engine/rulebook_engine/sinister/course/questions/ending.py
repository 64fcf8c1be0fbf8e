"""Questions about the end of the game: how many turns are left, and who has won."""

from collections.abc import Iterator
from contextlib import suppress

from rulebook_engine.authoring import GameOver, Question, Slip, Step
from rulebook_engine.sinister.course.questions.slips import misreading
from rulebook_engine.sinister.course.questions.working import (
    BLOWS,
    WALK,
    Steps,
    steps_citing,
)
from rulebook_engine.sinister.course.reading import Trial
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position
from rulebook_engine.sinister.rules.state import State
from rulebook_engine.sinister.rules.story import draw_story
from rulebook_engine.sinister.rules.turn import End


def _turns_to_come(trial: Trial, _: str) -> int:
    state, turns = State(trial.rules, trial.position), 0
    with suppress(GameOver):
        while True:
            End().play(state)
            draw_story(state)
            turns += 1
    return turns


def _explain_turns(trial: Trial, *_: object) -> Steps:
    yield from steps_citing(trial, (*WALK, *BLOWS), lambda position: len(position.story))
    yield Step(trial.position, say("working-turns", count=len(trial.position.story)), "end.story")


def _this_turn_counted(trial: Trial, _: str) -> Iterator[Slip[Position]]:
    yield len(trial.start.story), misreading("this-turn-counted", "end.story", trial)


def _explain_outcome(trial: Trial, *_: object) -> Steps:
    return steps_citing(
        trial,
        ("turn.order", *WALK, *BLOWS, "minion.place", "end."),
        lambda position: position.sorcerer_health,
    )


QUESTIONS: tuple[Question[Position], ...] = (
    Question(
        "turns",
        "number",
        _turns_to_come,
        subjects=lambda trial, _: {"now": len(trial.start.story)},
        rules=("end.story",),
        working=_explain_turns,
        slips=_this_turn_counted,
    ),
    Question(
        "outcome",
        "option",
        answer=lambda trial, _: trial.position.phase if trial.rules.ending(trial.position) else "playing",
        choices=lambda *_: ("won", "lost", "playing"),
        working=_explain_outcome,
    ),
)
