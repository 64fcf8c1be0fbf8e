"""The dashboard's box for a question about any game's rules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from rulebook_engine.core.game import Game
from rulebook_engine.teaching.asking.search import Found, search
from rulebook_widgets.activities.entries import answer_html
from rulebook_widgets.markup import live, tag
from rulebook_widgets.pages import has_page
from rulebook_widgets.screens.controls import TextBox
from rulebook_widgets.screens.screen import Section
from rulebook_widgets.words import say

_ANSWERS_A_GAME = 3
# A game is left out if its best answer scores less than this share of another game's.
_WEAKEST_GAME = 0.6


class QuestionBox:
    """`folder` leads from the dashboard's notebook to the folder of its language."""

    def __init__(self, games: Sequence[Game[Any]], language: str, folder: str) -> None:
        self.question = ""
        self._games = games
        self._language = language
        self._folder = folder

    def draw(self) -> Section:
        """Each game's answers under its title, with the likelier game first."""
        found = {
            game: best for game in self._games if (best := search(game, self.question)[:_ANSWERS_A_GAME])
        }
        least = _WEAKEST_GAME * max((best[0].score for best in found.values()), default=0)
        found = {game: best for game, best in found.items() if best[0].score >= least}
        count = say("ask-found", count=sum(map(len, found.values()))).text(self._language)
        likeliest = sorted(found, key=lambda game: found[game][0].score, reverse=True)
        return Section(
            "rt-card rt-ask",
            [
                TextBox(
                    "question", say("ask-label"), self.question, partial(setattr, self, "question"), live=True
                ),
                live(count if self.question.strip() else "", "rt-aside"),
                tag("div", (self._answers(game, found[game]) for game in likeliest), "rt-games"),
            ],
        )

    def _answers(self, game: Game[Any], found: Sequence[Found]) -> Markup:
        folder = f"{self._folder}{game.id}/"
        board = f"{folder}reference.ipynb" if has_page(game, "reference", self._language) else None
        answers = (answer_html(game, each, self._language, board, folder) for each in found)
        return tag("section", [tag("h2", game.title.text(self._language)), *answers])
