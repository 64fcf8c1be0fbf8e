"""Which pages a game has, and the notebooks of games that live in other packages."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rulebook_engine.core.examples import manual_examples
from rulebook_engine.core.game import OUR_GAMES, Game, find_game, game_ids
from rulebook_engine.core.messages import LANGUAGES
from rulebook_engine.teaching.course import find_course
from rulebook_engine.teaching.tutorials import FIRST_GAME, tutorial_ids
from rulebook_widgets.game_faults import left_out, listing_faults
from rulebook_widgets.lessons import game_notebooks
from rulebook_widgets.phrasebook import say
from rulebook_widgets.view import find_view

# Each page that needs no prose: the method of `Tutor` that shows it, and whether a game has the part for it.
_FROM_PARTS: dict[str, tuple[str, Callable[[Game[Any]], object]]] = {
    FIRST_GAME: ("tutorial", lambda game: FIRST_GAME in tutorial_ids(game)),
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
    found: dict[str, str] = {}
    for game_id in game_ids()[len(OUR_GAMES) :]:
        for language in LANGUAGES:
            is_faulty = listing_faults(game_id)
            texts = _notices(game_id, language) if is_faulty else notebook_texts(find_game(game_id), language)
            found |= {f"{language}/{game_id}/{page}.ipynb": text for page, text in texts.items()}
    return found


def notebook_texts(game: Game[Any], language: str) -> dict[str, str]:
    """The text of each of a game's pages, by name."""
    texts = {page: _notebook(game, page, language) for page in _FROM_PARTS if has_part_for(game, page)}
    return texts | {
        page: file.read_text("utf-8-sig") for page, file in game_notebooks(game, language).items()
    }


def _notices(game_id: str, language: str) -> dict[str, str]:
    """A notice in place of each page that a faulty game may have had, for whoever has kept its address."""
    pages = list(_FROM_PARTS)
    with suppress(Exception):
        pages += game_notebooks(find_game(game_id), language)
    cell = {
        "cell_type": "markdown",
        "metadata": {},
        "source": f"# {game_id}\n\n{left_out(game_id).text(language)}",
    }
    notebook = {"cells": [cell], "metadata": {"title": game_id}, "nbformat": 4, "nbformat_minor": 4}
    return dict.fromkeys(pages, json.dumps(notebook))


def _notebook(game: Game[Any], page: str, language: str) -> str:
    title = say("continue-at", game=game.title, lesson=say(f"page-{page}")).text(language)
    code = f'from rulebook_widgets import Tutor\n\nTutor("{game.id}", "{language}").{_FROM_PARTS[page][0]}()'
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": f"# {title}"},
        {"cell_type": "code", "metadata": {}, "source": code, "execution_count": None, "outputs": []},
    ]
    return json.dumps({"cells": cells, "metadata": {"title": title}, "nbformat": 4, "nbformat_minor": 4})
