"""An example in few steps: a walk is one step until something happens, and an effect goes with its cause."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from rulebook_engine.authoring import Retelling, Step, joined
from rulebook_engine.sinister.position import Position
from rulebook_widgets.sinister.phrasebook import say

_SILENT = ("event-no-event", "event-actions")
_SAID_ONCE = ("event-boots-step", "event-passive")
# What the next event completes.
_OPENINGS = ("event-wrapped", "event-boots-step", "event-boots-forfeited", "event-used", "event-ability")
# Each is the start of some keys.
_EFFECTS = tuple(
    f"event-{name}"
    for name in (
        *("wound", "sorcerer-", "healed", "portal", "revealed", "icon-", "struck", "minion-", "passive"),
        *("ritual-spent", "ritual-not-spent", "rituals-drawn", "or-offered", "walk-alone"),
        *("fainted", "faint-minion", "faint-recovered", "end.win", "end-minions"),
    )
)
# These say how far the sorcerer walks.
_CARDS = ("event-story-drawn", "event-last-story-drawn", "event-chosen", "event-event")


def retell(steps: Sequence[Step[Position]]) -> list[Step[Position]]:
    told = Retelling[Position]()
    for key, run in groupby(steps, lambda step: step.caption.key):
        if key == "event-walked":
            _tell_walk(told, list(run))
            continue
        for step in run:
            if key in _SILENT or (key in _SAID_ONCE and not told.is_new(key)):
                continue
            # A minion that is fought as it appears would never be seen.
            is_effect = key.startswith(_EFFECTS) and step.rule != "minion.ambush"
            if key == "event-take-offered" and told.last.startswith("event-"):
                told.show(step)
            elif is_effect or told.last in _OPENINGS or told.last == key == "event-moved":
                told.join(step)
            else:
                told.add(step)
    return told.steps


def _tell_walk(told: Retelling[Position], walk: list[Step[Position]]) -> None:
    ways = [str(step.caption.subjects["way"]) for step in walk]
    notes = [say(f"retold-walk-{way}") for way in ways if way != "plain" and told.is_new(way)]
    last = walk[-1]
    travels = [mark for step in walk[:-1] for mark in step.marks if mark.kind == "travel"]
    whole = replace(last, marks=(*travels, *last.marks), inferred=any(step.inferred for step in walk))
    if told.last in _CARDS and not last.caption.subjects["left"]:
        told.show(whole, *notes)
    else:
        # It counts as the event that it stands for, so that what he does there can join it.
        told.add(whole)
        went = say("retold-walk", tiles=len(walk), **last.caption.subjects)
        told.steps[-1] = replace(whole, caption=joined(went, *notes))
