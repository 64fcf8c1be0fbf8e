"""Questions that ask for a count: of actions, items, ritual cards or the sorcerer's health."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rulebook_engine.authoring import Question, Slip
from rulebook_engine.sinister.course.questions.choices import (
    active_seat,
)
from rulebook_engine.sinister.course.questions.slips import misreading
from rulebook_engine.sinister.course.questions.working import (
    BLOWS,
    WALK,
    Steps,
    running_total,
    steps_citing,
)
from rulebook_engine.sinister.course.reading import Trial
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position


def _counting(
    question_id: str,
    count: Callable[[Position], int],
    *,
    rules: tuple[str, ...] = (),
    also: tuple[str, ...] = (),
) -> Question[Position]:
    """A question that asks for a number. Its message gets the value before the moves as `now`.

    Its working tells each step that changes the number, and `also` those of rules that might seem to.
    """
    return Question(
        question_id,
        "number",
        answer=lambda trial, _: count(trial.position),
        subjects=lambda trial, about: active_seat(trial, about) | {"now": count(trial.start)},
        rules=rules,
        working=lambda trial, *_: running_total(
            trial, also, count, lambda n: say(f"total-{question_id}", count=n)
        ),
    )


def _explain_sorcerer_health(trial: Trial, *_: object) -> Steps:
    # These events give the totals themselves.
    return steps_citing(trial, (*WALK, *BLOWS, "faint.drop", "faint.return"), lambda at: at.sorcerer_health)


def _others_discarded(trial: Trial, _: str) -> Iterator[Slip[Position]]:
    if trial.outcomes:
        yield len(trial.outcomes[0].position.rituals), misreading("others-discarded", "ritual.draw", trial)


QUESTIONS: tuple[Question[Position], ...] = (
    replace(
        _counting("sorcerer-health", lambda position: position.sorcerer_health),
        working=_explain_sorcerer_health,
    ),
    _counting("actions", lambda position: position.actions, rules=("turn.actions",), also=("class.free",)),
    _counting(
        "carried", lambda position: len(position.player.backpack), also=("ritual.needs", "ritual.spend")
    ),
    _counting("item-pile", lambda position: len(position.item_pile)),
    replace(
        _counting("ritual-deck", lambda position: len(position.rituals), also=("ritual.resolve",)),
        slips=_others_discarded,
    ),
)
