"""Validate component packs and scenario files, or try all of an installed game."""

import argparse
import sys
from pathlib import Path
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.core.errors import about_file, in_file
from rulebook_engine.core.files import read_bytes
from rulebook_engine.core.game import Edition, game_ids
from rulebook_engine.core.messages import Message
from rulebook_engine.core.scenario import is_pack, read_pack, read_scenario
from rulebook_engine.core.schema import tidy
from rulebook_widgets.cli.options import add_language, add_pack, line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.cli.reading import check_page_parts, chosen_pack, tell_warnings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Exit status: 0 if all is valid, with or without warnings, and 2 if not."
        " An exercise, a tutorial, a file with words and a game with undone moves are played through."
        " Other files' moves are only read: see replay."
        " A game is played, its files and drills are tried, and each of its pages is drawn in each language."
    )
    parser.add_argument("files", nargs="+", metavar="FILE|GAME")
    add_pack(parser)
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    pack = chosen_pack(options)
    return max(
        _check_game(tidy(name), options.language) if _is_game(name) else _check(name, pack, options.language)
        for name in options.files
    )


def _is_game(name: str) -> bool:
    return tidy(name) in game_ids() and not Path(name).is_file()


def _check_game(game_id: str, language: str) -> int:
    # It loads the widgets, which a file's check shouldn't wait for.
    from rulebook_widgets.cli.game_check import check_game

    findings, pages = check_game(game_id)
    tell_warnings(game_id, findings.warnings, language)
    for fault in findings.faults:
        print(line(about_file(game_id, fault), language), file=sys.stderr)
    if findings.faults:
        print(
            line(say("check-game-faulty", game=game_id, faults=len(findings.faults)), language),
            file=sys.stderr,
        )
        return 2
    print(line(say("check-game-sound", game=game_id, pages=pages, warnings=len(findings.warnings)), language))
    return 0


def _check(file: str, pack: Edition[Any] | None, language: str) -> int:
    try:
        with in_file(file):
            edition, warnings = _read(file, pack)
    except InputError as error:
        print(line(error.message, language), file=sys.stderr)
        if file.isidentifier() and not Path(file).is_file():
            print(line(say("check-games-installed", games=game_ids()), language), file=sys.stderr)
        return 2
    tell_warnings(file, warnings, language)
    print(line(say("check-valid", file=file, game=edition.game.title, warnings=len(warnings)), language))
    return 0


def _read(file: str, pack: Edition[Any] | None) -> tuple[Edition[Any], tuple[Message, ...]]:
    content = read_bytes(file)
    # Beside `--pack` it is a fresh game, which may name that pack's components.
    if pack is None and is_pack(content):
        edition = read_pack(content)
        return edition, edition.warnings
    scenario = read_scenario(content, pack, mind_unused_pack=True)
    return scenario.edition, (*scenario.warnings, *check_page_parts(scenario, file))
