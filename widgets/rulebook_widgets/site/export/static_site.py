"""The static site: the same notebooks and scenes, with no server."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from nbformat import NotebookNode

from rulebook_engine import InputError
from rulebook_engine.core.messages import Message
from rulebook_widgets.lesson_files import serving_from
from rulebook_widgets.pages import added_notebooks
from rulebook_widgets.screens import styles
from rulebook_widgets.site.export.replacing import Destination
from rulebook_widgets.site.export.running import running
from rulebook_widgets.site.export.standalone import Standalone
from rulebook_widgets.site.notebooks import (
    beside,
    code_cells,
    file_within,
    languages_of,
    page_name,
    working_folder,
)
from rulebook_widgets.site.pages import page
from rulebook_widgets.site.pages.libraries import libraries_in, library_files
from rulebook_widgets.site.pages.publication import Publication, page_notebook
from rulebook_widgets.site.pages.reading import guarding_records
from rulebook_widgets.site.pages.results import Output, relinked
from rulebook_widgets.site.phrasebook import say

# Without this file, Jekyll hosts leave out every name that starts with "_".
NO_JEKYLL = {".nojekyll": b""}
_LETTERS_OF_AN_ERROR = 1000
# Hears a notebook's path, a cell's index and its outputs, and what has just rendered them.
OnCell: TypeAlias = Callable[[str, int, Sequence[Output], Standalone], None]


@dataclass(frozen=True)
class Exported:
    """What an export did.

    `quoted` files stay behind, but cells read them. `others` lie in the folder and are no export's.
    """

    publication: Publication
    pages: int
    failures: list[Message]
    is_written: bool
    quoted: set[str]
    others: list[str]


class FailingGamesError(InputError):
    """Pages that other packages' games brought have failed. `by_game` has each game's first failure."""

    by_game: dict[str, Message]


@dataclass
class SiteDraft:
    """An export in the making. `failures` and `reads` go by a notebook's path and a cell's index."""

    publication: Publication
    notebooks: dict[str, NotebookNode] = field(default_factory=dict)
    failures: dict[tuple[str, int], Message] = field(default_factory=dict)
    reads: dict[tuple[str, int], set[Path]] = field(default_factory=dict)
    # Known once the cells have run: the libraries in use, and whether a page shows a widget but ours.
    libraries: set[str] = field(default_factory=set)
    has_widgets: bool = False

    def __post_init__(self) -> None:
        for path in sorted(self.publication.pages):
            if notebook := page_notebook(self.publication.root, path):
                self.notebooks[path] = notebook
            else:
                self.failures[path, -1] = say("export-not-a-notebook", notebook=path)

    def fail(self, path: str, index: int, cause: Message | str) -> None:
        """Note a cell's failure. Only its first is reported."""
        told = say("export-cell-error", notebook=path, cell=index + 1, error=cause)
        self.failures.setdefault((path, index), told)

    def unpublished_reads(self) -> Iterator[tuple[str, int, str]]:
        """Each file of the folder that a cell has read but that isn't published, after its page and cell."""
        root, published = self.publication.root, set(self.publication.read.values())
        for (path, index), files in self.reads.items():
            for file in sorted(file for file in files - published if file.is_relative_to(root)):
                name = file.relative_to(root).as_posix()
                # The tutor itself looks through TOML files for a lesson's exercises.
                if file.suffix.lower() != ".toml" and not _is_installed(file) and file_within(root, name):
                    yield path, index, name

    def static_site(self, on_cell: OnCell | None = None) -> dict[str, bytes]:
        """The static site's files, made by running every cell. One that fails keeps its page."""
        site = {name: text.encode() for name, text in self._texts(on_cell)}
        site |= {
            f"{page.LIBRARIES_FOLDER}/{name}": file for name, file in library_files(self.libraries).items()
        }
        return self.with_shown_files(site)

    def with_shown_files(self, site: Mapping[str, bytes]) -> dict[str, bytes]:
        # A host's disk may not tell upper case from lower.
        taken = {name.casefold() for name in site}
        for name in self.publication.shown:
            if name.casefold() in taken:
                raise InputError(say("export-name-taken", file=name))
        return {name: content_of(file) for name, file in self.publication.shown.items()} | dict(site)

    def put(self, site: Mapping[str, bytes], destination: Destination) -> Exported:
        """Write the site to its folder.

        One with failures replaces no earlier export. As a first, it is written, to be looked at.
        A failure in a page of another package's game raises `FailingGamesError`, and nothing is written.
        """
        self._raise_for_failing_games()
        is_written = not (self.failures and destination.has_export)
        others = destination.replace(site) if is_written else []
        failures = [self.failures[each] for each in sorted(self.failures)]
        quoted = {name for _, _, name in self.unpublished_reads()}
        return Exported(self.publication, len(self.notebooks), failures, is_written, quoted, others)

    def _raise_for_failing_games(self) -> None:
        by_game: dict[str, Message] = {}
        added = added_notebooks() if self.failures else {}
        for (path, _), failure in sorted(self.failures.items()):
            if path in added and not file_within(self.publication.root, path):
                by_game.setdefault(path.split("/")[1], failure)
        if by_game:
            error = FailingGamesError(next(iter(by_game.values())))
            error.by_game = by_game
            raise error

    def _texts(self, on_cell: OnCell | None) -> Iterator[tuple[str, str]]:
        standalone, root = Standalone(), self.publication.root
        with running() as shell, serving_from(root):
            for path, notebook in self.notebooks.items():
                shell.reset(new_session=False)  # type: ignore[no-untyped-call]
                shell.kernel.forget()
                ran = {}
                with beside(working_folder(root, path)):
                    for index, cell in code_cells(notebook).items():
                        with guarding_records(self.publication.included) as self.reads[path, index]:
                            ran[index] = shell.outputs_of(cell.source)
                        for output in (each for each in ran[index].outputs if "error" in each):
                            self.fail(path, index, _told(output["error"]))
                    outputs = {}
                    for index, each in ran.items():
                        if each.outputs:
                            outputs[index] = standalone.html(each.outputs, path)
                            if on_cell:
                                on_cell(path, index, each.outputs, standalone)
                html = page.standalone(notebook, path, outputs, languages_of(path, self.notebooks))
                self.libraries |= libraries_in(html)
                yield page_name(path), relinked(html)
        self.has_widgets = standalone.has_widgets
        yield from standalone.scripts.items()
        yield "site.css", page.styles() + (page.STATIC / "standalone.css").read_text(encoding="utf-8")
        scripts = (*sorted(styles.STATIC.glob("*.js")), page.STATIC / "standalone.js")
        yield "site.js", "\n".join(path.read_text(encoding="utf-8") for path in scripts)


def export(notebooks: Path, folder: Path, included: Sequence[Path] = ()) -> Exported:
    """Write a page for each published notebook."""
    destination = Destination(folder, notebooks)
    draft = SiteDraft(Publication.of(notebooks, included))
    # It frees the browsers that saved a live export at the same address.
    worker = {"service-worker.js": (page.STATIC / "no-service-worker.js").read_bytes()}
    return draft.put(draft.static_site() | worker | NO_JEKYLL, destination)


def content_of(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise InputError(say("export-unreadable", file=str(file), reason=error.strerror or "")) from None


def _is_installed(file: Path) -> bool:
    """An environment, or a checkout of the tutor, may lie in the notebooks' folder."""
    return not {"site-packages", "rulebook_engine", "rulebook_widgets"}.isdisjoint(file.parts)


def _told(error: BaseException) -> Message | str:
    if isinstance(error, InputError):
        return error.message
    return f"{type(error).__name__}: {error}"[:_LETTERS_OF_AN_ERROR]
