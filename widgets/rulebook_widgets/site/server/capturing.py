"""Runs a page's cells, and plays the browser's side of each `Output` widget until there is a browser."""

from copy import deepcopy
from typing import Any

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.manager import KernelManager
from nbclient.output_widget import OutputWidget
from nbformat import NotebookNode
from voila.execute import VoilaExecutor

from rulebook_widgets.site.pages.results import Output

_CELL_SECONDS = 180


class _Capture(OutputWidget):
    """What one `Output` widget has captured, merged with what code has appended to it.

    nbclient's own overlooks what is appended, and may hang a page on a busy machine.
    """

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        # Copies, since text that is captured is added to the last output in place.
        self._in_kernel = deepcopy(self.outputs)

    def set_state(self, state: dict[str, Any]) -> None:
        super().set_state(state)
        if (given := state.get("outputs")) is None:
            return
        known, self._in_kernel = self._in_kernel, deepcopy(given)
        if given[: len(known)] == known:
            self.outputs = [*([] if self.clear_before_next_output else self.outputs), *given[len(known) :]]
        else:
            self.outputs = list(given)
        self.clear_before_next_output = False

    def sync_state(self) -> None:
        """Send nothing while the cell runs.

        The executor is waiting on the same socket, and a send may swallow ZeroMQ's only signal of the reply.
        """

    def send_changes(self) -> bool:
        """Give the kernel the outputs if they differ from its own, and say whether they did."""
        if self.outputs == self._in_kernel:
            return False
        super().sync_state()
        self._in_kernel = deepcopy(self.outputs)
        return True


class CellRunner:
    """Runs a notebook's cells in a kernel, one at a time."""

    def __init__(self, notebook: NotebookNode, manager: KernelManager, client: AsyncKernelClient) -> None:
        self._executor = VoilaExecutor(notebook, km=manager, timeout=_CELL_SECONDS, allow_errors=True)
        self._executor.kc = self._client = client
        self._executor.widget_registry = {"@jupyter-widgets/output": {"OutputModel": _Capture}}

    async def run(self, cell: NotebookNode, index: int) -> list[Output]:
        """The cell's outputs, which a later cell may update."""
        cell.outputs = []  # The executor would leave an empty cell its stored ones.
        # IPython looks in its history for the semicolon that hides a cell's value.
        await self._executor.async_execute_cell(cell, index, store_history=True)
        if [capture for capture in self._executor.comm_objects.values() if capture.send_changes()]:
            # Until the kernel has read them, closing the client would drop them, and a browser miss them.
            await self._client.kernel_info(reply=True, timeout=_CELL_SECONDS)
        return cell.outputs  # type: ignore[no-any-return]
