"""Scripts that are joined from many files, so that a browser asks for one."""

import gzip
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import RequestHandler, StaticFileHandler

# How webpack asks for a chunk.
_CHUNK = re.compile(r"\.e\((\d+)\)")


def voila_script(folders: Sequence[str]) -> str:
    """Voila's front end with the fifty or so chunks that it starts with, from the first folder that has it.

    Webpack uses any chunk that is already there, and fetches the others. So one that we miss only costs time.
    """
    entry = next(file for folder in folders if (file := Path(folder) / "voila.js").is_file())
    source = entry.read_text(encoding="utf-8")
    files = (entry.with_name(f"{number}.voila.js") for number in dict.fromkeys(_CHUNK.findall(source)))
    # A function keeps each chunk's "use strict" to itself.
    chunks = (
        f"(function(){{{file.read_text(encoding='utf-8')}\n}})();\n" for file in files if file.is_file()
    )
    return "".join(chunks) + source


class Script:
    """The bytes of a joined script."""

    def __init__(self, source: str) -> None:
        self.plain = source.encode()

    @cached_property
    def gzipped(self) -> bytes:
        """The script compressed once. Tornado would do it for each visitor, while everyone's moves wait."""
        return gzip.compress(self.plain, compresslevel=6)


class ScriptHandler(RequestHandler):
    """Serves a script whose address changes with its content, so a browser need never ask twice."""

    def initialize(self, script: Script) -> None:
        self._script = script

    @allow_unauthenticated
    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=UTF-8")
        self.set_header("Cache-Control", f"max-age={StaticFileHandler.CACHE_MAX_AGE}")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(self._script.gzipped)
        else:
            self.write(self._script.plain)

    def compute_etag(self) -> None:
        return None
