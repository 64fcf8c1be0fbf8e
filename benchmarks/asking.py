"""How often `ask` finds the right rule, and how long it takes."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Figure, percentile_95
from rulebook_engine import ask

_ALLOWED_MILLISECONDS = 50


class Asked(NamedTuple):
    game: str
    question: str
    rules: list[str]


def questions(name: str) -> list[Asked]:
    lines = (Path(__file__).parent / "questions" / f"{name}.txt").read_text("utf-8").splitlines()
    rows = (line.split("|") for line in lines if not line.startswith("#"))
    return [Asked(game, question, rules.split()) for game, question, rules in rows]


def hits(asked: Sequence[Asked], among: int) -> int:
    return sum(any(answer.rule in rules for answer in ask(game, text)[:among]) for game, text, rules in asked)


def _milliseconds(asked: Asked) -> float:
    began = time.perf_counter()
    ask(asked.game, asked.question)
    return (time.perf_counter() - began) * 1000


def answers(rounds: int) -> Iterator[Figure]:
    asked = questions("unseen")
    first = max(map(_milliseconds, asked))
    yield Figure("a game's first question, which builds its index", first, _ALLOWED_MILLISECONDS, "ms", 1)
    later = percentile_95([_milliseconds(each) for each in asked * rounds])
    yield Figure("a later question: 95th percentile", later, _ALLOWED_MILLISECONDS, "ms", 1)
    yield Figure(
        "right rule among the first three", hits(asked, 3), len(asked), "questions", 0.9, at_least=True
    )
