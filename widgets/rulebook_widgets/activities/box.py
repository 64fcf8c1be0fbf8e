"""The page for loading a pack, switching rulings and seeing every component."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.game import Edition
from rulebook_widgets.activities.activity import Activity
from rulebook_widgets.activities.gallery import gallery_html
from rulebook_widgets.activities.own_box import OwnBox
from rulebook_widgets.markup import tag
from rulebook_widgets.screens.screen import Screen, Section
from rulebook_widgets.view import View


@lru_cache(maxsize=2)
def _gallery(view: View[Any], edition: Edition[Any], language: str) -> Markup:
    return tag("div", gallery_html(view.gallery(edition.rules, language), language))


class Box(Activity):
    has_board = False

    def __init__(self, view: View[Any], base: Edition[Any], language: str) -> None:
        super().__init__(f"{view.game.id}/box", language)
        self.view = view
        self.box = OwnBox(self, base)

    def draw(self) -> Screen:
        return Screen(
            above=[self.box.damage(), Section("rt-inset", self.box.parts())],
            below=[_gallery(self.view, self.box.edition, self.language)],
        )
