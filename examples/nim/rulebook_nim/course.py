"""A misconception, the drill that shows it up, and the question that the drill asks."""

from random import Random

from rulebook_engine.authoring import Course, Draft, Misconception, Question, Replay
from rulebook_nim import GAME
from rulebook_nim.rules import Position, most_in_a_turn, say


def counters_left(trial: Replay[Position], about: str) -> int:
    return trial.position.heaps[int(about) - 1]


LEFT = Question("left", "number", counters_left, subjects=lambda trial, about: {"heap": about})


def big_handful(random: Random) -> Draft:
    heaps, heap = [random.randint(5, 9) for _ in range(3)], random.randint(1, 3)
    count = random.randint(4, heaps[heap - 1])
    intro = say("drill-try", count=count, heap=heap)
    return Draft({"heaps": heaps}, [f"take {heap} {count}"], f"left {heap}", intro=intro, tries=True)


THREE = Misconception("three-at-most", "take.heap", most_in_a_turn.replaced_by(lambda state: 3), big_handful)
COURSE = Course(GAME, questions=[LEFT], misconceptions=[THREE])
