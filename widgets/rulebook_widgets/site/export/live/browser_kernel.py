"""What stands for a Jupyter kernel in the browser: it runs cells, and carries the widgets' messages."""

from __future__ import annotations

import json
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

import comm
from comm.base_comm import BaseComm
from markupsafe import Markup
from pyodide.code import eval_code

from rulebook_engine import Match
from rulebook_widgets.displaying import match_svg
from rulebook_widgets.lesson_files import NOTEBOOKS_VARIABLE
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.export.live.stand_ins import import_widget_libraries
from rulebook_widgets.site.notebooks import beside, working_folder
from rulebook_widgets.site.pages.results import Output, Printing, drawn, relinked, shown
from rulebook_widgets.site.phrasebook import say

_WIDGET = "widget"
_FORMS = {
    "text/html": "_repr_html_",
    "text/markdown": "_repr_markdown_",
    "image/svg+xml": "_repr_svg_",
    "image/png": "_repr_png_",
}


class BrowserKernel:
    """Runs the cells of one page after another. `post` sends the page a message's JSON and its buffers."""

    def __init__(self, post: Callable[[str, list[bytes]], None]) -> None:
        class Comm(BaseComm):
            def publish_msg(
                self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any
            ) -> None:
                content = {"comm_id": self.comm_id, "data": data}
                message = {"type": msg_type, "content": content, "metadata": metadata}
                post(json.dumps(message), [bytes(each) for each in buffers or ()])

        comm.create_comm = Comm
        os.environ["JUPYTER_WIDGETS_ECHO"] = "0"
        import_widget_libraries(self._display)
        from ipywidgets import Widget

        from rulebook_widgets.panels.panel import Panel

        Panel.page_suffix = ".html"
        self._widgets: list[Widget] = []
        # From here on, since the manager that ipycanvas has made by now serves every page.
        Widget.on_widget_constructed(self._widgets.append)
        self._page = ExitStack()
        self._language = "en"
        self._names: dict[str, Any] = {}
        self._outputs: list[Output] = []

    def enter(self, path: str, language: str) -> None:
        """Close the last page's widgets, and make a fresh start for the notebook at that path."""
        while self._widgets:
            self._widgets.pop().close()
        self._page.close()
        root = Path(os.environ.get(NOTEBOOKS_VARIABLE) or notebooks_folder())
        self._page.enter_context(beside(working_folder(root, path)))
        self._language = language
        self._names = {"__name__": "__main__", "display": self._display}

    def run(self, source: str) -> str:
        """Run a cell, and give its outputs as JSON: each is `html`, or the id of a `widget`."""
        results = shown(self.outputs_of(source), say("live-cell-failed"), self._language)
        return json.dumps([_written(each) for each in results])

    def outputs_of(self, source: str) -> list[Output]:
        """Run one cell. If it fails, its last output has the exception as `error`."""
        outputs: list[Output] = []
        self._outputs = outputs
        try:
            with redirect_stdout(Printing(outputs)), redirect_stderr(Printing(outputs)):
                if (value := eval_code(source, self._names)) is not None:
                    self._display(value)
        except (Exception, SystemExit) as error:
            traceback.print_exc(file=sys.stderr)
            outputs.append({"output_type": "error", "error": error})
        return outputs

    def receive(self, content: str, buffers: Sequence[Any]) -> None:
        message = {"content": json.loads(content), "buffers": [each.to_memoryview() for each in buffers]}
        comm.get_comm_manager().comm_msg(None, "", message)  # type: ignore[arg-type]

    def catch_up(self) -> None:
        """Do nothing.

        Calls are answered in order, so the answer to this one shows that all before it are done.
        """

    def _display(self, *values: object, **_: object) -> None:
        self._outputs += [{"output_type": "display_data", "data": _forms(value)} for value in values]


def _forms(value: Any) -> dict[str, Any]:
    from ipywidgets import DOMWidget

    if isinstance(value, DOMWidget):
        return {_WIDGET: value.model_id}
    if isinstance(value, Match):
        return {"image/svg+xml": match_svg(value)}
    methods = (
        {} if isinstance(value, type) else {kind: getattr(value, name, None) for kind, name in _FORMS.items()}
    )
    forms = {kind: form for kind, method in methods.items() if method and (form := method())}
    return forms | {"text/plain": repr(value)}


def _written(result: Markup | Output) -> dict[str, str]:
    if isinstance(result, Markup):
        return {"html": result}
    return result["data"] if _WIDGET in result["data"] else {"html": relinked(drawn(result["data"]))}
