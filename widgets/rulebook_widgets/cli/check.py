"""Validate component packs and scenario files."""

import argparse
import sys
from typing import Any

from rulebook_engine import InputError
from rulebook_engine.core.errors import in_file
from rulebook_engine.core.files import read_bytes
from rulebook_engine.core.game import Edition
from rulebook_engine.core.messages import Message
from rulebook_engine.core.scenario import is_pack, read_pack, read_scenario
from rulebook_widgets.cli.options import add_language, add_pack, line
from rulebook_widgets.cli.phrasebook import say
from rulebook_widgets.cli.reading import check_page_parts, chosen_pack, tell_warnings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Exit status: 0 if every file is valid, with or without warnings, and 2 if not."
        " An exercise, a tutorial, a file with words and a game with undone moves are played through."
        " Other files' moves are only read: see replay."
    )
    parser.add_argument("files", nargs="+", metavar="FILE")
    add_pack(parser)
    add_language(parser)


def run(options: argparse.Namespace) -> int:
    pack = chosen_pack(options)
    return max(_check(file, pack, options.language) for file in options.files)


def _check(file: str, pack: Edition[Any] | None, language: str) -> int:
    try:
        with in_file(file):
            edition, warnings = _read(file, pack)
    except InputError as error:
        print(line(error.message, language), file=sys.stderr)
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
