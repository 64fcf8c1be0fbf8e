"""Names in messages that point at places on the board.

A caption names a piece and marks it. Where no board is seen, `located` adds the coordinates.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from rulebook_engine.core.messages import Message, Subject
from rulebook_engine.core.phrasebook import say


@dataclass(frozen=True, slots=True, repr=False)
class Pointer(Message):
    """The name of something on the board, with its places as files spell them.

    A catalogue may reword it: `KEY-located` is given the `$places`, and `KEY-lettered` the `$letters`.
    """

    places: tuple[str, ...] = ()

    @property
    def is_nameless(self) -> bool:
        """Whether only its mark tells which it is. A catalogue says so by having `KEY-unmarked`."""
        return self.book.has(f"{self.key}-unmarked")

    def unmarked(self) -> Message:
        return self.book(f"{self.key}-unmarked", **self.subjects) if self.is_nameless else self

    def lettered(self, letters: Subject) -> Pointer:
        """A copy that is called by the letters or numbers that the board shows on its places."""
        return pointer(self._reworded("lettered", letters=letters), *self.places)

    def located(self) -> Message:
        return self._reworded("located", places=self.places)

    def _reworded(self, way: str, **more: Subject) -> Message:
        if self.book.has(key := f"{self.key}-{way}"):
            return self.book(key, **self.subjects, **more)
        return say(f"pointer-{way}", name=Message(self.book, self.key, self.subjects), **more)


def pointer(name: Message, *places: str) -> Pointer:
    return Pointer(name.book, name.key, name.subjects, name.fallback, places)


def pointers(subject: Subject) -> Iterator[Pointer]:
    """Every `Pointer` in a message."""
    if isinstance(subject, Pointer):
        yield subject
    elif not isinstance(subject, str | int):
        for part in subject.subjects.values() if isinstance(subject, Message) else subject:
            yield from pointers(part)


def reworded(message: Message, reword: Callable[[Pointer], Message]) -> Message:
    """The message with each of its pointers replaced."""

    def within(subject: Subject) -> Subject:
        if isinstance(subject, Message):
            return reworded(subject, reword)
        return subject if isinstance(subject, str | int) else [within(part) for part in subject]

    if isinstance(message, Pointer):
        return reword(message)
    return replace(message, subjects={name: within(part) for name, part in message.subjects.items()})


def located(message: Message) -> Message:
    """The message with coordinates added, for a screen reader, a terminal or a file."""
    return reworded(message, Pointer.located)


def unmarked(message: Message) -> Message:
    """The message for use away from its board: "a tile" instead of "the marked tile"."""
    return reworded(message, Pointer.unmarked)
