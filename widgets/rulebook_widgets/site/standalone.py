"""What stands for each panel on the static site."""

from __future__ import annotations

import json
import posixpath
import re
from itertools import groupby
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.examples import Example
from rulebook_engine.core.game import Game, find_game, game_ids
from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.lessons import Lesson, lessons, notebooks_folder
from rulebook_widgets.markup import link, notice, tag
from rulebook_widgets.panels.examples import ExamplePanel, example_heading
from rulebook_widgets.panels.gallery import GalleryPanel, gallery_html
from rulebook_widgets.panels.panel import Panel
from rulebook_widgets.panels.reference import ReferencePanel, entry_html
from rulebook_widgets.panels.stepper import counted_caption
from rulebook_widgets.panels.table import status_html
from rulebook_widgets.site.notebooks import Address
from rulebook_widgets.site.page import render
from rulebook_widgets.site.words import say
from rulebook_widgets.view import View
from rulebook_widgets.words import say as panel_say

_PAGES_WITHOUT_ENGINE = ("ten-minutes", "examples", "reference", "aid", "glossary")
_END_OF_RUN = re.compile(r"(?<=</g>)|(?<=</div>)|(?<=</li>)")
_NOTEBOOK_LINK = re.compile(r'(href="[^":]*)\.ipynb(?=[#"])')


def relinked(html: str) -> str:
    """With links to notebooks leading to their static pages."""
    return _NOTEBOOK_LINK.sub(r"\1.html", html)


class Standalone:
    """`scripts` gathers each example's steps, once however many pages show it.

    They are scripts rather than JSON because a page opened from a file may not fetch.
    """

    def __init__(self) -> None:
        self.scripts: dict[str, str] = {}

    def html(self, panel: Panel, address: Address) -> Markup:
        language = panel.language
        if address.is_dashboard:
            body = Markup("").join(_contents(find_game(game), address) for game in game_ids())
            body += notice(say("export-limits").text(language))
        elif isinstance(panel, ExamplePanel):
            body = self._examples(panel, address)
        elif isinstance(panel, ReferencePanel):
            body = _reference(panel.game, language)
        elif isinstance(panel, GalleryPanel):
            body = gallery_html(panel.exhibits, language)
        else:
            return tag("div", notice(say("export-needs-engine").text(language)), "rt-panel rt-bare")
        return tag("div", body, "rt-panel")

    def _examples(self, panel: ExamplePanel, address: Address) -> Markup:
        view, language, folder = panel.table.view, panel.language, posixpath.dirname(address.path)
        for example in panel.examples:
            if (name := f"{folder}/steps/{example.id}.js") not in self.scripts:
                self.scripts[name] = _steps_script(view, example, language)
        return Markup(
            render(
                "stepper.html",
                language,
                examples=[(example.id, example.title.text(language)) for example in panel.examples],
                heading=Markup(panel.table.heading.value),
                picture=panel.picture(),
                captions=[step.caption.text(language) for step in panel.examples[0].steps()],
                label=lambda key: panel_say(key).text(language),
            )
        )


def _steps_script(view: View[Any], example: Example[Any], language: str) -> str:
    rules, frame, steps = example.scenario.rules, example.scenario.show.frame, example.steps()
    runs: dict[str, int] = {}

    def packed(html: str) -> list[int]:
        # One step differs little from the next, so each distinct run of tags is stored once.
        return [runs.setdefault(run, len(runs)) for run in _END_OF_RUN.split(relinked(html))]

    pages = []
    for index, step in enumerate(steps):
        scene = view.picture(rules, step.position, language, frame, step.marks)
        described = [sentence.text(language) for sentence in view.describe(rules, step.position)]
        pages.append(
            {
                "board": packed(scene_svg(scene, step.caption.text(language))),
                "caption": packed(counted_caption(view.game, steps, index, language)),
                "status": packed(status_html(view, rules, step.position, described, language)),
            }
        )
    told = {"heading": example_heading(example, language), "steps": pages, "runs": list(runs)}
    data = json.dumps(told, ensure_ascii=False, separators=(",", ":"))
    return f"rulebookExamples[{json.dumps(example.id)}] = {data};\n"


def _reference(game: Game[Any], language: str) -> Markup:
    search = Markup('<label class="rt-field"><span class="widget-label">{}</span><input type="text"></label>')
    sections = groupby(game.notes.values(), lambda note: note.section.text(language))
    anchored = Markup('<div id="{}" class="rt-searched">{}</div>')
    return search.format(panel_say("reference-search").text(language)) + Markup("").join(
        tag(
            "section",
            [
                tag("h2", name),
                *(anchored.format(note.id, entry_html(game, note, language)) for note in notes),
            ],
        )
        for name, notes in sections
    )


def _contents(game: Game[Any], dashboard: Address) -> Markup:
    language = dashboard.language

    def item(lesson: Lesson) -> Markup:
        address = Address(dashboard.root, language, f"{game.id}/{lesson.name}.ipynb")
        return tag("li", link(address.link_from(dashboard.path), lesson.title))

    folder = notebooks_folder() / language / game.id
    others = (Lesson.read(folder / f"{name}.ipynb") for name in _PAGES_WITHOUT_ENGINE)
    lists = [tag("ol", map(item, lessons(game.id, language))), tag("ul", map(item, others))]
    return tag("h2", game.title.text(language)) + tag("div", lists, "rt-contents")
