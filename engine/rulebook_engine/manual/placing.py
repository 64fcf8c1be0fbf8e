"""A reader's copy of a manual, with each figure in its place.

A figure goes between two lines. Only a line that has lost its line ends is cut to take one.
"""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from rulebook_engine.core.game import Game
from rulebook_engine.manual.cues import Sighting, Squeezed, longest_run
from rulebook_engine.manual.outline import ManualFigure, ManualSection, figures

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# No paragraph is this long. A longer line is cut after each sentence, and at each space within Japanese.
_LONGEST_LINE = 1000
_LOST_LINE_END = re.compile("(?<=[^ -~][。:])(?=[^ 」）)])|(?<=[^ -~] )(?= *[^ -~])|(?<=[^ -~][。:] )(?=.)")
# Any text has a cue or two by chance. One counts only beside another that is this near in both the
# manual's order and the copy's characters.
_NEAR_CUES, _NEAR_CHARACTERS = 3, 400
# A text with this many cues holds a good part of the manual, and not just a quotation.
_CUES_OF_A_COPY = 20
_SENTENCE_ENDS = ("。", ":", "!", ".")


@dataclass(frozen=True)
class CopyLine:
    """One line of a copy, exactly as written but for its line end. `heading` is the section that it opens."""

    text: str
    heading: ManualSection | None = None


@dataclass(frozen=True)
class Illustrated:
    """Every line of a copy with the figures among them, and the figures whose passage it doesn't have."""

    parts: tuple[CopyLine | ManualFigure, ...]
    unplaced: tuple[ManualFigure, ...]


def illustrate(game: Game[Any], text: str) -> Illustrated:
    """Put the game's figures into a copy of its manual. They keep the manual's order."""
    lines = [_cut_up(line) for line in _LINE_END.split(text)]
    copy = Squeezed([piece for line in lines for piece in line])
    run = _trusted_run(game, copy)
    headings, figure_lines = _headings(run, copy), _figure_lines(run, copy)
    above = defaultdict(list)
    for figure_id, number in figure_lines.items():
        above[number].append(figure_id)
    every = figures(game)
    parts: list[CopyLine | ManualFigure] = []
    start = 0
    for line in lines:
        is_whole = above.keys().isdisjoint(range(start + 1, start + len(line)))
        for number, piece in enumerate(["".join(line)] if is_whole else line, start):
            parts += (every[each] for each in above.get(number, ()))
            parts.append(CopyLine(piece, headings.get(number)))
        start += len(line)
    parts += (every[each] for each in above.get(start, ()))
    return Illustrated(
        tuple(parts), tuple(figure for figure in every.values() if figure.id not in figure_lines)
    )


def _cut_up(line: str) -> list[str]:
    """A line in the pieces between which a figure may stand."""
    return _LOST_LINE_END.split(line) if len(line) > _LONGEST_LINE else [line]


def is_copy(game: Game[Any], text: str) -> bool:
    """Whether the text holds the game's manual, or a good part of it."""
    run = _trusted_run(game, Squeezed(_LINE_END.split(text)))
    return sum(not each.cue.is_heading for each in run) >= _CUES_OF_A_COPY


def _are_near(one: Sighting, other: Sighting) -> bool:
    return other.cue.number - one.cue.number <= _NEAR_CUES and other.start - one.end <= _NEAR_CHARACTERS


def _trusted_run(game: Game[Any], copy: Squeezed) -> list[Sighting]:
    run = longest_run(game, copy)
    paired = {each.cue.number for pair in pairwise(run) if _are_near(*pair) for each in pair}
    return [each for each in run if each.cue.number in paired]


def _headings(run: list[Sighting], copy: Squeezed) -> dict[int, ManualSection]:
    """The sections, by the line of their heading. One with none of its text below it is in a menu."""
    headings = {}
    for one, other in reversed(list(pairwise(run))):
        opens_text = other.cue.section is one.cue.section
        opens_heading = (
            other.cue.section.level > one.cue.section.level and copy.line_at(other.start) in headings
        )
        if one.cue.is_heading and (opens_text or opens_heading) and _are_near(one, other):
            headings[copy.line_at(one.start)] = one.cue.section
    return headings


def _figure_lines(run: list[Sighting], copy: Squeezed) -> dict[str, int]:
    """For each figure whose passage was found, how many lines come before it."""
    # The sighting that a figure stands by: the last of those above it, or else the first below.
    anchors: dict[str, int] = {}
    for index, (cue, _, _) in enumerate(run):
        if cue.figure and not (cue.is_below_figure and cue.figure.id in anchors):
            anchors[cue.figure.id] = index
    figure_lines, line = {}, 0
    for figure_id, index in anchors.items():
        find = _start_of_sentence if run[index].cue.is_below_figure else _end_of_sentence
        figure_lines[figure_id] = line = max(line, find(run, index, copy))
    return figure_lines


def _is_break(copy: Squeezed, line: int) -> bool:
    """Whether a figure above this line would leave every sentence whole."""
    above, below = copy.lines[line - 1], copy.lines[line]
    return not above or not below or above.endswith(_SENTENCE_ENDS)


def _start_of_sentence(run: list[Sighting], index: int, copy: Squeezed) -> int:
    first = copy.line_at(run[index - 1].end - 1) + 1 if index else 0
    line = max(first, copy.line_at(run[index].start))
    while line > first and not _is_break(copy, line):
        line -= 1
    return line


def _end_of_sentence(run: list[Sighting], index: int, copy: Squeezed) -> int:
    following = run[index + 1].start if run[index + 1 :] else len(copy.text)
    # Where lines were wrapped, the next cue may share a line with the end of this sentence.
    last = len(copy.lines) if "。" in copy.text[run[index].end : following] else copy.line_at(following)
    line = copy.line_at(run[index].end - 1) + 1
    while line < last and not _is_break(copy, line):
        line += 1
    return line
