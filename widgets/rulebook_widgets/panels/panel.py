"""What a notebook cell shows: one activity, as a widget.

The browser sends inputs as messages, and is answered with the whole screen in the trait `screen`, or with
a short note in `aside` if there is no new screen.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import traitlets
from anywidget import AnyWidget
from ipywidgets import VBox

from rulebook_engine.core.files import MOST_BYTES
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.inputs import Input, Report
from rulebook_widgets.panels.cells import close_earlier_run
from rulebook_widgets.panels.messages import BrowserMessage, Gesture, Probe, read_message
from rulebook_widgets.panels.script import FROM_THE_PAGE, panel_script
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.html import PLACEHOLDER_KEY, lasting_html, screen_html
from rulebook_widgets.screens.preview import preview_and_placeholder
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.styles import stylesheet
from rulebook_widgets.screens.tree_html import Links

if TYPE_CHECKING:
    from rulebook_widgets.panels.live_board import LiveBoard

# The labels and messages of download.js.
_OTHER_WAY = (
    *("copy", "copy-advice", "copy-action", "copied"),
    *("paste", "paste-advice", "paste-action", "pasted", "close"),
)


class _Script(AnyWidget):
    """Carries the browser's side of a panel, and the settings that it needs.

    Screens and inputs don't pass through it: an anywidget that takes two seconds to start, as on a slow
    phone, never hears from its kernel again.
    """

    _esm = panel_script()
    _css = stylesheet()
    settings = traitlets.Dict().tag(sync=True)


def leave_assets_to_the_page() -> None:
    """Stop each panel from sending the script and the stylesheet, for a page that has them already."""
    _Script._esm, _Script._css = FROM_THE_PAGE, ""


class Panel(VBox):  # type: ignore[misc]
    """The widget that shows one activity in a notebook cell."""

    screen = traitlets.Dict().tag(sync=True)
    aside = traitlets.Dict().tag(sync=True)
    # How the pages that a panel links to end. An exported site has its own ending.
    page_suffix = ".ipynb"

    def __init__(self, activity: Activity) -> None:
        self.activity = activity
        self._links = Links(activity.way_to_pages, self.page_suffix)
        self._board: LiveBoard | None = None
        # For each view of this panel in a browser, the number of its last message.
        self._last_heard: dict[str, int] = {}
        self._shown, self._situation = activity.screen, 0
        super().__init__(screen=self._written(activity.screen))
        if activity.has_board:
            # Importing ipycanvas, and NumPy with it, would delay a page that has no board.
            from rulebook_widgets.panels import live_board

            self._board = live_board.LiveBoard(self.layout, activity.language, activity.screen)
        settings = {
            "panel": self.model_id,
            "canvas": self._board and self._board.canvas_id,
            "key": activity.key,
            "formerKey": activity.former_key,
            "mostBytes": MOST_BYTES,
            "waiting": say("waiting-for-answer").text(activity.language),
            "otherWay": {key: say(f"other-way-{key}").text(activity.language) for key in _OTHER_WAY},
        }
        self.children = (_Script(layout=self.layout, settings=settings),)
        self.on_msg(lambda _, sent, buffers: self._hear(read_message(sent, buffers)))
        close_earlier_run(self)

    def refresh(self) -> None:
        """Show the activity again, after code has changed what it shows."""
        self._show(self.activity.handle())

    def transcript(self) -> str:
        """What the panel teaches, as text."""
        return self.activity.transcript()

    def picture(self) -> str | None:
        """The board as SVG, for a reader with no kernel."""
        diagram, language = self.activity.screen.diagram, self.activity.language
        return diagram.picture(language).svg(language) if diagram else None

    def close(self) -> None:
        if self.comm is not None:
            for part in (*self.children, *(self._board.widgets if self._board else ()), self.layout):
                part.close()
        super().close()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**options) | {"text/plain": self.transcript()}
        bundle["text/html"], placeholder = preview_and_placeholder(
            self.activity.screen, self.activity.language, self._links
        )
        return bundle, {PLACEHOLDER_KEY: placeholder}

    def __repr__(self) -> str:
        return f"<Panel {self.activity.key}>"

    def _hear(self, message: BrowserMessage) -> None:
        view, number, content = message.view, message.number, message.content
        if isinstance(content, Probe):
            self.aside = {"answers": [view, number], "probe": content.number}
            return
        # What was lost may have been news from another tab, so nothing is done until the browser reports.
        is_after_a_loss = number != self._last_heard.get(view, 0) + 1 and not isinstance(content, Report)
        if not is_after_a_loss:
            self._last_heard[view] = number
        given = None if is_after_a_loss else self._input(content, message)
        screen = self.activity.handle(given, message.stored)
        if self.activity.awaits_report:
            self.aside = {"answers": [view, number], "wanted": self.activity.storage.wanted._asdict()}
        else:
            lasting = lasting_html(screen, message.lacks, self.activity.language, self._links)
            self._show(screen, answers=[view, number], lost=is_after_a_loss, lasting=lasting)

    def _input(self, content: Input | Gesture, message: BrowserMessage) -> Input | None:
        if self._board and message.repaint:
            self._board.repaint(message.repaint)
        if not isinstance(content, Gesture):
            return content
        made_on = self.activity.screen_numbered(message.screen)
        return self._board.hear(content, made_on) if self._board else None

    def _show(self, screen: Screen, **reply: object) -> None:
        if self._board:
            # The board goes first, as it is what the learner is watching.
            self._board.show(screen)
            reply["cursor"] = self._board.cursor()
        self._situation += (screen.subject, screen.moment) != (self._shown.subject, self._shown.moment)
        self._shown = screen
        self.screen = self._written(screen) | reply

    def _written(self, screen: Screen) -> dict[str, Any]:
        language, autoplay = self.activity.language, screen.autoplay
        return {
            "number": screen.number,
            "situation": self._situation,
            "html": str(screen_html(screen, language, links=self._links, brief=True)),
            "bookmark": screen.bookmark,
            "wanted": self.activity.storage.wanted._asdict(),
            "writes": [write._asdict() for write in screen.writes],
            "download": screen.download and screen.download._asdict(),
            "autoplay": autoplay
            and {"action": autoplay.action, "milliseconds": autoplay.milliseconds(language)},
            "scroll": screen.scrolls_into_view,
        }
