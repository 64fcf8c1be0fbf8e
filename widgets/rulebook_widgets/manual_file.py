"""Reading the copy of a manual that a cell names."""

import os
import sys
from pathlib import Path

from rulebook_engine.core.errors import InputError, in_file
from rulebook_engine.core.files import decode, read_bytes
from rulebook_engine.core.phrasebook import say

# The audit event by which a site hears that a cell is about to show a file as a manual.
SHOWING_MANUAL = "rulebook_tutor.manual"


def read_copy(name: str | os.PathLike[str]) -> str:
    path = Path(name).expanduser()
    sys.audit(SHOWING_MANUAL, path)
    with in_file(os.fspath(name)):
        if not (text := decode(read_bytes(path)).text).strip():
            raise InputError(say("file-empty"))
    return text
