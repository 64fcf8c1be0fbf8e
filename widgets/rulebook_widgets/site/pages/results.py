"""What a page shows of a code cell's outputs, with or without a server."""

import base64
import io
import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, TypeAlias

from markupsafe import Markup

from rulebook_engine.core.messages import Message
from rulebook_widgets.screens.html import PLACEHOLDER_KEY

# One output of a cell, as the notebook format has it.
Output: TypeAlias = Mapping[str, Any]
# With no kernel, a panel's output has its activity under this key of its data.
ACTIVITY = "application/vnd.rulebook-tutor.activity"

_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
# A progress bar draws each state over the last.
_WRITTEN_OVER = re.compile(r"^.*\r(?!\n|$)", re.MULTILINE)
_NOTEBOOK_LINK = re.compile(r'(href="[^":]*)\.ipynb(?=[#"])')


class Printing(io.StringIO):
    """A stream whose text joins a cell's outputs."""

    def __init__(self, outputs: list[Output]) -> None:
        super().__init__()
        self._outputs = outputs

    def write(self, text: str) -> int:
        if text:
            self._outputs.append({"output_type": "stream", "text": text})
        return len(text)


def relinked(html: str) -> str:
    """The HTML with its links to notebooks leading to their exported pages."""
    # Given `Markup`, the substitution would escape the quote that it puts back.
    return _NOTEBOOK_LINK.sub(r"\1.html", str(html))


def drawn(data: Mapping[str, Any]) -> Markup:
    """An output as HTML, from the best of its forms in JupyterLab's order.

    A widget is the caller's to draw.
    """
    if "text/html" in data:
        return Markup(data["text/html"])
    if "text/markdown" in data:
        # Few pages need it, and a browser is slow to import it.
        from rulebook_widgets.site.pages.prose import prose

        return Markup('<div class="page-prose">{}</div>').format(prose(data["text/markdown"]))
    if "image/svg+xml" in data:
        return Markup(data["image/svg+xml"])
    for kind in ("image/png", "image/jpeg", "image/gif"):
        if picture := data.get(kind):
            text = base64.b64encode(picture).decode() if isinstance(picture, bytes) else picture
            return Markup('<img src="data:{};base64,{}" alt="{}">').format(
                kind, text, data.get("text/plain", "")
            )
    return printed(data.get("text/plain", ""))


def shown(outputs: Iterable[Output], failure: Message, language: str) -> list[Markup | Output]:
    """What a cell shows, in order: text and errors as HTML, and rich outputs for the caller to draw."""
    results: list[Markup | Output] = []
    for kind, run in groupby(outputs, lambda output: output["output_type"]):
        if kind == "stream":
            results.append(printed("".join(output["text"] for output in run)))
        elif kind == "error":
            results.append(Markup('<p class="page-callout rt-fault">{}</p>').format(failure.text(language)))
        else:
            results += map(_without_preview, run)
    return results


def _without_preview(output: Output) -> Output:
    """A live panel's output without the preview that stands for it in a notebook that hasn't run."""
    if PLACEHOLDER_KEY not in output.get("metadata", {}):
        return output
    data = {kind: each for kind, each in output["data"].items() if kind not in ("text/html", "image/svg+xml")}
    return {**output, "data": data, "metadata": {}}


def printed(text: str) -> Markup:
    shown = _WRITTEN_OVER.sub("", _TERMINAL_CODE.sub("", text)).rstrip()
    return Markup('<pre class="page-printed">{}</pre>').format(shown)
