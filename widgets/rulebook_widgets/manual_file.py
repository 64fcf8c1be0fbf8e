"""Reading the copy of a manual that a cell names."""

import os
import re
import sys
from html.parser import HTMLParser
from pathlib import Path

from rulebook_engine.core.errors import InputError, in_file
from rulebook_engine.core.files import decode, read_bytes
from rulebook_engine.core.phrasebook import say

# The audit event by which a site hears that a cell is about to show a file as a manual.
SHOWING_MANUAL = "rulebook_tutor.manual"
# The class of a copy's text, by which a site knows a stored output that has some.
FROM_FILE = "rt-from-file"
_BLOCKS = ("p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6")


class _WebPage(HTMLParser):
    """What a saved web page says, as manual-copy.js reads it."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self._parts: list[str] = []
        self.feed(html)
        self.close()
        self.text = re.sub("\v[ \t]*\n?", "\n", "".join(self._parts))

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._parts += "\v" * (tag == "br")

    def handle_endtag(self, tag: str) -> None:
        self._parts += "\v" * (tag in _BLOCKS)

    def handle_data(self, data: str) -> None:
        if self.cdata_elem not in ("script", "style"):
            self._parts.append(data)


def read_copy(name: str | os.PathLike[str]) -> str:
    path = Path(name).expanduser()
    sys.audit(SHOWING_MANUAL, path)
    with in_file(os.fspath(name)):
        text = decode(read_bytes(path)).text
        if path.suffix.lower() in (".html", ".htm"):
            text = _WebPage(text).text
        if not text.strip():
            raise InputError(say("file-empty"))
    return text
