"""Putting an export in a folder: it replaces the earlier one whole or not at all, and nothing else."""

from __future__ import annotations

import hashlib
import json
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath

from rulebook_engine import InputError
from rulebook_widgets.site.export.older_formats import unlisted_files
from rulebook_widgets.site.pages.publication import MANIFEST
from rulebook_widgets.site.phrasebook import say

# The manifest lists our files, each with the digests that it may have. Before format 1 it was empty.
_FORMAT = 1
_SCRATCH = ".rulebook-tutor-unfinished"
# What a host keeps in a site's folder, beside hidden files.
_HOSTS_FILES = ("CNAME",)

_Digests = dict[str, list[str]]


class Destination:
    """The folder of an export, which is new, empty or an earlier export. `sources` is the notebooks'."""

    def __init__(self, folder: Path, sources: Path) -> None:
        self._named, self._folder, self._sources = folder, folder.resolve(), sources
        with self._writing():
            if not (self._folder / MANIFEST).exists() and self._other_files(()):
                raise InputError(say("export-not-empty", folder=str(folder)))
            self.has_export = bool(self._earlier())

    def replace(self, files: Mapping[str, bytes]) -> list[str]:
        """Put the files in, and return the others that lie there, which a host would publish too."""
        with self._writing():
            earlier, digests = self._earlier(), {name: [_digest(each)] for name, each in files.items()}
            foreign = {name for name in files.keys() - earlier.keys() if self._is_taken(name, earlier)}
            if in_the_way := sorted(name for name in foreign if not self._has(name, digests[name])):
                raise InputError(say("export-in-the-way", file=str(self._named / in_the_way[0])))
            # A file that is there already, and the same, stays its owner's.
            ours = {name: digests[name] for name in files.keys() - foreign}
            self._swap({name: files[name] for name in ours}, earlier, ours)
            return self._other_files(files)

    def _swap(self, files: Mapping[str, bytes], earlier: _Digests, later: _Digests) -> None:
        """Exchange the earlier export's files for the new ones.

        The folder itself stays, since it may be a repository or a server's working folder.
        """
        scratch = self._folder / _SCRATCH
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            for name, content in files.items():
                (scratch / "new" / name).parent.mkdir(parents=True, exist_ok=True)
                (scratch / "new" / name).write_bytes(content)
            # Should the power fail from here on, the next export knows the files of both.
            self._record({name: earlier.get(name, []) + later.get(name, []) for name in earlier | later})
            with ExitStack() as undoing:
                undoing.callback(self._record, earlier)
                for name in earlier:
                    _move(name, self._folder, scratch / "old", undoing)
                for name in files:
                    _move(name, scratch / "new", self._folder, undoing)
                self._record(later)
                undoing.pop_all()
        finally:
            shutil.rmtree(scratch, ignore_errors=True)

    def _record(self, digests: _Digests) -> None:
        draft = self._folder / _SCRATCH / MANIFEST
        draft.write_text(json.dumps({"format": _FORMAT, "files": digests}, indent=1, sort_keys=True), "utf-8")
        draft.replace(self._folder / MANIFEST)

    def _earlier(self) -> _Digests:
        """The earlier export's files. One that someone has changed since is theirs."""
        if not (manifest := self._folder / MANIFEST).exists():
            return {}
        if not (text := manifest.read_bytes()).strip():
            names = filter(self._is_plain_file, unlisted_files(manifest, self._sources))
            return {name: [_digest((self._folder / name).read_bytes())] for name in names}
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            if (record := json.loads(text))["format"] == _FORMAT:
                return {name: list(each) for name, each in record["files"].items() if self._has(name, each)}
        raise InputError(say("export-manifest-unread", file=str(self._named / MANIFEST)))

    def _has(self, name: str, digests: list[str]) -> bool:
        return self._is_plain_file(name) and _digest((self._folder / name).read_bytes()) in digests

    def _is_plain_file(self, name: str) -> bool:
        """Whether the name is a file inside the folder, with no link on the way to it."""
        file = self._folder / name
        return file.is_file() and file.resolve() == file and file.is_relative_to(self._folder)

    def _is_taken(self, name: str, earlier: _Digests) -> bool:
        """Whether writing there would go over something, or through a link, once `earlier` has gone."""
        file = self._folder / name
        if file.is_dir() and not file.is_symlink() and (inside := list(_names_below(file))):
            return any(f"{name}/{each}" not in earlier for each in inside)
        above = (each for each in map(str, PurePosixPath(name).parents) if each not in earlier)
        return (
            file.exists() or file.resolve() != file or any((self._folder / each).is_file() for each in above)
        )

    def _other_files(self, ours: Iterable[str]) -> list[str]:
        return sorted(set(_names_below(self._folder)).difference(ours, _HOSTS_FILES))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            reason = error.strerror or ""
            raise InputError(say("export-unwritable", folder=str(self._named), reason=reason)) from None


def _names_below(folder: Path) -> Iterator[str]:
    """A folder's files and links, hidden ones apart."""
    for entry in folder.iterdir() if folder.exists() else ():
        if entry.name.startswith("."):
            continue
        if entry.is_dir() and not entry.is_symlink():
            yield from (f"{entry.name}/{name}" for name in _names_below(entry))
        else:
            yield entry.name


def _move(name: str, source: Path, target: Path, undoing: ExitStack) -> None:
    def move(source: Path, target: Path) -> None:
        if (source / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).replace(target / name)
            with suppress(OSError):  # It stops at the first folder that still holds something.
                for emptied in PurePosixPath(name).parents[:-1]:
                    (source / emptied).rmdir()

    # Noted first, since an interruption may come just after the move.
    undoing.callback(move, target, source)
    move(source, target)


def _digest(content: bytes) -> str:
    """A file's digest, whatever its line ends. Git may change those, and that is nobody's edit."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n").removesuffix(b"\n")).hexdigest()
