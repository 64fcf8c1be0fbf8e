"""Questions and answers in the form in which they are stored, to be taken up again on another page."""

import json
from collections.abc import Sequence
from typing import Any
from zlib import crc32

from rulebook_engine.core.schema import tidy
from rulebook_engine.teaching.course import Answer
from rulebook_engine.teaching.puzzles.quizzes import Prediction, Quiz


def fingerprint(drill: Prediction[Any]) -> int:
    """A digest of a drill and its answer, which tells whether a seed still gives the same one."""
    scenario, rules, answer = drill.scenario, drill.scenario.rules, drill.answer
    moves = [rules.write_move(scripted.move) for scripted in scenario.moves]
    asked: list[object] = [rules.write_position(scenario.start), moves, drill.question.id, drill.about]
    asked.append(sorted(answer) if isinstance(answer, frozenset) else answer)
    return crc32(json.dumps(asked, sort_keys=True).encode())


def spell_answer(answer: Answer) -> tuple[str, ...]:
    """The choices that make up an answer, as strings to store."""
    return tuple(sorted(tidy(str(each)) for each in (answer if isinstance(answer, frozenset) else [answer])))


def read_answer(quiz: Quiz[Any], spelled: Sequence[str]) -> Answer | None:
    """The answer that `spell_answer` spelled; None if the question doesn't offer it."""
    chosen = [choice for choice in quiz.choices if tidy(str(choice)) in spelled]
    if len(chosen) != len(spelled):
        return None
    if quiz.kind == "places":
        return frozenset(map(str, chosen))
    return chosen[0] if len(chosen) == 1 else None
