"""Which pages a game has, and the notebooks of games that live in other packages."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from rulebook_engine.core.examples import manual_examples
from rulebook_engine.core.game import OUR_GAMES, Game, all_games, game_ids
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.teaching.course import find_course
from rulebook_widgets.lessons import game_notebooks
from rulebook_widgets.phrasebook import say
from rulebook_widgets.view import find_view

# Each page that needs no prose: the method of `Tutor` that shows it, and whether a game has the part for it.
_FROM_PARTS: dict[str, tuple[str, Callable[[Game[Any]], object]]] = {
    "examples": ("manual", manual_examples),
    "practice": ("practice", lambda game: find_course(game).misconceptions),
    "exam": ("exam", lambda game: find_course(game).misconceptions),
    "play": ("play", lambda game: True),
    "referee": ("referee", lambda game: find_view(game).editor),
    "box": ("box", lambda game: game.pack or game.rulings),
    "ten-minutes": ("host", lambda game: game.host_script),
    "reference": ("reference", lambda game: game.notes),
}


def has_part_for(game: Game[Any], page: str) -> bool:
    return page in _FROM_PARTS and bool(_FROM_PARTS[page][1](game))


def has_page(game: Game[Any], page: str, language: str) -> bool:
    return page in game_notebooks(game, language) or has_part_for(game, page)


def added_notebooks() -> dict[str, str]:
    """The text of each page of the games from other packages, by its path."""
    # Most installations have none, and a server needn't load our own games to learn that.
    added = [game for game in all_games() if game.id not in OUR_GAMES] if game_ids()[len(OUR_GAMES) :] else []
    found: dict[str, str] = {}
    for game in added:
        for language in LANGUAGES:
            texts = {
                page: _notebook(game, page, language) for page in _FROM_PARTS if has_part_for(game, page)
            }
            texts |= {page: file.read_text("utf-8") for page, file in game_notebooks(game, language).items()}
            found |= {f"{language}/{game.id}/{page}.ipynb": text for page, text in texts.items()}
    return found


def _notebook(game: Game[Any], page: str, language: str) -> str:
    title = say("continue-at", game=game.title, lesson=say(f"page-{page}")).text(language)
    code = f'from rulebook_widgets import Tutor\n\nTutor("{game.id}", "{language}").{_FROM_PARTS[page][0]}()'
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": f"# {title}"},
        {"cell_type": "code", "metadata": {}, "source": code, "execution_count": None, "outputs": []},
    ]
    return json.dumps({"cells": cells, "metadata": {"title": title}, "nbformat": 4, "nbformat_minor": 4})
