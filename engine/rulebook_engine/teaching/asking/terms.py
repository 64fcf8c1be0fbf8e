"""Cutting English or Japanese into the terms that a search compares."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

import snowballstemmer

from rulebook_engine.core.schema import tidy

_KANJI = "\u3400-\u9fff々"
# Japanese has no spaces. A run of katakana is a word, and kanji and hiragana are taken one at a time.
_PIECE = re.compile(rf"[a-z]+(?:'[a-z]+)?|\d+|[ァ-ヺ][ァ-ヺー]*|[{_KANJI}ぁ-ゖ]")
_IS_KANJI = re.compile(f"[{_KANJI}]").match
_IS_HIRAGANA = re.compile("[ぁ-ゖ]").match


@lru_cache(maxsize=4096)
def _stem(piece: str) -> str:
    if not piece.isascii():
        # A final long vowel is optional: アーチャー and アーチャ.
        return piece.rstrip("ー")
    return str(snowballstemmer.stemmer("english").stemWord(piece)).replace("'", "")


def _pieces(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, _PIECE.findall(tidy(text))))


class Vocabulary:
    """`synonyms` lists the ways to say each thing, in both languages. `ignored` words say nothing alone."""

    def __init__(self, synonyms: Mapping[str, Sequence[str]], ignored: Collection[str]) -> None:
        self._ignored = {piece for word in ignored for piece in _pieces(word)}
        self._meanings: dict[tuple[str, ...], list[str]] = {}
        for thing, phrases in synonyms.items():
            for phrase in set(map(_pieces, phrases)):
                self._meanings.setdefault(phrase, []).append(thing.replace("-", "_") + "_")
        self._longest = max(map(len, self._meanings), default=0)

    def terms(self, text: str) -> list[str]:
        """The things that the text speaks of, and its other words."""
        pieces, terms, start = _pieces(text), [], 0
        unknown: list[str] = []
        while start < len(pieces):
            phrases = (pieces[start : start + length] for length in range(self._longest, 0, -1))
            if phrase := next((phrase for phrase in phrases if phrase in self._meanings), ()):
                terms += [*self._words(unknown), *self._meanings[phrase]]
                unknown = []
            else:
                unknown.append(pieces[start])
            start += len(phrase) or 1
        return [*terms, *self._words(unknown)]

    def _words(self, pieces: Sequence[str]) -> Iterator[str]:
        # Hiragana is mostly grammar, and two kanji in a row are mostly a word.
        yield from (piece for piece in pieces if piece not in self._ignored and not _IS_HIRAGANA(piece))
        yield from (one + other for one, other in pairwise(pieces) if _IS_KANJI(one) and _IS_KANJI(other))
