"""Where outputs go when no Jupyter front end collects them: to their cell, or to an `Output` widget."""

from __future__ import annotations

import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

from rulebook_widgets.site.pages.results import Output, display_id

# A widget sends all of its outputs at each change, so a loop that prints would send them again and again.
_SEND_EVERY_SECONDS = 0.05


class _Area:
    """The outputs of a cell or of an `Output` widget: whatever has them as `outputs`."""

    def __init__(self, owner: Any) -> None:
        self.owner = owner
        self._is_outdated = False

    def add(self, output: Output) -> None:
        kept = [] if self._is_outdated else list(self.owner.outputs)
        if kept and "text" in output and kept[-1].get("name") == output["name"]:
            output = {**output, "text": kept.pop()["text"] + output["text"]}
        self.owner.outputs, self._is_outdated = (*kept, output), False

    def clear(self, wait: bool) -> None:
        self._is_outdated = wait
        if not wait:
            self.owner.outputs = ()


class CellOutputs:
    """What a cell shows. A later cell may update it."""

    outputs: tuple[Output, ...] = ()

    def __iter__(self) -> Iterator[Output]:
        return iter(self.outputs)


class _Printing(io.StringIO):
    def __init__(self, name: str, add: Callable[[Output], bool], otherwise: TextIO) -> None:
        super().__init__()
        self._name, self._add, self._otherwise = name, add, otherwise

    def write(self, text: str) -> int:
        if text and not self._add({"output_type": "stream", "name": self._name, "text": text}):
            self._otherwise.write(text)
        return len(text)


class Collector:
    """Takes what is printed, displayed or raised. IPython uses it as a shell's `display_pub` and `kernel`.

    `on_update` hears of each output that replaces those with its display id.
    """

    # IPython asks, to tell what a publisher prints from what a cell does.
    is_publishing = False

    def __init__(self, on_update: Callable[[Output], None] = lambda output: None) -> None:
        self._on_update = on_update
        self._areas: list[_Area] = []
        self._receiving: list[_Area] = []
        self._unsent, self._last_sent = ExitStack(), 0.0

    def get_parent(self) -> dict[str, Any]:
        """The request at hand. An `Output` widget takes its id as `msg_id` for as long as it captures."""
        return {"header": {"msg_id": "request"}}

    def watch(self, widget: Any) -> None:
        """Let a new widget capture outputs, if it is an `Output`."""
        if widget.has_trait("msg_id") and widget.has_trait("outputs"):
            self._areas.append(area := _Area(widget))
            widget.observe(lambda change: self._capture(area, bool(change.new)), "msg_id")

    def forget(self) -> None:
        self._areas.clear()
        self._receiving.clear()

    @contextmanager
    def cell(self) -> Iterator[CellOutputs]:
        self._areas.append(area := _Area(CellOutputs()))
        self._receiving = [area]
        try:
            with self.printing():
                yield area.owner
        finally:
            self._receiving = []

    @contextmanager
    def printing(self) -> Iterator[None]:
        """Take printed text. With no cell running and no widget capturing, it goes where it went before."""
        with (
            redirect_stdout(_Printing("stdout", self.add, sys.stdout)),
            redirect_stderr(_Printing("stderr", self.add, sys.stderr)),
        ):
            yield

    def add(self, output: Output) -> bool:
        """Add an output, and say whether anything took it."""
        if not self._receiving:
            return False
        self._receiving[-1].add(output)
        is_whole = output.get("text", "\n").endswith(("\n", "\r"))
        if is_whole and time.monotonic() - self._last_sent > _SEND_EVERY_SECONDS:
            self._send()
            self._last_sent = time.monotonic()
        return True

    def publish(
        self, data: Any, metadata: Any = None, *, transient: Any = None, update: bool = False, **_: object
    ) -> None:
        output = {"output_type": "display_data", "data": data, "metadata": metadata or {}}
        output["transient"] = transient or {}
        if name := display_id(output):
            for owner in (area.owner for area in self._areas):
                owner.outputs = tuple(output if display_id(each) == name else each for each in owner.outputs)
            self._on_update(output)
        if not update:
            self.add(output)

    def clear_output(self, wait: bool = False) -> None:
        if self._receiving:
            self._receiving[-1].clear(wait)

    def _capture(self, area: _Area, is_capturing: bool) -> None:
        if is_capturing:
            self._receiving.append(area)
        elif area in self._receiving:
            self._receiving.remove(area)
        self._send()

    def _send(self) -> None:
        """Send what the capturing widget has held back, and have it hold back what comes next."""
        self._unsent.close()
        if self._receiving and not isinstance(owner := self._receiving[-1].owner, CellOutputs):
            self._unsent.enter_context(owner.hold_sync())
