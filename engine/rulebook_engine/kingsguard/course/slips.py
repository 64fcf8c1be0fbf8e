"""The obvious slips: wrong answers that have a name, though they are no lasting belief to drill."""

from collections.abc import Iterator

from rulebook_engine.core.replay import Replay
from rulebook_engine.core.rules import of_kind
from rulebook_engine.kingsguard.course.reading import Trial, cell_at
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position
from rulebook_engine.kingsguard.rules.army import Attack
from rulebook_engine.teaching.course import Answer, Misreading, Question


def slips(
    trial: Trial, question: Question[Position], about: str
) -> Iterator[tuple[Answer, Misreading[Position]]]:
    def named(slip: str, rule: str, expected: Trial = trial) -> Misreading[Position]:
        return Misreading(rule, say(f"slip-{slip}"), say(f"slip-{slip}-fact"), expected)

    rules, moves = trial.rules, trial.moves
    if moves[:1] == (rules.read_move("wheel monsters"),):
        attacks = of_kind(Attack, moves)
        if attacks or not moves[1:]:
            expected = Replay.of(rules, trial.start, [rules.read_move("wheel army"), *attacks])
            yield question.answer(expected, about), named("army-strikes-first", "wheel.first", expected)
    match question.id:
        case "next" if trial.position.phase == "advance":
            yield "slide", named("slide-before-advance", "turn.order")
        case "arrivals" if isinstance(cells := question.answer(trial, about), frozenset):
            on_rank_0 = frozenset(f"{cell_at(place)[0]}:0" for place in cells)
            if all(trial.start.is_empty(cell_at(place)) for place in on_rank_0):
                yield on_rank_0, named("always-on-rank-0", "spawn.front")
