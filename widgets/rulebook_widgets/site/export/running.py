"""Running a notebook's cells in this process, as JupyterLab would in a kernel. The static site needs it."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets import Widget
from traitlets.config import Config

from rulebook_widgets.displaying import draw_matches_in_notebooks
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.site.export.collecting import CellOutputs, Collector
from rulebook_widgets.site.pages.results import ACTIVITY


class _Results(DisplayHook):
    """Collects the value that a cell ends with."""

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: dict[str, Any], md_dict: object = None) -> None:
        self.shell.display_pub.publish(format_dict, md_dict)  # type: ignore[union-attr]


class Shell(InteractiveShell):
    displayhook_class = _Results
    kernel: Collector

    def init_display_pub(self) -> None:
        self.display_pub = self.kernel = Collector()  # type: ignore[assignment]

    def enable_gui(self, gui: object = None) -> None:
        """Do nothing. `%matplotlib inline` calls it, and needs no event loop."""

    def outputs_of(self, source: str) -> CellOutputs:
        """Run one cell. Later ones may update its outputs.

        If it fails, its last output has the exception as `error`.
        """
        with self.kernel.cell() as cell:
            # IPython looks in its history for the semicolon that hides a cell's value.
            result = self.run_cell(source, store_history=True)  # type: ignore[no-untyped-call]
        error = result.error_before_exec or result.error_in_exec
        if isinstance(error, KeyboardInterrupt):
            raise error
        if error:
            shown = (output for output in cell.outputs if output["output_type"] != "error")
            cell.outputs = (*shown, {"output_type": "error", "error": error})
        return cell

    def _showtraceback(self, _kind: object, error: object, *_: object) -> None:
        self.kernel.add({"output_type": "error", "error": error})


@contextmanager
def running() -> Iterator[Shell]:
    # As a kernel does, so that a plot shows in its cell.
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    Shell.clear_instance()
    shell = Shell.instance(config=Config(HistoryManager={"enabled": False}))

    def show_panel(panel: Panel) -> None:
        shell.display_pub.publish({ACTIVITY: panel.activity})
        panel.close()

    formatter: Any = shell.display_formatter
    formatter.ipython_display_formatter.for_type(Panel, show_panel)
    draw_matches_in_notebooks()
    Widget.on_widget_constructed(shell.kernel.watch)
    try:
        yield shell
    finally:
        Widget.on_widget_constructed(None)
        shell.cleanup()  # type: ignore[no-untyped-call]
        Shell.clear_instance()
