"""Every tile and card of a pack, drawn so that it can be checked against the box."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.board.svg import scene_svg
from rulebook_widgets.markup import source_mark, tag
from rulebook_widgets.screens.screen import Screen
from rulebook_widgets.view import Exhibit

_GREATEST_WIDTH = 170


def gallery_html(exhibits: Sequence[Exhibit], language: str) -> Markup:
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


class Gallery(Activity):
    has_board = False
    reads_without_engine = True

    def __init__(self, exhibits: Sequence[Exhibit], key: str, language: str) -> None:
        super().__init__(key, language)
        self._html = gallery_html(exhibits, language)

    def draw(self) -> Screen:
        return Screen(below=[tag("div", self._html)])
