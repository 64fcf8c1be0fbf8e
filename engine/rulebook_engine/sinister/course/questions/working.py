"""Helpers for a question's working: the steps that lead to its answer, each with its rule."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulebook_engine.authoring import Message, Refusal, Step, steps_of
from rulebook_engine.sinister import names
from rulebook_engine.sinister.course.reading import Trial
from rulebook_engine.sinister.phrasebook import say
from rulebook_engine.sinister.position import Position

Steps = Iterator[Step[Position]]

# Each of these is a rule's id, or how several ids begin.
WALK = ("sorcerer.walk", "story.event")
BLOWS = ("sorcerer.damage", "minion.ambush", "move.sorcerer", "move.minion", "class.passive", "faint.when")
_NOTHING_HAPPENS = "event-no-event"


def steps_citing(
    trial: Trial, rules: tuple[str, ...], count: Callable[[Position], int] | None = None
) -> Steps:
    """The refusals, the events of these rules and those that change the count. A walk is one step."""
    pairs = zip(trial.narrated, trial.results, strict=True)
    refused = (move for move, (_, result) in pairs if isinstance(result, Refusal))
    before = trial.start
    for is_walk, run in groupby(steps_of(trial), lambda step: step.rule == "sorcerer.walk"):
        for step in [whole_walk(list(run))] if is_walk else run:
            is_wanted = str(step.rule).startswith(rules) and step.caption.key != _NOTHING_HAPPENS
            if step.refused:
                yield with_move(next(refused), step)
            elif is_wanted or (count and count(step.position) != count(before)):
                yield step
            before = step.position


def whole_walk(steps: Sequence[Step[Position]]) -> Step[Position]:
    end = names.marked(steps[-1].position.sorcerer)
    return replace(steps[-1], caption=say("working-walk", count=len(steps), tile=end))


def with_move(move: Message, step: Step[Position]) -> Step[Position]:
    return replace(step, caption=say("working-move", move=move, step=step.caption))


def running_total(
    trial: Trial, rules: tuple[str, ...], count: Callable[[Position], int], total: Callable[[int], Message]
) -> Steps:
    """The steps that `steps_citing` gives, with the new total after each that changes the count."""
    so_far = count(trial.start)
    for step in steps_citing(trial, rules, count):
        before, so_far = so_far, count(step.position)
        caption = say("working-total", step=step.caption, total=total(so_far))
        yield step if so_far == before else replace(step, caption=caption)
