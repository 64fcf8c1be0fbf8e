"""Keeps a page's tracebacks and source from its visitor. It runs in the page's kernel."""

import sys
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

    def report(raised: Any = None, *_: object, **__: object) -> None:
        told = "".join(traceback.format_exception((raised or sys.exc_info())[1]))
        shell.kernel.log.error("A cell of %r failed:\n%s", path, told)
        shell._showtraceback(Exception, Exception(), [say("page-cell-failed").text(language)])

    shell.showtraceback = report
    shell.showsyntaxerror = lambda *_, **__: report()
    warnings.formatwarning = _without_source


def _without_source(message: Warning | str, category: type[Warning], *_: object, **__: object) -> str:
    return f"{category.__name__}: {message}\n"
