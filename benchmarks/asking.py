"""How often `ask` finds the right rule, and how long it takes."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Figure, milliseconds, percentile_95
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


def answers(rounds: int) -> Iterator[Figure]:
    asked = questions("unseen")
    jobs = [partial(ask, each.game, each.question) for each in asked]
    first = max(map(milliseconds, jobs))
    yield Figure("a game's first question, which builds its index", first, _ALLOWED_MILLISECONDS, "ms", 1)
    later = percentile_95([milliseconds(job) for job in jobs * rounds])
    yield Figure("a later question: 95th percentile", later, _ALLOWED_MILLISECONDS, "ms", 1)
    yield Figure(
        "right rule among the first three", hits(asked, 3), len(asked), "questions", 0.9, at_least=True
    )
