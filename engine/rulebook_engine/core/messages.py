"""Messages: a catalogue key and its values, which become English or Japanese text when shown.

Each package keeps Fluent catalogues in `locales/LANGUAGE/*.ftl` and one `Phrasebook`, named `say`.
A message that a language lacks is shown in English.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.resources.abc import Traversable
from typing import Any, TypeAlias

from rulebook_engine.core.catalogue import Catalogue
from rulebook_engine.core.pickling import Recipe, by_name

LANGUAGES = ("en", "ja")
_LIST_SEPARATOR = {"en": ", ", "ja": "、"}
# What a terminal would act on, what would turn the text after it around, and halves of characters.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Room for the longest text of a card. A value or list that is longer is cut; a message within another is not.
_LONGEST_SUBJECT = 2500
_LONGEST_FORMATTED = 200

Subject: TypeAlias = "str | int | Message | Sequence[Subject]"


@dataclass(frozen=True, slots=True, repr=False)
class Message:
    """A sentence in no language yet: a catalogue key and the values that fill it in.

    `fallback` is shown for a key that no catalogue has.
    """

    book: Phrasebook
    key: str
    subjects: Mapping[str, Subject] = field(hash=False)
    fallback: str | None = None

    def text(self, language: str = "en") -> str:
        if self.fallback is not None and not self.book.has(self.key):
            return _cut(defused(self.fallback))
        if not self.book.has(self.key, language):
            language = "en"
        subjects = {name: _spell(subject, language) for name, subject in self.subjects.items()}
        return self.book.format(self.key, subjects, language)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        try:
            return f"<Message {self.text()!r}>"
        except LookupError:
            return f"<Message {self.key}, which its catalogue can't give>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Show the message in a notebook as its sentence."""
        printer.text(self.text())


@dataclass(frozen=True, slots=True, repr=False)
class Verbatim(Message):
    """A user's own sentence, which no catalogue formats. Its subjects are its text in each language."""

    def text(self, language: str = "en") -> str:
        return defused(str(self.subjects.get(language) or next(iter(self.subjects.values()))))


def _spell(subject: Subject, language: str) -> str | int:
    if isinstance(subject, int):
        # Fluent can't format a number of any size.
        return subject if subject.bit_length() <= 64 else "…"
    if isinstance(subject, str):
        return _cut(defused(subject))
    if isinstance(subject, Message):
        return subject.text(language)
    return _cut(_LIST_SEPARATOR[language].join(str(_spell(part, language)) for part in subject))


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_SUBJECT else text[:_LONGEST_SUBJECT] + "…"


def defused(text: str) -> str:
    """The text with its control characters spelled out, as `\\x1b`, since it may come from anyone's file."""
    return text if text.isprintable() else _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """The catalogues in one `locales` folder. A dot in a key reads as a hyphen, so rule ids are keys."""

    folder: Traversable | None

    def __call__(self, key: str, /, **subjects: Subject) -> Message:
        return Message(self, key, subjects)

    def name(self, kind: str, component: str) -> Message:
        """The name of a card, place or piece: `KIND-ID`, or the id itself when it is a user's own."""
        return Message(self, f"{kind}-{component}", {}, fallback=component)

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(language for language in LANGUAGES if language == "en" or self.catalogue(language))

    def has(self, key: str, language: str = "en") -> bool:
        return key.replace(".", "-") in self.catalogue(language)

    def catalogue(self, language: str) -> Catalogue:
        return _catalogue(self, language)

    def format(self, key: str, subjects: Mapping[str, str | int], language: str) -> str:
        return _formatted(self, language, key, tuple(subjects.items()))

    def __reduce__(self) -> Recipe:
        return by_name(self)


# Most of a board's description is the same after each move.
@lru_cache(maxsize=4096)
def _formatted(book: Phrasebook, language: str, key: str, subjects: tuple[tuple[str, str | int], ...]) -> str:
    # Fluent refuses a long subject, or a variant that comes out long, so those are put in afterwards.
    long = {name: text for name, text in subjects if isinstance(text, str) and len(text) > _LONGEST_FORMATTED}
    short = dict(subjects) | {name: f"\0{name}\0" for name in long}
    text = book.catalogue(language).format(key.replace(".", "-"), short)
    for name, subject in long.items():
        text = text.replace(f"\0{name}\0", subject)
    return text


@cache
def _catalogue(book: Phrasebook, language: str) -> Catalogue:
    return Catalogue(book.folder / language if book.folder else None, language)
