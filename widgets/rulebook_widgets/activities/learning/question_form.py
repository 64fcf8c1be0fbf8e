"""The dashboard's form for a question about the rules of the game that the learner is on."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from rulebook_engine.asking.search import Found, search
from rulebook_engine.core.game import Game
from rulebook_engine.teaching.progress.learner import Learner
from rulebook_widgets.activities.entries import answer_entries, prepare_answers
from rulebook_widgets.pages import has_page
from rulebook_widgets.phrasebook import say
from rulebook_widgets.screens.controls import Menu, TextField
from rulebook_widgets.screens.pieces import live
from rulebook_widgets.screens.screen import Section, menus
from rulebook_widgets.screens.tree import Node, tag

_ANY_GAME = "any"
# A game is left out if its best answer scores less than this share of another game's.
_WEAKEST_GAME = 0.6


class QuestionForm:
    """The question form. `folder` leads from the dashboard's notebook to the folder of its language."""

    def __init__(self, games: Sequence[Game[Any]], language: str, folder: str) -> None:
        self.question = ""
        # None until the learner picks from the menu.
        self.chosen: str | None = None
        self._games = games
        self._language = language
        self._folder = folder

    def draw(self, learner: Learner) -> Section:
        """Each game's answers under its title. Until a lesson is opened, all games are asked."""
        within = self.chosen or learner.lesson.value.partition("/")[0]
        games = [game for game in self._games if game.id == within] or self._games
        options = [(say("ask-any-game"), _ANY_GAME), *((game.title, game.id) for game in self._games)]
        shown = games[0].id if len(games) == 1 else _ANY_GAME
        menu = Menu("asked-game", say("ask-game"), options, shown, self._choose)
        ready = partial(self._prepare, games)
        field = TextField("question", say("ask-label"), self.question, self._type, live=True, prepare=ready)
        found = {game: best for game in games if (best := search(game, self.question))}
        least = _WEAKEST_GAME * max((best[0].score for best in found.values()), default=0)
        found = {game: best for game, best in found.items() if best[0].score >= least}
        count = say("ask-found", count=sum(map(len, found.values())))
        likeliest = sorted(found, key=lambda game: found[game][0].score, reverse=True)
        return Section(
            "rt-ask",
            [
                Section("rt-ask-fields", [field, menus([menu] if len(self._games) > 1 else [])]),
                live(count if self.question.strip() else "", "rt-aside"),
                tag("div", (self._answers(game, found[game]) for game in likeliest), "rt-games"),
            ],
        )

    def _type(self, question: str) -> None:
        self.question = question

    def _choose(self, game: str) -> None:
        self.chosen = game

    def _prepare(self, games: Sequence[Game[Any]]) -> None:
        for game in games:
            prepare_answers(game, self._language)

    def _answers(self, game: Game[Any], found: Sequence[Found]) -> Node:
        folder = f"{self._folder}{game.id}/"
        board = f"{folder}reference.ipynb" if has_page(game, "reference", self._language) else None
        answers = (answer_entries(game, each, self._language, board, folder) for each in found)
        return tag("section", [tag("h2", game.title), *answers])
