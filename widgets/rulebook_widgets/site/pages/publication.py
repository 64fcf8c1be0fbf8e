"""What a site publishes. Both exports and every server follow this one rule.

The tutor's own pages go out, with a teacher's lessons, the pages that they link to and the files that those
use. Anything else goes out only if it is included, and a learner's record only if it is included by name.
A copy of a manual is never published just because a page uses it.
"""

from __future__ import annotations

import glob
import os
import posixpath
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.util import decode_source
from pathlib import Path, PurePosixPath
from warnings import catch_warnings

import nbformat
from nbformat import NotebookNode

from rulebook_engine import InputError
from rulebook_engine.core.files import read_bytes, read_toml
from rulebook_engine.core.game import game_ids
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.core.schema import tidy
from rulebook_engine.teaching.puzzles.own_files import lessons_in
from rulebook_widgets.game_faults import sound_games
from rulebook_widgets.lesson_files import DEEPEST_LESSON, serving_from
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.listing import games_taught, is_draft
from rulebook_widgets.manual_file import FROM_FILE
from rulebook_widgets.offered import chosen_ids, withheld_ids
from rulebook_widgets.pages import added_notebooks
from rulebook_widgets.screens.html import PLACEHOLDER_KEY
from rulebook_widgets.screens.preview import preview_and_placeholder
from rulebook_widgets.screens.tree_html import BESIDE
from rulebook_widgets.site.notebooks import (
    UNLINKED,
    Address,
    code_cells,
    file_within,
    languages_of,
    notebook_paths,
    site_file,
)
from rulebook_widgets.site.pages.manual_copies import is_included, is_manual_copy
from rulebook_widgets.site.pages.records import is_record
from rulebook_widgets.site.pages.references import References

# The list of its own files that an export leaves in its folder.
MANIFEST = ".rulebook-tutor-export"
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_LONGEST_PATH = 1000


@dataclass
class Publication:
    """All that is published from the folder `root`, by path.

    A browser fetches the `shown` files, and cells use those that are `read`. `records` were used or lay in an
    included folder, and `barred` are used, but hidden or outside the folder. Neither is published.
    """

    root: Path
    included: Sequence[Path] = ()
    pages: set[str] = field(default_factory=set)
    shown: dict[str, Path] = field(default_factory=dict)
    read: dict[str, Path] = field(default_factory=dict)
    records: set[str] = field(default_factory=set)
    barred: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, root: Path, included: Sequence[Path] = ()) -> Publication:
        """Work out what a folder publishes. `included` are full paths of files and folders in `root`."""
        found = cls(root.resolve(), included)
        for path in (*tutors_pages(), *added_notebooks(), *_lessons(found.root)):
            found._add_page(path)
        for each in included:
            name = each.relative_to(found.root).as_posix()
            for path in _files_below(found.root, each) if each.is_dir() else [name]:
                found._add(path, found.shown, found.read)
        return found

    @property
    def teachers_pages(self) -> set[str]:
        """The pages in the folder, less those that are the tutor's own as it ships them."""
        in_folder = {path: file for path in self.pages if (file := file_within(self.root, path))}
        return {
            path
            for path, file in in_folder.items()
            if path not in tutors_pages() or file.read_bytes() != (notebooks_folder() / path).read_bytes()
        }

    def left(self) -> list[str]:
        """The paths that are not published, apart from hidden files and what `--game` leaves out.

        A folder of which nothing goes out is named as `FOLDER/`.
        """
        published = {*self.pages, *self.shown, *self.read}
        opened = {folder for path in published for folder in PurePosixPath(path).parents}
        left = set()
        for path in set(_files_below(self.root, self.root)) - published - self.records - self.barred:
            if path.endswith(".ipynb") and is_withheld(self.root, path):
                continue
            closed = [folder for folder in PurePosixPath(path).parents[:-1] if folder not in opened]
            left.add(f"{closed[-1]}/" if closed else path)
        return sorted(left)

    def _add(self, path: str, *kinds: dict[str, Path]) -> None:
        path = posixpath.normpath(path)
        if path.endswith(".ipynb"):
            self._add_page(path)
        elif (file := file_within(self.root, path)) is None:
            self._bar(path)
        elif file not in self.included and is_record(file):
            self.records.add(path)
        elif is_included(file, self.included) or not is_manual_copy(file):
            for kind in kinds:
                kind[path] = file

    def _bar(self, path: str) -> None:
        with suppress(OSError):
            self.barred |= {path} if (self.root / path).is_file() else set()

    def _add_page(self, path: str) -> None:
        waiting = [path]
        while waiting:
            if (path := waiting.pop()) in self.pages or is_withheld(self.root, path):
                continue
            if file := file_within(self.root, path):
                self.pages.add(path)
                waiting += self._follow(_outline(file).references, posixpath.dirname(path))
            elif (path in tutors_pages() and site_file(self.root, path)) or path in added_notebooks():
                self.pages.add(path)
            else:
                self._bar(path)

    def _follow(self, references: References, folder: str) -> list[str]:
        """Add the files that a notebook in that folder uses, and list the pages that it links to."""
        references = self._with_modules(references, folder)
        addresses = [posixpath.normpath(posixpath.join(folder, each)) for each in references.addresses]
        for path in addresses:
            if not path.endswith(".ipynb"):
                self._add(path, self.shown)
        for name in _files_named(references.texts, self.root / folder):
            if name.lower().endswith(_PICTURES):
                self._add(posixpath.join(folder, name), self.shown, self.read)
            elif _is_scenario(self.root / folder / name):
                self._add(posixpath.join(folder, name), self.read)
        return [path for path in addresses if path.endswith(".ipynb")]

    def _with_modules(self, references: References, folder: str) -> References:
        """Add the modules that it imports from beside itself. What they name, it names."""
        whole = References(set(references.addresses), set(references.texts), set(references.modules))
        seen: set[str] = set()
        while waiting := whole.modules - seen:
            seen |= waiting
            stems = [module.replace(".", "/") for module in waiting]
            for name in (stem + ending for stem in stems for ending in (".py", "/__init__.py")):
                self._add(path := posixpath.join(folder, name), self.read)
                if path in self.read:
                    with suppress(SyntaxError, ValueError):
                        source = decode_source(self.read[path].read_bytes())
                        whole.add_code(source, posixpath.dirname(name).replace("/", "."))
        return whole


@cache
def tutors_pages() -> frozenset[str]:
    """The paths of the tutor's own pages.

    Each is there in every language, unlike a notebook that someone has saved among them in a checkout.
    """
    paths = set(notebook_paths(notebooks_folder()))
    return frozenset(path for path in paths if len(languages_of(path, paths)) == len(LANGUAGES))


def is_withheld(root: Path, path: str) -> bool:
    """Whether `--game` leaves this page out: it is in another game's folder, or its code names that game."""
    if not (withheld := withheld_ids()) or (address := Address.of(path)).is_dashboard:
        return False
    file = site_file(root, path)
    return not withheld.isdisjoint({address.name.partition("/")[0], *(_outline(file).games if file else ())})


def page_notebook(root: Path, path: str) -> NotebookNode | None:
    """A published page's notebook, or None if it can't be read as one."""
    notebook = _with_our_outputs(root, path)
    if notebook and withheld_ids():
        folder = posixpath.dirname(path)
        notebook.metadata[UNLINKED] = [
            address
            for address in References.of(notebook).addresses
            if address.endswith(".ipynb")
            and is_withheld(root, posixpath.normpath(posixpath.join(folder, address)))
        ]
        if Address.of(path).is_dashboard:
            _redraw_dashboard(notebook, root, Address.of(path).language)
    return notebook


def _redraw_dashboard(notebook: NotebookNode, root: Path, language: str) -> None:
    """Replace the stored placeholder, which shows every game."""
    for output in (each for cell in code_cells(notebook).values() for each in cell.outputs):
        if "rt-dashboard" in output.get("metadata", {}).get(PLACEHOLDER_KEY, ""):
            drawn = _drawn_dashboard(root, language, chosen_ids())
            output.data["text/html"], output.metadata[PLACEHOLDER_KEY] = drawn


@cache
def _drawn_dashboard(root: Path, language: str, games: tuple[str, ...]) -> tuple[str, str]:
    """The dashboard's preview and placeholder. `games` only tells the cached ones apart."""
    from rulebook_widgets.activities.learning.dashboard import Dashboard

    with serving_from(root):
        return preview_and_placeholder(Dashboard.of(language).screen, language, BESIDE)


def _with_our_outputs(root: Path, path: str) -> NotebookNode | None:
    """Stored outputs stand in until the cells have run. A teacher's may be stale or private, so they go."""
    file, our_file = site_file(root, path), notebooks_folder() / path
    notebook = read_notebook(file.read_bytes() if file else added_notebooks()[path].encode())
    if notebook is None or file is None:
        return notebook
    ours = None
    if path in tutors_pages():
        ours = notebook if file == our_file else read_notebook(our_file.read_bytes())
    # In a checkout, one of ours may have been saved with a copy of a manual in it.
    kept = [cell for cell in code_cells(ours).values() if not _shows_a_copy(cell)] if ours else []
    if ours is notebook and len(kept) == len(code_cells(notebook)):
        return notebook
    stored = {cell.source: cell.outputs for cell in kept}
    blank_output = nbformat.v4.new_output("display_data")  # type: ignore[no-untyped-call]
    for cell in code_cells(notebook).values():
        blank = [blank_output for output in cell.outputs if "data" in output]
        cell.outputs = stored.get(cell.source, blank[:1])
    return notebook


def _shows_a_copy(cell: NotebookNode) -> bool:
    return any(FROM_FILE in output.get("metadata", {}).get(PLACEHOLDER_KEY, "") for output in cell.outputs)


def read_notebook(content: bytes) -> NotebookNode | None:
    try:
        read = nbformat.reader.reads(content.decode("utf-8-sig"))  # type: ignore[no-untyped-call]
        notebook: NotebookNode = nbformat.convert(read, 4)  # type: ignore[no-untyped-call]
        for cell in code_cells(notebook).values():
            cell.setdefault("outputs", [])
        return notebook if all(isinstance(cell.source, str) for cell in notebook.cells) else None
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError):
        return None


@dataclass(frozen=True)
class _Outline:
    references: References
    is_lesson: bool
    games: frozenset[str] = frozenset()


def _outline(file: Path) -> _Outline:
    status = file.stat()
    return _read_outline(file, (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=1024)  # A server asks at every request, since a teacher adds lessons while it runs.
def _read_outline(file: Path, version: object) -> _Outline:
    try:
        content = file.read_bytes()
    except OSError:
        return _Outline(References(), is_lesson=False)
    if (notebook := read_notebook(content)) is None:
        # A damaged lesson is still asked for, so that an export fails rather than drops it.
        return _Outline(References(), is_lesson=b"Tutor(" in content)
    games = games_taught([cell.source for cell in code_cells(notebook).values()])
    references = References.of(notebook)
    return _Outline(references, bool(games), frozenset(games or references.texts.intersection(game_ids())))


def _lessons(root: Path) -> Iterator[str]:
    for path in _files_below(root, root, DEEPEST_LESSON):
        file = file_within(root, path) if path.endswith(".ipynb") and not is_draft(path) else None
        if file and _outline(file).is_lesson:
            yield path


def _files_below(root: Path, start: Path, deepest: float = float("inf")) -> Iterator[str]:
    """The files below `start`, by their paths from `root`.

    Hidden files, Python's caches and exports are passed over.
    """
    for folder, folders, names in os.walk(start):
        within = PurePosixPath(*Path(folder).relative_to(root).parts)
        if MANIFEST in names and within.parts:
            names, folders[:] = [], []
        is_open = len(within.parts) < deepest
        folders[:] = [name for name in folders if is_open and name[0] != "." and name != "__pycache__"]
        yield from (str(within / name) for name in names if name[0] != ".")


def _files_named(texts: Iterable[str], folder: Path) -> Iterator[str]:
    """The pictures and TOML files that these strings name: by path, by pattern, or by their `lesson`."""
    texts = {text for text in texts if len(text) < _LONGEST_PATH and "\0" not in text}
    for text in texts:
        if text.lower().endswith((".toml", *_PICTURES)):
            yield text
        if text.lower().endswith(".toml") and "*" in text:
            yield from (Path(name).as_posix() for name in glob.glob(text, root_dir=folder))  # noqa: PTH207
    names = set(map(tidy, texts))
    for game in sound_games(names.intersection(game_ids())):
        with catch_warnings(action="ignore"):
            lessons = lessons_in(folder, game)
        yield from (file.name for lesson in names.intersection(lessons) for file in lessons[lesson])


def _is_scenario(file: Path) -> bool:
    """Whether a file is a scenario or a pack.

    Other TOML files, such as a program's settings, name no game.
    """
    try:
        return "game" in read_toml(read_bytes(file))
    except InputError:
        return False
