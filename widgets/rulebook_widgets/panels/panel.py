"""What a notebook cell shows: a box of widgets that survives errors and reloads, and can be read as text."""

from __future__ import annotations

import json
import logging
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import traitlets
from anywidget import AnyWidget
from IPython.core.getipython import get_ipython
from ipywidgets import HTML, Box, VBox, Widget
from markupsafe import Markup

from rulebook_engine import InputError
from rulebook_engine.core.files import MOST_BYTES
from rulebook_engine.core.messages import Message
from rulebook_widgets.markup import notice
from rulebook_widgets.panels.styles import STATIC, stylesheet
from rulebook_widgets.words import say

W = TypeVar("W")

_PLACE_FORMAT = 1

# For each JupyterLab cell, the run that last made panels and those panels.
_made_by_cell: dict[str, tuple[str, list[Panel]]] = {}


@cache
def _logger() -> logging.Logger:
    # A kernel sends sys.stderr to the page, where output from a handler is dropped.
    logger = logging.getLogger("rulebook_tutor")
    logger.addHandler(logging.StreamHandler(sys.__stderr__))
    return logger


class _Page(AnyWidget):
    """A panel's hold on its page: styles, shortcut keys, focus, and its place in this tab's storage."""

    _esm = (STATIC / "panel.js").read_text(encoding="utf-8")
    _css = stylesheet()
    key = traitlets.Unicode().tag(sync=True)
    language = traitlets.Unicode().tag(sync=True)
    most_bytes = traitlets.Int(MOST_BYTES).tag(sync=True)


class Panel(VBox):  # type: ignore[misc]
    """Subclasses make their widgets with `make`, `html` and `box`, and hand them to `arrange`.

    `key` names the panel whatever its language, so that it finds its place again after a reload.
    """

    def __init__(self, language: str, key: str) -> None:
        self._owned: list[Widget] = []
        super().__init__(_dom_classes=["rt-panel"])
        self.language = language
        self.own(self.layout)
        self._styles: dict[type, Widget] = {}
        self._fault = self.html("rt-live")
        self._page = self.make(_Page, key=key, language=language)
        self._page.on_msg(self.guard(self._hear))
        self._remembered = False
        self._file_handlers: list[Callable[[bytes], None]] = []
        self._supersede_earlier_run()

    def arrange(self, *children: Widget) -> None:
        self.children = (*children, self._fault, self._page)

    def make(self, kind: Callable[..., W], *classes: str, **traits: Any) -> W:
        """A widget that closes with the panel. It shares its layout and style: pages cost by the widget."""
        if style := self._styles.get(kind):  # type: ignore[call-overload]
            traits["style"] = style
        widget: Any = kind(layout=self.layout, _dom_classes=classes, **traits)
        if "style" not in traits and hasattr(widget, "style"):
            self._styles[type(widget)] = widget.style
            self.own(widget.style)
        self.own(widget)
        return widget  # type: ignore[no-any-return]

    def own(self, *widgets: Widget) -> None:
        self._owned += widgets

    def html(self, *classes: str, value: Markup | None = None) -> HTML:
        """With the class `rt-live`, a screen reader announces each change."""
        return self.make(HTML, *classes, value=value or "")

    def box(self, *classes: str, children: tuple[Widget, ...] = ()) -> Box:
        return self.make(Box, *classes, children=children)

    def words(self, message: Message | str) -> str:
        return message if isinstance(message, str) else message.text(self.language)

    def guard(self, handler: Callable[..., None]) -> Callable[..., None]:
        """The handler, with its errors shown on the page; otherwise they are shown nowhere."""

        def guarded(*arguments: Any) -> None:
            self._fault.value = ""
            try:
                handler(*arguments)
            except InputError as error:
                self.complain(error.message)
            except Exception:
                _logger().exception("A handler failed in %s", self._page.key)
                self._fault.value = notice(self.words(say("fault")), "rt-fault")

        return guarded

    def complain(self, problem: Message) -> None:
        """Show what was wrong with the learner's input, until their next action."""
        self._fault.value = notice(self.words(problem), "rt-problem")

    def remember(self, place: object) -> None:
        """Keep some JSON in this tab, for `restore` after a reload."""
        self._remembered = True
        self._page.send({"type": "remember", "text": json.dumps({"format": _PLACE_FORMAT, "place": place})})

    def restore(self, place: Any) -> None:
        """Go back to what `remember` was last given."""

    def follow(self, fragment: str) -> bool:
        """Show what the page's address names after its `#`, and say whether that was this panel's."""
        return False

    def receive_files(self, on_file: Callable[[bytes], None]) -> int:
        """The N for a button of class `rt-upload-N`, which asks for a file and hands it to `on_file`."""
        self._file_handlers.append(on_file)
        return len(self._file_handlers) - 1

    def download(self, name: str, text: str) -> None:
        self._page.send({"type": "download", "name": name, "text": text})

    def transcript(self) -> str:
        """What the panel teaches, as text. nbval compares it, so it holds rules' results and no artwork."""
        return self._page.key

    def picture(self) -> str | None:
        """The first board as SVG, for a reader with no kernel."""
        return None

    def close(self) -> None:
        # ipywidgets also closes a widget whose constructor raised.
        while getattr(self, "_owned", None):
            self._owned.pop().close()
        super().close()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**options)
        bundle["text/plain"] = self.transcript()
        if picture := self.picture():
            bundle["image/svg+xml"] = str(picture)
        return bundle

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _hear(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        match message:
            case {"type": "file", "handler": int(handler)}:
                self._file_handlers[handler](b"".join(buffers))
            case {"type": "fragment", "text": str(fragment)} if self.follow(fragment):
                self._page.send({"type": "reveal"})
            # A kernel that outlived the reload, as in JupyterLab, is already there.
            case {"type": "restore", "text": str(text)} if not self._remembered:
                self._restore_from(text)

    def _restore_from(self, text: str) -> None:
        try:
            stored = json.loads(text)
            if stored["format"] == _PLACE_FORMAT:
                self.restore(stored["place"])
        except (LookupError, TypeError, ValueError):
            _logger().warning("The stored place in %s no longer fits it", self._page.key)

    def _supersede_earlier_run(self) -> None:
        kernel = getattr(get_ipython(), "kernel", None)
        request = kernel.get_parent() if kernel else {}
        if cell := request.get("metadata", {}).get("cellId"):
            run = request["header"]["msg_id"]
            earlier, panels = _made_by_cell.get(cell, (run, []))
            if earlier != run:
                while panels:
                    panels.pop().close()
            _made_by_cell[cell] = (run, [*panels, self])
