"""The HTML of a page. It is sent in three parts, of which only the last waits for a kernel."""

from __future__ import annotations

import html
import posixpath
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from rulebook_engine.core.game import OUR_GAMES
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.pages import added_notebooks
from rulebook_widgets.screens.html import PLACEHOLDER_KEY
from rulebook_widgets.screens.preview import pictures_in, with_pictures
from rulebook_widgets.screens.styles import stylesheet
from rulebook_widgets.screens.tree_html import BOARD_GOES_HERE
from rulebook_widgets.site.notebooks import UNLINKED, Address, language_of, page_name, published_cells
from rulebook_widgets.site.pages.libraries import libraries_in
from rulebook_widgets.site.pages.prose import links_only, prose, unlinked
from rulebook_widgets.site.pages.results import Output, shown
from rulebook_widgets.site.phrasebook import say

if TYPE_CHECKING:  # Importing nbformat takes seconds.
    from nbformat import NotebookNode

_HERE = Path(__file__).parent
STATIC = _HERE / "static"
# Where the static site has the files of `libraries.py`.
LIBRARIES_FOLDER = "site-libraries"


@dataclass(frozen=True)
class OutputSlot:
    """Where a code cell's output goes, and what stands there until it is live."""

    cell: int
    still: Markup
    expected: bool


def text(notebook: NotebookNode, path: str, languages: Sequence[str] = LANGUAGES, libraries: str = "") -> str:
    """The first part of a page: all that can be read without a kernel.

    `languages` are those that have this page, and `libraries` is the address of those in `libraries.py`.
    """
    return _notebook_page("page.html", notebook, path, languages, libraries=libraries)


def standalone(
    notebook: NotebookNode, path: str, outputs: Mapping[int, Markup], languages: Sequence[str] = LANGUAGES
) -> str:
    """A page of the static site, with the HTML for each cell that shows something."""
    root = posixpath.relpath("/", posixpath.dirname(f"/{path}"))
    return _notebook_page(
        "standalone.html",
        notebook,
        path,
        languages,
        outputs=outputs,
        root=root,
        libraries=f"{root}/{LIBRARIES_FOLDER}",
    )


def live(notebook: NotebookNode, path: str, languages: Sequence[str], **values: object) -> str:
    """A page of the live site. `values` are those that `live.html` names."""
    return _notebook_page("live.html", notebook, path, languages, address=quote(page_name(path)), **values)


def styles() -> Markup:
    return Markup(stylesheet()) + _inline("page.css") + _inline("widgets.css")


def _notebook_page(
    template: str, notebook: NotebookNode, path: str, languages: Sequence[str], **values: object
) -> str:
    address = Address.of(path).in_language(language_of(notebook, path))
    blocks = [
        unlinked(prose(cell.source, cell.get("attachments", {})), notebook.metadata.get(UNLINKED, ()))
        if cell.cell_type == "markdown"
        else _slot(index, cell)
        for index, cell in published_cells(notebook).items()
    ]
    last = blocks[-1] if blocks else None
    onward = links_only(last) if isinstance(last, Markup) else []
    twins = {
        language: address.in_language(language).link_from(path)
        for language in languages
        if language != address.language
    }
    return render(
        template,
        address.language,
        title=notebook.metadata.get("title") or _first_heading(notebook) or Path(path).stem,
        home=address.dashboard.link_from(path),
        ask=_reference(address, path),
        twins=twins,
        is_index=posixpath.basename(page_name(path)) == "index.html",
        blocks=blocks[:-1] if onward else blocks,
        onward=onward,
        **values,
    )


def _reference(address: Address, path: str) -> str | None:
    """The link to where one asks about the game that this page belongs to."""
    game = address.name.partition("/")[0]
    # A small game may have no rulebook, and so no such page.
    if game not in OUR_GAMES and f"{address.language}/{game}/reference.ipynb" not in added_notebooks():
        return None
    return Address(address.root, address.language, f"{game}/reference.ipynb").link_from(path)


def scripts(page_config: Mapping[str, Any], own_assets: str) -> str:
    """The second part of a page: it starts Voila's front end, which loads while the cells run."""
    return render("scripts.html", page_config=page_config, own_assets=own_assets)


def outputs(by_cell: Mapping[int, Sequence[Output]], language: str) -> str:
    """The last part of a page: the cells' outputs, for its script to put in their slots."""
    results = {index: shown(each, say("page-cell-failed"), language) for index, each in by_cell.items()}
    return render("outputs.html", language, results=results)


def apology(reason: str, language: str, home: str, **values: object) -> str:
    """An error page. Its messages are `apology-REASON` and `…-title`."""
    title = say(f"apology-{reason}-title").text(language)
    return render("apology.html", language, reason=reason, title=title, home=home, twins={}, **values)


def _slot(index: int, cell: NotebookNode) -> OutputSlot:
    stored = [output for output in cell.outputs if "data" in output]
    return OutputSlot(index, Markup().join(map(_placeholder_html, stored)), expected=bool(stored))


def _placeholder_html(output: NotebookNode) -> Markup:
    ours = [_flattened(svg) for svg in pictures_in(output.data.get("text/html", ""))]
    pictures = ours or [output.data.get("image/svg+xml", "")]
    return with_pictures(output.metadata.get(PLACEHOLDER_KEY, BOARD_GOES_HERE), pictures)


@lru_cache(maxsize=256)
def _flattened(svg: str) -> str:
    """The same picture as one image within its own `<svg>` tag.

    Voila adds stylesheets as it starts, and each time the browser would style every shape again.
    """
    opening, _, shapes = svg.partition(">")
    # An image has no dark colours unless it asks for them.
    source = quote(f'{opening} style="color-scheme:light dark">{shapes}', safe=' "<>=/:,()')
    return f"{opening}><image width='100%' height='100%' href='data:image/svg+xml,{source}'/></svg>"


def _first_heading(notebook: NotebookNode) -> str:
    sources = (cell.source for cell in published_cells(notebook).values() if cell.cell_type == "markdown")
    lines = (line for source in sources for line in source.splitlines())
    return next((html.unescape(line.removeprefix("# ")) for line in lines if line.startswith("# ")), "")


def render(template: str, language: str = "en", **values: object) -> str:
    def message(key: str, language: str = language) -> str:
        return say(key).text(language)

    return _environment().get_template(template).render(language=language, message=message, **values)


def _inline(name: str) -> Markup:
    return Markup((STATIC / name).read_text(encoding="utf-8"))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals.update(styles=styles, inline=_inline, libraries_in=libraries_in)
    return environment
