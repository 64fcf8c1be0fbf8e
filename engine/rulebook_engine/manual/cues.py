"""Finding a manual's headings and cues in a text, however it was spaced, wrapped or garbled."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from rulebook_engine.core.game import Game
from rulebook_engine.manual.outline import HERE, ManualFigure, ManualSection, outline

# Spaces, circled numbers, and what is left of a circled number that was read in the wrong encoding.
_NOISE = re.compile(r"[\s\u200b\ufeff①-⑳]+|\ufffd[@-I]?")
# Between one key word and the next come at most this many characters, all in one sentence.
_BETWEEN_WORDS = "[^。]{0,40}?"
# A heading's line has at most this many characters besides its key words.
_AROUND_HEADING = 12


@dataclass(frozen=True, eq=False)
class Cue:
    """Key words that mark one spot of a manual. `number` counts all the cues in the manual's order."""

    number: int
    key_words: tuple[str, ...]
    section: ManualSection
    figure: ManualFigure | None = None
    is_heading: bool = False
    is_below_figure: bool = False


class Sighting(NamedTuple):
    """A cue, and where it starts and ends in a squeezed text."""

    cue: Cue
    start: int
    end: int


def squeezed(text: str) -> str:
    """The text without what differs between copies: spacing, letter case and width, and circled numbers."""
    return unicodedata.normalize("NFKC", _NOISE.sub("", text)).lower()


def key_words(cue: str) -> tuple[str, ...]:
    return tuple(map(squeezed, cue.split()))


def pattern(words: Sequence[str]) -> str:
    """The regular expression that finds a cue's key words in a squeezed text."""
    return _BETWEEN_WORDS.join(map(re.escape, words))


class Squeezed:
    """Lines squeezed and run together, so that where they were wrapped makes no difference."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = [squeezed(line) for line in lines]
        self.text = "".join(self.lines)
        self._ends = list(accumulate(map(len, self.lines)))

    def line_at(self, offset: int) -> int:
        return bisect_right(self._ends, offset)


@cache
def cues_of(game: Game[Any]) -> tuple[Cue, ...]:
    cues: list[Cue] = []

    def add(written: str, section: ManualSection, figure: ManualFigure | None = None, **kind: bool) -> None:
        if words := key_words(written):
            cues.append(Cue(len(cues), words, section, figure, **kind))

    for section in outline(game):
        add(section.heading, section, is_heading=True)
        for written in section.cues:
            add(written, section)
        for figure in section.figures:
            for at, written in enumerate(figure.cues):
                if written != HERE:
                    add(written, section, figure, is_below_figure=HERE in figure.cues[:at])
    return tuple(cues)


def sightings(cue: Cue, copy: Squeezed) -> Iterator[Sighting]:
    for found in re.finditer(pattern(cue.key_words), copy.text):
        if cue.is_heading:
            line = copy.lines[copy.line_at(found.start())]
            if (
                len(line) > len("".join(cue.key_words)) + _AROUND_HEADING
                or cue.key_words[0] not in line
                or "。" in line
            ):
                continue
        yield Sighting(cue, *found.span())


def longest_run(game: Game[Any], copy: Squeezed) -> list[Sighting]:
    """The most sightings that come in the manual's order.

    Of equal runs, the one that ends first and starts last is taken, which leaves out a site's menus.
    """
    cues = cues_of(game)
    seen = [each for cue in cues for each in sightings(cue, copy)]
    # Two cues with the same words can't both claim one spot, since the later cue is tried first.
    seen.sort(key=lambda each: (each.start, -each.cue.number))
    # For each cue, the best run so far that ends in it: its length, and the index of its last sighting.
    best = [(0, -1)] * (len(cues) + 1)
    previous, longest, last = [], 0, -1
    for index, each in enumerate(seen):
        length, before = max(best[: each.cue.number + 1])
        previous.append(before)
        best[each.cue.number + 1] = (length + 1, index)
        if length + 1 > longest:
            longest, last = length + 1, index
    run = []
    while last >= 0:
        run.append(seen[last])
        last = previous[last]
    return run[::-1]
