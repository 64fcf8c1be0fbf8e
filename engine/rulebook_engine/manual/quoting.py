"""Which figure a passage of the manual belongs to, when a reader pastes it as their question."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from rulebook_engine.core.game import Game
from rulebook_engine.manual.cues import key_words, pattern, squeezed
from rulebook_engine.manual.outline import HERE, ManualFigure, figures

_LONGEST_PASSAGE = 4000
_QUESTION = re.compile(r"\?|(か|の|かな)。?$|教えて")
_WHOLE_SENTENCE = re.compile("[。、:!]")
_IN_QUOTES = re.compile(r'[「『“"]([^」』”"]{20,})[」』”"]')


def quoted_figure(game: Game[Any], text: str) -> ManualFigure | None:
    """The figure with the most key words in the text. A question in the asker's own words has none."""
    passage = squeezed(text[:_LONGEST_PASSAGE])
    found = (_best_figure(game, each) for each in (passage, *_IN_QUOTES.findall(passage)))
    return next(filter(None, found), None)


def _best_figure(game: Game[Any], passage: str) -> ManualFigure | None:
    best, best_score = None, 0.0
    for figure, cues in _cues_by_figure(game):
        seen = [words for words in cues if words[0] in passage and re.search(pattern(words), passage)]
        # A figure whose passage is all there comes before a neighbour whose passage is cut short.
        score = sum(len(word) for words in seen for word in words) * len(seen) / max(1, len(cues))
        if score > best_score and _is_quotation(passage, seen):
            best, best_score = figure, score
    return best


@cache
def _cues_by_figure(game: Game[Any]) -> list[tuple[ManualFigure, list[tuple[str, ...]]]]:
    return [
        (figure, [key_words(cue) for cue in (*figure.cues, *figure.more_cues) if cue != HERE])
        for figure in figures(game).values()
    ]


def _is_quotation(passage: str, seen: list[tuple[str, ...]]) -> bool:
    """Whether these cues are more than an asker would write by chance."""
    if len(seen) > 1:
        return True
    if len(seen[0]) == 1 or _QUESTION.search(passage):
        return False
    return bool(_WHOLE_SENTENCE.search(passage))
