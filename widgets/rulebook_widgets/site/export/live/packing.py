"""The files that Python gets in the browser: the tutor, its libraries as installed here, and a teacher's."""

from __future__ import annotations

import io
import json
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from importlib.metadata import Distribution, distribution, entry_points
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from nbformat import NotebookNode

from rulebook_engine.core.game import ENTRY_POINTS, OUR_GAMES, game_ids
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.offered import withheld_ids
from rulebook_widgets.site.export.static_site import SiteDraft, content_of
from rulebook_widgets.site.notebooks import file_within, published_cells
from rulebook_widgets.site.pages.publication import read_notebook, tutors_pages

Files = dict[str, bytes]

# Each distribution with its modules. All are pure Python, or work without their extensions.
_LIBRARIES = {
    "anywidget": ["anywidget"],
    "attrs": ["attr", "attrs"],
    "babel": ["babel"],
    "cattrs": ["cattrs"],
    "charset-normalizer": ["charset_normalizer"],
    "comm": ["comm"],
    "fluent.runtime": ["fluent.runtime"],
    "fluent.syntax": ["fluent.syntax"],
    "fsrs": ["fsrs"],
    "ipycanvas": ["ipycanvas"],
    "ipython": ["IPython"],
    "ipywidgets": ["ipywidgets"],
    "markupsafe": ["markupsafe"],
    "mistune": ["mistune"],
    "pytz": ["pytz"],
    "segno": ["segno"],
    "snowballstemmer": ["snowballstemmer"],
    "tomli-w": ["tomli_w"],
    "traitlets": ["traitlets"],
    "typing-extensions": ["typing_extensions"],
}
# `IPython.display`, the formatters, and what they import. stand_ins.py has the shell.
_OF_IPYTHON = (
    *("display", "core/display", "core/display_functions", "core/formatters"),
    *("lib/__init__", "lib/display", "lib/pretty", "testing/__init__", "testing/skipdoctest"),
    *("utils/__init__", "utils/dir2", "utils/sentinel"),
)
_LEFT_OUT = (
    *("*/__pycache__/*", "*/tests/*", "*.so", "*.pyd", "*.pyi", "*.c", "*/*extension/*"),
    *("babel/locale-data/*", "babel/messages/*", "pytz/zoneinfo/*", "IPython/*"),
    *("rulebook_widgets/cli/*", "rulebook_widgets/notebooks/*", "rulebook_widgets/site/*"),
)
_KEPT = (
    *(f"babel/locale-data/{name}.dat" for name in ("root", "en_US", *LANGUAGES)),
    "pytz/zoneinfo/UTC",
    *(f"IPython/{name}.py" for name in _OF_IPYTHON),
    "rulebook_widgets/site/locales/*",
    *(
        f"rulebook_widgets/site/{name}.py"
        for name in ("__init__", "notebooks", "phrasebook", "export/__init__", "export/collecting")
    ),
    *(f"rulebook_widgets/site/pages/{name}.py" for name in ("__init__", "formulae", "prose", "results")),
    *(
        f"rulebook_widgets/site/export/live/{name}.py"
        for name in ("__init__", "arrays", "browser_kernel", "on_demand", "precompile", "stand_ins", "trial")
    ),
)


def packages() -> Files:
    """The files for the browser's site-packages."""
    offered = set(game_ids()).difference(OUR_GAMES, withheld_ids())
    games = [entry for entry in entry_points(group=ENTRY_POINTS) if entry.name in offered]
    modules = ["rulebook_engine", "rulebook_widgets", *(game.module.partition(".")[0] for game in games)]
    modules += [module for names in _LIBRARIES.values() for module in names]
    files = {
        name: _content(file) for module in modules for name, file in _module_files(module) if _is_wanted(name)
    }
    files["rulebook_on_demand.py"] = Path(__file__).with_name("on_demand.py").read_bytes()
    # anywidget reads its own version, and other packages' games are found by their entry points.
    for package in (distribution("anywidget"), *(game.dist for game in games if game.dist)):
        for name in ("METADATA", "entry_points.txt"):
            folder = f"{package.name.replace('-', '_')}-{package.version}.dist-info"
            files[f"{folder}/{name}"] = (package.read_text(name) or "").encode()
    ours = {path: _content(notebooks_folder() / path) for path in tutors_pages()}
    return files | {f"rulebook_widgets/notebooks/{name}": content for name, content in ours.items()}


def teachers_files(draft: SiteDraft) -> Files:
    """What Python may read of the notebooks' folder. It is nothing if all of that is ours."""
    publication = draft.publication
    pages = {path for path in draft.notebooks if file_within(publication.root, path)}
    if publication.root == notebooks_folder() and pages <= tutors_pages() and not publication.read:
        return {}
    files = {path: content_of(file) for path, file in publication.read.items()}
    return files | {path: _outline(draft.notebooks[path]) for path in pages}


def front_ends() -> Files:
    """The browser's side of ipycanvas and anywidget. npm's builds are older than their wheels'."""
    found = {}
    for name in ("anywidget", "ipycanvas"):
        script = next(
            file for file in distribution(name).files or () if file.match(f"nbextensions/{name}/index.js")
        )
        found[f"{name}.js"] = script.read_binary()
    return found


def licences() -> str:
    return "".join(_licence(distribution(name)) for name in _LIBRARIES)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The files as an uncompressed zip, with the same bytes for the same files."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return content.getvalue()


def _module_files(module: str) -> Iterator[tuple[str, Path]]:
    spec = find_spec(module)
    assert spec
    assert spec.origin
    origin, name = Path(spec.origin), module.replace(".", "/")
    if spec.submodule_search_locations is None:
        yield f"{name}.py", origin
    else:
        files = (file for file in origin.parent.rglob("*") if file.is_file())
        yield from ((f"{name}/{file.relative_to(origin.parent).as_posix()}", file) for file in files)


def _is_wanted(name: str) -> bool:
    def is_among(patterns: Sequence[str]) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in patterns)

    return is_among(_KEPT) or not is_among(_LEFT_OUT)


def _content(file: Path) -> bytes:
    content = file.read_bytes()
    notebook = read_notebook(content) if file.suffix == ".ipynb" else None
    return _outline(notebook) if notebook else content


def _outline(notebook: NotebookNode) -> bytes:
    """All that the dashboard reads of a notebook: its title, and the text of the cells on its page."""
    cells = [
        {"cell_type": cell.cell_type, "source": cell.source} for cell in published_cells(notebook).values()
    ]
    metadata = {key: notebook.metadata.get(key) for key in ("title", "optional")}
    return json.dumps({"metadata": metadata, "cells": cells}, ensure_ascii=False).encode()


def _licence(package: Distribution) -> str:
    files = (file for file in package.files or () if file.name.upper().startswith(("LICEN", "COPYING")))
    texts = [file.read_text("utf-8") for file in files if file.parts[0].endswith(".dist-info")]
    named = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or []
    return f"\n\n===== {package.name} {package.version} =====\n\n" + "\n".join(texts or named)
