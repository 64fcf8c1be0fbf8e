"""Every tile and card of a pack, drawn so that it can be checked against the box."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.game import Edition
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.box.own_box import OwnBox
from rulebook_widgets.activities.box.wording import marked
from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.markup import source_mark, tag
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.view import Exhibit, View

_GREATEST_WIDTH = 170


def _gallery_html(exhibits: Sequence[Exhibit], language: str) -> Markup:
    sections = [list(group) for _, group in groupby(exhibits, lambda exhibit: exhibit.section)]
    return Markup("").join(
        (tag("h2", section[0].heading.text(language)) if len(sections) > 1 else Markup())
        + tag("div", (_exhibit(exhibit, language) for exhibit in section), "rt-gallery")
        for section in sections
    )


def _exhibit(exhibit: Exhibit, language: str) -> Markup:
    scene = exhibit.scene
    return tag(
        "div",
        [
            scene_svg(scene, width=min(_GREATEST_WIDTH, scene.width * scene.zoom)),
            tag("strong", exhibit.name.text(language)),
            *(tag("div", line.text(language)) for line in exhibit.lines),
            source_mark(exhibit.source, language),
        ],
        "rt-exhibit",
    )


@lru_cache(maxsize=4)
def edition_gallery(
    view: View[Any], edition: Edition[Any], language: str, sections: tuple[str, ...] = ()
) -> Markup:
    """The components of these sections, or of all."""
    every = marked(view.gallery(edition.rules, language), edition)
    shown = [exhibit for exhibit in every if not sections or exhibit.section in sections]
    return tag("div", _gallery_html(shown, language))


class Gallery(Activity):
    """It shows the owner's box, so that nobody learns our guess at a card that they have corrected."""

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
