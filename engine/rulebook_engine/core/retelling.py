"""Telling an example in fewer steps: what belongs together shares a board, and a rule is cited once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Generic

from rulebook_engine.core.events import P, pointed_out
from rulebook_engine.core.examples import Citation, Step
from rulebook_engine.core.game import Game
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import say

# In English. About as much as a phone shows under the board.
_MOST_LETTERS = 200


def is_event(step: Step[P]) -> bool:
    """Whether it is something that a move did, as against narration or a refusal."""
    return step.caption.key.startswith("event-")


def joined(first: Message, *others: Message) -> Message:
    return say("sentences", first=first, second=joined(*others)) if others else first


class Retelling(Generic[P]):
    """The steps told so far. Only events are ever joined: narration and refusals stand alone."""

    def __init__(self) -> None:
        self.steps: list[Step[P]] = []
        # The key of the last thing told.
        self.last = ""
        self._told: set[str] = set()

    def is_new(self, point: str) -> bool:
        """Whether this is the first time of asking about that point."""
        was_told = point in self._told
        self._told.add(point)
        return not was_told

    def add(self, step: Step[P]) -> None:
        self.steps.append(step)
        self.last = step.caption.key

    def join(self, step: Step[P], sequel: Message | None = None) -> None:
        """Tell it in the last step if it fits, there in the words of `sequel` if given, or else alone."""
        if self.last.startswith("event-") and _fit(self.steps[-1].caption, sequel or step.caption):
            self.show(step, sequel or step.caption)
        else:
            self.add(step)

    def show(self, step: Step[P], *sentences: Message) -> None:
        """Put its board and marks on the last step, and add only these sentences."""
        before = self.steps[-1]
        marks = (*(mark for mark in before.marks if mark.kind != "label"), *step.marks)
        self.steps[-1] = replace(
            before,
            position=step.position,
            caption=joined(before.caption, *sentences),
            marks=tuple(dict.fromkeys(marks)),
            cited=(*before.citations, *step.citations),
        )
        self.last = step.caption.key


def _fit(first: Message, second: Message) -> bool:
    """Whether two captions make a short one, in which no name comes to stand for two places."""

    def numbers(*messages: Message) -> int:
        return sum(mark.kind == "label" for mark in pointed_out(*messages)[1])

    is_short = len(first.text()) + len(second.text()) <= _MOST_LETTERS
    return is_short and numbers(first, second) <= numbers(first) + numbers(second)


def cited_once(game: Game[P], steps: Iterable[Step[P]]) -> Iterator[Step[P]]:
    """Each rule is cited where it first applies, and marked where a ruling first decides.

    A refusal always cites its rule.
    """
    marked: dict[str, bool] = {}
    for step in steps:
        news: dict[str, bool] = {}
        for rule, was_decided in step.citations:
            inferred = was_decided or (rule in game.notes and game.notes[rule].source != "stated")
            is_first_ruling = inferred and not marked.get(rule)
            if rule not in marked or is_first_ruling or step.refused:
                news[rule] = is_first_ruling or news.get(rule, False)
                marked[rule] = inferred or marked.get(rule, False)
        yield replace(step, cited=tuple(map(Citation._make, news.items())))
