"""The user's own copy of the notebooks, brought up to date without touching what they have changed."""

import hashlib
import json
from pathlib import Path

from rulebook_widgets.site.notebooks import all_notebooks

_RECORD = ".rulebook-tutor.json"
_FORMAT = 1


def refresh_copy(source: Path, copy: Path) -> list[str]:
    """Add what is missing and replace what is as we left it. Returns the edited files that are behind."""
    given = _read_record(copy)
    behind = []
    for path, text in all_notebooks(source).items():
        content, target = text.encode(), copy / path
        newest = _digest(content)
        present = _digest(target.read_bytes()) if target.exists() else None
        if present not in (None, newest, given.get(path)):
            behind += [path] if given.get(path) != newest else []
            continue
        if present != newest:
            _write(target, content)
        given[path] = newest
    _write(copy / _RECORD, json.dumps({"format": _FORMAT, "given": given}, indent=1).encode())
    return behind


def _read_record(copy: Path) -> dict[str, str]:
    """The digest of each notebook as we wrote it. With no record, every file counts as the user's."""
    try:
        record = json.loads((copy / _RECORD).read_bytes())
        return dict(record["given"]) if record["format"] == _FORMAT else {}
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write(target: Path, content: bytes) -> None:
    # Half a file, left by an interruption, would pass for an edit from then on.
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.new")
    draft.write_bytes(content)
    draft.replace(target)
