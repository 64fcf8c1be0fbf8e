"""Finding the text of an example or exercise: in its file's `[words]`, or else in its game's catalogues.

A part such as `title` is the message `KEY-title` in a catalogue, and the part `text` is `KEY` itself.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from rulebook_engine.core.errors import InputError, inside, one_of, quote
from rulebook_engine.core.messages import LANGUAGES, Message, Phrasebook, Verbatim
from rulebook_engine.core.phrasebook import EMPTY_PHRASEBOOK, say
from rulebook_engine.core.rules import Table
from rulebook_engine.core.schema import Prose, structure

LONGEST_TEXT = 2000


@dataclass(frozen=True)
class Wording:
    book: Phrasebook
    key: str
    written: Mapping[str, Message] = field(default_factory=dict)

    def __call__(self, part: str) -> Message:
        return self.written.get(part) or self.book(self._key_of(part))

    def has(self, part: str) -> bool:
        return part in self.written or self.book.has(self._key_of(part))

    def _key_of(self, part: str) -> str:
        return self.key if part == "text" else f"{self.key}-{part}"


def read_words(table: Table, parts: Collection[str] | None = None) -> dict[str, Message]:
    """A `[words]` table as a message for each part. A language that lacks a part shows the other's."""
    texts: dict[str, dict[str, str]] = {}
    with inside("words"):
        for language, written in table.items():
            if not isinstance(written, dict):
                raise InputError(say("words-need-language"), language)
            one_of(language, LANGUAGES)
            for part, value in written.items():
                with inside(language, part):
                    text = structure(value, Prose).strip()
                if parts is not None:
                    one_of(part, parts, language)
                if len(text) > LONGEST_TEXT:
                    problem = say("text-too-long", given=quote(text), most=LONGEST_TEXT)
                    raise InputError(problem, language, part)
                if text:
                    texts.setdefault(part, {})[language] = text
    return {part: Verbatim(EMPTY_PHRASEBOOK, part, by_language) for part, by_language in texts.items()}
