"""Run notebooks and store their outputs: text for nbval, and previews for those who haven't run them."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from rulebook_widgets.lessons import notebooks_folder
from rulebook_widgets.screens.html import PLACEHOLDER_KEY
from rulebook_widgets.screens.preview import pictures_in
from rulebook_widgets.site.notebooks import NOTEBOOK_ONLY, notebook_paths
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
    before = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(before, as_version=4)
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
    after: str = nbformat.writes(notebook) + "\n"
    if after != before:
        path.write_text(after, encoding="utf-8", newline="\n")
    return after != before


def report(path: Path) -> int:
    try:
        print("recorded " if record(path) else "unchanged", path, flush=True)
    except CellExecutionError as error:
        print(f"FAILED    {path}\n{error}", file=sys.stderr)
        return 1
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/record-notebooks", description=__doc__)
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="notebooks or folders (default: all)"
    )
    notebooks = []
    for path in parser.parse_args().paths or [notebooks_folder()]:
        if not path.exists():
            parser.error(f"{path} does not exist")
        notebooks += [path / name for name in notebook_paths(path)] if path.is_dir() else [path]
    os.environ.pop("RULEBOOK_TUTOR_PACKS", None)
    with ProcessPoolExecutor() as pool:
        return max(pool.map(report, notebooks), default=0)


if __name__ == "__main__":
    sys.exit(main())
