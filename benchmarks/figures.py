"""A measured figure, and the table that they are printed in."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import quantiles


@dataclass(frozen=True)
class Figure:
    """One benchmark's result.

    The ratio `ours / baseline` should be at most `target`, or with `at_least` no less.
    """

    what: str
    ours: float
    baseline: float
    unit: str
    target: float
    at_least: bool = False

    @property
    def row(self) -> str:
        ratio = self.ours / self.baseline
        met = ratio >= self.target if self.at_least else ratio <= self.target
        target = f"{'≥' if self.at_least else '≤'} {self.target:g}{'' if met else ', missed'}"
        amounts = (
            f"{amount:,.{0 if amount >= 20 else 1}f} {self.unit}" for amount in (self.ours, self.baseline)
        )
        return f"| {self.what} | {' | '.join(amounts)} | {ratio:.2f} | {target} |"


def milliseconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return (time.perf_counter() - began) * 1000


def percentile_95(samples: Sequence[float]) -> float:
    return quantiles(samples, n=20, method="inclusive")[-1]


def print_table(figures: Iterable[Figure]) -> None:
    print("\n| what | measured | baseline | ratio | target |\n|---|---|---|---|---|")
    for figure in figures:
        print(figure.row, flush=True)
