"""Running a notebook and storing its outputs: text for nbval, and previews for those who haven't run them."""

from pathlib import Path

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from rulebook_widgets.screens.html import PLACEHOLDER_KEY
from rulebook_widgets.screens.preview import pictures_in
from rulebook_widgets.site.notebooks import NOTEBOOK_ONLY
from rulebook_widgets.site.server.kernel_pool import ThisPython

# A widget's id means nothing without its kernel, and would show as an error in place of the picture.
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def drop_unpublished_placeholders(notebook: nbformat.NotebookNode) -> None:
    """Remove the placeholders of cells that no page shows, since they serve only a page's first paint."""
    for cell in notebook.cells:
        if NOTEBOOK_ONLY in cell.metadata.get("tags", ()):
            for output in cell.get("outputs", ()):
                output.get("metadata", {}).pop(PLACEHOLDER_KEY, None)


def record(path: Path) -> bool:
    """Run a notebook and store its outputs, and return whether the file changed."""
    before = path.read_text(encoding="utf-8-sig")
    notebook = nbformat.reads(before, as_version=4)  # type: ignore[no-untyped-call]
    client = NotebookClient(
        notebook,
        km=AsyncKernelManager(kernel_spec_manager=ThisPython()),
        resources={"metadata": {"path": path.parent}},
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        shutdown_kernel="immediate",
        timeout=300,
    )
    client.execute(cleanup_kc=True)
    drop_unpublished_placeholders(notebook)
    notebook.nbformat_minor = 5
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(kernelspec=KERNEL, language_info={"name": "python"})
    for number, cell in enumerate(notebook.cells, start=1):
        cell.id = f"cell-{number}"
        cell.metadata.pop("execution", None)
        for output in cell.get("outputs", ()):
            data = output.get("data", {})
            data.pop(WIDGET_VIEW, None)
            if pictures_in(data.get("text/html", "")):
                data.pop("image/svg+xml", None)
    after: str = nbformat.writes(notebook) + "\n"  # type: ignore[no-untyped-call]
    if after != before:
        path.write_text(after, encoding="utf-8", newline="\n")
    return after != before
