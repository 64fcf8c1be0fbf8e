"""One language's Fluent files, with each message parsed when it is first shown.

A page shows a few dozen of some thousand messages. Parsing whole files makes its cells take 1.5 to 2.1 times
as long in a cold kernel.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

# In Fluent, only the first line of a message or term can begin like this. The parser finds where it ends.
_FIRST_LINE = re.compile(r"^(-?[A-Za-z][A-Za-z0-9_-]*) *=", re.MULTILINE)


class Catalogue:
    """The messages in a folder's `.ftl` files, by id. A term's id begins with a hyphen."""

    def __init__(self, folder: Traversable | None, language: str) -> None:
        self._language = language
        # Each entry's file, that file's text, and where in it the entry begins.
        self._starts: dict[str, tuple[str, str, int]] = {}
        self._parsed: set[str] = set()
        files = sorted(folder.iterdir(), key=lambda file: file.name) if folder and folder.is_dir() else ()
        for file in files:
            if file.name.endswith(".ftl"):
                text = file.read_text(encoding="utf-8-sig")
                self._starts |= {
                    line[1]: (file.name, text, line.start()) for line in _FIRST_LINE.finditer(text)
                }

    def __contains__(self, key: object) -> bool:
        return key in self._starts

    def __iter__(self) -> Iterator[str]:
        """The ids of the messages, without the terms."""
        return (key for key in self._starts if not key.startswith("-"))

    def __bool__(self) -> bool:
        return bool(self._starts)

    def format(self, key: str, subjects: Mapping[str, str | int]) -> str:
        if key not in self._starts:
            raise LookupError(f"Message {key} ({self._language}) is in no .ftl file.")
        self.parse(key)
        if (pattern := self._bundle.get_message(key).value) is None:
            raise LookupError(f"Message {key} ({self._language}) has attributes, but no text.")
        text, errors = self._bundle.format_pattern(pattern, dict(subjects))
        if errors:
            raise LookupError(f"Message {key} ({self._language}): {errors[0]}")
        return str(text)

    @cached_property
    def _bundle(self) -> FluentBundle:
        from fluent.runtime import FluentBundle

        return FluentBundle([self._language], functions={"CAP": _capitalized}, use_isolating=False)

    def parse(self, key: str) -> None:
        """Add an entry to the bundle, with the messages and terms that it refers to."""
        if key in self._parsed:
            return
        from fluent.syntax import FluentParser, ast

        file, text, start = self._starts[key]
        entry = FluentParser(with_spans=False).parse_entry(text[start:])
        if isinstance(entry, ast.Junk):
            line = text.count("\n", 0, start) + 1
            raise LookupError(f"{self._language}/{file}, line {line}: {entry.annotations[0].message}")
        self._bundle.add_resource(ast.Resource([entry]))
        self._parsed.add(key)
        for other in _references(entry):
            if other in self._starts:
                self.parse(other)


def _references(node: object) -> Iterator[str]:
    """The ids of the messages and terms that are named anywhere in a parsed entry."""
    from fluent.syntax import ast

    if isinstance(node, ast.MessageReference | ast.TermReference):
        yield "-" * isinstance(node, ast.TermReference) + node.id.name
    if isinstance(node, ast.BaseNode):
        node = list(vars(node).values())
    for child in node if isinstance(node, list) else ():
        yield from _references(child)


def _capitalized(text: Any) -> Any:
    """`CAP($card)` in a catalogue: a name such as "the Kobold" at the start of a sentence."""
    return text[:1].upper() + text[1:]
