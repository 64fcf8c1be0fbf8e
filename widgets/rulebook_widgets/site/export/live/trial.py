"""Trying pages in the browser's kernel, with no browser. It runs in Pyodide under Node, during an export."""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import chain
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.core.phrasebook import say
from rulebook_widgets.site.export.live.browser_kernel import BrowserKernel

_LETTERS_OF_AN_ERROR = 1000
# The libraries of widgets that widgets.js can draw.
_DRAWN = (
    "@jupyter-widgets/base",
    "@jupyter-widgets/controls",
    "@jupyter-widgets/output",
    "ipycanvas",
    "anywidget",
)


class _UndrawnWidgetError(Exception):
    """A cell shows a widget that the live site can't draw. The error's text is the widget's name."""


class Trial:
    def __init__(self) -> None:
        self._undrawn: list[_UndrawnWidgetError] = []
        self._kernel = BrowserKernel(lambda text, buffers: self._hear(json.loads(text)))

    def _hear(self, message: dict[str, Any]) -> None:
        if message["type"] == "comm_open":
            state = message["content"]["data"]["state"]
            if state["_model_module"] not in _DRAWN:
                self._undrawn.append(_UndrawnWidgetError(state["_model_name"].removesuffix("Model")))

    def errors_of(self, page_json: str) -> str:
        """Run a page, and give its errors as JSON, by cell.

        After one cell has failed, a name that it would have set is no news.
        """
        page = json.loads(page_json)
        self._kernel.enter(page["path"], page["language"])
        errors: dict[str, object] = {}
        for index, source in page["cells"].items():
            self._undrawn.clear()
            raised = (each["error"] for each in self._kernel.outputs_of(source) if "error" in each)
            error = next(chain(self._undrawn, raised), None) or next(
                _missing_modules(ast.parse(source)), None
            )
            if error and not (errors and isinstance(error, NameError)):
                errors[index] = _described(error)
        return json.dumps(errors)


def _missing_modules(node: ast.AST, is_deferred: bool = False) -> Iterator[ModuleNotFoundError]:
    """The modules that a function imports, and would miss only at a press. A `try` or `if` may do without."""
    names = []
    match node:
        case ast.Try() | ast.If():
            return
        case ast.Import():
            names = [alias.name for alias in node.names]
        case ast.ImportFrom(module=str(module), level=0):
            names = [module]
    for name in (name.partition(".")[0] for name in names if is_deferred):
        if name not in sys.modules and find_spec(name) is None:
            yield ModuleNotFoundError(name=name)
    for child in ast.iter_child_nodes(node):
        yield from _missing_modules(child, is_deferred or isinstance(node, ast.FunctionDef))


def _described(error: BaseException) -> dict[str, object]:
    is_ours = isinstance(error, InputError)
    told = str(error) if is_ours else f"{type(error).__name__}: {error}"
    return {
        "error": told[:_LETTERS_OF_AN_ERROR],
        "module": (isinstance(error, ModuleNotFoundError) and error.name) or "",
        "widget": str(error) if isinstance(error, _UndrawnWidgetError) else "",
        "is_about_a_file": isinstance(error, FileNotFoundError) or say("file-missing").text() in told,
    }
