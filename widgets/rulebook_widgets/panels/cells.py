"""Closing the panels of a JupyterLab cell when it is run again. Widgets live until they are closed."""

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

# For each cell, the run that last made panels and those panels.
_made_by_cell: dict[str, tuple[str, list[Widget]]] = {}


def close_earlier_run(panel: Widget) -> None:
    """Note a new panel, and close those that an earlier run of its cell made."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    if cell := request.get("metadata", {}).get("cellId"):
        run = request["header"]["msg_id"]
        earlier, panels = _made_by_cell.get(cell, (run, []))
        if earlier != run:
            while panels:
                panels.pop().close()
        _made_by_cell[cell] = (run, [*panels, panel])
