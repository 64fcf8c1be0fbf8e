"""The browser's localStorage, for what outlasts a kernel."""

from collections.abc import Callable, Sequence
from typing import Any

import traitlets
from anywidget import AnyWidget

from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.styles import STATIC
from rulebook_widgets.words import say


class _Link(AnyWidget):
    _esm = (STATIC / "storage.js").read_text(encoding="utf-8")
    prefix = traitlets.Unicode().tag(sync=True)


class Storage:
    """The texts stored under `rulebook-tutor:NAME:`, by the rest of their keys. Put `widget` in the panel.

    `on_read` is called once the page has sent them, and again when another tab changes one. Blocked or
    full storage is reported on the panel; `texts` then still holds what this page wrote.
    """

    def __init__(self, panel: Panel, name: str, on_read: Callable[[], None]) -> None:
        self.texts: dict[str, str] = {}
        self.is_read = False
        self.widget = panel.make(_Link, prefix=f"rulebook-tutor:{name}:")
        self.widget.on_msg(panel.guard(self._hear))
        self._panel = panel
        self._on_read = on_read

    def write(self, key: str, text: str, superseded: Sequence[str] = ()) -> None:
        """The `superseded` keys are removed, but only once the text is safely stored."""
        self.texts = {name: kept for name, kept in self.texts.items() if name not in superseded} | {key: text}
        self.widget.send({"key": key, "text": text, "superseded": list(superseded)})

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)
        self.widget.send({"key": key, "text": None})

    def _hear(self, _: object, message: dict[str, Any], __: object) -> None:
        if "texts" in message:
            self.texts, self.is_read = dict(message["texts"]), True
            self._on_read()
        if problem := message.get("problem"):
            self._panel.complain(say("storage-full") if problem == "full" else say("storage-blocked"))
