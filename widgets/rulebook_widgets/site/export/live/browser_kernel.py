"""What stands for a Jupyter kernel in the browser: it runs cells, and carries the widgets' messages."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import comm
from comm.base_comm import BaseComm
from markupsafe import Markup
from pyodide.code import eval_code

from rulebook_widgets.lesson_files import NOTEBOOKS_VARIABLE
from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.site.export.collecting import Collector
from rulebook_widgets.site.export.live.stand_ins import BrowserShell, import_widget_libraries
from rulebook_widgets.site.notebooks import beside, working_folder
from rulebook_widgets.site.pages.results import WIDGET, Output, display_id, drawn, relinked, shown
from rulebook_widgets.site.phrasebook import say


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
        self._collector = Collector(
            lambda output: post(json.dumps({"type": "update", "content": _written(output)}), [])
        )
        self._shell = BrowserShell(self._collector)
        import_widget_libraries(self._shell)
        import ipywidgets

        from rulebook_widgets.panels.panel import Panel

        Panel.page_suffix = ".html"
        # The page gets an `Output` widget's outputs as it gets a cell's.
        ipywidgets.Output.outputs.tag(to_json=lambda outputs, _: self._for_the_page(outputs))
        self._widgets: list[ipywidgets.Widget] = []
        # From here on, since the manager that ipycanvas has made by now serves every page.
        ipywidgets.Widget.on_widget_constructed(self._note)
        self._page = ExitStack()
        self._language = "en"
        self._names: dict[str, Any] = {}

    def enter(self, path: str, language: str) -> None:
        """Close the last page's widgets, and make a fresh start for the notebook at that path."""
        while self._widgets:
            self._widgets.pop().close()
        self._collector.forget()
        self._page.close()
        root = Path(os.environ.get(NOTEBOOKS_VARIABLE) or notebooks_folder())
        self._page.enter_context(beside(working_folder(root, path)))
        self._language = language
        self._names = {"__name__": "__main__", "display": self._shell.display}

    def run(self, source: str) -> str:
        """Run a cell, and give its outputs as JSON: each is `html`, or the id of a `widget`."""
        return json.dumps(self._for_the_page(self.outputs_of(source)))

    def outputs_of(self, source: str) -> Sequence[Output]:
        """Run one cell. If it fails, its last output has the exception as `error`."""
        with self._collector.cell() as cell:
            try:
                if (value := eval_code(source, self._names)) is not None:
                    self._shell.display(value)
            except (Exception, SystemExit):
                self._shell.showtraceback()
        return cell.outputs

    def receive(self, content: str, buffers: Sequence[Any]) -> None:
        message = {"content": json.loads(content), "buffers": [each.to_memoryview() for each in buffers]}
        with self._collector.printing():
            comm.get_comm_manager().comm_msg(None, "", message)  # type: ignore[arg-type]

    def catch_up(self) -> None:
        """Do nothing.

        Calls are answered in order, so the answer to this one shows that all before it are done.
        """

    def _note(self, widget: Any) -> None:
        self._widgets.append(widget)
        self._collector.watch(widget)

    def _for_the_page(self, outputs: Sequence[Output]) -> list[dict[str, str | None]]:
        return [_written(each) for each in shown(outputs, say("live-cell-failed"), self._language)]


def _written(result: Markup | Output) -> dict[str, str | None]:
    if isinstance(result, Markup):
        return {"html": result}
    view = result["data"].get(WIDGET)
    content = {"widget": view["model_id"]} if view else {"html": relinked(drawn(result))}
    return {**content, "displayId": display_id(result)}
