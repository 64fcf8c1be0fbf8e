"""Reading a word as it was meant: through a typo, or in the other kana."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_PLAIN_KATAKANA = str.maketrans("ァィゥェォッャュョヴ", "アイウエオツヤユヨブ", "ー")
_DOUBLED = re.compile(r"(.)\1")
# A shorter word is one letter from too many others.
_SHORTEST_MISSPELT = 4
_SHORTEST_WITH_A_WRONG_LETTER = 6


def in_hiragana(word: str) -> str:
    return word.translate(_TO_HIRAGANA)


def plain_katakana(word: str) -> str:
    """A word without the long vowels and small letters on which writers differ: アーチャー, アーチヤ."""
    return word.translate(_PLAIN_KATAKANA)


class Speller:
    """Finds the word that a misspelling stands for. Of two that are as near, it takes the earlier."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = {}
        for word in dict.fromkeys(words):
            self._by_initial.setdefault(word[0], []).append(word)

    def meant(self, typed: str) -> str | None:
        # A kana is a syllable, and says as much as two letters.
        length = len(typed) if typed.isascii() else 2 * len(typed) - 2
        if length < _SHORTEST_MISSPELT:
            return None
        words = [word for word in self._by_initial.get(typed[0], ()) if abs(len(word) - len(typed)) < 3]
        shorter, undoubled = set(_shortened(typed)), _DOUBLED.sub(r"\1", typed)
        near = [word for word in words if _DOUBLED.sub(r"\1", word) == undoubled]
        near += [word for word in words if word in _transposed(typed)]
        if length > _SHORTEST_MISSPELT:
            near += [word for word in words if typed in _shortened(word)]
        if length >= _SHORTEST_WITH_A_WRONG_LETTER:
            near += [word for word in words if word in shorter or shorter.intersection(_shortened(word))]
        return near[0] if near else None


def _shortened(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1 :] for at in range(len(word)))


def _transposed(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
