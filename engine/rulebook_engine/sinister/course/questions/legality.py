"""Questions about which of several moves is the first to be refused, or to be allowed."""

from rulebook_engine.authoring import NOWHERE, Message, Outcome, Question, Refusal, Step, Working
from rulebook_engine.sinister.course.questions.choices import (
    active_pawn,
    active_seat,
)
from rulebook_engine.sinister.course.questions.working import (
    Steps,
    with_move,
)
from rulebook_engine.sinister.course.reading import Trial
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position


def _first_step(question_id: str, *, refused: bool) -> Question[Position]:
    """Which of the moves is the first that the rules refuse, or the first that they allow."""

    def answer(trial: Trial, _: str) -> str:
        steps = enumerate(trial.results, 1)
        return next((str(n) for n, (_, result) in steps if isinstance(result, Refusal) == refused), NOWHERE)

    def label(trial: Trial, choice: str) -> Message:
        if choice == NOWHERE:
            return say("option-no-step")
        return say("option-step", number=choice, move=trial.narrated[int(choice) - 1])

    return Question(
        question_id,
        "option",
        answer,
        choices=lambda trial, _: [*map(str, range(1, len(trial.moves) + 1)), NOWHERE],
        subjects=active_seat,
        focus=active_pawn,
        label=label,
        judges_moves=True,
        working=_verdicts(until_refused=refused),
    )


def _verdicts(*, until_refused: bool) -> Working[Position]:
    """Each move, allowed or refused, up to the first of the kind that is asked for."""

    def work(trial: Trial, *_: object) -> Steps:
        position, results = trial.start, (result for _, result in trial.results)
        for move, result in zip(trial.narrated, results, strict=True):
            if isinstance(result, Outcome):
                position = result.position
                # Paying for an item and crossing the edge come first, but are not what the move is.
                rule = next(it.rule for it in result.events if it.rule not in ("use.item", "move.wrap"))
                yield Step(position, say("working-allowed", move=move), rule)
            else:
                yield with_move(move, Step.of_refusal(position, result))
            if isinstance(result, Refusal) == until_refused:
                return

    return work


QUESTIONS = (_first_step("first-refused", refused=True), _first_step("first-allowed", refused=False))
