"""Reading users' text files in any common encoding, with limits on their size."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from rulebook_engine.core.errors import InputError, inside, quote
from rulebook_engine.core.messages import Message
from rulebook_engine.core.phrasebook import say
from rulebook_engine.core.schema import built_in, tidy
from rulebook_engine.core.toml_text import DEEPEST, error_at, parse_toml

# Room for the largest saved game, within the 10 MB that Jupyter lets a browser send.
MOST_MEGABYTES = 8
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024

# Windows-1252 is left out, since it would be chosen for some Shift_JIS files and garble their names.
# Listing ASCII makes the library stop at UTF-8 when that reads well.
_ENCODINGS = [
    "ascii",
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp932",
]
# The library's default, 0.2, takes a short Japanese file with a few signs such as ② for noise.
_MOST_NOISE = 0.8


class Decoded(NamedTuple):
    """A file's text with Unix line ends, and a warning if it wasn't Unicode."""

    text: str
    warnings: tuple[Message, ...]


def read_bytes(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError(say("file-missing")) from None
    except IsADirectoryError:
        raise InputError(say("file-is-folder")) from None
    except PermissionError:
        raise InputError(say("file-forbidden")) from None
    except OSError as error:
        raise InputError(say("file-unopened", reason=error.strerror or str(error))) from None


def decode(content: bytes | str) -> Decoded:
    """Decode a file's bytes from UTF-8, UTF-16, UTF-32 or Shift_JIS.

    A string is taken as it is, with no limit of size.
    """
    if isinstance(content, str):
        return Decoded(content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), ())
    if len(content) > MOST_BYTES:
        raise InputError(say("file-too-large", most=MOST_MEGABYTES))
    # Imported here, since a page that opens no user's file has no use for it.
    from charset_normalizer import from_bytes

    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=_MOST_NOISE, preemptive_behaviour=False)
    # The library ranks Shift_JIS above UTF-8 that is rich in accents, as a game that we saved may be.
    found = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if found is None:
        raise InputError(say("file-encoding"))
    return Decoded(decode(str(found)).text, (say("file-shift-jis"),) if found.encoding == "cp932" else ())


@contextmanager
def decoding(content: bytes | str) -> Iterator[Decoded]:
    """Decode a file, and add its encoding to any error raised within, since that may be the cause."""
    decoded = decode(content)
    try:
        yield decoded
    except InputError as error:
        for warning in decoded.warnings:
            error.problem = say("problem-with-note", problem=error.problem, note=warning)
        raise


def read_toml(content: bytes | str) -> dict[str, Any]:
    """The file's table, with every key in clean spelling."""
    table: dict[str, Any] = _tidy_keys(parse_toml(_some_text(content)))
    return table


def read_json(content: bytes | str) -> Any:
    """The file's value, with every key in clean spelling."""
    text = _some_text(content)
    try:
        parsed = json.loads(text)
        # An escaped half of a character is valid JSON, but no text that could be saved again.
        json.dumps(parsed, ensure_ascii=False).encode()
    except RecursionError:
        raise InputError(say("file-too-deep", most=DEEPEST)) from None
    except json.JSONDecodeError as error:
        raise error_at(text, error.lineno, error.colno, say("json-damaged")) from None
    except ValueError:
        raise InputError(say("json-damaged")) from None
    return _tidy_keys(parsed)


def tidy_table(table: object) -> dict[str, Any]:
    """A program's dictionary, as if it had been read from a file."""
    if not isinstance(table, Mapping):
        raise InputError(say("not-table", given=quote(table)))
    tidied: dict[str, Any] = _tidy_keys(table)
    return tidied


def _some_text(content: bytes | str) -> str:
    if not (text := decode(content).text).strip():
        raise InputError(say("file-empty"))
    return text


def _tidy_keys(value: Any, depth: int = 0) -> Any:
    if depth > DEEPEST:
        raise InputError(say("file-too-deep", most=DEEPEST))
    if isinstance(value := built_in(value), list | tuple):
        return [_tidy_keys(entry, depth + 1) for entry in value]
    if not isinstance(value, dict):
        return value
    table: dict[str, Any] = {}
    for key, entry in value.items():
        if not isinstance(key, str):
            raise InputError(say("not-text", given=quote(key)))
        _add(table, tidy(key), _tidy_keys(entry, depth + 1))
    return table


def _add(table: dict[str, Any], key: str, value: Any) -> None:
    """Add a key to a table, merging keys that differ only in spelling.

    So `[Components.units]` and `[components.forms]` are parts of one table. Lists of tables merge too.
    """
    if key not in table:
        table[key] = value
    elif isinstance(value, dict) and isinstance(table[key], dict):
        with inside(key):
            for inner, entry in value.items():
                _add(table[key], inner, entry)
    elif _is_list_of_tables(value) and _is_list_of_tables(table[key]):
        table[key] += value
    else:
        raise InputError(say("key-twice", key=quote(key)))


def _is_list_of_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(entry, dict) for entry in value)
