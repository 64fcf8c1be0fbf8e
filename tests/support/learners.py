"""Simulated learners at the practice page. `python -m tests.support.learners` prints the figures."""

import sys
from collections import Counter
from functools import cache
from random import Random

from rulebook_engine.core.game import find_game, game_ids
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.practice.drills import Drill, draw_drill
from rulebook_engine.teaching.practice.session import Practice, Refresher, reviewed
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_engine.teaching.progress.memory import Now

QUESTIONS = 15
SLIP = 0.1
STOCK = 12


@cache
def stocked(course, topic, number):
    return draw_drill(course, topic, Random(f"{topic.name} {number}"))


def from_stock(course, topic, random):
    """Drawing every drill afresh would take minutes, so learners share a few of each topic."""
    return stocked(course, topic, random.randrange(STOCK))


def answer_of(drill, held, random, slip):
    """What the learner's own belief gives, or on a slip any other answer."""
    believed = drill.tempting.get(held, drill.answer)
    if random.random() >= slip:
        return believed
    if drill.kind == "places":
        return believed ^ {random.choice(drill.choices)}
    return random.choice([choice for choice in drill.choices if choice != believed])


def first_diagnosis(course, held, seed, slip=SLIP, supply=from_stock):
    """The misconception that the learner is first told of, if any."""
    random = Random(seed)
    practice, learner = Practice(course, random, supply), Learner()
    for number in range(1, QUESTIONS + 1):
        now = Now(number * 30_000, 1)
        while isinstance(drill := practice.next(learner, now.day), Refresher):
            pass
        if not isinstance(drill, Drill):
            learner = learner.reviewing(course.game.id, drill.table.rules, "right", now)
            continue
        answer = answer_of(drill, held, random, slip)
        learner = reviewed(learner, drill, answer, now)
        if told := practice.observe(drill, answer):
            return told
    return None


def missed(course, each, **options):
    """For each misconception, how many of `each` learners who hold it are not told so."""
    return Counter(
        held.id
        for held in course.misconceptions
        for seed in range(each)
        if first_diagnosis(course, held, f"{held.id} {seed}", **options) is not held
    )


def accused(course, learners, **options):
    return sum(first_diagnosis(course, None, seed, **options) is not None for seed in range(learners))


if __name__ == "__main__":
    EACH, SOUND = 20, 300
    for name in sys.argv[1:] or game_ids():
        course = find_course(find_game(name))
        misses, holders = missed(course, EACH, supply=draw_drill), EACH * len(course.misconceptions)
        print(f"{name}: told {holders - misses.total()} of {holders}; missed {dict(misses)}")
        print(f"{name}: accused {accused(course, SOUND, supply=draw_drill)} of {SOUND}")
