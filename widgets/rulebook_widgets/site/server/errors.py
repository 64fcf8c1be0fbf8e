"""Keeps a page's tracebacks and source from its visitor. It runs in the page's kernel."""

import asyncio
import sys
import threading
import traceback
import warnings
from typing import Any

from IPython.core.getipython import get_ipython

from rulebook_widgets.site.phrasebook import say


def keep_to_the_log(path: str, language: str) -> None:
    """Send each traceback to the server's log, and a short notice in its place.

    An `Output` widget shows whatever the kernel publishes, so the server could not hold it back.
    """
    shell: Any = get_ipython()

    def log(error: BaseException | None) -> None:
        shell.kernel.log.error("A cell of %r failed:\n%s", path, "".join(traceback.format_exception(error)))

    def report(raised: Any = None, *_: object, **__: object) -> None:
        log((raised or sys.exc_info())[1])
        shell._showtraceback(Exception, Exception(), [say("page-cell-failed").text(language)])

    shell.showtraceback = report
    shell.showsyntaxerror = lambda *_, **__: report()
    # Python itself prints what a thread, a finaliser or a task raises, and a page shows what is printed.
    threading.excepthook = lambda raised: log(raised.exc_value)
    sys.unraisablehook = lambda raised: log(raised.exc_value)
    asyncio.get_running_loop().set_exception_handler(
        lambda _, raised: log(raised.get("exception") or RuntimeError(raised["message"]))
    )
    warnings.formatwarning = _without_source
    # The kernel would tell each cell's source to anyone listening, and a visitor may be by then.
    shell.kernel._publish_execute_input = lambda *_: None


def _without_source(message: Warning | str, category: type[Warning], *_: object, **__: object) -> str:
    return f"{category.__name__}: {message}\n"
