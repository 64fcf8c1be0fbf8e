"""The error for input that can't be read, and the warning for input that can but looks wrong."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import plain, say

_LONGEST_QUOTE = 60
_MOST_CHOICES_LISTED = 12


class InputError(ValueError):
    """A file, move, position or argument that can't be read: what is wrong, and where.

    >>> try:
    ...     new_game("sinister", players=9)
    ... except InputError as error:
    ...     print(error)
    players: 9 is out of range: it must be from 2 to 4.
    """

    def __init__(self, problem: Message | str, *where: str | int) -> None:
        problem = plain(problem) if isinstance(problem, str) else problem
        super().__init__(problem.key)
        self.problem = problem
        self.where = where
        self.file: str | None = None

    @property
    def message(self) -> Message:
        """The error as a `Message`, which can be shown in any language.

        >>> try:
        ...     load_pack("lost.toml")
        ... except InputError as error:
        ...     print(error.message.text("ja"))
        lost.toml：ファイルが見つかりません。
        """
        placed = at(self.problem, *self.where)
        return placed if self.file is None else about_file(self.file, placed)

    def __str__(self) -> str:
        return self.message.text()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.problem, *self.where), vars(self)


class UnknownNameError(InputError):
    """An id or key that doesn't exist."""


class NewerFormatError(InputError):
    """A file or stored value that a later release wrote."""


class InputWarning(UserWarning):
    """A file that opens, but may not do what its author meant.

    >>> import warnings
    >>> with warnings.catch_warnings(record=True, action="always", category=InputWarning) as told:
    ...     match = Match.resume('format = 2\\ngame = "kingsguard"\\nseed = 7\\nposition.chance = "1"')
    >>> print(told[0].message)
    seed: This has no effect, since the position leaves nothing to chance.
    """


def at(problem: Message, *where: str | int) -> Message:
    """The problem, after the keys that lead to it. Lists count from 1."""
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{quote(part)}" for part in where)
    return say("problem-at", where=path.lstrip("."), problem=problem) if where else problem


def about_file(file: str | Path, problem: Message) -> Message:
    return say("problem-at", where=str(file), problem=problem)


@contextmanager
def in_file(file: str | Path) -> Iterator[None]:
    """Name the file in any `InputError` raised within."""
    try:
        yield
    except InputError as error:
        error.file = str(file)
        raise


@contextmanager
def inside(*where: str | int) -> Iterator[None]:
    """Add these keys to the front of the path that any `InputError` raised within names."""
    try:
        yield
    except InputError as error:
        raise InputError(error.problem, *where, *error.where) from None


def quote(value: object) -> str:
    """A user's value, cut to a length that suits a sentence."""
    try:
        text = str(value)
    except (ValueError, RecursionError):  # Python won't write a number with thousands of digits.
        return "…"
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def unknown(given: str, known: Collection[str], *where: str | int) -> InputError:
    """The error for a name that names nothing, with the nearest valid spelling."""
    given = quote(given)
    if nearest := get_close_matches(given, list(known), n=1, cutoff=0.5):
        return UnknownNameError(say("unknown-nearest", given=given, nearest=nearest[0]), *where)
    if not known:
        return UnknownNameError(say("unknown-none", given=given), *where)
    return UnknownNameError(
        say("unknown-choices", given=given, choices=sorted(known)[:_MOST_CHOICES_LISTED]), *where
    )


def one_of(given: str, known: Collection[str], *where: str | int) -> str:
    """Return `given` if it is a known name, and raise `InputError` if not."""
    if given not in known:
        raise unknown(given, known, *where)
    return given
