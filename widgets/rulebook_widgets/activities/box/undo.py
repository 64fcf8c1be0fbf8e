"""The changes that this tab has made to the box, to take back and to make again."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

from rulebook_engine.core.schema import Verbatim
from rulebook_widgets.activities.box.contents import Address
from rulebook_widgets.activities.box.own_box import OwnBox
from rulebook_widgets.activities.box.store import BoxStep

# The bookmark goes out with every screen, so only the latest steps outlast a reload.
_MOST_CHARACTERS_KEPT = 20_000

# A step as a bookmark holds it, with the address that was on the screen.
KeptChange: TypeAlias = tuple[BoxStep, tuple[Verbatim, Verbatim]]


class _Change(NamedTuple):
    """One step that can be undone or redone."""

    step: BoxStep
    # What was on the screen.
    address: Address
    # The text field that it came from, if any.
    field: str = ""


class BoxUndo:
    """A tab's undo and redo for the box. `count` is how often a step was taken back or made again."""

    def __init__(self, box: OwnBox) -> None:
        self.done: list[_Change] = []
        self.undone: list[_Change] = []
        self.count = 0
        self._box = box
        self._field = ""

    @contextmanager
    def typing(self, field: str) -> Iterator[None]:
        """Make one step of all that is typed into a field with nothing done in between."""
        self._field = field
        try:
            yield
        finally:
            self._field = ""

    def record(self, step: BoxStep, address: Address) -> None:
        last = self.done[-1].step if self._field and self.done and self.done[-1].field == self._field else {}
        # What another tab did in between is not this one's to take back.
        if all(key in last and last[key][1] == before for key, (before, _) in step.items()):
            self.done.pop()
            step = {key: (last[key][0], after) for key, (_, after) in step.items()}
        self.done.append(_Change(step, address, self._field))
        self.undone.clear()

    def travel(self, *, is_redo: bool) -> Address | None:
        """Undo or redo a step. One that another tab has built on is refused, and then forgotten."""
        source, target = (self.undone, self.done) if is_redo else (self.done, self.undone)
        if not source:
            return None
        self._box.store.fetch_for(source[-1].step)
        change = source.pop()
        target.append(_Change(self._box.take_back(change.step), change.address))
        self.count += 1
        return change.address

    def restore(self, done: list[KeptChange], undone: list[KeptChange]) -> None:
        self.done, self.undone = ([_Change(*each) for each in kept] for kept in (done, undone))


def latest(changes: list[_Change]) -> list[KeptChange]:
    """As many of the last changes as a bookmark has room for."""
    kept: list[KeptChange] = []
    room = _MOST_CHARACTERS_KEPT
    for step, address, _ in reversed(changes):
        if (room := room - len(json.dumps((step, address)))) < 0:
            break
        kept.insert(0, (step, address))
    return kept
