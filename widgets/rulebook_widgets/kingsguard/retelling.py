"""An example in few steps: a blow is one step, and a monster that does nothing is skipped."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulebook_engine.authoring import Retelling, Step, is_event
from rulebook_engine.kingsguard.position import Position
from rulebook_widgets.kingsguard.phrasebook import say

# The next event names the monster.
_SILENT = ("event-order", "event-done")
# Told only where narration has led up to them.
_UNEVENTFUL = ("event-next-army", "event-next-advance", "event-advance-none", "event-deck-empty")
# These are the starts of keys.
_OPENINGS = ("event-order-", "event-next-monsters")
_ATTACKS = ("event-reach", "event-form-attack", "event-form-life", "event-arrows")
_EFFECTS = (
    *("event-separate", "event-life-lost", "event-win", "event-turn", "event-choice"),
    *("event-form-made", "event-form-broken"),
)
_IN_RUNS = ("event-advance", "event-slide", "event-recover")


def retell(steps: Sequence[Step[Position]]) -> list[Step[Position]]:
    told = Retelling[Position]()
    for step in _without_idle_monsters(steps):
        key, last = step.caption.key, told.last
        if key in _SILENT or (key in _UNEVENTFUL and last.startswith("event-")):
            continue
        if key == "event-form-life" and not told.is_new(step.caption.text()):
            continue
        if key == "event-order-first" and sum(mark.kind == "note" for mark in step.marks) == 1:
            continue
        if key == "event-hit" and last.startswith(_ATTACKS):
            told.join(step, say("retold-sum", **step.caption.subjects))
        elif key == "event-removed" and last == "event-hit":
            told.show(step, say("retold-defeated"))
        elif key == last == "event-appear" and not (step.inferred or told.steps[-1].inferred):
            is_second = told.steps[-1].caption.key == key
            told.show(step, *[say("retold-likewise")] * is_second)
        elif _goes_on(last, key):
            told.join(step)
        else:
            told.add(step)
    return told.steps


def _goes_on(last: str, key: str) -> bool:
    return (
        key.startswith(_EFFECTS)
        or last.startswith(_OPENINGS)
        or (last, key) == ("event-arrows", "event-form-life")
        or any(last.startswith(kind) and key.startswith(kind) for kind in _IN_RUNS)
    )


def _without_idle_monsters(steps: Sequence[Step[Position]]) -> Iterator[Step[Position]]:
    """If no monster does anything, the last one's step says so for all."""
    for is_attack, run in groupby(steps, _is_of_monsters_attack):
        attack = list(run)
        idle = {at for at, step in enumerate(attack) if is_attack and _is_idle(step)}
        skipped = idle | {at - 1 for at in idle if at and attack[at - 1].rule == "enemy.order"}
        if len(skipped) < len(attack):
            yield from (step for at, step in enumerate(attack) if at not in skipped)
        elif len(idle) == 1:
            yield attack[-1]
        else:
            marks = dict.fromkeys(mark for at in sorted(idle) for mark in attack[at].marks)
            yield replace(attack[-1], caption=say("retold-all-idle"), marks=tuple(marks))


def _is_of_monsters_attack(step: Step[Position]) -> bool:
    return is_event(step) and str(step.rule).startswith(("enemy.", "form.life"))


def _is_idle(step: Step[Position]) -> bool:
    return step.caption.key == "event-arrows" and not step.caption.subjects["count"]
