"""The pages and files that a notebook names. It is only read: no cell is run."""

from __future__ import annotations

import ast
import posixpath
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import unquote

from rulebook_widgets.listing import parsed
from rulebook_widgets.site.notebooks import published_cells
from rulebook_widgets.site.pages.prose import prose

if TYPE_CHECKING:
    from nbformat import NotebookNode

_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|/", re.IGNORECASE)
_IN_A_STYLE = re.compile(r"""url\(\s*["']?([^"')]+)""")
_MARKUP = re.compile(r"\]\(|(?:src|href) *=")


@dataclass
class References:
    """What a notebook refers to, relative to its folder.

    `addresses` are links and pictures, `texts` the strings in its code, and `modules` what the code imports.
    """

    addresses: set[str] = field(default_factory=set)
    texts: set[str] = field(default_factory=set)
    modules: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, notebook: NotebookNode) -> References:
        found = cls()
        for cell in published_cells(notebook).values():
            if cell.cell_type == "markdown":
                found._add_prose(cell.source)
            else:
                found.add_code(cell.source)
        return found

    def add_code(self, source: str, package: str = "") -> None:
        """Add the strings and imports of some code. `package` is where the code's relative imports start."""
        nodes = list(ast.walk(parsed(source)))
        # In `folder.glob("*.toml")`, the string names nothing beside the notebook.
        fragments = {part for node in nodes for part in _parts(node) or ()}
        for node in nodes:
            if text := _text(node):
                if node not in fragments:
                    self.texts.add(text.strip())
                if _MARKUP.search(text):
                    self._add_prose(text)
            names = _imported(node, package)
            self.modules |= {name for name in names if name.partition(".")[0] not in sys.stdlib_module_names}

    def _add_prose(self, source: str) -> None:
        parser = _Addresses()
        parser.feed(prose(source))
        paths = (re.split("[?#]", each.strip())[0] for each in parser.found)
        self.addresses |= {unquote(path) for path in paths if path and not _ELSEWHERE.match(path)}


class _Addresses(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name in ("href", "src", "poster", "data", "xlink:href"):
                self.found.append(value)
            elif value and name == "srcset":
                self.found += [word for choice in value.split(",") for word in choice.split()[:1]]
            elif value and name == "style":
                self.found += _IN_A_STYLE.findall(value)

    def handle_data(self, data: str) -> None:
        if self.cdata_elem == "style":
            self.found += _IN_A_STYLE.findall(data)


def _text(node: ast.AST) -> str | None:
    """A string that is written out, or one that is put together from such strings."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, str) else None
    if (parts := _parts(node)) is None:
        return None
    texts = [text for part in parts if (text := _text(part)) is not None]
    if len(texts) < len(parts):
        return None
    match node:
        case ast.BinOp(op=ast.Add()) | ast.JoinedStr():
            return "".join(texts)
    return posixpath.join("", *texts)


def _parts(node: ast.AST) -> list[ast.expr] | None:
    """What a path or a string is put together from."""
    match node:
        case ast.BinOp(op=ast.Div() | ast.Add()):
            return [node.left, node.right]
        case ast.JoinedStr():
            return node.values
        case ast.Call(func=ast.Attribute(attr="glob", value=ast.Name(id="glob"))):
            return node.args
        case ast.Call(func=ast.Attribute(attr="glob" | "joinpath", value=folder)):
            return [folder, *node.args]
        case ast.Call(func=ast.Name(id="Path") | ast.Attribute(attr="Path" | "cwd" | "join")):
            return node.args
    return None


def _imported(node: ast.AST, package: str) -> Iterator[str]:
    """Every module that the statement may load, with the packages above it."""
    match node:
        case ast.Import():
            names = [PurePosixPath(*alias.name.split(".")) for alias in node.names]
        case ast.ImportFrom():
            above = package.split(".")[: 1 - node.level or None] if node.level else []
            module = PurePosixPath(*above, *(node.module or "").split("."))
            names = [module / alias.name for alias in node.names]
        case _:
            return
    for name in names:
        yield from (".".join(each.parts) for each in (name, *name.parents) if each.parts)
