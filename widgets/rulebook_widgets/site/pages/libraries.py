"""MathJax and Font Awesome, which a page fetches from its own site when it first shows a formula or icon."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple


class Library(NamedTuple):
    """A browser's library that a Python package holds. `signs` finds a use of it in a page's HTML."""

    package: str
    folder: str
    patterns: tuple[str, ...]
    signs: re.Pattern[str]

    @property
    def root(self) -> Path:
        return Path(str(distribution(self.package).locate_file(self.folder)))


LIBRARIES = {
    "mathjax": Library(
        "jupyter-server-mathjax",
        "jupyter_server_mathjax/static",
        (
            *("LICENSE", "MathJax.js", "config/*.js", "extensions/Safe.js", "extensions/TeX/**/*.js"),
            *("jax/element/**/*.js", "jax/output/HTML-CSS/**/*.js", "fonts/**/*.woff"),
        ),
        re.compile('class="page-formula"'),
    ),
    "icons": Library(
        "fontawesomefree",
        "fontawesomefree/static/fontawesomefree",
        ("LICENSE.txt", "css/all.min.css", "css/v4-shims.min.css", "webfonts/*.woff2"),
        re.compile(r"""class=["'](?:[^"']* )?fa[srb]? """),
    ),
}


def libraries_in(html: str) -> set[str]:
    return {name for name, library in LIBRARIES.items() if library.signs.search(html)}


def library_files(names: Iterable[str]) -> dict[str, bytes]:
    """Those libraries' files, each under its library's name."""
    return {f"{name}/{path}": content for name in sorted(names) for path, content in _files(name).items()}


@cache
def _files(name: str) -> dict[str, bytes]:
    root = LIBRARIES[name].root
    files = (file for pattern in LIBRARIES[name].patterns for file in root.glob(pattern))
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in sorted(files)}
