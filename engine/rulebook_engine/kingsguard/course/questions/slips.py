"""The slips that can spoil any question. A slip is a careless mistake, not a lasting belief to drill."""

from collections.abc import Iterator

from rulebook_engine.authoring import Misreading, Question, Replay, Slip, of_kind
from rulebook_engine.kingsguard.course.reading import Trial
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.army import Attack


def misreading(slip: str, rule: str, expected: Trial) -> Misreading[Position]:
    return Misreading(rule, say(f"slip-{slip}"), say(f"slip-{slip}-fact"), expected)


def common_slips(trial: Trial, question: Question[Position], about: str) -> Iterator[Slip[Position]]:
    """The answer of someone who lets the army strike first when the wheel says the monsters do."""
    rules, moves = trial.rules, trial.moves
    if moves[:1] == (rules.read_move("wheel monsters"),):
        attacks = of_kind(Attack, moves)
        if attacks or not moves[1:]:
            expected = Replay.of(rules, trial.start, [rules.read_move("wheel army"), *attacks])
            yield question.answer(expected, about), misreading("army-strikes-first", "wheel.first", expected)
