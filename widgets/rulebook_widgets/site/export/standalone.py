"""The static HTML that replaces each cell's output on the static site."""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.screens.html import screen_html
from rulebook_widgets.screens.pieces import notice
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import tag
from rulebook_widgets.screens.tree_html import Links, tree_html
from rulebook_widgets.site.notebooks import Address
from rulebook_widgets.site.pages.results import ACTIVITY, Output, drawn, shown
from rulebook_widgets.site.phrasebook import say

_WIDGET = "application/vnd.jupyter.widget-view+json"
_END_OF_RUN = re.compile(r"(?<=</g>)|(?<=</div>)|(?<=</li>)")
_SEARCH_FIELD = Markup('data-control="search"')


class Page(NamedTuple):
    """One of an activity's screens, with its HTML. All but the first that a page shows can be `brief`."""

    screen: Screen
    html: Markup

    @classmethod
    def of(cls, screen: Screen, activity: Activity, *, brief: bool = False) -> Page:
        board = screen.diagram.picture(activity.language) if screen.diagram else None
        html = screen_html(
            screen, activity.language, board, Links(activity.way_to_pages, ".html"), brief=brief
        )
        # The header links to #search. With no panel's script here, the browser puts the cursor there.
        return cls(screen, html.replace(_SEARCH_FIELD, Markup('id="search" ') + _SEARCH_FIELD))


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
        self._latest: tuple[Activity, list[Page]] | None = None

    def pages(self, activity: Activity) -> list[Page]:
        """An activity's pages. The live site asks for the same ones next, so the latest are kept."""
        if not self._latest or self._latest[0] is not activity:
            self._latest = activity, [Page.of(screen, activity, brief=True) for screen in activity.pages()]
        return self._latest[1]

    def html(self, outputs: Sequence[Output], path: str) -> Markup:
        """One cell's outputs. `path` is that of the notebook."""
        results = shown(outputs, say("export-cell-failed"), Address.of(path).language)
        return Markup().join(
            each if isinstance(each, Markup) else self._rich(each["data"], path) for each in results
        )

    def _rich(self, data: Mapping[str, Any], path: str) -> Markup:
        if ACTIVITY in data:
            return self._activity(data[ACTIVITY], path)
        if _WIDGET in data:
            return _needs_engine(Address.of(path).language)
        return drawn(data)

    def _activity(self, activity: Activity, path: str) -> Markup:
        language = activity.language
        if not activity.reads_without_engine:
            return _needs_engine(language)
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


def _needs_engine(language: str) -> Markup:
    return tree_html(tag("div", notice(say("export-needs-engine")), "rt-panel rt-bare"), language)


def _pages_script(name: str, pages: Sequence[Page]) -> str:
    runs = Runs()
    packed = [{"step": page.screen.step, "html": runs.packed(page.html)} for page in pages]
    data = json.dumps({"pages": packed, "runs": list(runs)}, ensure_ascii=False, separators=(",", ":"))
    return f"makeSteppable({json.dumps(name)}, {data});\n"
