"""Helpers for a question's working: the steps that lead to its answer, each with its rule."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rulebook_engine.authoring import Refusal, Step, steps_of
from rulebook_engine.kingsguard import GAME
from rulebook_engine.kingsguard.course.reading import Trial
from rulebook_engine.kingsguard.phrasebook import say
from rulebook_engine.kingsguard.position import Position

Steps = Iterator[Step[Position]]

# Each of these is a rule's id, or how several ids begin.
ARMY = ("reach.", "form.", "attack.damage")
CHOICE = ("enemy.crowd", "enemy.sure")
BATTLE = ("wheel.first", *ARMY, "enemy.arrows", *CHOICE, "enemy.damage")


def steps_citing(trial: Trial, *rules: str) -> Steps:
    """The refusals, and the events of these rules. Of a monster's weighing, only its choice is told."""
    pairs = zip(trial.narrated, trial.results, strict=True)
    refused = (move for move, (_, result) in pairs if isinstance(result, Refusal))
    steps = steps_of(trial)
    for step, following in pairwise([*steps, *steps[:1]]):
        if step.refused:
            named = say("working-move", move=next(refused), step=step.caption)
            yield replace(step, caption=named)
        elif str(step.rule).startswith(rules) and not (step.rule in CHOICE and following.rule in CHOICE):
            yield step


def rule_step(trial: Trial, rule: str) -> Step[Position]:
    return Step(trial.position, GAME.notes[rule].text, rule)
