"""Telling a learner's record, which is a progress or result file, from any other file."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from rulebook_engine.core.files import MOST_BYTES

# Sought in the bytes, so that a damaged record counts too, and one of any version or name.
_KIND = re.compile(rb'kind\\?"\s*:\s*\\?"\s*rulebook-tutor-progress', re.IGNORECASE)


def is_record(file: Path) -> bool:
    """Whether a file is a learner's record, or a zip with one in it."""
    status = file.stat()
    return _holds_a_record(file, (status.st_ctime_ns, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=4096)  # A server asks about every published file at every request.
def _holds_a_record(file: Path, version: object) -> bool:
    with suppress(OSError, BadZipFile, RuntimeError, EOFError, zlib.error):
        # Without their zeros, UTF-16 and UTF-32 spell the mark as the other encodings do.
        return any(_KIND.search(content.replace(b"\0", b"")) for content in _contents(file))
    return False


def _contents(file: Path) -> Iterator[bytes]:
    with file.open("rb") as opened:
        yield opened.read(MOST_BYTES)
        if is_zipfile(opened):
            archive = ZipFile(opened)
            yield from (archive.open(member).read(MOST_BYTES) for member in archive.infolist())
