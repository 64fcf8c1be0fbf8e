"""Running a notebook's cells in this process, as JupyterLab would in a kernel. The static site needs it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from rulebook_widgets.displaying import draw_matches_in_notebooks
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.site.pages.results import ACTIVITY, Output, Printing


class _Results(DisplayHook):
    """Collects the value that a cell ends with."""

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: dict[str, Any], md_dict: object = None) -> None:
        self.shell.display_pub.publish(format_dict)  # type: ignore[union-attr]


class _Displays(DisplayPublisher):
    """Collects what `display` is given."""

    def publish(self, data: dict[str, Any], *_: object, **__: object) -> None:
        self.shell.outputs.append({"output_type": "display_data", "data": data})

    def clear_output(self, wait: bool = False) -> None:
        self.shell.outputs.clear()


class Shell(InteractiveShell):
    displayhook_class = _Results
    display_pub_class = _Displays
    outputs: list[Output]

    def outputs_of(self, source: str) -> list[Output]:
        """Run one cell. If it fails, its last output has the exception as `error`."""
        self.outputs = []
        with redirect_stdout(Printing(self.outputs)), redirect_stderr(Printing(self.outputs)):
            result = self.run_cell(source)  # type: ignore[no-untyped-call]
        error = result.error_before_exec or result.error_in_exec
        if isinstance(error, KeyboardInterrupt):
            raise error
        return [*self.outputs, {"output_type": "error", "error": error}] if error else self.outputs

    def _showtraceback(self, *_: object) -> None:
        """Print nothing, since the caller reports errors."""


@contextmanager
def running() -> Iterator[Shell]:
    Shell.clear_instance()
    shell = Shell.instance(config=Config(HistoryManager={"enabled": False}))

    def show_panel(panel: Panel) -> None:
        shell.display_pub.publish({ACTIVITY: panel.activity})
        panel.close()

    formatter: Any = shell.display_formatter
    formatter.ipython_display_formatter.for_type(Panel, show_panel)
    draw_matches_in_notebooks()
    try:
        yield shell
    finally:
        shell.cleanup()  # type: ignore[no-untyped-call]
        Shell.clear_instance()
