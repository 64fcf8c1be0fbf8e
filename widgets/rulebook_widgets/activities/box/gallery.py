"""Every tile and card of a pack, drawn so that it can be checked against the box."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from rulebook_engine.core.game import Edition
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.box.own_box import OwnBox
from rulebook_widgets.activities.box.wording import marked
from rulebook_widgets.screens.pieces import source_mark
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.screens.tree import NOTHING, Node, Picture, group, tag
from rulebook_widgets.view import Exhibit, View

_GREATEST_WIDTH = 170


def _sections(exhibits: Sequence[Exhibit]) -> Node:
    sections = [list(run) for _, run in groupby(exhibits, lambda exhibit: exhibit.section)]
    return group(
        (tag("h2", section[0].heading) if len(sections) > 1 else NOTHING)
        + tag("div", map(exhibit_card, section), "rt-gallery")
        for section in sections
    )


def exhibit_card(exhibit: Exhibit) -> Node:
    scene = exhibit.scene
    return tag(
        "div",
        [
            Picture(scene, width=min(_GREATEST_WIDTH, scene.width * scene.zoom)),
            tag("strong", exhibit.name),
            *(tag("div", line) for line in exhibit.lines),
            source_mark(exhibit.source),
        ],
        "rt-exhibit",
    )


@lru_cache(maxsize=4)
def edition_gallery(
    view: View[Any], edition: Edition[Any], language: str, sections: tuple[str, ...] = ()
) -> Node:
    """The components of these sections, or of all."""
    every = marked(view.gallery(edition.rules, language), edition)
    shown = [exhibit for exhibit in every if not sections or exhibit.section in sections]
    return tag("div", _sections(shown))


class Gallery(Activity):
    """The components of the owner's box, so that nobody learns our guess at a card they have corrected."""

    has_board = False
    reads_without_engine = True

    def __init__(self, view: View[Any], base: Edition[Any], sections: tuple[str, ...], language: str) -> None:
        super().__init__(f"{view.game.id}/gallery", language)
        self._view = view
        self._sections = sections
        self._box = OwnBox(self, base)

    def draw(self) -> Screen:
        gallery = edition_gallery(self._view, self._box.edition, self.language, self._sections)
        return Screen(below=[self._box.damage(), gallery])
