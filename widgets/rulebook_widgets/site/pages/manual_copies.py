"""Telling a copy of a game's manual, whose text isn't ours to publish, from any other file."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import rulebook_engine
import rulebook_widgets
from rulebook_engine import InputError
from rulebook_engine.core.files import decode, read_bytes
from rulebook_widgets.game_faults import sound_games

# Python and the tutor read their own files all the time.
_INSTALLED = [
    *(Path(prefix, "lib").resolve() for prefix in (sys.prefix, sys.base_prefix)),
    *(Path(package.__file__ or "").resolve().parent for package in (rulebook_engine, rulebook_widgets)),
]


def is_included(file: Path, included: Iterable[Path]) -> bool:
    return any(map(file.is_relative_to, included))


def is_manual_copy(file: Path) -> bool:
    """Whether a file holds a good part of the text of any game's manual."""
    if "site-packages" in file.parts or is_included(file, _INSTALLED):
        return False
    status = file.stat()
    return _holds_a_copy(file, (status.st_ctime_ns, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=4096)  # A server asks about every published file at every request.
def _holds_a_copy(file: Path, version: tuple[int, ...]) -> bool:
    with suppress(InputError):
        content = read_bytes(file)
        if content.isascii() and b"\0" not in content:
            return False  # Most files end here, and so load no game.
        from rulebook_engine.manual.placing import is_copy

        text = decode(content).text
        outlined = [game for game in sound_games() if game.manual]
        # A game's own outline has all of its manual's key words, in order.
        is_outline = any(Path(str(game.manual)).resolve() == file for game in outlined)
        return not is_outline and any(is_copy(game, text) for game in outlined)
    return False
