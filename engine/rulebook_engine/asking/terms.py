"""Cutting English or Japanese into the terms that a search compares."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from rulebook_engine.asking.spelling import Speller, in_hiragana, plain_katakana

_KANJI = "\u3400-\u9fff々"
_KATAKANA_WORD = "[ァ-ヺ][ァ-ヺー]*"
# Japanese has no spaces. A run of katakana is a word, and kanji and hiragana are taken one at a time.
_PIECE = re.compile(rf"[a-z]+(?:'[a-z]+)?|\d+|{_KATAKANA_WORD}|[{_KANJI}ぁ-ゖ]|[,.?!、。]")
_IS_KANJI = re.compile(f"[{_KANJI}]").match
_IS_KATAKANA = re.compile(_KATAKANA_WORD).fullmatch
_IS_GRAMMAR = re.compile("[ぁ-ゖ,.?!、。]").match
# Shorter words turn up by chance inside others, as こま does in どこまで.
_SHORTEST_WITHIN = 3
# What shows that a noun is not the subject: "to a friend", "can he be attacked", 魔術師を.
_BEFORE_AN_OBJECT = frozenset(["to", "with", "on", "onto", "of", "from", "at", "by", "for", "than", "into"])
_ARTICLES = frozenset(["a", "an", "the", "my", "our"])
_AFTER_AN_OBJECT = frozenset(["be", "を", "に", "へ", "と"])


class Term(NamedTuple):
    """One word or phrase, as a search compares it.

    A `thing` is named by its group of synonyms, and any other word by its stem.
    """

    name: str
    is_thing: bool = False
    may_be_subject: bool = False
    is_english: bool = False


@cache
def _english() -> Any:
    # Imported here, so that a page on which nothing is asked doesn't load it.
    import snowballstemmer

    return snowballstemmer.stemmer("english")


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    if not word.isascii():
        return plain_katakana(word)
    return str(_english().stemWord(word)).replace("'", "")


def _cut(text: str) -> list[str]:
    return _PIECE.findall(unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'"))


class Vocabulary:
    """The words that a game's search knows.

    `synonyms` lists the ways to say each thing, in both languages. `ignored` words say nothing alone.
    """

    def __init__(self, synonyms: Mapping[str, Sequence[str]], ignored: Iterable[str]) -> None:
        phrases = [(thing, _cut(phrase)) for thing, phrases in synonyms.items() for phrase in phrases]
        phrases += [("", _cut(phrase)) for phrase in ignored]
        self._words = [word for _, words in phrases for word in words]
        self._stems = set(map(_stem, self._words))
        self._katakana = {_stem(word) for word in self._words if _IS_KATAKANA(word)}
        self._meanings: dict[tuple[str, ...], list[str]] = {}
        self._longest: dict[str, int] = {}
        for thing, words in phrases:
            phrase = tuple(map(_stem, words))
            things = self._meanings.setdefault(phrase, [])
            things += [thing] if thing and thing not in things else []
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def terms(self, text: str) -> list[Term]:
        """The things that a well-spelt text speaks of, and its other words, in order."""
        return list(self._terms([part for word in _cut(text) for part in self._parts(word)]))

    def terms_meant(self, typed: str, known: Container[str]) -> list[Term]:
        """The terms of what a player typed, with typos corrected. A word whose stem is `known` is no typo."""
        spelt = self._kana_spelling.sub(
            lambda found: f" {self._in_katakana[found[0]]} ", unicodedata.normalize("NFKC", typed)
        )
        return list(self._terms([part for word in _cut(spelt) for part in self._mended(word, known)]))

    @cached_property
    def _in_katakana(self) -> dict[str, str]:
        words = (word for word in self._words if _IS_KATAKANA(word) and len(word) >= _SHORTEST_WITHIN)
        spellings = {in_hiragana(word): word for word in words}
        return {kana: word for kana, word in spellings.items() if tuple(kana) not in self._meanings}

    @cached_property
    def _kana_spelling(self) -> re.Pattern[str]:
        return re.compile("|".join(sorted(self._in_katakana, key=len, reverse=True)))

    @cached_property
    def _speller(self) -> Speller:
        return Speller(word if word.isascii() else _stem(word) for word in self._words)

    def _mended(self, word: str, known: Container[str]) -> list[str]:
        stem = _stem(word)
        if stem in self._stems or stem in known or word.isdigit():
            return self._parts(word)
        if word.isascii():
            meant = (self._speller.meant(each) for each in (word, re.sub("('?s|ed|ing)$", "", word)))
            return [next(filter(None, meant), word)]
        if tuple(kana := in_hiragana(word)) in self._meanings:
            return list(kana)
        parts = self._parts(word)
        if not self._katakana.issuperset(parts) and (whole := self._speller.meant(stem)):
            return [whole]
        return [part if part in self._katakana else self._speller.meant(part) or part for part in parts]

    def _parts(self, word: str) -> list[str]:
        """The words of a compound such as ストーリーカード."""
        if not _IS_KATAKANA(word) or (word := _stem(word)) in self._katakana:
            return [word]
        for at in range(len(word) - 2, 1, -1):
            if word[:at] in self._katakana and self._katakana.issuperset(rest := self._parts(word[at:])):
                return [word[:at], *rest]
        for at in range(len(word) - 2, _SHORTEST_WITHIN - 1, -1):
            if word[:at] in self._katakana:
                return [word[:at], word[at:]]
        return [word]

    def _terms(self, words: Sequence[str]) -> Iterator[Term]:
        stems, start = tuple(map(_stem, words)), 0
        # Kanji in a row are mostly one word. Each is kept with whether it has a meaning alone.
        kanji: list[tuple[str, bool]] = []
        while start < len(stems):
            ends = range(min(start + self._longest.get(stems[start], 0), len(stems)), start, -1)
            end = next((end for end in ends if stems[start:end] in self._meanings), None)
            if _IS_KANJI(stems[start]) and end in (None, start + 1):
                kanji.append((stems[start], end is not None))
            else:
                yield from _compounds(kanji)
                kanji = []
                if end is None and not _IS_GRAMMAR(stems[start]):
                    yield Term(stems[start])
            for thing in self._meanings[stems[start:end]] if end else ():
                yield Term(thing, True, _may_be_subject(words, start, end or 0), words[start].isascii())
            if end and words[end - 1].endswith("'s") and self._meanings[stems[start:end]]:
                yield Term("owner", True)
            start = end or start + 1
        yield from _compounds(kanji)


def _compounds(kanji: Sequence[tuple[str, bool]]) -> Iterator[Term]:
    if len(kanji) == 1 and not kanji[0][1]:
        yield Term(kanji[0][0])
    for (one, is_known), (other, is_known_too) in pairwise(kanji):
        if not (is_known and is_known_too):
            yield Term(one + other)


def _may_be_subject(words: Sequence[str], start: int, end: int) -> bool:
    before = [word for word in words[max(start - 2, 0) : start] if word not in _ARTICLES][-1:]
    after = "".join(words[end : end + 3]) if not words[start].isascii() else ""
    # In 魔術師のタイル he owns the tile, but in 敵の攻撃 the monster attacks.
    is_owner = words[end - 1].endswith("'s") or after.startswith(("のいる", "がいる", "のタイル"))
    return not (
        is_owner
        or _BEFORE_AN_OBJECT.intersection(before)
        or _AFTER_AN_OBJECT.intersection(words[end : end + 1])
    )
