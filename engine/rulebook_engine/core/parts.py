"""Importing the parts that a game names as "module:NAME", and saying plainly what went wrong in its code."""

from __future__ import annotations

from pathlib import Path
from pkgutil import resolve_name
from sysconfig import get_path
from traceback import extract_tb
from typing import TypeVar

from rulebook_engine.core.errors import InputError
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import plain, say

T = TypeVar("T")
_NOT_AUTHORS = {"rulebook_engine", "rulebook_widgets", "IPython"}


def load_part(part: str, declared: str, kind: type[T]) -> T:
    """The object that a `Game`'s `view`, `course` or `strategy` names. It must be an instance of `kind`."""
    try:
        found = resolve_name(declared) if isinstance(declared, str) else None
    except (Exception, SystemExit) as error:
        raise InputError(say("part-unloadable", declared=declared, reason=explained(error)), part) from error
    if isinstance(found, kind):
        return found
    if isinstance(found, type) and issubclass(found, kind):
        making = f"{part.upper()} = {found.__name__}({'' if part == 'strategy' else 'GAME'})"
        raise InputError(say("part-is-class", declared=declared, making=making), part)
    raise InputError(say("part-wrong-kind", declared=str(declared), kind=kind.__name__), part)


def explained(error: BaseException) -> Message:
    """An error as a sentence, with the last line of the game's own code that it passed through."""
    if isinstance(error, InputError):
        return error.message
    # The tutor's own `LookupError`s are sentences already.
    told = plain(str(error) if type(error) is LookupError else f"{type(error).__name__}: {error}")
    frames = [frame for frame in extract_tb(error.__traceback__) if _is_authors(Path(frame.filename))]
    if not frames:
        return told
    return say(
        "fault-in-code", problem=told, file=Path(frames[-1].filename).name, line=str(frames[-1].lineno)
    )


def _is_authors(file: Path) -> bool:
    is_standard = file.is_relative_to(get_path("stdlib")) and "site-packages" not in file.parts
    return file.suffix == ".py" and not is_standard and _NOT_AUTHORS.isdisjoint(file.parts)
