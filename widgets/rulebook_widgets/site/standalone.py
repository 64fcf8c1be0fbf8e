"""What stands for each activity on the static site."""

from __future__ import annotations

import json
import posixpath
import re
from dataclasses import replace

from markupsafe import Markup

from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.markup import notice, tag
from rulebook_widgets.screens.html import screen_html
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.site.notebooks import Address
from rulebook_widgets.site.words import say

_END_OF_RUN = re.compile(r"(?<=</g>)|(?<=</div>)|(?<=</li>)")
_NOTEBOOK_LINK = re.compile(r'(href="[^":]*)\.ipynb(?=[#"])')


def relinked(html: str) -> str:
    """With links to notebooks leading to their static pages."""
    return _NOTEBOOK_LINK.sub(r"\1.html", html)


class Standalone:
    """`scripts` gathers the pages of each activity that has several, as a worked example has.

    They are scripts rather than JSON because a page opened from a file may not fetch.
    """

    def __init__(self) -> None:
        self.scripts: dict[str, str] = {}

    def html(self, activity: Activity, path: str) -> Markup:
        """`path` is that of the notebook."""
        language = activity.language
        if not activity.reads_without_engine:
            return tag("div", notice(say("export-needs-engine").text(language)), "rt-panel rt-bare")
        first, *rest = activity.pages()
        if Address.of(path).is_dashboard:
            first = replace(first, below=[notice(say("export-limits").text(language))])
        if not rest:
            return _html(first, language)
        script = f"steps/{activity.key.rpartition('/')[2]}.js"
        if (name := posixpath.join(posixpath.dirname(path), script)) not in self.scripts:
            self.scripts[name] = _pages_script(script, [first, *rest], language)
        steps = Markup('<div data-steps="{0}">{1}</div><script defer src="{0}"></script>')
        return steps.format(script, _html(first, language))


def _html(screen: Screen, language: str) -> Markup:
    return screen_html(screen, language, screen.diagram.svg() if screen.diagram else "")


def _pages_script(name: str, screens: list[Screen], language: str) -> str:
    runs: dict[str, int] = {}

    def packed(html: str) -> list[int]:
        # One step differs little from the next, so each distinct run of tags is stored once.
        return [runs.setdefault(run, len(runs)) for run in _END_OF_RUN.split(relinked(html))]

    pages = [{"place": screen.place, "html": packed(_html(screen, language))} for screen in screens]
    data = json.dumps({"pages": pages, "runs": list(runs)}, ensure_ascii=False, separators=(",", ":"))
    return f"makeSteppable({json.dumps(name)}, {data});\n"
