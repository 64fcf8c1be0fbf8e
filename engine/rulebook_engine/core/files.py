"""Text files as people save them, within limits that keep reading quick."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from rulebook_engine.core.errors import InputError, quote
from rulebook_engine.core.rules import Table
from rulebook_engine.core.schema import tidy
from rulebook_engine.core.words import say

MOST_BYTES = 1024 * 1024
DEEPEST = 16

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRING_OR_COMMENT = re.compile(r"""("(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*)""")
_KEY_BOUNDARY = re.compile(r"[=,\n\[\]{}]")
# Full-width ASCII and odd spaces, which a Japanese keyboard slips in between the quoted parts.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20, 0xA0: 0x20}


def read_bytes(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise InputError(say("file-unopened", reason=reason)) from None


def decode(content: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Shift_JIS, with any line ends."""
    if len(content) > MOST_BYTES:
        raise InputError(say("file-too-large"))
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(say("file-encoding"))


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return (encoding,)
    if b"\0" in content:
        return ("utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp932")


def read_toml(content: bytes) -> Table:
    """The file's table, with every key in clean spelling."""
    parts = _STRING_OR_COMMENT.split(decode(content))
    parts[::2] = [part.translate(_NARROW).lower() for part in parts[::2]]
    # tomllib takes quadratic time over a long dotted key, so that is refused unparsed.
    if any(key.count(".") > DEEPEST for key in _KEY_BOUNDARY.split("".join(parts[::2]))):
        raise InputError(say("file-too-deep", most=DEEPEST))
    try:
        table: Table = tidy_keys(tomllib.loads("".join(parts)))
    except RecursionError:
        raise InputError(say("file-too-deep", most=DEEPEST)) from None
    except InputError:
        raise
    except ValueError as error:
        raise InputError(say("file-not-toml", reason=str(error)[:200])) from None
    return table


def tidy_keys(value: Any, depth: int = 0) -> Any:
    """Nested tables and lists with their keys in clean spelling."""
    if depth > DEEPEST:
        raise InputError(say("file-too-deep", most=DEEPEST))
    if isinstance(value, list):
        return [tidy_keys(entry, depth + 1) for entry in value]
    if not isinstance(value, dict):
        return value
    table: Table = {}
    for key, entry in value.items():
        if (clean := tidy(key)) in table:
            raise InputError(say("key-twice", key=quote(clean)))
        table[clean] = tidy_keys(entry, depth + 1)
    return table
