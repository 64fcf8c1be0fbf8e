"""Writing the live site: a page for each notebook, the runtime, and what keeps both for use offline."""

from __future__ import annotations

import json
import posixpath
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rulebook_engine.core.game import OUR_GAMES
from rulebook_widgets.lesson_files import NOTEBOOKS_VARIABLE
from rulebook_widgets.offered import GAMES_VARIABLE, chosen_ids
from rulebook_widgets.site.export.live import packing
from rulebook_widgets.site.export.live.checking import checked_meanwhile
from rulebook_widgets.site.export.live.offline import with_service_worker
from rulebook_widgets.site.export.live.packing import Files
from rulebook_widgets.site.export.live.premade import PremadeCells
from rulebook_widgets.site.export.live.runtime import check_node, compressed, fingerprint, runtime
from rulebook_widgets.site.export.replacing import Destination
from rulebook_widgets.site.export.static_site import NO_JEKYLL, Exported, SiteDraft
from rulebook_widgets.site.notebooks import Address, code_cells, languages_of, page_name
from rulebook_widgets.site.pages import page
from rulebook_widgets.site.pages.libraries import LIBRARIES, library_files
from rulebook_widgets.site.pages.publication import Publication
from rulebook_widgets.site.pages.results import relinked
from rulebook_widgets.site.phrasebook import say
from rulebook_widgets.tutor import PACKS_VARIABLE

# The plain export lies in this folder of the live one, for browsers that can't run Python.
_PLAIN = "plain"
_RUNTIME = "runtime"
# Where worker.js unpacks `own.bin`.
_OWN = "/own"
_ALWAYS_FETCHED = ("pyodide.asm.wasm", "standard.bin", "packages.bin", "own.bin")
_COLOUR = "#4a3b86"


def export_live(
    notebooks: Path, folder: Path, packs: Sequence[Path] = (), included: Sequence[Path] = ()
) -> Exported:
    """Write the live site, on which every activity works. It needs Node, and the first time a network."""
    check_node()
    destination = Destination(folder, notebooks)
    draft = SiteDraft(Publication.of(notebooks, included))
    own, variables = _own_files(draft, packs)
    files = runtime() | {"own.bin": compressed(packing.zipped(own))}
    premade = PremadeCells()
    with checked_meanwhile(draft, files, variables):
        plain = {f"{_PLAIN}/{name}": content for name, content in draft.static_site(premade.add).items()}
    # A widget may show a formula or an icon at any later press.
    libraries = library_files(LIBRARIES if draft.has_widgets else draft.libraries)
    files |= {f"libraries/{name}": content for name, content in libraries.items()}
    files["site.css"] = (page.styles() + (page.STATIC / "live.css").read_text("utf-8")).encode()
    version = fingerprint(files)
    parts = sorted(name[5:-4] for name in files if name.startswith("part-"))
    settings = {"version": version, "env": variables, "parts": parts}
    site = {f"{_RUNTIME}/{version}/{name}": content for name, content in files.items()}
    site |= {f"{_RUNTIME}/{name}": content for name, content in premade.files.items()}
    site |= dict(_pages(draft, settings, files, premade))
    site["manifest.webmanifest"] = _manifest(version)
    saved = with_service_worker(draft.with_shown_files(site))
    site = {name: saved[name] for name in (*site, "service-worker.js")}
    return draft.put(draft.with_shown_files(site | plain | NO_JEKYLL), destination)


def _own_files(draft: SiteDraft, packs: Sequence[Path]) -> tuple[Files, dict[str, str]]:
    """A teacher's lessons and packs, and the environment variables that name them and the games on offer."""
    files = {f"packs/{number}.toml": pack.read_bytes() for number, pack in enumerate(packs)}
    variables = {PACKS_VARIABLE: ":".join(f"{_OWN}/{name}" for name in files)}
    variables[GAMES_VARIABLE] = " ".join(chosen_ids())
    if lessons := packing.teachers_files(draft):
        files |= {f"notebooks/{name}": content for name, content in lessons.items()}
        variables[NOTEBOOKS_VARIABLE] = f"{_OWN}/notebooks"
    return files, variables


def _pages(
    draft: SiteDraft, settings: dict[str, Any], files: Files, premade: PremadeCells
) -> Iterator[tuple[str, bytes]]:
    notebooks = draft.notebooks
    for path, notebook in notebooks.items():
        root = posixpath.relpath("/", posixpath.dirname(f"/{path}"))
        cells = {index: cell.source for index, cell in code_cells(notebook).items()}
        games, made = _games_of(path), premade.by_page[path]
        first = (*_ALWAYS_FETCHED, *(f"part-{game}.bin" for game in games))
        own = {
            "path": path,
            "cells": cells,
            "firstParts": games,
            "bytes": sum(len(files[name]) for name in first),
            "premade": {
                index: {
                    "key": each.key,
                    "address": f"{_RUNTIME}/{each.file}",
                    "mayStartLater": each.may_start_later,
                }
                for index, each in made.items()
            },
        }
        html = page.live(
            notebook,
            path,
            languages_of(path, notebooks),
            premade={index: each.first for index, each in made.items()},
            settings=settings | own,
            root=root,
            runtime=f"{root}/{_RUNTIME}/{settings['version']}",
            libraries=f"{root}/{_RUNTIME}/{settings['version']}/libraries",
            plain=f"{root}/{_PLAIN}/{quote(page_name(path))}",
            colour=_COLOUR,
        )
        yield page_name(path), relinked(html).encode()


def _games_of(path: str) -> list[str]:
    """The games to fetch along with Python. Any other is fetched when a cell asks for it."""
    game = Address.of(path).name.partition("/")[0]
    return [game] if game in OUR_GAMES else [each for each in chosen_ids() or OUR_GAMES if each in OUR_GAMES]


def _manifest(version: str) -> bytes:
    icons = [
        {"src": f"{_RUNTIME}/{version}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    described = {"name": say("page-name").text(), "icons": icons, "theme_color": _COLOUR}
    return json.dumps(
        described | {"start_url": "index.html", "scope": "./", "display": "standalone"}
    ).encode()
