"""What panel.js sends, read once into typed values."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple, TypeAlias

from rulebook_widgets.activities.inputs import File, Fragment, Press, Report
from rulebook_widgets.screens.screen import Wanted


class Probe(NamedTuple):
    """A request for a sign of life, while a reply is late."""

    number: int


class Pointing(NamedTuple):
    """Where a pointer went down on the board and where it came up, as shares of its width and height."""

    start: Sequence[float]
    end: Sequence[float]


class Key(NamedTuple):
    """A key that was pressed on the board, by the browser's name for it."""

    name: str


class Leaving:
    """The keyboard's focus has left the board."""


class Repaint(NamedTuple):
    """A request to paint the whole board again, in the way that the device prefers."""

    is_dark: bool
    is_still: bool


Gesture: TypeAlias = Pointing | Key | Leaving
Content: TypeAlias = Probe | Report | Press | Fragment | Gesture


class BrowserMessage(NamedTuple):
    """One message from a view of a panel, which numbers them. `stored` confirms writes."""

    view: str
    number: int
    content: Content
    # The number of the screen that it was made on.
    screen: int
    stored: Sequence[int]
    repaint: Repaint | None
    # The digests of the lasting sections that the view has yet to get.
    lacks: Sequence[str] = ()


def read_message(sent: dict[str, Any], buffers: Sequence[memoryview]) -> BrowserMessage:
    content = _content(sent, b"".join(buffers))
    repaint = Repaint(sent["dark"], sent["still"]) if sent.get("repaint") else None
    # A probe names no screen, and confirms nothing.
    screen, stored = sent.get("screen", 0), sent.get("stored", ())
    return BrowserMessage(
        sent["view"], sent["number"], content, screen, stored, repaint, sent.get("lacks", ())
    )


def _content(sent: dict[str, Any], attached: bytes) -> Content:
    match sent["type"]:
        case "probe":
            return Probe(sent["probe"])
        case "report":
            return Report(
                Wanted(**sent["wanted"]),
                sent["texts"],
                sent["keys"],
                used=sent["used"],
                bookmark=sent["bookmark"],
                storage_problem=sent["problem"],
                minutes_east_of_utc=sent["minutesEast"],
                is_narrow=sent["narrow"],
                may_forget=sent["mayForget"],
                address_for_phones=sent.get("phones", ""),
            )
        case "press":
            return Press(sent["screen"], sent["control"], sent.get("value"), sent["typed"])
        case "file":
            return Press(sent["screen"], sent["control"], File(sent["name"], attached))
        case "files":
            stream = BytesIO(attached)
            files = tuple((name, None if size is None else stream.read(size)) for name, size in sent["sizes"])
            return Press(sent["screen"], sent["control"], files)
        case "fragment":
            return Fragment(sent["text"])
        case "point":
            return Pointing(sent["from"], sent["to"])
        case "key":
            return Key(sent["key"])
        case "leave":
            return Leaving()
    raise ValueError(f"A panel has no message of type {sent['type']!r}")
