"""What a page shows of a code cell's outputs, with or without a server."""

import base64
import json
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
WIDGET = "application/vnd.jupyter.widget-view+json"

_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
# A progress bar draws each state over the last.
_WRITTEN_OVER = re.compile(r"^.*\r(?!\n|$)", re.MULTILINE)
_MAY_HOLD_A_FORMULA = re.compile(r"\$[^$<]+\$|\\[(\[]|\\begin\{")
_NOTEBOOK_LINK = re.compile(r'(href="[^":]*)\.ipynb(?=[#"])')


def display_id(output: Output) -> str | None:
    """The name by which an output can be updated, if it has one."""
    return output.get("transient", {}).get("display_id")  # type: ignore[no-any-return]


def relinked(html: str) -> str:
    """The HTML with its links to notebooks leading to their exported pages."""
    # Given `Markup`, the substitution would escape the quote that it puts back.
    return _NOTEBOOK_LINK.sub(r"\1.html", str(html))


def drawn(output: Output) -> Markup:
    """An output as HTML, from the best of its forms in JupyterLab's order.

    A widget is the caller's to draw.
    """
    data = output["data"]
    if "text/html" in data:
        kind = "page-formula" if _MAY_HOLD_A_FORMULA.search(data["text/html"]) else "page-html"
        return Markup('<div class="{}">{}</div>').format(kind, Markup(data["text/html"]))
    if "text/markdown" in data:
        # Few pages need it, and a browser is slow to import it.
        from rulebook_widgets.site.pages.prose import prose

        return Markup('<div class="page-prose">{}</div>').format(prose(data["text/markdown"]))
    if "text/latex" in data:
        return Markup('<div class="page-formula">{}</div>').format(data["text/latex"])
    if "image/svg+xml" in data:
        return Markup(data["image/svg+xml"])
    for kind in ("image/png", "image/jpeg", "image/gif", "image/webp"):
        if data.get(kind):
            return _picture(output, kind)
    if "application/javascript" in data:
        script = "<div><script>((element) => {{{}\n}})(document.currentScript.parentElement)</script></div>"
        return Markup(script.format(data["application/javascript"].replace("</script", r"<\/script")))
    if "application/json" in data:
        return printed(json.dumps(data["application/json"], indent=2, ensure_ascii=False))
    return printed(data.get("text/plain", ""))


def _picture(output: Output, kind: str) -> Markup:
    content, metadata = output["data"][kind], output.get("metadata", {})
    given = {"alt": output["data"].get("text/plain", ""), **metadata, **metadata.get(kind, {})}
    text = base64.b64encode(content).decode() if isinstance(content, bytes) else content
    named = (
        Markup(' {}="{}"').format(name, given[name]) for name in ("alt", "width", "height") if name in given
    )
    return Markup('<img class="page-picture" src="data:{};base64,{}"{}>').format(
        kind, text, Markup().join(named)
    )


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
