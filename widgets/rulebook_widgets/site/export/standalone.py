"""The static HTML that replaces each cell's output on the static site."""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any, NamedTuple

import ipywidgets
from markupsafe import Markup, escape

from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.screens.html import screen_html
from rulebook_widgets.screens.pieces import notice
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import tag
from rulebook_widgets.screens.tree_html import Links, tree_html
from rulebook_widgets.site.notebooks import Address
from rulebook_widgets.site.pages.results import ACTIVITY, WIDGET, Output, drawn, shown
from rulebook_widgets.site.phrasebook import say

_END_OF_RUN = re.compile(r"(?<=</g>)|(?<=</div>)|(?<=</li>)")


class Page(NamedTuple):
    """One of an activity's screens, with its HTML. All but the first that a page shows can be `brief`."""

    screen: Screen
    html: Markup

    @classmethod
    def of(cls, screen: Screen, activity: Activity, *, brief: bool = False) -> Page:
        board = screen.diagram.picture(activity.language) if screen.diagram else None
        links = Links(activity.way_to_pages, ".html")
        # The header links to #search. With no panel's script here, the browser puts the cursor there.
        return cls(screen, screen_html(screen, activity.language, board, links, brief=brief, anchor="search"))


class Runs(dict[str, int]):
    """Runs of tags, numbered. One step differs little from the next, so each distinct run is stored once."""

    def packed(self, html: str) -> list[int]:
        return [self.setdefault(run, len(self)) for run in _END_OF_RUN.split(str(html))]


class Standalone:
    """Renders cells' outputs as static HTML.

    `scripts` gathers the pages of each activity that has several, as a worked example has.
    They are scripts rather than JSON because a page opened from a file may not fetch.
    """

    def __init__(self) -> None:
        self.scripts: dict[str, str] = {}
        self.has_widgets = False
        self._latest: tuple[Activity, list[Page]] | None = None

    def pages(self, activity: Activity) -> list[Page]:
        """An activity's pages. The live site asks for the same ones next, so the latest are kept."""
        if not self._latest or self._latest[0] is not activity:
            self._latest = activity, [Page.of(screen, activity, brief=True) for screen in activity.pages()]
        return self._latest[1]

    def html(self, outputs: Sequence[Output], path: str) -> Markup:
        """One cell's outputs. `path` is that of the notebook."""
        results = shown(outputs, say("export-cell-failed"), Address.of(path).language)
        return Markup().join(each if isinstance(each, Markup) else self._rich(each, path) for each in results)

    def _rich(self, output: Output, path: str) -> Markup:
        data = output["data"]
        if ACTIVITY in data:
            return self._activity(data[ACTIVITY], path)
        if WIDGET not in data:
            return drawn(output)
        self.has_widgets = True
        widget = ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{data[WIDGET]['model_id']}", None)
        stills = list(self._stills(widget, path))
        told = _notice("export-needs-python", Address.of(path).language) if None in stills else Markup()
        return told + Markup().join(filter(None, stills))

    def _stills(self, widget: Any, path: str) -> Iterator[Markup | None]:
        """The HTML of each part of a widget that is only read, and None for each that must be live."""
        if isinstance(widget, Panel):
            yield self._activity(widget.activity, path)
        elif isinstance(widget, ipywidgets.Output):
            yield self.html(widget.outputs, path)
        elif isinstance(widget, ipywidgets.Box):
            for child, title in zip_longest(widget.children, getattr(widget, "titles", ())):
                if title:
                    yield Markup("<p><strong>{}</strong></p>").format(title)
                yield from self._stills(child, path)
        elif isinstance(widget, ipywidgets.Label | ipywidgets.HTML | ipywidgets.HTMLMath):
            value = escape(widget.value) if isinstance(widget, ipywidgets.Label) else widget.value
            yield drawn({"data": {"text/html": f"{escape(widget.description)} {value}"}})
        else:
            yield None

    def _activity(self, activity: Activity, path: str) -> Markup:
        language = activity.language
        if not activity.reads_without_engine:
            return _notice("export-needs-engine", language)
        pages = self.pages(activity)
        first = Page.of(pages[0].screen, activity)
        if Address.of(path).is_dashboard:
            first = Page.of(replace(first.screen, below=[notice(say("export-limits"))]), activity)
        if len(pages) == 1:
            return first.html
        script = f"steps/{activity.key.rpartition('/')[2]}.js"
        if (name := posixpath.join(posixpath.dirname(path), script)) not in self.scripts:
            self.scripts[name] = _pages_script(script, pages)
        steps = Markup('<div data-steps="{0}">{1}</div><script defer src="{0}"></script>')
        return steps.format(script, first.html)


def _notice(key: str, language: str) -> Markup:
    return tree_html(tag("div", notice(say(key)), "rt-panel rt-bare"), language)


def _pages_script(name: str, pages: Sequence[Page]) -> str:
    runs = Runs()
    packed = [{"step": page.screen.step, "html": runs.packed(page.html)} for page in pages]
    data = json.dumps({"pages": packed, "runs": list(runs)}, ensure_ascii=False, separators=(",", ":"))
    return f"makeSteppable({json.dumps(name)}, {data});\n"
