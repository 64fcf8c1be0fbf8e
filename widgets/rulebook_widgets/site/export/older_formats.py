"""Recognising the files of an export that has no list of them, as those of version 0.1 have not.

A file counts only on evidence that the export wrote it. Any other may be its owner's only copy.
"""

from __future__ import annotations

import base64
import hashlib
import html
import posixpath
import re
from pathlib import Path
from urllib.parse import unquote

# By the pattern of its path, what each kind of file holds.
_MARKS = {
    r".*\.html": rb'<a class="page-skip" href="#page">',
    r"(.*/)?steps/[^/]*\.js": rb"\AmakeSteppable\(",
    r"(plain/)?site\.js": rb"makeSteppable",
    r"(plain/)?site\.css": rb"\.page-output",
    r"plain/\.rulebook-tutor-export": rb"\A\Z",
    r"service-worker\.js": rb'\Aconst VERSION = "\w{12}";\s+const FILES = ',
    r"manifest\.webmanifest": rb'"runtime/\w{12}/icon-192\.png"',
    r"runtime/[0-9a-f]{12}/((own|packages|standard)\.bin|(site|widgets)\.css|icon-(192|512)\.png"
    r"|licences\.txt|(page|widgets|worker|anywidget|ipycanvas)\.js"
    r"|pyodide(\.mjs|\.asm\.mjs|\.asm\.wasm|-lock\.json))": rb"",
}
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_MOMENT_SECONDS = 0.25
_ADDRESS = re.compile(r'(?:src|href)="([^"#?:]+)')


def unlisted_files(stamp: Path, sources: Path) -> set[str]:
    """The files that an export with no list wrote.

    `stamp` is the empty file that marks the export. From `sources` it copied every picture.
    """
    folder = stamp.parent
    names = [file.relative_to(folder).as_posix() for file in folder.glob("[!.]*/**/*") if file.is_file()]
    names += [file.name for file in folder.iterdir() if file.is_file()]
    marked = {
        name
        for name in names
        for path, mark in _MARKS.items()
        if re.fullmatch(path, name) and re.search(mark, (folder / name).read_bytes())
    }
    shown = {
        posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(html.unescape(address))))
        for page in marked
        if page.endswith(".html")
        for address in _ADDRESS.findall((folder / page).read_text("utf-8", "replace"))
    }
    offline = (folder / "service-worker.js").read_bytes() if "service-worker.js" in marked else b""

    def was_copied(name: str) -> bool:
        content, bare = (folder / name).read_bytes(), name.removeprefix("plain/")
        # A live export wrote each picture twice, and listed its digest for use offline.
        twin = folder / (f"plain/{name}" if bare == name else bare)
        originals = (file for file in (sources / bare, twin) if file.is_file())
        return (
            name in shown
            or ("site.js" in marked and _was_written_with_the_pages(folder / name, stamp))
            or base64.b64encode(hashlib.sha256(content).digest()) in offline
            or any(file.read_bytes() == content for file in originals)
        )

    return marked | {name for name in names if name.lower().endswith(_PICTURES) and was_copied(name)}


def _was_written_with_the_pages(picture: Path, stamp: Path) -> bool:
    """Whether a picture's time shows that the export wrote it.

    A static export made its stamp, ran the cells, and then wrote pages, `site.js` and pictures at once.
    In a copy of the folder the stamp is as new as the pages, and the times prove nothing.
    """
    if not (dashboard := stamp.with_name("index.html")).is_file():
        return False
    files = (stamp, dashboard, stamp.with_name("site.js"), picture)
    stamped, page, script, copied = (file.stat().st_mtime for file in files)
    return stamped + _MOMENT_SECONDS < page <= script <= copied < page + _MOMENT_SECONDS
