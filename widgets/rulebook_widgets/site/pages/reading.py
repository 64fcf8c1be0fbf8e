"""Watching which files a page's cells read, on a server or in an export, and keeping some from them.

A learner's record and a copy of a manual may be read only if they are included.
"""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from rulebook_engine import InputError
from rulebook_widgets.manual_file import SHOWING_MANUAL
from rulebook_widgets.site.pages.manual_copies import is_included, is_manual_copy
from rulebook_widgets.site.pages.records import is_record
from rulebook_widgets.site.phrasebook import say

_CODE_AND_PAGES = (".py", ".pyc", ".ftl", ".ipynb")


class _Watch:
    """An audit hook that notes the files opened.

    Python never removes one, so this idles while `read` is None.
    """

    def __init__(self) -> None:
        self.read: set[Path] | None = None
        self.included: Collection[Path] = ()
        self._looking = threading.local()

    def opening(self, name: object, flags: int) -> None:
        if self.read is None or flags & os.O_WRONLY or getattr(self._looking, "now", False):
            return
        if not isinstance(name, str | bytes | os.PathLike):
            return
        file = Path(os.fsdecode(name))
        if file.suffix in _CODE_AND_PAGES or not file.is_file():
            return
        self.read.add(file := file.resolve())
        self._looking.now = True
        try:
            if file not in self.included and is_record(file):
                raise InputError(say("publish-record-read", file=os.fsdecode(name)))
            if is_manual_copy(file):
                self.showing_manual(Path(os.fsdecode(name)))
        finally:
            self._looking.now = False

    def showing_manual(self, file: Path) -> None:
        if self.read is not None and file.is_file() and not is_included(file.resolve(), self.included):
            raise InputError(say("publish-manual-read", file=str(file)))


@cache
def _watch() -> _Watch:
    watch = _Watch()

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            watch.opening(arguments[0], arguments[2])
        elif event == SHOWING_MANUAL:
            watch.showing_manual(arguments[0])

    sys.addaudithook(hear)
    return watch


def guard_records(included: Collection[Path]) -> set[Path]:
    """From now on, reading a record or a manual fails unless it is included. The set gathers what is read."""
    watch = _watch()
    watch.included, watch.read = included, set()
    return watch.read


@contextmanager
def guarding_records(included: Collection[Path]) -> Iterator[set[Path]]:
    try:
        yield guard_records(included)
    finally:
        _watch().read = None
