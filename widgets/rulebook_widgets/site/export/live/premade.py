"""The screens that a live page answers from while Python is on its way. premade.js shows them.

They are an activity's own screens, and which input leads where is found by giving it that input.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile
from typing import Any, NamedTuple

import attrs
from markupsafe import Markup

from rulebook_engine.core.schema import Verbatim
from rulebook_engine.teaching.progress.record import Progress
from rulebook_widgets.activities.example import ExampleBookmark, Examples
from rulebook_widgets.activities.inputs import Click, Press
from rulebook_widgets.activities.learning.tutorial import GuidedGame, TutorialBookmark
from rulebook_widgets.activities.manual.page import FigureBookmark, Manual
from rulebook_widgets.activities.stored_values import BOOKMARK
from rulebook_widgets.board.scene import Hotspot, Scene
from rulebook_widgets.board.shapes import Bounds
from rulebook_widgets.screens.controls import Action, Menu
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.site.export.live.packing import Files
from rulebook_widgets.site.export.live.runtime import compressed, fingerprint
from rulebook_widgets.site.export.standalone import Page, Runs, Standalone
from rulebook_widgets.site.pages.results import ACTIVITY, Output, relinked


class _Lead(NamedTuple):
    """An input that the pre-made screens can answer, and the index of the screen that it leads to.

    It is a press of `control`, or a tap within the first of `outlines` and none of those that lie over it.
    """

    to: int
    control: str | None = None
    value: str | None = None
    outlines: Sequence[Sequence[tuple[float, float]]] = ()


class _Stop(NamedTuple):
    """What a pre-made screen has besides its HTML. Each of `bookmarks` brings the engine to that screen."""

    bookmarks: list[str]
    leads: list[_Lead]


class Premade(NamedTuple):
    """One activity's pre-made screens: its key, the HTML that it opens with, and the file of them all.

    With `may_start_later`, a learner's progress or the address's fragment may open it at another screen.
    """

    key: str
    first: Markup
    file: str
    may_start_later: bool


class PremadeCells:
    """The pre-made screens of a site, by a notebook's path and a cell's index, and their files."""

    def __init__(self) -> None:
        self.by_page: dict[str, dict[int, Premade]] = defaultdict(dict)
        self.files: Files = {}

    def add(self, path: str, index: int, outputs: Sequence[Output], standalone: Standalone) -> None:
        """Make the screens of a cell, if all that it shows is an activity that can have them."""
        activity = outputs[0].get("data", {}).get(ACTIVITY) if len(outputs) == 1 else None
        if isinstance(activity, Examples):
            pages = standalone.pages(activity)
            stops = _example_stops(activity, [page.screen for page in pages])
        elif isinstance(activity, Manual):
            pages = standalone.pages(activity)
            stops = _figure_stops(activity)
        elif isinstance(activity, GuidedGame):
            script = list(activity.script())
            pages = [Page.of(screen, activity) for screen, _ in script]
            stops = _scripted_stops(activity, script)
        else:
            return
        content = _written(pages, stops)
        file = f"screens/{fingerprint({'screens': content})}.bin"
        self.files[file] = compressed(content)
        first = Page.of(pages[0].screen, activity).html
        self.by_page[path][index] = Premade(activity.key, first, file, isinstance(activity, GuidedGame))


def _written(pages: Sequence[Page], stops: Iterable[_Stop]) -> bytes:
    runs = Runs()
    screens = [
        {
            "html": runs.packed(relinked(page.html)),
            "bookmarks": stop.bookmarks,
            "leads": [_given(lead) for lead in stop.leads],
            "hearsTaps": bool(page.screen.diagram and page.screen.diagram.on_place),
        }
        for page, stop in zip(pages, stops, strict=True)
    ]
    return json.dumps({"screens": screens, "runs": list(runs)}, ensure_ascii=False).encode()


def _given(lead: _Lead) -> dict[str, Any]:
    return {name: value for name, value in lead._asdict().items() if value not in (None, ())}


def _example_stops(activity: Examples, screens: Sequence[Screen]) -> Iterator[_Stop]:
    bookmarks = [ExampleBookmark(*screen.step) for screen in screens if screen.step]
    for bookmark in bookmarks:
        activity.restore(bookmark)
        leads = []
        for name in activity.draw().controls:
            control = activity.draw().controls[name]
            uses: dict[str | None, Any] = {}
            if isinstance(control, Menu):
                options = control.named_options().items()
                uses = {option: partial(control.choose, value) for option, (_, value) in options}
            # A bookmark doesn't say that an example is playing.
            elif isinstance(control, Action) and name != "play":
                uses = {None: control.run}
            for value, use in uses.items():
                use()
                leads.append(_Lead(bookmarks.index(activity.bookmark()), name, value))
                activity.restore(bookmark)
        yield _Stop([BOOKMARK.write(bookmark)], leads)
    activity.restore(bookmarks[0])


def _figure_stops(activity: Manual) -> Iterator[_Stop]:
    """Stepping has its screens. Trying a figure waits for the engine."""
    bookmarks = [None, *activity.step_bookmarks()]
    indices = {bookmark: index for index, bookmark in enumerate(bookmarks)}

    def leads(names: Iterable[str], start: FigureBookmark | None) -> Iterator[_Lead]:
        for name in names:
            if start:
                activity.restore(start)
            if isinstance(control := activity.draw().controls.get(name), Action):
                control.run()
                if (reached := indices.get(activity.bookmark())) is not None:
                    yield _Lead(reached, name)
            activity.close_figure()

    # A figure opens in the same way from every screen.
    openers = list(leads(activity.draw().controls, None))
    for bookmark in bookmarks:
        steps = leads(("back", "next", "from-the-start"), bookmark) if bookmark else ()
        yield _Stop([BOOKMARK.write(bookmark)] if bookmark else [], [*openers, *steps])


def _scripted_stops(
    activity: GuidedGame, script: Sequence[tuple[Screen, Press | Click | None]]
) -> Iterator[_Stop]:
    texts = [screen.bookmark or "" for screen, _ in script]
    for index, (screen, given) in enumerate(script):
        bookmark = BOOKMARK.read(texts[index], TutorialBookmark)
        leads = []
        for name in screen.controls:
            reached = _bookmark_after(activity, bookmark, Press(0, name))
            if reached in texts and reached != texts[index]:
                leads.append(_Lead(texts.index(reached), name))
        if screen.diagram and isinstance(given, Click):
            # A tap on a tile may be heard as one on a part of it, or on a piece there.
            scene = screen.diagram.scene(activity.language)
            for spot in scene.clickable:
                is_there = spot.name == given.place or scene.places[given.place].holds(*spot.centre)
                if is_there and _bookmark_after(activity, bookmark, Click(0, spot.name)) == texts[index + 1]:
                    leads.append(_Lead(index + 1, outlines=_outlines(scene, spot)))
        # The script's bookmark is anyone's. The engine's names the learner, who at first is the guest.
        guests = attrs.evolve(bookmark, learner=Verbatim(Progress().learner_id))
        yield _Stop([texts[index], BOOKMARK.write(guests)], leads)


def _bookmark_after(activity: GuidedGame, bookmark: TutorialBookmark, given: Press | Click) -> str | None:
    activity.restore(bookmark)
    return activity.handle(replace(given, screen=activity.handle().number)).bookmark


def _outlines(scene: Scene, spot: Hotspot) -> list[list[tuple[float, float]]]:
    """The outline of a spot and of those that lie over it, in shares of the board."""
    onward = dropwhile(lambda each: each != spot, scene.clickable)
    return [
        [(round(x / scene.width, 4), round(y / scene.height, 4)) for x, y in each.outline]
        for each in onward
        if Bounds.around(each.outline).meets(Bounds.around(spot.outline))
    ]
