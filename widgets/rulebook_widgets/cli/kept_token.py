"""The random token of a shared server, kept for a while so that a restart doesn't shut its visitors out.

Each port has a file in the user's state folder, which only they can read. It is JSON: `format` is 1,
`token` is the token, and `site` says what was shared with it. Its time is the server's last start or stop.
"""

import json
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

KEPT_HOURS = 12
_FORMAT = 1


class Token(NamedTuple):
    text: str
    is_as_before: bool = False


def random_token() -> Token:
    return Token(secrets.token_hex(12))


def forget(port: int) -> None:
    with suppress(OSError):
        _file(port).unlink()


@contextmanager
def kept_token(port: int, site: str) -> Iterator[Token]:
    """The token with which this site was lately shared on this port, or else a new one."""
    file = _file(port)
    token = _read(file, site) or random_token()
    # Where nothing can be written, the server still starts.
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)
        file.write_text(json.dumps({"format": _FORMAT, "token": token.text, "site": site}), encoding="utf-8")
    try:
        yield token
    finally:
        with suppress(OSError):
            os.utime(file)


def _file(port: int) -> Path:
    return user_state_path("rulebook-tutor", appauthor=False) / f"token-{port}.json"


def _read(file: Path, site: str) -> Token | None:
    with suppress(OSError, ValueError):
        is_recent = time.time() - file.stat().st_mtime < KEPT_HOURS * 3600
        match json.loads(file.read_bytes()):
            case {"format": 1, "token": str(text), "site": shared} if text and shared == site and is_recent:
                return Token(text, is_as_before=True)
    return None
