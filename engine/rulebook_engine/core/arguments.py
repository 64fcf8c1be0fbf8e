"""Checking the arguments of the public functions, as closely as a file is checked."""

from __future__ import annotations

import reprlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from typing import Any, TypeVar

from rulebook_engine.core.errors import InputError, inside, one_of, unknown
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.phrasebook import say
from rulebook_engine.core.schema import structure

T = TypeVar("T")


def wrong_argument(name: str, given: object, wanted: str) -> InputError:
    """The error for an argument of the wrong kind. `wanted` is a variant of the message `argument-wanted`."""
    shown = f"<{type(given).__name__}>"
    # Python won't write a number with thousands of digits.
    with suppress(ValueError):
        shown = reprlib.repr(given) if type(given).__module__ == "builtins" else shown
    return InputError(say("argument-wrong", wanted=say("argument-wanted", kind=wanted), given=shown), name)


def check_kind(name: str, given: object, kind: Any, wanted: str) -> None:
    if not isinstance(given, kind):
        raise wrong_argument(name, given, wanted)


def argument(name: str, given: object, kind: type[T]) -> T:
    """The argument, checked and converted to that type by `structure`."""
    with inside(name):
        return structure(given, kind)


def name_argument(name: str, given: object) -> str:
    """An argument that is an id, checked and in clean spelling."""
    check_kind(name, given, str, "name")
    return argument(name, given, str)


def language_argument(given: object) -> str:
    return one_of(name_argument("language", given), LANGUAGES, "language")


@contextmanager
def keywords(others: Mapping[str, object], named: Collection[str]) -> Iterator[None]:
    """If one of the keywords in `others` is refused, suggest the `named` keyword that it resembles."""
    try:
        yield
    except InputError as error:
        given = str(error.problem.subjects.get("given"))
        if given in others and not error.where and get_close_matches(given, named, cutoff=0.75):
            raise unknown(given, named) from None
        raise
