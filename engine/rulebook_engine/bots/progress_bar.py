"""A progress bar for someone who is watching a notebook cell run. It leaves nothing in the notebook."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")

_SECONDS_BETWEEN_UPDATES = 0.25


def with_progress_bar(steps: Iterable[T], total: int) -> Iterator[T]:
    # tqdm's bar for notebooks is a widget, whose first line of text stays among the cell's stored outputs.
    if not (ipython := _watched_ipython()):
        yield from steps
        return
    bar, shown_at = None, time.monotonic()
    try:
        for done, step in enumerate(steps, 1):
            yield step
            if time.monotonic() > shown_at + _SECONDS_BETWEEN_UPDATES:
                html = f'<label><progress value="{done}" max="{total}"></progress> {done} / {total}</label>'
                shown = {"text/html": html, "text/plain": f"{done} / {total}"}
                if bar:
                    bar.update(shown, raw=True)
                else:
                    bar = ipython.display.display(shown, raw=True, display_id=True)
                shown_at = time.monotonic()
    finally:
        if bar:
            # `update` would skip an empty output.
            ipython.display.publish_display_data({}, transient={"display_id": bar.display_id}, update=True)


def _watched_ipython() -> Any:
    """The IPython shell if a person ran this cell.

    Programs that run notebooks say that nobody is there to type.
    """
    ipython: Any = sys.modules.get("IPython")
    kernel = getattr(ipython and ipython.get_ipython(), "kernel", None)
    return ipython if kernel and kernel.get_parent().get("content", {}).get("allow_stdin") else None
